"""What the rest of the turn is sure to bring, whatever cards are turned and whatever the players choose.

Event cards are left out. Each search stops at the first way out, so it is usually one trial long.
"""

from collections.abc import Callable, Collection, Hashable, Iterator
from functools import lru_cache
from typing import NamedTuple

from rules.contract import Move
from rules.iberia.danger import draws, trials
from rules.iberia.danger.draws import Deck, Step
from rules.iberia.events import Overrun
from rules.iberia.phase import Log
from rules.iberia.position import Position

#: A search that has run this many trials gives up, and calls nothing sure.
_MOST_TRIALS = 1500
#: The same for a question that is asked of several cities in turn.
TRIALS_A_CITY = 300
#: Whether something has happened, given a trial and the events that it has just had.
Test = Callable[[Position, Log], bool]
_Node = tuple[Position, Move | None, Deck, tuple[Step, ...]]


class SureHarm(NamedTuple):
    #: Whether the game is lost. If not, a hospital is overrun.
    loss: bool
    #: The hospitals that are each sure to be overrun; none if it is only sure that one of several is.
    hospitals: tuple[str, ...] = ()


def sure_harm(position: Position) -> SureHarm | None:
    """What ending the turn is sure to bring, if it is a loss or an overrun."""
    return _sure_harm(trials.cache_key(position))


@lru_cache(maxsize=64)
def _sure_harm(key: bytes) -> SureHarm | None:
    position = trials.from_cache_key(key)

    def overruns(cities: Collection[str], most: int = _MOST_TRIALS) -> bool:
        """Losing first is no way out."""
        return sure(
            position,
            lambda trial, log: (
                bool(trial.ending) or any(isinstance(e, Overrun) and e.city in cities for e in log)
            ),
            most=most,
        )

    hospitals = position.hospitals.values()
    if not (draws.out_of_cards(position) or overruns(hospitals)):
        return None
    if sure_to_lose(position):
        return SureHarm(loss=True)
    return SureHarm(False, tuple(city for city in hospitals if overruns([city], TRIALS_A_CITY)))


def sure_to_lose(position: Position, answer: Move | None = None) -> bool:
    """`answer` is to the question about a token or a patient that the game has stopped on."""
    return _sure_to_lose(trials.cache_key(position), answer)


@lru_cache(maxsize=64)
def _sure_to_lose(key: bytes, answer: Move | None) -> bool:
    position = trials.from_cache_key(key)
    return draws.out_of_cards(position) or sure(position, lambda trial, _: bool(trial.ending), answer)


def sure(
    position: Position,
    happened: Test,
    answer: Move | None = None,
    most: int = _MOST_TRIALS,
    *,
    every_order: bool = False,
) -> bool:
    """`every_order` is needed unless a lost game counts as having happened."""
    first, deck = trials.first_trial(position), Deck.of(position)
    stack: list[Iterator[_Node]] = [
        ((first.copy(), answer, deck, steps) for _, steps in draws.schedules(position))
    ]
    seen: set[Hashable] = set()
    for _ in range(most):
        while (node := next(stack[-1], None)) is None:
            stack.pop()
            if not stack:
                return True
        trial, move, left, steps = node
        if happened(trial, trials.advance(trial, move)):
            continue
        if trial.ending or not (steps or trials.unsettled(trial)):
            return False
        if (key := (trials.identity(trial), left, steps)) not in seen:
            seen.add(key)
            stack.append(_following(trial, left, steps, every_order))
    return False


def _following(trial: Position, deck: Deck, steps: tuple[Step, ...], every_order: bool) -> Iterator[_Node]:
    if trials.unsettled(trial):
        for answer in trials.answers(trial, every_order=every_order):
            yield trial.copy(), answer, deck, steps
    elif steps[0] == "intensify":
        yield trial, None, deck.intensified(), steps[1:]
    else:
        for card in sorted(deck.cards(steps[0])):
            after = trial.copy()
            trials.add_card(after, card, epidemic=steps[0] == "epidemic")
            yield after, None, deck.turned(steps[0], card), steps[1:]
