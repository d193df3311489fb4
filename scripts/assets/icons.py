"""Turn icons into greyscale stencils, which the canvas tints and scales."""

import json
import re
from io import BytesIO
from pathlib import Path

import resvg_py
from PIL import Image, ImageDraw, ImageFont

ENGRAVINGS = {
    "balloon": "air-balloon",
    "detective": "sherlock-holmes",
    "elephant": "elephant",
    "galleon": "galleon",
    "locomotive": "steam-locomotive",
    "submarine": "submarine",
}
SIGNS = {
    "anchor": "anchor",
    "cards": "cards",
    "check": "check-bold",
    "clover": "clover",
    "exchange": "autorenew",
    "flask": "flask-round-bottom",
    "hourglass": "timer-sand",
    "link": "link-variant",
    "mask": "drama-masks",
    "propeller": "fan",
    "storm": "weather-lightning",
    "suitcase": "briefcase-variant",
    "swap": "swap-horizontal-bold",
    "tiara": "crown",
    "ticket": "ticket-confirmation",
    "trophy": "trophy",
    "scroll": "script-text",
    "skull": "skull",
    "sparkle": "star-four-points",
    "sun": "white-balance-sunny",
}
#: Notre Dame's, which have a folder of their own: the sectors, two signs, and an emblem for each person.
NOTRE_DAME = {
    "school": "book-open-variant", "bank": "sack", "residence": "crown", "coach_house": "horse-variant",
    "hotel": "bed", "park": "tree", "hospital": "plus-thick", "notre_dame": "church",
    "bell": "bell", "rat": "rodent",
    "doctor": "mortar-pestle-plus", "fool": "cards-playing", "hostess": "glass-mug-variant",
    "minstrel": "music", "money_lender": "hand-coin", "monk": "hands-pray",
    "bishop": "chess-bishop", "city_guard": "shield-sword", "night_watchman": "coach-lamp",
    "advocate": "scale-balance", "beggar_king": "bowl-mix", "guild_master": "anvil",
    "carpenter": "hand-saw", "lady_of_the_court": "chess-queen", "mayor": "seal",
    "bell_ringer": "bell-ring", "manager": "abacus", "nurse": "bottle-tonic-plus",
    "priest": "cross", "procurator": "file-sign", "scholar": "feather",
    "benefactor": "hand-heart", "butcher": "pig-variant", "coachman": "horseshoe",
    "spy": "eye", "trader": "basket", "travellers": "campfire",
    "actress": "drama-masks", "advisor": "owl", "gravedigger": "grave-stone",
    "guard": "gate", "host": "key-variant", "mistress": "heart",
}  # fmt: skip
#: Burgundy's: the kinds of tile, the buildings, a worker and a tree; then the animals and the grapes.
BURGUNDY = {
    "castle": "castle", "mine": "pickaxe", "ship": "sail-boat", "animal": "paw", "building": "home",
    "knowledge": "book-open-variant",
    "warehouse": "package-variant-closed", "carpenter": "hand-saw", "church": "church",
    "market": "storefront", "boarding_house": "bed", "bank": "sack", "city_hall": "town-hall",
    "watchtower": "chess-rook",
    "worker": "account-cowboy-hat", "tree": "tree",
}  # fmt: skip
BURGUNDY_ENGRAVINGS = {"cow": "cow", "sheep": "sheep", "pig": "pig", "chicken": "rooster", "grapes": "grapes"}
SIZE = 192


def build_engravings(source: Path, target: Path, engravings: dict[str, str] = ENGRAVINGS) -> None:
    target.mkdir(parents=True, exist_ok=True)
    icons = json.loads((source / "icons.json").read_text())["icons"]
    for name, theirs in engravings.items():
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">{icons[theirs]["body"]}</svg>'
        drawn = resvg_py.svg_to_bytes(svg_string=svg, width=SIZE, height=SIZE)
        Image.open(BytesIO(bytes(drawn))).getchannel("A").save(target / f"{name}.png", optimize=True)


def build_signs(source: Path, target: Path, signs: dict[str, str] = SIGNS) -> None:
    target.mkdir(parents=True, exist_ok=True)
    styles = (source / "css" / "materialdesignicons.css").read_text()
    codes = dict(re.findall(r'\.mdi-([\w-]+)::before \{\s+content: "\\(\w+)"', styles))
    font = ImageFont.truetype(source / "fonts" / "materialdesignicons-webfont.ttf", SIZE)
    for name, theirs in signs.items():
        stencil = Image.new("L", (SIZE, SIZE))
        ImageDraw.Draw(stencil).text((SIZE / 2, SIZE / 2), chr(int(codes[theirs], 16)), 255, font, "mm")
        stencil.save(target / f"{name}.png", optimize=True)
