"""A past turn in words and as a picture."""

from collections.abc import Sequence
from typing import Any

from render import PRESENTERS
from render.records.turns import SeenTurn
from render.scene import Occupant, TableInfo
from render.screen import Picture
from render.screens import story as stories
from render.text.language import Language


def names_at(table: TableInfo) -> list[str]:
    return [occupant.name for occupant in table.occupants]


def anonymous_table(game: str, players: int, say: Language) -> TableInfo:
    """For a finished game that is known only from its export."""
    occupants = tuple(Occupant(say("Player {number}", number=seat + 1)) for seat in range(players))
    return TableInfo(0, game, "finished", occupants, {}, None, "", "", "")


def story(turn: SeenTurn[Any], table: TableInfo, say: Language) -> list[str]:
    scene = turn.scene(table, say)
    set_up = PRESENTERS[table.game].set_up(scene) if turn.is_set_up else []
    return [*set_up, *stories.story(scene, turn.events)]


def board_after(turn: SeenTurn[Any], game: str, names: Sequence[str], say: Language) -> Picture:
    return PRESENTERS[game].picture_after(turn.view, names, turn.events, say)
