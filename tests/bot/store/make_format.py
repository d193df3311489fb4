"""Saves a small mid-game database in today's format: `python -m tests.bot.store.make_format`.

Run it once for each new format, and never replace the file of a released one.
"""

import asyncio
import json
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from cogs.leagues import runner
from rules import GAMES
from tests.cogs.burgundy import positions as burgundy
from tests.cogs.leagues.playing import start
from tests.cogs.test_server import manager
from tests.cogs.turns import end_turn
from tests.rules.conformance.playthroughs import at_random
from tests.rules.iberia.positions import position, seat
from tests.simulator.pilot import by_controls, path_to
from tests.simulator.room import open_room

FORMATS = Path(__file__).with_name("formats")
MOVES = 24


async def fill(room):
    """A table of each game and one lobby. Returns what each must still say after any migration."""
    people = [room.person() for _ in range(3)]
    people[2].close_dms()
    facts = []
    for key, game in GAMES.items():
        room.channel = room.guild.create_text_channel(key)
        await room.begin(people, key)
        policy = at_random(3, 1)
        for _ in range(MOVES):
            mover, move = policy(game, room.state)
            path = path_to(game, room.state, mover, move)
            await by_controls(people[mover], await people[mover].slash("game hand"), path)
        moves = [len(game.moves(room.state, number)) for number in range(3)]
        facts.append(
            {"game": key, "steps": MOVES, "waiting": sorted(game.waiting(room.state)), "moves": moves}
        )
    room.channel = room.guild.create_text_channel("lobby")
    await room.lobby(people[:2])
    await fill_with_the_rest(room, people)
    return facts


async def first_move(person, message):
    return await person.use(message, message.controls[0])


async def fill_with_the_rest(room, people):
    """Two more tables, with a takeback, a suggestion, a ready turn and a resignation, and then a league."""
    ana, ben, cho = people
    room.channel = room.guild.create_text_channel("team")
    await room.begin(people, state=position(seat("madrid"), seat("lisboa"), seat("leon")))
    await end_turn(ana)
    await first_move(ana, await ana.press(await ana.slash("game takeback"), "Before my last move"))
    for person in (ben, cho):
        await person.press(room.last("asks to"), "Agree")
    await ben.press(await ben.press(await ben.press(room.board, "Try it"), "Toledo"), "Suggest")

    room.channel = room.guild.create_text_channel("rivals")
    await room.begin(people, "burgundy", state=burgundy.position(players=3))
    await ben.press(
        await ben.press(await ben.press(room.board, "Try it"), "Take 2 workers"), "Leave it ready"
    )
    await cho.press(await cho.slash("game resign"), "Resign")

    room.channel = room.guild.create_text_channel("league")
    await start(room, [*people, room.person()], "iberia")
    await ben.press(await ben.slash("tables"), "Tell me of Iberia")
    await manager(room).slash("server setup", clock=24)


async def main():
    with TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        patch.setattr(runner, "BETWEEN_TABLES", timedelta())
        async with open_room(Path(folder, "parlour.db"), patch) as room:
            facts = await fill(room)
            ((number,),) = room.query("SELECT * FROM alembic_version")
            (FORMATS / f"{number}.sqlite").unlink(missing_ok=True)
            room.query("VACUUM INTO ?", str(FORMATS / f"{number}.sqlite"))
    (FORMATS / f"{number}.json").write_text(json.dumps(facts) + "\n")


if __name__ == "__main__":
    asyncio.run(main())
