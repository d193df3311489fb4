"""Reading what players have reported."""

# ruff: noqa: PLC0415

import asyncio
import traceback
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.terminal import Failure, tell
from bot.settings import read_settings

commands = typer.Typer()


@commands.command()
def report(
    reference: Annotated[str | None, typer.Argument(help="The reference that the player was given.")] = None,
    out: Annotated[Path | None, typer.Option(help="Also save the bundle as this JSON file.")] = None,
) -> None:
    """List the saved faults and players' reports, or replay one."""
    asyncio.run(_report(reference, out))


async def _report(reference: str | None, out: Path | None) -> None:
    import msgspec

    from bot.store.database import Database
    from bot.store.transactions import Transactions
    from bot.tables import reports

    settings = read_settings()
    database = Database(settings.database_url)
    if database.address.file and not database.address.file.exists():
        raise Failure(f"There is no database at {database.address}. DATABASE_URL says where it is.")
    try:
        with database.explaining("read"):
            found = await reports.Reports(Transactions(database, lambda: datetime.now(UTC))).listed()
    finally:
        await database.close()
    if reference is None:
        for row, ended in found:
            # A player's own words may name their cards, so they are sealed too.
            about = (row.words or "(a fault)") if ended or settings.early_reports else "(sealed)"
            tell(f"{row.reference}  {row.made_at:%Y-%m-%d %H:%M} UTC  table {row.table_id}  {about}")
        if not found:
            tell("There are no reports.")
        return
    for row, ended in found:
        if row.reference == reference.strip().lower():
            if not (ended or settings.early_reports):
                raise Failure(
                    "That report holds every hand, and its game has not ended. "
                    "To open it all the same, set EARLY_REPORTS=true."
                )
            bundle = msgspec.json.decode(row.bundle, type=reports.Bundle)
            tell(
                f"{bundle.game}, {bundle.players} players, Parlour {bundle.parlour}: {row.words or 'a fault'}"
            )
            if bundle.traceback:
                tell(f"As it happened:\n{bundle.traceback}")
            if out:
                _save(out, row.bundle)
            try:
                reports.replay(bundle)
            except Exception:  # noqa: BLE001 - showing it is the purpose
                tell(f"Replayed now, it fails:\n{traceback.format_exc()}")
                raise typer.Exit(1) from None
            tell("Replayed now, it raises nothing.")
            return
    raise Failure(f"There is no report {reference}. `parlour report` lists them.")


def _save(path: Path, bundle: bytes) -> None:
    try:
        path.touch(0o600)
        path.write_bytes(bundle)
    except OSError as error:
        raise Failure(f"{path} cannot be written: {error.strerror}.") from None
    tell(f"The bundle is saved as {path}.")
