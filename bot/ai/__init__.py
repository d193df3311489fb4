"""Computer players. Nothing here loads Discord or SQL, so a search worker stays small."""

from collections.abc import Collection
from dataclasses import dataclass
from random import Random
from typing import Any, get_args

from bot.ai.burgundy import BurgundyPlayer
from bot.ai.eighty_days import EightyDaysPlayer
from bot.ai.iberia import IberiaPlayer
from bot.ai.notredame import NotreDamePlayer
from bot.ai.player import Brief, Level, Player
from render import PRESENTERS
from render.motive import Motive
from render.text.language import language
from rules.contract import Move

LEVELS: tuple[Level, ...] = get_args(Level)
PLAYERS: dict[str, Player[Any]] = {
    "iberia": IberiaPlayer(),
    "notredame": NotreDamePlayer(),
    "80days": EightyDaysPlayer(),
    "burgundy": BurgundyPlayer(),
}


@dataclass(frozen=True)
class Advice:
    #: None if the game does not wait for the seat, and the best choice is to do nothing.
    move: Move | None
    #: One English sentence.
    reason: str
    motive: Motive


def choose(
    key: str,
    view: Any,
    seed: int,
    level: Level = "strong",
    budget: int | None = None,
    *,
    humans: Collection[int] = (),
) -> Advice:
    """The same arguments give the same advice. `budget` is in engine steps, for this one decision."""
    if key in PRESENTERS and key not in PLAYERS:
        raise ValueError(f"{key} has no computer player.")
    if key not in PLAYERS:
        raise ValueError(f"There is no game {key!r}; the games are {', '.join(PLAYERS)}.")
    if level not in LEVELS:
        raise ValueError(f"There is no level {level!r}; the levels are {', '.join(LEVELS)}.")
    if budget is not None and budget < 1:
        raise ValueError(f"A budget is at least one step, not {budget}.")
    if view.seat is None:
        raise ValueError("A spectator has no move to make: give the view of a seat.")
    player, presenter, say = PLAYERS[key], PRESENTERS[key], language("en")
    move, motive = player.decide(view, Brief(level, budget or player.budgets[level], Random(seed), humans))
    names = [say("Player {number}", number=seat + 1) for seat in range(presenter.seats(view))]
    return Advice(move, presenter.motive(motive, names, say), motive)
