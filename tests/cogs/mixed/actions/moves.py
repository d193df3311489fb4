"""Moves, plans, hints and undo."""

from tests.cogs.mixed.actions.choosing import among, any_of, has_computers, player, posted, press, waited_for
from tests.cogs.mixed.actions.runner import action, attempt
from tests.cogs.mixed.screens import Act


async def _choose(mix, person, screen):
    """Down the menus to a move. Returns the last step."""
    step = None
    for _ in range(4):
        verb = "move" if screen and screen.offers("move") and mix.random.random() < 0.85 else "open"
        step = await press(mix, person, screen, verb) or await press(mix, person, screen, "move")
        # At the bottom of a page such as the discards, the only way on is back.
        if not step or step.act.verb == "move" or not step.act.argument:
            break
        screen = step.reply or mix.screens.of(screen.message)
    return step


@action(14, "playing")
async def move_by_dm(mix):
    person = waited_for(mix)
    step = await _choose(mix, person, person and mix.dm(person))
    return step and step.moved


@action(12, "playing")
async def play_from_a_reminder(mix):
    person = waited_for(mix)
    step = await press(mix, person, person and mix.dm(person), "play")
    return step and mix.dm(person).offers("move", "open")


@action(2, "playing")
async def play_on(mix):
    """Several turns with nothing between them, so that runs get past the opening, and short games end."""
    moved = False
    for _ in range(8):
        moved |= await attempt(mix, move_by_dm)
    return moved


@action(6, "playing")
async def move_on_the_board(mix):
    board = mix.screens.board
    step = board.offers("move") and await _choose(mix, waited_for(mix), board)
    return step and step.moved


@action(8, "playing")
async def move_in_my_hand(mix, presses=None):
    """Several in a row, each on the answer to the last."""
    person, moved = waited_for(mix), False
    step = await press(mix, person, mix.screens.board, "hand", argument="")
    for _ in range(presses or mix.random.randint(1, 4)):
        step = step and await _choose(mix, person, step.reply)
        moved |= bool(step and step.moved)
    return moved


@action(8, "playing")
async def move_in_an_earlier_hand(mix):
    person = among(mix, {person.id for person in mix.hands})
    step = person and await _choose(mix, person, mix.hands[person][0])
    return step and step.moved


@action(10, "playing")
async def move_out_of_turn(mix):
    """Such as a step of a plan, a changed pick or an event card."""
    person = among(mix, mix.table.people - {seat.person for seat in mix.table.waiting})
    step = await _choose(mix, person, person and mix.dm(person))
    return step and step.moved


@action(8, "playing")
async def undo(mix):
    person = any_of(mix, [p for p in mix.room.people if (dm := mix.dm(p)) and dm.offers("undo")])
    if person:
        return (await press(mix, person, mix.dm(person), "undo")).moved
    if mix.screens.board.offers("undo"):
        person = waited_for(mix) or player(mix)
        return (await mix.slash(person, "game undo", Act(mix.table.id, "undo", ""))).moved
    return False


@action(4, "playing")
async def share_a_plan(mix):
    person = player(mix)
    step = await press(mix, person, mix.screens.board, "try")
    return posted(step and await press(mix, person, step.reply, "plan"))


@action(2, "playing")
async def take_a_hint(mix):
    person = waited_for(mix)
    if not (person and has_computers(mix)):
        return False
    step = await mix.slash(person, "game hint")
    step = await press(mix, person, step.reply, "hint") or step
    step = await press(mix, person, step.reply, "tryplay")
    return step and step.moved
