"""The names of the cities, as the map prints them."""

from functools import lru_cache

from render.canvas.palette import INK, PAPER, Rgb
from render.canvas.spacing import Spot
from render.canvas.sprites import Sprite, icon, outlined, row
from render.canvas.text import lettering
from render.iberia import names
from render.iberia.picture.layout import LABEL_HEIGHT, layout
from render.language import N_, Language
from rules.iberia.components import components

NAME_SIZE = 26
ANCHOR_WIDTH = 26
NAVY: Rgb = (14, 58, 92)

SHORT_NAMES = {
    "andorra_la_vella": N_("Andorra"),
    "bilbao_bilbo": N_("Bilbao"),
    "palma_de_mallorca": N_("Palma"),
    "san_sebastian_donostia": N_("San Sebastián"),
    "santiago_de_compostela": N_("Santiago"),
    "vitoria_gasteiz": N_("Vitoria"),
}


def map_name(card: str, say: Language) -> str:
    return say(SHORT_NAMES.get(card) or names.CARDS[card])


@lru_cache(maxsize=8)
def labels(say: Language) -> dict[str, tuple[Sprite, Spot]]:
    return {city: _label(city, say) for city in layout().cities}


def _label(city: str, say: Language) -> tuple[Sprite, Spot]:
    label = layout().cities[city].label
    room = label.right - label.left
    if components().cities[city].port:
        name = lettering(map_name(city, say), NAME_SIZE, NAVY, width=room - ANCHOR_WIDTH, halo=PAPER)
        sprite = row([outlined(icon("anchor", ANCHOR_WIDTH - 2, NAVY), PAPER, 2), name], -2)
    else:
        sprite = lettering(map_name(city, say), NAME_SIZE, INK, width=room, halo=PAPER)
    half = sprite.width / 2
    # A name shorter than the English one closes up to its city.
    city_x = layout().cities[city].at[0]
    reach = max(min(label.x - label.left, label.right - label.x) - half, 0)
    wanted = min(max(city_x, label.x - reach), label.x + reach)
    x = min(max(wanted, label.left + half), label.right - half)
    return sprite, Spot(x, label.y, sprite.width, LABEL_HEIGHT)
