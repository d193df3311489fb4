"""Who is asked before a team-mate touches their pawn or cards."""

from collections.abc import Iterable, Sequence

from rules.contract import Move
from rules.iberia import moves as m
from rules.iberia.events import Proposal
from rules.iberia.moves import AskFirst, PlayEvent
from rules.iberia.pending import Acting, Playing, Requesting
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


def anyone_asks(position: Position) -> bool:
    return position.options.consent == "ask" or bool(position.asks_first)


def to_ask(position: Position, seat: int, concerned: Iterable[int]) -> tuple[int, ...]:
    return tuple(sorted([other for other in concerned if asks(position, seat, other)]))


def proposal(position: Position, step: Requesting) -> Proposal:
    """Of the request that the game has stopped on."""
    asker, here = step.seat, position.players[step.seat].city
    match step.move, position.pending[-2]:
        case m.Give(seat), _:
            return Proposal(asker, "give", (seat,), (here,))
        case m.Take(seat), _:
            return Proposal(asker, "take", (seat,), (here,))
        case (
            (m.Train(city, int(seat)), _)
            | (m.Ship(city, _, int(seat)), _)
            | (m.ChooseCity(city), Playing(pawn=int(seat)))
            | (m.ChoosePlayer(seat), Playing(cities=[city]))
        ):
            return Proposal(asker, "bring", (seat,), (city,))
        case m.ChoosePlayer(seat), Playing(cards=cards):
            return Proposal(asker, "send", (position.holder(cards[0]), seat), tuple(cards))
        case m.ChooseCard(second), Playing(cards=[first]):
            return Proposal(asker, "swap", (position.holder(first), position.holder(second)), (first, second))
    raise AssertionError(f"{step.move} needs no consent")


def promises(position: Position, seat: int, plays: Sequence[PlayEvent]) -> Sequence[Move]:
    """Where consent is assumed, a seat may still promise to ask a team-mate whom it could touch now."""
    moves = []
    for other in _within_reach(position, seat, plays):
        if other != seat and not asks(position, seat, other):
            moves.append(AskFirst(other))
    return moves


def _within_reach(position: Position, seat: int, plays: Sequence[PlayEvent]) -> Sequence[int]:
    for play in plays:
        if play.card in INTRUSIVE:
            return range(len(position.players))
    step = position.pending[-1]
    if type(step) is Acting:
        return position.companions(seat) if position.actions and seat == position.current else ()
    # A promise never changes who is waited for, as it would halfway through a mobilization.
    if type(step) is Playing and step.seat == seat and step.effect != "government_mobilization":
        return range(len(position.players)) if step.effect in INTRUSIVE else ()
    return ()
