"""Trying a turn, suggesting it, playing a suggestion, and leaving a turn ready."""

from tests.cogs.mixed.actions.choosing import among, player, posted, press, waited_for
from tests.cogs.mixed.actions.runner import action


async def _try(mix, person):
    """A few presses of a try, none of which may change the game or a public message. Returns its screen."""
    step, screen = await press(mix, person, mix.screens.board, "try"), None
    for _ in range(mix.random.randint(2, 4)):
        if not step:
            break
        assert not step.moved, "A try changed the game."
        assert not posted(step), "A try changed the channel."
        screen = step.reply
        if looked := await press(mix, person, screen, "trylook"):
            assert not looked.moved, "Looking at a try changed the game."
            screen = (await press(mix, person, looked.reply, "tryopen") or looked).reply
        step = await press(mix, person, screen, "trymove") or await press(mix, person, screen, "tryopen")
    return step.reply if step else screen


@action(3, "playing")
async def try_a_turn_and_play_it(mix):
    person = waited_for(mix)
    step = person and await press(mix, person, await _try(mix, person), "tryplay", "tryundo")
    if step and step.did("tryplay"):
        assert step.moved, f"A try that had just been shown was not played:\n{step.answer}"
    return step and step.moved


@action(4, "playing")
async def suggest_a_turn(mix):
    person = player(mix)
    step = await press(mix, person, await _try(mix, person), "suggest")
    if step:
        assert mix.screens.board.offers("suggestion"), f"The board has no suggestion:\n{step.answer}"
        if mix.random.random() < 0.5:
            await play_a_suggestion(mix)
    return step


async def play_a_suggestion(mix):
    person = waited_for(mix)
    seen = await press(mix, person, mix.screens.board, "suggestion")
    step = seen and await press(mix, person, seen.reply, "playit")
    assert not step or step.moved, f"A suggestion that was offered was not played:\n{step.answer}"


@action(3, "playing")
async def leave_a_turn_ready(mix):
    person = among(mix, mix.table.people - {seat.person for seat in mix.table.waiting})
    step = person and await press(mix, person, await _try(mix, person), "tryplay", argument="ready")
    return step and step.reply.offers("unready")
