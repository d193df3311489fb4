"""Seeded mixes of what people do in a league of duplicate, after which it must still come to its end."""

from random import Random

import pytest

from tests.cogs.leagues.playing import crowd, league, move, open_tables, start, waited_for
from tests.cogs.turns import HOUR

COMMANDS = (
    *("league join", "league leave", "league standings", "settings forget", "games", "stats"),
    *("game replace", "game abandon", "game undo", "game resume", "game board", "game log", "game export"),
    *("game resign", "game takeback", "game hint", "game nudge", "game options", "game replay", "tables"),
)


@pytest.mark.long
@pytest.mark.parametrize("seed", [0])
async def test_no_seat_changes_hands_and_no_deal_leaves_its_table(duplicate, room, seed):
    random, people = Random(seed), crowd(room, 5)
    everyone = [*people, room.person("Moderator", moderator=True)]
    people[1].close_dms()
    await people[2].slash("settings board", style="text")
    await people[3].slash("settings language", language="ko")
    await start(room, people, rounds=3, seats=3, clock=1, holiday=1)
    seated = {}
    for _ in range(45):
        tables, person, kind = open_tables(room), random.choice(everyone), random.random()
        for table in tables:
            first = seated.setdefault(table.id, table.people)
            assert all(now in (then, None) for now, then in zip(table.people, first, strict=True))
            members = room.env.backend.get_channel(table.thread.id).thread_members
            assert set(members) - {room.env.bot.user.id} == {one.id for one in first if one}
        assert not room.query("SELECT 1 FROM seats WHERE kept_for OR offer IS NOT NULL OR overdue")
        assert not room.query("SELECT 1 FROM tables WHERE league_id AND (takebacks_asked OR hints OR public)")
        own = [table for table in tables if person in table.people]
        waited = [one for table in tables for one in waited_for(room, table) if one is not people[1]]
        if kind < 0.4 and waited:
            await move(random.choice(waited), random.choice)
        elif kind < 0.88:
            answer = await person.slash(random.choice(COMMANDS), where=own[0].thread if own else None)
            while answer and (controls := [c for c in answer.controls if ":plan:" not in c.id]):
                answer = await person.use(answer, random.choice(controls)) if random.random() < 0.7 else None
        elif kind < 0.92:
            await person.slash("settings away", until="in 3 days")
        elif kind < 0.96:
            await room.restart(after=HOUR)
        else:
            await room.wait(HOUR)
    for _ in range(100):
        if league(room, "status") != "ended":
            await room.wait(3 * HOUR)
    assert league(room, "status") == "ended"
    assert not room.query("SELECT 1 FROM tables WHERE sealed OR status NOT IN ('finished', 'abandoned')")
