"""Each game's chart, and what its replay calls the stretch that a position is in."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from render.eighty_days import chart as eighty_days
from render.iberia import chart as iberia
from render.notredame import chart as notredame
from render.records.turns import TurnsSeenBy
from render.screen import Attachment, Picture
from render.text.language import Language


class Charting(NamedTuple):
    #: Of a finished game. Its alt text gives the figures, the gravest first.
    chart: Callable[[TurnsSeenBy[Any], Sequence[str], Language], Picture]
    chapter: Callable[[Any, Language], str]


CHARTS = {
    "iberia": Charting(iberia.chart, iberia.chapter),
    "notredame": Charting(notredame.chart, notredame.chapter),
    "80days": Charting(eighty_days.chart, eighty_days.chapter),
}


def chart_of(game: str, seen_by: TurnsSeenBy[Any], names: Sequence[str], say: Language) -> Attachment | None:
    """None until the game is over, since a chart shows what was secret, and for a game that has none."""
    if game not in CHARTS or seen_by(None)[-1].outcome is None:
        return None
    picture = CHARTS[game].chart(seen_by, names, say)
    return Attachment("chart.png", picture.draw, picture.alt)
