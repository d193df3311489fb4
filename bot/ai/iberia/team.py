"""Who the players are, when each moves, and how far each pawn is from everywhere."""

from bot.ai.iberia.bitboard import distances, free_lines
from bot.ai.iberia.forecast import draw_ahead, turns_left
from bot.ai.iberia.model import Model
from rules.iberia.components import Role
from rules.iberia.position import Position


class Team:
    def __init__(self, position: Position, root: Model) -> None:
        self.roles = [player.role for player in position.players]
        count = len(self.roles)
        self.nurse, self.politician = self._seat("nurse"), self._seat("politician")
        self.turns_left = turns_left(position)
        #: By seat, how many turns from now its next one is.
        self.waits = [(seat - position.current - 1) % count + 1 for seat in range(count)]
        #: By seat, the turns it has after this one.
        self.turns = [(self.turns_left - wait) // count + 1 for wait in self.waits]
        #: By seat, the draws that it has a later turn to use.
        self.useful_draws = [
            max(0, turns - (seat != position.current or not draw_ahead(position)))
            for seat, turns in enumerate(self.turns)
        ]
        self.lines = free_lines(root.railways, sailor=False)
        self._lines = [free_lines(root.railways, role == "sailor") for role in self.roles]
        self._away: dict[tuple[int, ...], list[bytes]] = {}

    def _seat(self, role: Role) -> int | None:
        return self.roles.index(role) if role in self.roles else None

    def away(self, pawns: tuple[int, ...]) -> list[bytes]:
        """By seat, the actions to each city. Railways that are only planned do not count."""
        if (away := self._away.get(pawns)) is None:
            away = self._away[pawns] = list(map(distances, pawns, self._lines))
        return away
