import pytest

from render.text.language import codes, language
from rules import GAMES
from tests.cogs.test_translated_host import begin
from tests.cogs.turns import HOUR
from tests.simulator.locales import Locales


@pytest.mark.settings(tables_per_server=2)
async def test_a_server_has_a_limit_on_open_tables(room):
    ana, ben, cho = (room.person() for _ in range(3))
    for person in (ana, ben):
        await person.slash("iberia start", thread=True)
    assert "has 2 open tables" in (await cho.slash("iberia start", thread=True)).content
    first, _ = room.channel.threads
    await ana.press(room.messages(first)[-1], "Leave")
    assert "Your table is open" in (await cho.slash("iberia start")).content


@pytest.mark.settings(tables_per_person=1)
async def test_a_person_has_a_limit_on_open_tables(room):
    ana, _ = await room.begin(2)
    room.channel = room.guild.create_text_channel("second")
    assert "the most allowed" in (await ana.slash("80days start")).content
    cho, dee = await room.lobby(2)
    assert "the most allowed" in (await ana.press(room.board, "Join")).content
    await cho.press(room.board, "Begin")
    await dee.slash("game replace", seat=dee.mention, newcomer=ana.member)
    assert "the most allowed" in (await ana.press(room.last("will you take"), "Take the seat")).content


@pytest.mark.long
@pytest.mark.parametrize("code", codes())
@pytest.mark.parametrize(("key", "seats"), [(key, game.players[-1]) for key, game in GAMES.items()])
async def test_a_full_table_with_the_longest_names_fits_discord(room, monkeypatch, key, seats, code):
    """The room holds every request to Discord's limits. Escaping doubles an asterisk's length."""
    Locales(monkeypatch, "en-US" if code == "en" else code)
    say, people = language(code), [room.person(f"{seat}" + "*" * 31) for seat in range(seats)]
    await begin(room, monkeypatch, say, people, key, clock=6, hints=True)
    for person in people[seats // 2 :]:
        await person.slash("game replace", seat=person.mention, computer="casual")
    for _ in range(5):
        before = room.state
        mover = people[GAMES[key].waiting(before)[0]]
        await mover.press(await mover.slash("game hint"), say("Play it"))
        assert room.state != before
    await room.wait(7 * HOUR)
    for command in ("catchup", "nudge", "log", "options", "hand", "pause", "board", "abandon"):
        await people[0].slash(f"game {command}")
    assert room.board.picture
