"""The games. Deterministic, with no I/O beyond their own component files."""

from typing import Any

from rules.burgundy.game import Burgundy
from rules.contract import Game, IllegalMove
from rules.eighty_days.game import EightyDays
from rules.iberia.game import Iberia
from rules.notredame.game import NotreDame

GAMES: dict[str, Game[Any, Any]] = {
    game.key: game for game in (Iberia(), NotreDame(), EightyDays(), Burgundy())
}

__all__ = ["GAMES", "IllegalMove"]
