"""Forum posts under Discord's limit on making threads, which the simulator does not have."""

import json

import pytest

from bot.tables.servers import Servers
from tests.loopback import wire
from tests.loopback.harness import ANA
from tests.loopback.server import Server

FORUM = wire.CHANNEL + 1


@pytest.fixture
def forum(monkeypatch):
    """Ask for it before the server. Everybody, the bot too, may do anything in it."""
    guild, channel, make_thread = wire.guild(), wire.channel, Server._make_thread
    everyone = {
        "id": str(wire.GUILD),
        "name": "@everyone",
        "permissions": "8",
        "colors": {"primary_color": 0},
    }
    monkeypatch.setattr(wire, "channel", lambda n: channel(n) | ({"type": 15} if int(n) == FORUM else {}))
    guild |= {"roles": [everyone], "channels": [*guild["channels"], wire.channel(FORUM)]}
    monkeypatch.setattr(wire, "guild", lambda: guild)

    async def make_post(self, request):
        response = await make_thread(self, request)
        if response.status == 200:
            thread = json.loads(response.body)
            response.body = json.dumps(
                thread | {"message": wire.message(thread["id"], thread["id"])}
            ).encode()
        return response

    monkeypatch.setattr(Server, "_make_thread", make_post)


@pytest.mark.long
async def test_posts_are_made_for_as_long_as_discord_allows_and_then_refused_with_the_time(
    forum, harness, server
):
    await harness.services[Servers].change_settings(wire.GUILD, channel_id=FORUM)
    server.threads_left = 2
    texts = [(await harness.act(server.slash(ANA, "iberia start"))).answers[0].text for _ in range(3)]
    assert ["Your table is open" in text for text in texts] == [True, True, False]
    assert "no more threads here until <t:" in texts[2]
    assert harness.rows("SELECT parent_id FROM tables") == [(FORUM,)] * 2
    assert server.public(FORUM) == []
