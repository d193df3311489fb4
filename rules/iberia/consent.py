"""Who is asked before a team-mate touches their pawn or cards."""

from collections.abc import Iterable, Sequence

from rules.contract import Move
from rules.iberia.moves import AskFirst, PlayEvent
from rules.iberia.pending import Acting, Playing
from rules.iberia.position import Position

#: The event cards that can move a team-mate's pawn or cards.
INTRUSIVE = frozenset(
    {
        "government_mobilization",
        "mail_correspondence",
        "ships_arrive",
        "telegraph_message",
        "travel_day_and_night",
        "when_the_plans_were_good",
    }
)


def asks(position: Position, seat: int, other: int) -> bool:
    return other != seat and (position.options.consent == "ask" or (seat, other) in position.asks_first)


def to_ask(position: Position, seat: int, concerned: Iterable[int]) -> tuple[int, ...]:
    return tuple(sorted(other for other in concerned if asks(position, seat, other)))


def promises(position: Position, seat: int, plays: Sequence[PlayEvent]) -> list[Move]:
    """Where consent is assumed, a seat may still promise to ask a team-mate whom it could touch now."""
    step = position.pending[-1]
    others: Iterable[int] = ()
    if isinstance(step, Playing):
        # A promise never changes who is waited for, as it would halfway through a mobilization.
        if step.seat == seat and step.effect in INTRUSIVE and step.effect != "government_mobilization":
            others = range(len(position.players))
    elif plays and any(play.card in INTRUSIVE for play in plays):
        others = range(len(position.players))
    elif seat == position.current and position.actions and isinstance(step, Acting):
        others = position.companions(seat)
    return [AskFirst(other) for other in others if other != seat and not asks(position, seat, other)]
