"""Our own engine and steamer, as stencils. They must be told apart at ten pixels, which no engraving is."""

from io import BytesIO
from pathlib import Path

import resvg_py
from PIL import Image

from scripts.assets.icons import SIZE

#: White is ink and black is cut away, on a square of 100.
DRAWINGS = {
    "engine": """
        <path d="M2 24H37V30H34V43H44V39a6 6 0 0 1 12 0V43H68V37L63 27V22H83V27L78 37V43H81
                 q9 0 9 11V67L99 84H86L83 70H6V30H2Z"/>
        <circle cx="69" cy="14" r="5"/><circle cx="59" cy="11" r="6"/><circle cx="48" cy="12" r="4.5"/>
        <g fill="black"><rect x="13" y="33" width="14" height="13" rx="2"/>
        <path d="M39 47h2v14h-2zM60 47h2v18h-2z"/>
        <circle cx="24" cy="71" r="18"/><circle cx="53" cy="76" r="13"/><circle cx="75" cy="77" r="12"/></g>
        <circle cx="24" cy="71" r="15"/><circle cx="53" cy="76" r="10"/><circle cx="75" cy="77" r="9"/>
        <g fill="black"><circle cx="24" cy="71" r="5"/><circle cx="53" cy="76" r="3.2"/>
        <circle cx="75" cy="77" r="3"/></g>""",
    "steamer": """
        <path d="M1 57H72L76 53H100L86 78H11Q3 70 1 57Z"/><path d="M16 54V43H70V54Z"/>
        <path d="M27 40L24 21H37L40 40ZM49 40L46 21H59L62 40ZM82 54L80 27H83L85 54Z"/>
        <circle cx="48" cy="13" r="5"/><circle cx="38" cy="10" r="5.5"/>
        <circle cx="24" cy="13" r="4.5"/><circle cx="15" cy="11" r="5"/>
        <g fill="black"><path d="M20 26H65V29H20Z"/><circle cx="22" cy="65" r="2.8"/>
        <circle cx="35" cy="65" r="2.8"/><circle cx="48" cy="65" r="2.8"/><circle cx="61" cy="65" r="2.8"/>
        <circle cx="74" cy="65" r="2.8"/></g>
        <path d="M5 86q7.5 -5 15 0t15 0t15 0t15 0t15 0t15 0" fill="none" stroke="white" stroke-width="4"
              stroke-linecap="round"/>""",
}


def build(target: Path) -> None:
    for name, shapes in DRAWINGS.items():
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" fill="white">{shapes}</svg>'
        drawn = resvg_py.svg_to_bytes(svg_string=svg, width=SIZE, height=SIZE, background="black")
        Image.open(BytesIO(bytes(drawn))).convert("L").save(target / f"{name}.png", optimize=True)
