"""Opening a league on the simulator, and playing its tables of the toy game by DM."""

import secrets
from collections import defaultdict
from datetime import timedelta
from random import Random
from typing import NamedTuple

import pytest
from discord.app_commands import Choice

from cogs.leagues import LeagueCommands, runner
from rules import GAMES
from rules.contract import Outcome
from tests.toy.rules import Toy


class TeamToy(Toy):
    """All share the sum of their totals, and win if it is even."""

    team = True

    def result(self, state):
        seats, total = range(len(state.totals)), sum(state.totals)
        winners = () if total % 2 else tuple(seats)
        return Outcome(winners, (1,) * len(seats), (total,) * len(seats), "sum") if state.over else None


@pytest.fixture
def leagues(toy, monkeypatch):
    """Ask for it before `room`."""
    prepare(monkeypatch)


@pytest.fixture
def duplicate(leagues, monkeypatch):
    monkeypatch.setitem(GAMES, "toy", TeamToy())


def prepare(monkeypatch):
    """Offers the toy game and seeds its deals. The simulator would wait out the gap between tables."""
    monkeypatch.setattr(secrets, "randbits", Random(0).getrandbits)
    monkeypatch.setattr(runner, "BETWEEN_TABLES", timedelta())
    option = LeagueCommands.create._params["game"]
    monkeypatch.setattr(option, "choices", [*option.choices, Choice(name="Toy", value="toy")])


class Table(NamedTuple):
    id: int
    thread: object
    #: By seat; None for a computer.
    people: list


def crowd(room, count):
    return [room.person(f"Player {number}") for number in range(1, count + 1)]


async def start(room, people, game="toy", **options):
    await people[0].slash("league create", game=game, **options)
    for person in people:
        await person.slash("league join")
    await people[0].slash("league start")
    return people


def open_tables(room):
    people, seats = {person.id: person for person in room.people}, defaultdict(list)
    threads = {thread.id: thread for thread in room.channel.threads}
    for table, channel, person in room.query(
        "SELECT tables.id, channel_id, person_id FROM tables JOIN seats ON table_id = tables.id "
        "WHERE status = 'playing' AND league_id ORDER BY tables.id, number"
    ):
        seats[table, channel].append(people.get(person))
    return [Table(table, threads.get(channel), seated) for (table, channel), seated in seats.items()]


def waited_for(room, table):
    rows = room.query("SELECT number FROM seats WHERE table_id = ? AND waiting_since IS NOT NULL", table.id)
    return [table.people[number] for (number,) in rows]


async def move(person, choose=lambda controls: controls[0]):
    turn = person.turn
    await person.use(turn, choose([control for control in turn.controls if ":move:" in control.id]))


async def play_out(room, table, *, silent=(), choose=lambda controls: controls[0]):
    """Until it ends, or waits only for the silent."""
    while movers := [person for person in waited_for(room, table) if person and person not in silent]:
        await move(movers[0], choose)


async def play_round(room, **how):
    for table in open_tables(room):
        await play_out(room, table, **how)


def league(room, column):
    return room.query(f"SELECT {column} FROM leagues ORDER BY id DESC")[0][0]
