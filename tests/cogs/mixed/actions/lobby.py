"""Opening, seating and beginning a table."""

from tests.cogs.mixed.actions.choosing import any_of, has_computers, outsider, player, press, reseated
from tests.cogs.mixed.actions.moves import move_in_my_hand
from tests.cogs.mixed.actions.runner import ENDED, action, attempt


def _starter(mix):
    """The lobby names whoever presses Begin after it has listed the seats."""
    named = [person for person in mix.room.people if person.id in mix.table.people]
    return max(named, key=lambda person: mix.screens.board.text.rfind(person.name)) if named else None


@action(10, "none", *ENDED)
async def open_table(mix):
    random, options = mix.random, {}
    # The seed says how the first table is seated, so that a few seeds have both kinds.
    alone = has_computers(mix) and (random.random() < 0.2 if mix.table.id else mix.seed % 4 == 1)
    if mix.game != "toy":
        options = {"clock": random.choice((0, 1, 1, 1, 6)), "hints": True}
        options["teaching"] = mix.seed % 2 == 0
        options["computers"] = random.choice((1, 2)) if alone else 0
    starter = random.choice(mix.people)
    step = await mix.slash(starter, f"{mix.game} start", **options)
    if alone:
        await attempt(mix, begin)
        await attempt(mix, move_in_my_hand, presses=6)
    else:
        for _ in range(random.choice((1, 2, 3, 3, 4, 4))):
            await attempt(mix, join)
    return step.after.id != step.before.id


@action(15, *ENDED)
async def rematch(mix):
    screens = [s for s in mix.screens.public("rematch") if s.acts[0].table == mix.table.id]
    step = await press(mix, player(mix), any_of(mix, screens), "rematch")
    if not step or step.after.id == step.before.id:
        return False
    for person in mix.room.people:
        if person.id in step.before.people - step.after.people:
            invitation = any_of(
                mix, [s for s in step.changed if s.reader in (None, person) and s.offers("join")]
            )
            await press(mix, person, invitation, "join" if mix.random.random() < 0.8 else "leave")
    return True


@action(8, "lobby")
async def join(mix):
    return reseated(await press(mix, outsider(mix), mix.screens.board, "join"))


@action(5, "lobby")
async def leave(mix):
    return reseated(await press(mix, player(mix), mix.screens.board, "leave"))


@action(10, "lobby")
async def shuffle(mix):
    return reseated(await press(mix, _starter(mix), mix.screens.board, "order", argument="shuffle"))


@action(6, "lobby")
async def order_seats(mix):
    return reseated(await press(mix, _starter(mix), mix.screens.board, "order"))


@action(8, "lobby")
async def add_or_remove_computer(mix):
    return reseated(await press(mix, _starter(mix), mix.screens.board, "computer"))


@action(16, "lobby")
async def begin(mix):
    step = await press(mix, _starter(mix), mix.screens.board, "begin")
    return step and step.after.status == "playing"
