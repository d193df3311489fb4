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
SIZE = 192


def build_engravings(source: Path, target: Path) -> None:
    target.mkdir(parents=True, exist_ok=True)
    icons = json.loads((source / "icons.json").read_text())["icons"]
    for name, theirs in ENGRAVINGS.items():
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">{icons[theirs]["body"]}</svg>'
        drawn = resvg_py.svg_to_bytes(svg_string=svg, width=SIZE, height=SIZE)
        Image.open(BytesIO(bytes(drawn))).getchannel("A").save(target / f"{name}.png", optimize=True)


def build_signs(source: Path, target: Path) -> None:
    target.mkdir(parents=True, exist_ok=True)
    styles = (source / "css" / "materialdesignicons.css").read_text()
    codes = dict(re.findall(r'\.mdi-([\w-]+)::before \{\s+content: "\\(\w+)"', styles))
    font = ImageFont.truetype(source / "fonts" / "materialdesignicons-webfont.ttf", SIZE)
    for name, theirs in SIGNS.items():
        stencil = Image.new("L", (SIZE, SIZE))
        ImageDraw.Draw(stencil).text((SIZE / 2, SIZE / 2), chr(int(codes[theirs], 16)), 255, font, "mm")
        stencil.save(target / f"{name}.png", optimize=True)
