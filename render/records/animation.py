"""A finished game as a GIF, which every Discord client plays, as a spectator saw it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from io import BytesIO
from itertools import chain, pairwise
from typing import Any

from PIL import Image, ImageOps

from render.canvas.palette import GOLD, NIGHT
from render.records.narration import board_after
from render.records.turns import SeenTurn
from render.text.language import Language

#: Discord takes 10 MiB, and the rest of the request needs a little room.
LARGEST_UPLOAD = 10 * 1024 * 1024 - 64 * 1024
#: It bounds the time and the memory taken. A longer game shows several turns in a frame.
MOST_FRAMES = 160
#: In milliseconds. A turn lasts less in a long game, to keep the whole near the running time.
_SHORTEST, _LONGEST, _RUNNING_TIME, _AT_THE_END = 500, 1500, 60_000, 4000
_PROGRESS_BAR = 8


def animate(
    game: str,
    turns: Sequence[SeenTurn[Any]],
    names: Sequence[str],
    say: Language,
    *,
    chart: Callable[[], bytes] | None = None,
    limit: int = LARGEST_UPLOAD,
) -> bytes:
    """At half the boards' size, closing with the chart. Frames are merged until it is within the limit."""
    frames = min(len(turns), MOST_FRAMES)
    while True:
        boards = [board_after(turn, game, names, say).draw for turn in thinned(turns, frames)]
        gif = _gif(boards, [chart] if chart else [])
        if len(gif) <= limit or frames <= 2:
            return gif
        frames = max(2, frames // 2)


def thinned(turns: Sequence[SeenTurn[Any]], most: int) -> list[SeenTurn[Any]]:
    """Evenly spaced, with the first and the last. Each tells what happened in those left out before it."""
    if len(turns) <= most:
        return list(turns)
    kept = [(len(turns) - 1) * frame // (most - 1) for frame in range(most)]
    return [
        replace(turns[end], events=[e for turn in turns[start + 1 : end + 1] for e in turn.events])
        for start, end in pairwise([-1, *kept])
    ]


def _gif(boards: Sequence[Callable[[], bytes]], closing: Sequence[Callable[[], bytes]]) -> bytes:
    first, last, *after = (_opened(draw) for draw in (boards[0], boards[-1], *closing))
    width, height = first.width // 2, first.height // 2

    def framed(picture: Image.Image, number: int) -> Image.Image:
        frame = Image.new("RGB", (width, height + _PROGRESS_BAR), NIGHT)
        fits = picture.size == first.size
        frame.paste(picture.reduce(2) if fits else ImageOps.pad(picture, (width, height), color=NIGHT))
        frame.paste(GOLD, (0, height + 2, width * (number + 1) // len(boards), frame.height))
        return frame

    opening, ending = framed(first, 0), [framed(picture, len(boards) - 1) for picture in (last, *after)]
    # With one palette for all, a frame need hold only what has changed.
    palette = _palette([opening, *ending])
    middle = (framed(_opened(draw), number) for number, draw in enumerate(boards[1:-1], 1))
    frames = (f.quantize(palette=palette, dither=Image.Dither.NONE) for f in chain([opening], middle, ending))
    pace = max(_SHORTEST, min(_LONGEST, _RUNNING_TIME // len(boards)))
    next(frames).save(
        encoded := BytesIO(),
        "GIF",
        save_all=True,
        append_images=frames,
        duration=[pace] * max(len(boards) - 1, 1) + [_AT_THE_END] * len(ending),
        loop=0,
        optimize=True,
    )
    return encoded.getvalue()


def _opened(draw: Callable[[], bytes]) -> Image.Image:
    return Image.open(BytesIO(draw())).convert("RGB")


def _palette(frames: Sequence[Image.Image]) -> Image.Image:
    """One entry is left free, for the pixels that stay as they were."""
    width, height = frames[0].size
    sample = Image.new("RGB", (width, height * len(frames)))
    for index, frame in enumerate(frames):
        sample.paste(frame, (0, height * index))
    sample = sample.resize((width // 2, max(sample.height // 2, 1)), Image.Resampling.NEAREST)
    return sample.quantize(255, Image.Quantize.FASTOCTREE)
