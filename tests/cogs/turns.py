"""A quiet game of Iberia for tests of the host, in which a turn is one command and nothing bad happens."""

from datetime import timedelta

from tests.rules.iberia.positions import position, seat

MINUTE, HOUR, DAY = timedelta(minutes=1), timedelta(hours=1), timedelta(days=1)


async def begin(room, players=2, **options):
    """Ana is in Madrid, with three cubes to treat, and it is her turn."""
    seats = [seat("madrid", "soria", role="sailor"), seat("lisboa", "porto"), seat("vigo"), seat("cadiz")]
    count = players if isinstance(players, int) else len(players)
    state = position(*seats[: count + options.get("computers", 0)], cubes={"madrid": 3})
    return await room.begin(players, state=state, **options)


async def end_turn(person):
    await person.slash("iberia end", anyway=True)
