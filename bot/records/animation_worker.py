"""Draws an animation in a process of its own.

In a thread it would contend with every move for the interpreter, and its memory would stay with the bot.
"""

from collections.abc import Sequence

from bot.ai.worker import init_worker
from bot.records.history import History
from render.records.animation import animate
from render.records.charts import chart_of
from render.text.language import language


def animate_in_subprocess(history: History, names: Sequence[str], locale: str) -> bytes:
    """Blocks until it is done, by when the process has ended."""
    import loky  # noqa: PLC0415 - most runs never need it

    with loky.ProcessPoolExecutor(1, initializer=init_worker) as worker:
        gif: bytes = worker.submit(animate_history, history, names, locale).result()
    return gif


def animate_history(history: History, names: Sequence[str], locale: str) -> bytes:
    say = language(locale)
    chart = chart_of(history.key, history.seen_by, names, say)
    return animate(history.key, history.seen_by(None), names, say, chart=chart.make if chart else None)
