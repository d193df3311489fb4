"""The real bot behind the page's socket. A bot takes a second or two to start, so each test does much."""

from contextlib import asynccontextmanager
from datetime import datetime, timedelta

import aiohttp
import pytest

from sandbox import web
from sandbox.words import page_messages, translations
from sandbox.world import open_world
from tests.sandbox.client import connect, keys, words


@asynccontextmanager
async def served(folder):
    with web.listen(0) as listener:
        host, port = listener.getsockname()
        assert host == "127.0.0.1"
        async with open_world(folder) as world, web.serving(world, listener):
            yield f"http://{host}:{port}/"


async def test_people_messages_controls_and_the_moved_clock_survive_a_restart(tmp_path):
    async with served(tmp_path) as address, connect(address) as page:
        await page.ask(
            "saveperson", person=page.person("Cleo")["id"], name="Cho", language="ja", moderator=True
        )
        channel = await page.begin("notredame start", reminders="6")
        await page.look("Ana")
        await page.press(page.last, "move")
        assert [one["name"] for one in page.view["people"] if one["waited"] == [channel]] == ["Ben"]
        assert (page.dm("Ana")["badge"], page.dm("Ben")["badge"]) == (0, 1)

        rung = len(page.view["pings"])
        await page.ask("skip", hours=1)
        assert len(page.view["pings"]) == rung
        await page.ask("skip", hours=24)
        began, reminder = page.view["pings"][rung - 1 : rung + 1]
        assert reminder["person"] == page.person("Ben")["id"]
        waited = datetime.fromisoformat(reminder["time"]) - datetime.fromisoformat(began["time"])
        assert waited / timedelta(hours=1) == pytest.approx(6, abs=0.05)
        await page.look("Ben")
        before = page.view

    async with served(tmp_path) as address, connect(address) as page:
        await page.look("Ben")
        assert page.view == before
        assert page.view["ahead"] == 25 * 3600
        hand = next(message for message in page.view["messages"] if keys(message, "move"))
        async with aiohttp.request("GET", f"{address}files/{hand['files'][0]['id']}/board.png") as picture:
            assert (await picture.read()).startswith(b"\x89PNG")
        await page.press(hand, "move")
        assert [one["name"] for one in page.view["people"] if one["waited"]] == ["Ana", "Ben"]

        await page.look("Cho", channel)
        assert page.view["language"] == "ja"
        await page.ask("command", name="game abandon")
        assert "中止" in words(page.last["text"])
        # Only as a moderator can Cho, who has no seat, end the game.
        await page.press(page.last, "abandon")
        assert not any(one["waited"] for one in page.view["people"])


@pytest.mark.long
async def test_a_private_thread_keeps_its_members_through_a_restart(tmp_path):
    async with served(tmp_path) as address, connect(address) as page:
        channel = page.view["channels"][0]["id"]
        await page.look("Ana", channel)
        await page.ask("command", name="league create", options={"game": "iberia"})
        for name in ("Ben", "Cleo", "Ana"):
            await page.look(name, channel)
            await page.ask("command", name="league join")
        await page.ask("command", name="league start")
        await page.ask("skip", hours=1)
        await page.quiet()

    async with served(tmp_path) as address, connect(address) as page:
        await page.look("Ben", channel)
        await page.ask("command", name="tables")
        assert words(page.last["text"]).count("round 1, table") == 1


async def test_strangers_and_bad_requests_are_refused(tmp_path):
    async with served(tmp_path) as address, connect(address) as page:
        for path, headers, status in [
            ("", {}, 200),
            ("", {"Host": "localhost:8000", "Origin": "http://localhost:8000"}, 200),
            ("", {"Host": "example.org"}, 403),
            ("", {"Host": "127.0.0.1.example.org"}, 403),
            ("socket", {"Origin": "http://example.org"}, 403),
            ("socket", {"Origin": "http://127.0.0.1:1"}, 403),
            ("socket", {"Origin": "null"}, 403),
            ("static/missing.js", {}, 404),
            ("static/..%2Fweb.py", {}, 404),
            ("files/1/board.png", {}, 404),
            ("covers/en/chess", {}, 404),
        ]:
            async with aiohttp.request("GET", address + path, headers=headers) as response:
                assert response.status == status, (path, headers)
                assert "default-src 'self'" in response.headers["Content-Security-Policy"]

        channel = (await page.ask("addchannel", name="#Game Night"))["channel"]
        await page.look("Ana", channel)
        start = {"do": "command", "name": "iberia start"}
        for request, cause in [
            ({"do": "addchannel", "name": "game-night"}, "taken"),
            ({"do": "saveperson", "name": " ben ", "language": "en"}, "taken"),
            ({"do": "saveperson", "name": "a" * 33, "language": "en"}, "1 to 32 characters"),
            ({"do": "say", "text": "a" * 2001}, "1 to 2000 characters"),
            ({"do": "command", "name": "chess start"}, "no such command"),
            (start | {"options": {"computers": "6"}}, "from 0 to 5"),
            (start | {"options": {"level": "best"}}, "Choose from the list"),
            ({"do": "command", "name": "iberia choose"}, "first: choice"),
            ({"do": "press", "message": "1", "control": "a"}, "no longer there"),
            ({"do": "start", "game": "chess"}, "no longer there"),
            ({"do": "skip", "hours": -1}, "hours"),
        ]:
            assert cause in (await page.ask(**request))["error"]
        assert page.view["messages"] == []

        await page.ask("command", name="help")
        private = page.last
        assert "Parlour" in words(private["text"])
        await page.look("Ben", channel)
        assert page.view["messages"] == []
        assert "error" in await page.ask("dismiss", message=private["id"])
        await page.look("Ben", page.dm("Ana")["id"])
        assert page.view["here"] == page.dm("Ben")["id"]


@pytest.mark.parametrize("code", ["ko", "ja"])
def test_the_page_can_fill_in_every_translation(code):
    """It knows plain placeholders only, and no particles."""
    assert len(page_messages()) > 40
    for message, text in translations(code).items():
        assert text != message
        assert ":" not in "".join(part.partition("}")[0] for part in text.split("{")[1:])


@pytest.mark.long
async def test_a_moderator_sets_the_server_up_and_a_lobby_invites_and_pings(tmp_path):
    async with served(tmp_path) as address, connect(address) as page:
        ben, cleo = (page.person(name)["id"] for name in ("Ben", "Cleo"))
        await page.ask("saveperson", person=cleo, name="Cleo", language="en", moderator=True)
        home = page.view["channels"][0]["id"]
        await page.look("Cleo", home)
        setup = next(command for command in page.view["commands"] if command["name"] == "server setup")
        choices = {one["name"]: {c["label"]: c["value"] for c in one["choices"]} for one in setup["options"]}
        options = {"channel": choices["channel"]["games"], "role": choices["role"]["Moderator"]}
        await page.ask("command", name="server setup", options=options)
        await page.look("Ana", home)
        await page.ask("command", name="iberia start", options={"players": "3", "invite": ben})
        await page.look("Cleo", home)
        assert [ping["person"] for ping in page.view["pings"]] == [ben, cleo]
        assert page.view["roles"][page.last["text"][0]["children"][0]["value"]] == "Moderator"
        await page.press(page.last, "join")
        await page.look("Ben", home)
        await page.ask("command", name="tables")
        await page.quiet()
        await page.press(page.last, "join")
        assert any(person["waited"] for person in page.view["people"])
