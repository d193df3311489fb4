"""The danger map: the chances at the end of this turn, as a picture and a short list."""

from functools import partial

import msgspec

from render.iberia.danger.picture import draw_danger
from render.iberia.danger.report import alt_text, report
from render.menu import Exhibit
from render.screen import Picture
from render.text.language import Language
from rules.iberia.danger import danger
from rules.iberia.position import Position


def exhibit(position: Position, say: Language) -> Exhibit:
    chances = danger(position)
    picture = Picture(
        msgspec.json.encode(("danger", position, say.code)),
        alt_text(position, chances, say),
        partial(draw_danger, position, chances, say),
    )
    return Exhibit(report(position, chances, say), picture)
