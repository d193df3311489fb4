"""A practice game beside the table, and a table with several seats a person."""

from rules import GAMES
from tests.cogs.mixed.actions.choosing import has_computers, player
from tests.cogs.mixed.actions.lobby import begin, join
from tests.cogs.mixed.actions.runner import ENDED, action, attempt


@action(6, "none", *ENDED)
async def open_a_table_with_two_seats_each(mix):
    if not GAMES[mix.game].open_hands:
        return False
    step = await mix.slash(mix.random.choice(mix.people), f"{mix.game} start", seats=2, clock=1)
    for _ in range(mix.random.choice((0, 1, 1, 2))):
        await attempt(mix, join)
    await attempt(mix, begin)
    return step.after.id != step.before.id


@action(1.5, "playing")
async def practise(mix):
    """It changes nothing at the table, and its messages are not judged as the table's."""
    person = player(mix)
    if not has_computers(mix) or person in mix.closed_dms:
        return False

    async def play():
        earlier = {message.id for message in person.dms}
        await person.slash_in_dm(f"{mix.game} start", level="casual")
        for _ in range(3):
            new = [m for m in person.dms if m.id not in earlier and m.labels]
            assert len(new) <= 1, "A practice game has two messages with controls."
            if moves := [control for m in new for control in m.controls if ":move:" in control.id]:
                await person.use(new[0], mix.random.choice(moves))
        mix.screens.ignored |= {message.id for message in person.dms} - earlier

    step = await mix.step(f"{person.name} practises in a DM", play())
    assert (step.before, step.changed) == (step.after, []), "A practice game has reached the table."
    return True
