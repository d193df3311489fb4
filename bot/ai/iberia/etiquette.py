"""When a computer asks a person before moving their pawn or cards, and what asking costs."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from rules.contract import Move
from rules.iberia.moves import Ship, Take, Train
from rules.iberia.position import Position

#: A question may keep the table waiting for hours, so what it asks for must be worth an action more.
_CONSENT_COST = 1.0


class Etiquette(NamedTuple):
    #: The seats to ask before their pawn or cards are moved.
    people: tuple[int, ...] = ()
    #: The seats that have refused this one something this turn, and are not asked again.
    unwilling: tuple[int, ...] = ()

    def consent_cost(self, seats: Iterable[int]) -> float:
        return _CONSENT_COST * sum(seat in self.people for seat in seats)


def etiquette_of(position: Position, seat: int, humans: Collection[int]) -> Etiquette:
    """A person who wants a hint is bound only by the table's own rule of consent."""
    people = () if seat in humans else tuple(sorted(humans))
    return Etiquette(people, tuple(other for asker, other in position.refusals if asker == seat))


def imposes_on(action: Move | None) -> tuple[int, ...]:
    """Whose card the action takes, or whose pawn it moves."""
    if isinstance(action, Take):
        return (action.seat,)
    if isinstance(action, Train | Ship) and action.passenger is not None:
        return (action.passenger,)
    return ()
