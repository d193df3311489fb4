"""An exported game as pictures and a log. They come from its history alone, and no move is made."""

from functools import partial

from bot.records.export import BadExport, Export
from render import PRESENTERS
from render.records.animation import animate
from render.records.charts import chart_of
from render.records.moment import nameless, names_at, story
from render.text.language import Language


def files(export: Export, say: Language, *, turns: bool = False, animation: bool = True) -> dict[str, bytes]:
    """By name. Raises BadExport for a history that no game could have had."""
    history, table = export.as_history(), nameless(export.game, export.players, say)
    names, game = names_at(table), export.game
    try:
        # The words are quick and meet most of what can be wrong, so they come before any picture.
        moments = history.seen_by(None)
        if moments[-1].outcome is None:
            raise BadExport("its history stops before the game's end")
        lines = [line for moment in moments for line in story(moment, table, say)]
        lines += ["", PRESENTERS[game].summary(moments[-1].scene(table, say)), ""]
        boards = [moment.picture(game, names, say) for moment in moments]
        made = {"log.md": "  \n".join("\n".join(lines).split("\n")).encode(), "board.png": boards[-1].draw()}
        if chart := chart_of(game, history.seen_by, names, say):
            made["chart.png"] = chart.make()
        if animation:
            closing = partial(made.__getitem__, "chart.png") if chart else None
            made["replay.gif"] = animate(game, moments, names, say, chart=closing)
        if turns:
            made |= {f"turn-{number:03}.png": board.draw() for number, board in enumerate(boards)}
    except BadExport:
        raise
    # The pictures are written for real positions, and fail in any way at all on others.
    except Exception as error:
        cause = f"{type(error).__name__}: {error}"[:120].rstrip(": ")
        raise BadExport(f"its history holds a position that cannot be drawn ({cause})") from error
    return made
