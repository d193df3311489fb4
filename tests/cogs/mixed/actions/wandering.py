"""Looking around, and pressing anything."""

from tests.cogs.mixed.actions.choosing import any_of, player, press
from tests.cogs.mixed.actions.runner import ENDED, action
from tests.cogs.mixed.tables import UNFINISHED


@action(2, "playing", "shelved", *ENDED)
async def look_around(mix):
    command = mix.random.choice(("game hand", "game board", "game log", "game nudge", "games"))
    return await mix.slash(mix.random.choice(mix.room.people), command)


@action(5, *UNFINISHED, *ENDED)
async def press_anything(mix):
    """Any verb on any recent message, whether or not it is meant for that person."""
    person = mix.random.choice((player(mix), mix.random.choice(mix.room.people)))
    screen = any_of(mix, [screen for screen in mix.screens.seen_by(person) if screen.acts][-8:])
    return screen and await press(mix, person, screen, mix.random.choice(screen.acts).verb)
