"""How to answer the open question of a card, a hire or the plague."""

from collections.abc import Iterator, Sequence

from bot.ai.notredame.hires import hire
from bot.ai.notredame.model import Model, model_of, play
from bot.ai.notredame.search import Candidate, Ending, Search
from rules.notredame import plans
from rules.notredame.moves import Choice, Hire, Play
from rules.notredame.position import Stage
from rules.notredame.turn import Turn

#: How many of a move's results are followed to the end of the round, and of the next card's after each.
_WIDTH = 4
_NEXT_WIDTH = 3
#: These questions come again and again. Looking ahead, a repeat gets its last option, which mostly ends it.
_REPEATED = ("travellers", "hire_again", "fill")


def candidates(before: Turn, stage: plans.Rehearsal, me: Model, search: Search) -> list[Candidate]:
    """`before` and `me` are the seat as the stage began."""
    assert stage.question is not None
    results = {option: _results(before, stage, option, me, search) for option in stage.question.options}
    if stage.stage == Stage.PLAGUE:
        return [Candidate(option, search.after_plague(after), after) for option, [after] in results.items()]
    if stage.stage == Stage.HIRE:
        ends = {option: search.best(models) for option, models in results.items()}
        return [Candidate(option, end.worth, end.model, [end]) for option, end in ends.items()]

    ranked = {option: search.ranked(models) for option, models in results.items()}
    options = sorted(ranked, key=lambda option: -ranked[option][0][0])
    found: dict[Choice, Candidate] = {}
    for rank in range(_WIDTH):
        for option in options:
            if search.budget.left > 0 and rank < len(ranked[option]):
                after = ranked[option][rank][1]
                end = _ending(before, (*stage.choices, option)[0], after, search)
                if option not in found or end.worth > found[option].worth:
                    found[option] = Candidate(option, end.worth, after, [end])
    return list(found.values()) or [Candidate(option, *ranked[option][0]) for option in options]


def _results(before: Turn, stage: plans.Rehearsal, option: Choice, me: Model, search: Search) -> list[Model]:
    """A whole card or person comes from the model. The engine finishes one that has begun, in every way."""
    if isinstance(option, Play):
        return play(me, option.card, search.context)
    if isinstance(option, Hire) and not stage.choices:
        return hire(me, option.person, search.context, before.hand[0].action)
    return [model_of(turn, me.carriage) for turn in _completions(before, (*stage.choices, option), search)]


def _completions(before: Turn, choices: Sequence[Choice], search: Search) -> Iterator[Turn]:
    search.budget.spend(1)
    rehearsal = plans.rehearse(before, choices)
    assert rehearsal is not None
    while rehearsal.question and rehearsal.question.topic in _REPEATED:
        rehearsal.answer(rehearsal.question.options[-1])
    if rehearsal.question is None:
        yield rehearsal.turn
        return
    for option in rehearsal.question.options:
        yield from _completions(before, (*rehearsal.choices, option), search)


def _ending(before: Turn, played: Choice, after: Model, search: Search) -> Ending:
    assert isinstance(played, Play)
    hand = [card.action for card in before.hand]
    hand.remove(played.card)
    return search.last_card(after, hand, _NEXT_WIDTH) if hand[1:] else search.hiring(after, hand[0])
