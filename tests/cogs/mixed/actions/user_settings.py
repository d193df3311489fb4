"""Settings, closed DMs and being forgotten."""

from tests.cogs.mixed.actions.choosing import among, has_computers, player, posted, press, reseated
from tests.cogs.mixed.actions.runner import ENDED, action
from tests.cogs.mixed.tables import UNFINISHED

LANGUAGES = ("en", "ko", "ja")


@action(1.5)
async def close_dms(mix):
    mix.closed_dms.add(person := player(mix))

    async def close():
        person.close_dms()

    return await mix.step(f"{person.name} closes DMs", close())


@action(4)
async def reopen_dms(mix):
    async def reopen():
        mix.room.mend()

    if not mix.closed_dms:
        return False
    mix.closed_dms.clear()
    return await mix.step("Everyone opens DMs", reopen())


@action(1)
async def switch_dms(mix):
    person = among(mix, {person.id for person in mix.dms_off}) or player(mix)
    mix.dms_off ^= {person}
    return await mix.slash(person, "settings dms", send=person not in mix.dms_off)


@action(1.5)
async def choose_where_pings_go(mix):
    return await mix.slash(
        player(mix), "settings pings", place=mix.random.choice(("channel", "channel", "dm"))
    )


@action(1.5)
async def choose_the_text_board(mix):
    return await mix.slash(
        player(mix), "settings board", style=mix.random.choice(("text", "text", "picture"))
    )


@action(1)
async def choose_a_language(mix):
    mix.languages.add(code := mix.random.choice(LANGUAGES))
    return await mix.slash(player(mix), "settings language", language=code)


@action(1)
async def set_the_tables_language(mix):
    mix.languages.add(code := mix.random.choice(LANGUAGES))
    return posted(await mix.slash(mix.moderator, "game options", language=code))


@action(1, *UNFINISHED, *ENDED)
async def forget(mix):
    person = among(mix, {seat.owner for seat in mix.table.seats})
    if not (person and has_computers(mix)):
        return False
    step = await mix.slash(person, "settings forget")
    return reseated(await press(mix, person, step.reply, "forget", argument="yes"))
