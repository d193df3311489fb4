"""Finding a table, and going from one: removed, by resigning, or by leaving the server."""

from tests.cogs.mixed.actions.choosing import (
    any_of,
    has_computers,
    newest,
    outsider,
    player,
    press,
    reseated,
    waited_for,
)
from tests.cogs.mixed.actions.runner import ENDED, action
from tests.cogs.turns import DAY, HOUR


@action(4, "none", *ENDED)
async def open_a_table_that_fills_itself(mix):
    if mix.game == "toy":
        return False
    starter, guest, third = mix.random.sample(mix.people, 3)
    await mix.slash(starter, f"{mix.game} start", players=3, invite=guest)
    await press(mix, third, mix.screens.board, "join", argument="")
    step = await press(mix, guest, mix.screens.board, "join", argument="invitation")
    return step and step.after.status == "playing"


@action(5, "lobby")
async def join_from_the_list(mix):
    person = outsider(mix)
    step = person and await mix.slash(person, "tables")
    return step and reseated(await press(mix, person, step.reply, "join"))


@action(5, "lobby")
async def remove_a_person(mix):
    step = await press(mix, mix.moderator, mix.screens.board, "remove")
    return step and reseated(await press(mix, mix.moderator, step.reply, "remove"))


@action(1.5, "playing", "shelved")
async def resign(mix):
    person = player(mix)
    step = has_computers(mix) and await mix.slash(person, "game resign")
    return step and reseated(await press(mix, person, step.reply, "resign", argument="yes"))


@action(1, "playing")
async def leave_the_server_for_a_while(mix):
    """They come back before anything else happens, since every other action needs them there."""
    person, room = waited_for(mix), mix.room
    if person in (None, mix.moderator):
        return False
    room.guild.remove_member(person.member)
    await mix.step(f"{person.name} leaves the server, and 31 hours pass", room.wait(DAY + 7 * HOUR))
    room.guild.add_member(person.user)
    offer = newest(mix, "sit")
    verb = any_of(mix, ["sit", "replace"])
    return reseated(await press(mix, outsider(mix) if verb == "sit" else mix.moderator, offer, verb))
