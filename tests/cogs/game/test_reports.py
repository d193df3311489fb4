import asyncio
import json

import pytest
from typer.testing import CliRunner

from bot.cli.main import app
from bot.cli.terminal import Failure
from rules.iberia import actions
from tests.cogs.turns import begin


@pytest.fixture
def operator(room, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATABASE_URL", f"sqlite:///{room.path}")
    return lambda *arguments: asyncio.to_thread(CliRunner().invoke, app, ["report", *arguments])


async def test_a_report_replays_the_fault_once_the_game_has_ended(room, operator, monkeypatch, logged_errors):
    people = ana, _ = await begin(room)
    with monkeypatch.context() as patch:
        patch.setattr(actions.pieces, "remove_cube", None)
        reference = (await ana.press(room.board, "Treat")).content.removesuffix(".").split()[-1]
        logged_errors.pop()
        thanks = await ana.slash("game report", problem="I hold Soria and cannot treat")
        assert (reference in thanks.content, "stays sealed" in thanks.content) == (True, True)

        listing = (await operator()).output
        assert (reference in listing, "Soria" in listing) == (True, False)
        refusal = (await operator(reference, "--out", "bundle.json")).exception
        assert (type(refusal), "has not ended" in str(refusal)) == (Failure, True)
        assert not (room.path.parent / "bundle.json").exists()

        for person in people:
            await person.press(await person.slash("game abandon"), "Abandon")
        replayed = await operator(reference, "--out", "bundle.json")
        assert replayed.exit_code == 1
        assert "remove_cube" in replayed.output.partition("Replayed now, it fails")[2]
    assert "raises nothing" in (await operator(reference)).output
    bundle = (room.path.parent / "bundle.json").read_text()
    assert "Treat" in json.loads(bundle)["moves"]
    assert str(ana.id) not in bundle


@pytest.mark.settings(early_reports=True)
async def test_an_operator_can_opt_in_and_the_player_is_told(room, operator, monkeypatch):
    monkeypatch.setenv("EARLY_REPORTS", "true")
    ana, _ = await room.begin(2, "notredame")
    assert "can open it at once" in (await ana.slash("game report", problem="odd rats")).content
    ((reference,),) = room.query("SELECT reference FROM reports")
    assert "odd rats" in (await operator(reference.upper())).output
    assert "There is no report" in str((await operator("nope")).exception)


async def test_reports_are_limited_and_for_players(room):
    ana, _ = await begin(room)
    assert "not playing" in (await room.person().slash("game report")).content
    answers = [(await ana.slash("game report", problem="again")).content for _ in range(21)]
    assert ["the most I keep" in answer for answer in answers] == [False] * 20 + [True]
