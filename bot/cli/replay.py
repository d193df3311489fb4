"""Drawing and checking an exported game."""

# The machinery is imported when it is needed, so that --help is quick.
# ruff: noqa: PLC0415

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.terminal import Failure, tell

commands = typer.Typer()


@commands.command()
def replay(
    file: Annotated[Path, typer.Argument(help="A file from /game export.", readable=False)],
    *,
    out: Annotated[
        Path | None, typer.Option(show_default="./<the file's name>-replay", help="The folder to write to.")
    ] = None,
    language: Annotated[str, typer.Option(help="The language of the pictures and the log.")] = "en",
    turns: Annotated[bool, typer.Option(help="Also write each turn's board at full size.")] = False,
) -> None:
    """Draw an exported game, and check it move by move if it was played under these rules."""
    from bot.records import check, drawing, export
    from render.text.language import languages
    from rules import GAMES

    if language not in languages():
        raise Failure(f"--language must be one of {', '.join(sorted(languages()))}.")
    folder, mismatch = out or Path(f"{file.stem}-replay"), None
    try:
        game = export.read_export(_contents(file, export.LARGEST_FILE + 1))
        revision = GAMES[game.game].revision
        played_under = " and ".join(map(str, check.revisions(game)))
        verdict = f"Not checked: it was played under rules revision {played_under}, and these are {revision}."
        if check.checkable(game):
            try:
                verdict = f"Checked: all {check.check(game)} moves agree with rules revision {revision}."
            except check.Mismatch as error:
                mismatch = error
        files = drawing.files(game, languages()[language], each_turn=turns)
    except export.BadExport as error:
        also = f" It parts from the rules at {mismatch}." if mismatch else ""
        raise Failure(_line(f"{file} cannot be replayed: {str(error).rstrip('.')}.{also}")) from None
    _write(folder, files)
    tell(f"Drew {game.game} for {game.players} players in {folder}: {_listing(list(files))}.")
    if mismatch:
        raise Failure(_line(f"{file} parts from the rules at {mismatch}."))
    tell(verdict)


def _contents(file: Path, most: int) -> bytes:
    try:
        with file.open("rb") as stream:
            return stream.read(most)
    except OSError as error:
        raise Failure(_line(f"{file} cannot be read: {error.strerror}.")) from None


def _write(folder: Path, files: dict[str, bytes]) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, data in files.items():
            (folder / name).write_bytes(data)
    except OSError as error:
        raise Failure(f"{error.filename or folder} cannot be written: {error.strerror}.") from None


def _listing(names: list[str]) -> str:
    turns = [name for name in names if name.startswith("turn-")]
    return ", ".join([name for name in names if name not in turns] + [f"{len(turns)} turns"] * bool(turns))


def _line(text: str) -> str:
    """It quotes the file, whose text must not reach the terminal as control codes."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)
