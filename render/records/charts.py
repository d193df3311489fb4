"""A finished game's chart, as a file to attach."""

from collections.abc import Sequence
from typing import Any

from render import PRESENTERS
from render.records.turns import TurnsSeenBy
from render.screen import Attachment
from render.text.language import Language


def chart_of(game: str, seen_by: TurnsSeenBy[Any], names: Sequence[str], say: Language) -> Attachment | None:
    """None until the game is over, since a chart shows what was secret, and for a game that has none."""
    if seen_by(None)[-1].outcome is None:
        return None
    picture = PRESENTERS[game].chart(seen_by, names, say)
    return Attachment("chart.png", picture.draw, picture.alt) if picture else None
