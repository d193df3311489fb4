"""Asking for a review, which only the players of a game that is over get."""

from tests.cogs.mixed.actions.choosing import player, posted, press
from tests.cogs.mixed.actions.runner import ENDED, action


@action(2, "playing", "shelved", *ENDED)
async def ask_for_a_review(mix):
    person = player(mix)
    step = await mix.slash(person, "game review")
    assert not step.moved, "A review changed the game."
    assert not posted(step), "A review reached the channel."
    given = mix.room.query("SELECT 1 FROM reviews JOIN tables ON id = table_id WHERE ended_at IS NULL")
    assert not given, "A game that can go on has a review."
    await press(mix, person, step.reply, "review", "reviewlook")
    return step
