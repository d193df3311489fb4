"""Saves a small mid-game database in today's format: `python -m tests.bot.store.make_format`.

Run it once for each new format, and never replace the file of a released one.
"""

import asyncio
import json
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from rules import GAMES
from tests.rules.conformance.playthroughs import at_random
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
            seat, move = policy(game, room.state)
            path = path_to(game, room.state, seat, move)
            await by_controls(people[seat], await people[seat].slash("game hand"), path)
        moves = [len(game.moves(room.state, seat)) for seat in range(3)]
        facts.append(
            {"game": key, "steps": MOVES, "waiting": sorted(game.waiting(room.state)), "moves": moves}
        )
    room.channel = room.guild.create_text_channel("lobby")
    await room.lobby(people[:2])
    return facts


async def main():
    with TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        async with open_room(Path(folder, "parlour.db"), patch) as room:
            facts = await fill(room)
            ((number,),) = room.query("SELECT * FROM alembic_version")
            (FORMATS / f"{number}.sqlite").unlink(missing_ok=True)
            room.query("VACUUM INTO ?", str(FORMATS / f"{number}.sqlite"))
    (FORMATS / f"{number}.json").write_text(json.dumps(facts) + "\n")


if __name__ == "__main__":
    asyncio.run(main())
