"""When the game ends, and who has won."""

from typing import Literal

from rules.contract import Outcome
from rules.eighty_days.components import WAGER
from rules.eighty_days.position import Position

Verdict = Literal["fewest_days", "earlier_arrival", "all_late", "first_home", "more_gold", "shared"]
_Standing = tuple[int, int, int]


def arrivals_to_end(players: int) -> int:
    return min(players - 1, 4)


def last_round(position: Position) -> bool:
    return len(position.arrivals) >= arrivals_to_end(len(position.players))


def outcome(position: Position) -> Outcome:
    standings = [_standing(position, seat) for seat in range(len(position.players))]
    ranks = tuple(1 + sum(other < standing for other in standings) for standing in standings)
    winners = tuple(seat for seat, rank in enumerate(ranks) if rank == 1)
    days = tuple(player.days for player in position.players)
    return Outcome(winners, ranks, days, _verdict(position, winners))


def _standing(position: Position, seat: int) -> _Standing:
    """Lower is better. Those who never got home follow the rest, the furthest on first."""
    player = position.players[seat]
    if not player.home:
        return 2, -player.stop, player.days
    if len(position.players) == 2:
        return 0, player.days, -player.gold
    arrival = position.arrivals.index(seat)
    return (0, player.days, arrival) if player.days <= WAGER else (1, 0, arrival)


def _verdict(position: Position, winners: tuple[int, ...]) -> Verdict:
    best = position.players[winners[0]].days
    tied = sum(position.players[seat].days == best for seat in position.arrivals) > 1
    if len(position.players) > 2:
        return "all_late" if best > WAGER else "earlier_arrival" if tied else "fewest_days"
    if len(position.arrivals) == 1:
        return "first_home"
    return "shared" if len(winners) > 1 else "more_gold" if tied else "fewest_days"
