"""A whole league in which the bot keeps crashing and people keep going missing, with an audit of its end."""

import json
from collections import Counter
from random import Random

from cogs.leagues import runner
from tests.cogs.leagues import playing
from tests.cogs.turns import HOUR, MINUTE

#: Each round has one of each, at different tables where there are enough.
MISHAPS = ("silent", "leaves", "forgotten", "closed")


async def run(room, monkeypatch, people, rounds, seed, *, mishaps_a_round=4, restart_every=4):
    """Nobody acts for the league after its start. Returns what happened, by kind."""
    # Long enough for the simulator to stop between two tables.
    monkeypatch.setattr(runner, "BETWEEN_TABLES", MINUTE)
    random, happened = Random(seed), Counter()
    everyone, moderator = playing.crowd(room, people), room.person("Moderator", moderator=True)
    await playing.start(room, everyone, rounds=rounds, clock=6)
    silent = set()
    for number in range(1, rounds + 1):
        assert playing.league(room, "round") == number
        await room.restart(after=HOUR)
        happened["restarts"] += 1
        for _ in room.query("SELECT 1 FROM matches WHERE table_id IS NULL"):
            await room.wait(MINUTE)
        tables = playing.open_tables(room)
        for turn, table in enumerate(tables[:mishaps_a_round]):
            mishap = MISHAPS[((number - 1) * mishaps_a_round + turn) % len(MISHAPS)]
            await _befall(mishap, table, random.choice(list(filter(None, table.people))), moderator, silent)
            happened[mishap] += 1
        for table in tables:
            await playing.play_out(room, table, silent=silent, choose=random.choice)
            happened["tables"] += 1
            if happened["tables"] % restart_every == 0:
                await room.restart(after=HOUR)
                happened["restarts"] += 1
        for _ in range(8):
            if late := [table for table in playing.open_tables(room) if table.id <= tables[-1].id]:
                await room.wait(6 * HOUR)
                for table in late:
                    await playing.play_out(room, table, silent=silent, choose=random.choice)
    audit(room, rounds, happened["tables"])
    return happened


async def _befall(mishap, table, person, moderator, silent):
    if mishap == "silent":
        silent.add(person)
    elif mishap == "leaves":
        await person.press(await person.slash("league leave"), "Leave the league")
    elif mishap == "forgotten":
        await person.press(await person.slash("settings forget"), "Delete my data")
    else:
        await moderator.press(await moderator.slash("game abandon", where=table.thread), "Abandon")


def audit(room, rounds, tables):
    assert (playing.league(room, "status"), playing.league(room, "round")) == ("ended", rounds)
    matches = room.query("SELECT round, entrants, thread_id, table_id FROM matches WHERE result IS NOT NULL")
    assert len(matches) == tables == room.query("SELECT count(*) FROM tables")[0][0]
    assert sorted(thread for _, _, thread, _ in matches) == sorted(t.id for t in room.channel.threads)
    seated = Counter(
        (number, one) for number, entrants, _, _ in matches for one in json.loads(entrants) if one
    )
    assert set(seated.values()) == {1}
    stayed = [number for (number,) in room.query("SELECT number FROM entrants WHERE active")]
    assert all((number, entrant) in seated for entrant in stayed for number in range(1, rounds + 1))
    assert room.query("SELECT id FROM tables WHERE status NOT IN ('finished', 'abandoned') OR sealed") == []
    assert room.query("SELECT kind FROM jobs WHERE league_id") == []
    posts = [message.content for message in room.messages()]
    for words in (*(f"round {number} of {rounds} begins" for number in range(1, rounds + 1)), "has ended"):
        assert sum(words in post for post in posts) == 1, words
