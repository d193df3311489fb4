"""A league that is signed up for beside the table. Its own tables are mixed in `tests/cogs/leagues/`."""

from rules import GAMES
from tests.cogs.mixed.actions.runner import ENDED, action
from tests.cogs.mixed.tables import UNFINISHED


@action(1, *UNFINISHED, *ENDED)
async def sign_up_for_a_league(mix):
    room, person = mix.room, mix.random.choice(mix.people)
    if not room.query("SELECT 1 FROM leagues"):
        # In a channel of its own, where its announcement is not taken for the table's board.
        elsewhere = room.guild.create_text_channel("league")

        async def create():
            await room.env.settle()
            await person.slash("league create", where=elsewhere, game=next(iter(GAMES)))

        await mix.step(f"{person.name} opens a league", create(), person)
    entered = "SELECT 1 FROM entrants WHERE person_id = ?"
    was_in = bool(room.query(entered, person.id))
    await mix.slash(person, "league leave" if was_in else "league join")
    assert not room.query("SELECT 1 FROM entrants WHERE person_id IS NULL"), (
        "A forgotten person is signed up."
    )
    return bool(room.query(entered, person.id)) != was_in
