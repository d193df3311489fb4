"""How to answer the open question of a card, a hire or the plague."""

from collections.abc import Iterator, Sequence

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


def candidate(table: Table, before: Turn, stage: plans.Rehearsal, option: Choice, width: int) -> Candidate:
    """`before` is the seat as the stage began. `width` results of a card are followed to the hire."""
    judge, results = table.judge, _results(table, before, stage, option)
    if stage.stage == Stage.PLAGUE:
        return Candidate(option, final_worths(judge, results)[0], results[0])
    if stage.stage == Stage.HIRE:
        ending = search.best_of(judge, results, NONE)
        after = ending.borough
    else:
        best = search.shortlist(judge, results, max(width, 1))
        if not width:
            return Candidate(option, *best[0])
        played = (*stage.choices, option)[0]
        assert isinstance(played, Play)
        hand = [ACTIONS.index(card.action) for card in before.hand]
        hand.remove(ACTIONS.index(played.card))
        ways = [(_ending(table, after, hand, width), after) for _, after in best]
        ending, after = max(ways, key=lambda way: way[0].worth)
    return Candidate(option, ending.worth + (table.harm(ending) if width else 0), after, [ending])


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


def _ending(table: Table, me: Borough, hand: Sequence[int], width: int) -> Ending:
    if len(hand) == 1:
        return search.hiring(table.judge, me, hand[0])
    one, other = hand
    ending = search.one_card(table.judge, me, one, other, width)
    return (
        ending if one == other else search.better(ending, search.one_card(table.judge, me, other, one, width))
    )
