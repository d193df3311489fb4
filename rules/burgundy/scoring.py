"""The final score, and who wins."""

from rules.burgundy.events import Tally
from rules.burgundy.knowledge_tiles import points_for
from rules.burgundy.position import Player, Position
from rules.contract import Outcome


def tally(player: Player) -> Tally:
    """If the game ended now. The end adds nothing to `player.points`, so this holds after it too."""
    knowledge = sum(points_for(number, player) for number in player.knowledge)
    return Tally(player.points, len(player.goods), player.silver, player.workers // 2, knowledge)


def score(player: Player) -> int:
    return sum(tally(player))


def standing(position: Position) -> list[int]:
    """The seats, best first. A tie goes to more empty spaces, then to the later on the track."""

    def merit(seat: int) -> tuple[int, int, int]:
        player = position.players[seat]
        return score(player), player.spaces.count(None), position.track.index(seat)

    return sorted(position.track, key=merit, reverse=True)


def outcome(position: Position) -> Outcome:
    best_first = standing(position)
    ranks = tuple(best_first.index(seat) + 1 for seat in range(len(best_first)))
    return Outcome((best_first[0],), ranks, tuple(map(score, position.players)), "points")
