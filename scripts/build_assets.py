"""Convert the openly licensed sources into `render/assets/`, whose CREDITS.md names each of them.

Run from the repository's root as `python -m scripts.build_assets`, with fonttools, resvg-py, numpy,
scipy and shapely installed. Only the parts whose sources are given are rebuilt.
"""

import argparse
from pathlib import Path

from render.iberia.picture.layout import layout
from scripts.assets import eighty_days_vehicles, eighty_days_world, fonts, iberia_coast, iberia_layout, icons

ASSETS = Path(__file__).parent.parent / "render" / "assets"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fonts", type=Path, help="a folder that holds the fonts that CREDITS.md names")
    parser.add_argument("--game-icons", type=Path, help="the unpacked @iconify-json/game-icons package")
    parser.add_argument("--mdi", type=Path, help="the unpacked @mdi/font package")
    parser.add_argument("--layout", action="store_true", help="settle Iberia's layout; takes a minute")
    parser.add_argument("--atlas", type=Path, help="the unpacked world-atlas package; needed after --layout")
    parser.add_argument("--world", type=Path, help="the same package, for the map of 80 Days")
    parser.add_argument("--vehicles", action="store_true", help="draw the engine and the steamer")
    given = parser.parse_args()
    if given.fonts:
        fonts.build(given.fonts, ASSETS / "fonts")
    if given.game_icons:
        icons.build_engravings(given.game_icons, ASSETS / "icons")
        icons.build_engravings(given.game_icons, ASSETS / "icons" / "burgundy", icons.BURGUNDY_ENGRAVINGS)
    if given.mdi:
        icons.build_signs(given.mdi, ASSETS / "icons")
        icons.build_signs(given.mdi, ASSETS / "icons" / "notredame", icons.NOTRE_DAME)
        icons.build_signs(given.mdi, ASSETS / "icons" / "burgundy", icons.BURGUNDY)
    if given.layout:
        iberia_layout.build(ASSETS / "iberia" / "layout.json")
        layout.cache_clear()
    if given.atlas:
        iberia_coast.build(given.atlas, ASSETS / "iberia" / "coast.json")
    if given.world:
        eighty_days_world.build(given.world, ASSETS / "eighty_days" / "world.json")
    if given.vehicles:
        eighty_days_vehicles.build(ASSETS / "icons")


if __name__ == "__main__":
    main()
