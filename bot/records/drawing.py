"""An exported game as pictures and a log. They come from its history alone, and no move is made."""

from functools import partial

from bot.records.export import BadExport, Export
from render import PRESENTERS
from render.records.animation import animate
from render.records.charts import chart_of
from render.records.narration import anonymous_table, board_after, names_at, story
from render.text.language import Language


def files(
    export: Export, say: Language, *, each_turn: bool = False, animation: bool = True
) -> dict[str, bytes]:
    """By name. Raises BadExport for a history that no game could have had."""
    history, table = export.as_history(), anonymous_table(export.game, export.players, say)
    names, game = names_at(table), export.game
    try:
        # The log is made first, since it is quick and fails on most bad histories.
        turns = history.seen_by(None)
        if turns[-1].outcome is None:
            raise BadExport("its history stops before the game's end")
        lines = [line for turn in turns for line in story(turn, table, say)]
        lines += ["", PRESENTERS[game].summary(turns[-1].scene(table, say)), ""]
        boards = [board_after(turn, game, names, say) for turn in turns]
        made = {"log.md": "  \n".join("\n".join(lines).split("\n")).encode(), "board.png": boards[-1].draw()}
        if chart := chart_of(game, history.seen_by, names, say):
            made["chart.png"] = chart.make()
        if animation:
            closing = partial(made.__getitem__, "chart.png") if chart else None
            made["replay.gif"] = animate(game, turns, names, say, chart=closing)
        if each_turn:
            made |= {f"turn-{number:03}.png": board.draw() for number, board in enumerate(boards)}
    except BadExport:
        raise
    # The pictures are written for real positions, and fail in any way at all on others.
    except Exception as error:
        cause = f"{type(error).__name__}: {error}"[:120].rstrip(": ")
        raise BadExport(f"its history holds a position that cannot be drawn ({cause})") from error
    return made
