"""How to answer the open question of a card, a hire or the plague."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from bot.ai.notredame import search
from bot.ai.notredame.borough import Borough
from bot.ai.notredame.cards import play
from bot.ai.notredame.evaluation import final_worths
from bot.ai.notredame.hires import NONE, hire
from bot.ai.notredame.round import PERSONS
from bot.ai.notredame.search import Ending
from bot.ai.notredame.seat import borough_in
from bot.ai.notredame.table import Candidate, Table
from rules.notredame import plans
from rules.notredame.components import ACTIONS
from rules.notredame.moves import Choice, Hire, Play
from rules.notredame.position import Stage
from rules.notredame.turn import Turn

#: These questions come again and again. Looking ahead, a repeat gets its last option, which mostly ends it.
_REPEATED = ("travellers", "hire_again", "fill")


def candidates(
    table: Table, before: Turn, stage: plans.Rehearsal, option: Choice, width: int
) -> list[Candidate]:
    """One for each good way to end the round after that option.

    `before` is the seat as the stage began. `width` results of a card or a hire are followed.
    """
    judge, results = table.judge, _results(table, before, stage, option)
    if stage.stage == Stage.PLAGUE:
        return [Candidate(option, final_worths(judge, results)[0], results[0])]
    if stage.stage == Stage.HIRE:
        ways = [(ending, ending.borough) for ending in search.best_few(judge, results, NONE, width)]
    else:
        best = search.shortlist(judge, results, max(width, 1))
        if not width:
            return [Candidate(option, *best[0])]
        played = (*stage.choices, option)[0]
        assert isinstance(played, Play)
        hand = [ACTIONS.index(card.action) for card in before.hand]
        hand.remove(ACTIONS.index(played.card))
        ways = [(ending, after) for _, after in best for ending in _endings(table, after, hand, width)]
    return [
        Candidate(option, ending.worth + (table.harm(ending) if width else 0), after, [ending])
        for ending, after in ways
    ]


def _results(table: Table, before: Turn, stage: plans.Rehearsal, option: Choice) -> list[Borough]:
    """A whole card or person comes from the model. The engine finishes one that has begun, in every way."""
    if isinstance(option, Play):
        results: list[Borough] = []
        play(borough_in(before), ACTIONS.index(option.card), table.judge.now, results)
        return results
    if isinstance(option, Hire) and not stage.choices:
        spare = ACTIONS.index(before.hand[0].action)
        return hire(borough_in(before), PERSONS.index(option.person), spare, table.judge.now)
    return [*map(borough_in, _completions(before, (*stage.choices, option)))]


def _completions(before: Turn, choices: Sequence[Choice]) -> Iterator[Turn]:
    rehearsal = plans.rehearse(before, choices)
    assert rehearsal is not None
    while rehearsal.question and rehearsal.question.topic in _REPEATED:
        rehearsal.answer(rehearsal.question.options[-1])
    if rehearsal.question is None:
        yield rehearsal.turn
        return
    for option in rehearsal.question.options:
        yield from _completions(before, (*rehearsal.choices, option))


def _endings(table: Table, me: Borough, hand: Sequence[int], width: int) -> list[Ending]:
    if len(hand) == 1:
        return search.hirings(table.judge, me, hand[0], width)
    orders = dict.fromkeys(permutations(hand))
    return [
        ending for card, spare in orders for ending in search.one_card(table.judge, me, card, spare, width)
    ]
