"""Restart turn and takebacks."""

from tests.cogs.mixed.actions.choosing import any_of, newest, player, press, waited_for
from tests.cogs.mixed.actions.moves import move_by_dm, move_in_my_hand
from tests.cogs.mixed.actions.runner import action, attempt


@action(4, "playing")
async def restart_turn(mix):
    person = waited_for(mix)
    await attempt(mix, move_in_my_hand, presses=2)
    if not (person and person.id in mix.table.people):
        return False
    step = await press(mix, person, (await mix.slash(person, "game hand")).reply, "restart")
    if step:
        assert step.moved, "Restart turn did nothing."
        assert not mix.room.query(
            "SELECT 1 FROM steps WHERE before IS NOT NULL AND table_id = ?", mix.table.id
        )
    return step


@action(4, "playing")
async def ask_for_a_takeback(mix):
    await attempt(mix, move_by_dm)
    person = player(mix)
    step = await mix.slash(person, "game takeback")
    step = await press(mix, person, step.reply, "takeback")
    if not (step and step.reply.acts):
        return False
    step = await mix.press(person, step.reply, step.reply.acts[0])
    if newest(mix, "consent"):
        assert not step.moved, "The game went back before anybody was asked."
        if answer := mix.random.choice((agree_to_a_takeback, agree_to_a_takeback, decline_a_takeback, None)):
            await attempt(mix, answer)
    return True


@action(8, "playing")
async def agree_to_a_takeback(mix):
    """Everyone who is still asked agrees, and only the last of them sends the game back."""
    vote = newest(mix, "consent")
    head = vote.text.partition("\n")[0] if vote else ""
    asked = [person for person in mix.room.people if person.mention in head and person.id in mix.table.people]
    for person in asked:
        assert newest(mix, "consent"), "The request was settled before everyone had agreed."
        step = await mix.press(person, vote, vote.offers("consent")[0])
        assert not step.moved or person is asked[-1], "The game went back without everyone's consent."
    if asked:
        assert not newest(mix, "consent"), "Everyone has agreed, and the request is still open."
        assert mix.room.query("SELECT taken_back > 0 FROM tables WHERE id = ?", mix.table.id) == [(1,)]
    return asked


@action(4, "playing")
async def decline_a_takeback(mix):
    vote, person = (
        newest(mix, "consent"),
        any_of(mix, [p for p in mix.room.people if p.id in mix.table.people]),
    )
    step = vote and person and await mix.press(person, vote, vote.offers("consent")[1])
    assert not (step and (step.moved or newest(mix, "consent"))), "A refusal did not end the request."
    return step
