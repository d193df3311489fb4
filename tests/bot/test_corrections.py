import re
from pathlib import Path

import pytest

from bot.corrections import read_corrections
from bot.settings import SettingsError
from rules import GAMES
from tests.simulator.room import open_room

DOCS = Path(__file__).parents[2] / "docs"
PLAIN = "[notredame.rats]\nmoney_lender = 2\nhostess = 1\n"


@pytest.mark.parametrize(
    "data",
    [
        PLAIN.encode(),
        PLAIN.encode("utf-8-sig"),
        PLAIN.encode("utf-16"),
        f"\N{BYTE ORDER MARK}{PLAIN}".encode("utf-16-be"),
        PLAIN.replace("\n", "\r\n").encode("utf-8-sig"),
        PLAIN.upper().encode(),
        PLAIN.replace(" ", "\N{NO-BREAK SPACE}").encode(),
        b'\n  [ "Notre Dame" . Rats ]  \n\t" Money Lender " =2 \n  Hostess= 1',
        b"[notre-dame]\nrats = { money-lender = 2, hostess = 1 }",
    ],
)
def test_the_file_reads_the_same_however_it_was_saved_or_typed(tmp_path, data):
    (path := tmp_path / "corrections.toml").write_bytes(data)
    assert read_corrections(path) == {"notredame": {"rats": {"money_lender": 2, "hostess": 1}}}


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"[notredame.rats]\nhostes = 1", "notredame.rats.hostes: there is no such person"),
        (b"[notredame.rats]\nhostess = -1", "notredame.rats.hostess: it must be a whole number"),
        (b"[notredame.rats]\nhostess = 1\nHostess = 2", "notredame.rats.hostess: it is given twice"),
        (b"[notredame]\n[notre_dame]", "notre_dame: it is given twice"),
        (b"[chess]", "chess: it must be a game's table, one of [iberia], [notredame]"),
        (b"[iberia]\ncubes = 30", "iberia has no stand-in component to correct: cubes"),
        (b"[notredame]\nrats = ", "end of document"),
        (b"# \xe9", "not UTF-8"),
        (b"#" * 70_000, "larger than 64 KiB"),
        (b"a = " + b"[" * 5000, "nested too deeply"),
        (b"a." * 30_000 + b"a = 1", "nested too deeply"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_mistake_is_one_line_with_its_key_and_cause(tmp_path, data, words):
    (path := tmp_path / "corrections.toml").write_bytes(data)
    with pytest.raises(SettingsError) as refused:
        read_corrections(path)
    assert words in str(refused.value)
    assert "\n" not in str(refused.value)


def test_a_missing_file_is_refused_rather_than_ignored(tmp_path):
    with pytest.raises(SettingsError, match="cannot be read: No such file"):
        read_corrections(tmp_path / "none.toml")


async def test_corrections_apply_to_new_games_only(tmp_path, monkeypatch):
    (path := tmp_path / "corrections.toml").write_text("[notredame.rats]\nmonk = 5")
    async with open_room(tmp_path / "parlour.db", monkeypatch, corrections_file=path) as room:
        people = await room.begin(2, "notredame")
        path.write_text("[notredame.rats]\nmonk = 6")
        await room.restart()
        assert room.state.position.box.rats["monk"] == 5
        room.channel = room.guild.create_text_channel("second")
        await room.begin(people, "notredame")
        assert room.state.position.box.rats["monk"] == 6


@pytest.mark.parametrize("key", [key for key, game in GAMES.items() if game.stand_ins])
def test_each_games_page_lists_its_stand_ins_as_a_file_that_changes_nothing(tmp_path, key):
    pages = [page.read_text() for page in DOCS.glob("player/*.md")]
    (listing,) = (
        block for page in pages for block in re.findall("(?s)```toml\n(.*?)```", page) if f"[{key}" in block
    )
    (path := tmp_path / "corrections.toml").write_text(listing)
    game, corrections = GAMES[key], read_corrections(path)[key]
    assert corrections
    assert game.setup(3, 1, corrections=corrections).position.box == game.setup(3, 1).position.box
