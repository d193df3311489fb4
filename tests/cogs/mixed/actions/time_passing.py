"""Clocks, pauses and restarts."""

from datetime import timedelta

from tests.cogs.mixed.actions.choosing import (
    among,
    newest,
    player,
    posted,
    press,
)
from tests.cogs.mixed.actions.runner import action
from tests.cogs.mixed.tables import UNFINISHED


@action(11, "playing")
async def let_time_pass(mix):
    hours = mix.random.choice((0.25, 1.5, 1.5, 1.5, 1.5, 7, 7, 7, 25, 49))
    step = await mix.step(f"{hours} hours pass", mix.room.wait(timedelta(hours=hours)))
    mix.happened["a clock that ran out"] += any(seat.overdue for seat in step.after.seats)
    return True


@action(1.5)
async def set_the_clock(mix):
    return posted(await mix.slash(mix.moderator, "game options", clock=mix.random.choice((0, 1, 1, 6))))


@action(20, "playing")
async def wait_longer(mix):
    late = any(seat.overdue for seat in mix.table.seats)
    step = late and await press(mix, player(mix), newest(mix, "wait"), "wait")
    return step and step.before.seats != step.after.seats


@action(1.5, "playing")
async def go_away_and_ask_for_a_pause(mix):
    person = player(mix)
    step = await mix.slash(person, "settings away", until="in 2 days")
    step = await press(mix, person, step.reply, "askpause")
    await press(mix, player(mix), newest(mix, "pause"), "pause")
    await mix.slash(person, "settings away", until="off")
    return posted(step)


@action(1)
async def rename_the_table(mix):
    name = mix.random.choice(("Friday", "**@everyone** <@1>"))
    return posted(await mix.slash(mix.moderator, "game options", name=name))


@action(1.5, "playing")
async def pause(mix):
    return posted(await mix.slash(player(mix), "game pause"))


@action(6, "playing", "shelved")
async def resume(mix):
    stopped = mix.table.status == "shelved" or "⏸" in mix.screens.board.text
    person = among(mix, {seat.owner for seat in mix.table.seats})
    return stopped and person and posted(await mix.slash(person, "game resume"))


@action(1, *UNFINISHED)
async def restart(mix):
    hours, cleanly = mix.random.choice((0, 0, 3)), mix.random.random() < 0.5
    told = f"The bot {'stops' if cleanly else 'is killed'}, and starts {hours} hours later"
    return await mix.step(told, mix.room.restart(timedelta(hours=hours), cleanly=cleanly))
