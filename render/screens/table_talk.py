"""The lines on a board that are about the people and not the game: clocks, plans, absences and votes."""

from collections import defaultdict
from datetime import datetime
from typing import Any

from render import PRESENTERS
from render.language import Language
from render.markup import moment, plain, relative
from render.scene import Scene, Setting
from render.times import span


def clocks(scene: Scene[Any]) -> list[str]:
    setting, say = scene.setting, scene.say
    if setting.status != "playing":
        return []
    if setting.paused:
        return [
            "⏸️ "
            + say(
                "This game is paused: no clock runs and nobody is reminded. `/game resume` starts it again."
            )
        ]
    running: dict[datetime, list[str]] = defaultdict(list)
    lines = []
    for seat, occupant in enumerate(setting.occupants):
        if occupant.overdue:
            lines.append(say("The clock has run out for {name}.", name=scene.name(seat)))
        elif occupant.deadline:
            running[occupant.deadline].append(scene.name(seat))
    lines += [
        say(
            "The clock for {names} runs out at {when} ({soon}).",
            names=say.all_of(names),
            when=moment(deadline),
            soon=relative(deadline),
        )
        for deadline, names in sorted(running.items())
    ]
    return [f"⏰ {line}" for line in lines]


def talk(scene: Scene[Any]) -> list[str]:
    setting, say = scene.setting, scene.say
    if setting.status != "playing":
        return []
    presenter, seats = PRESENTERS[setting.game], list(enumerate(setting.occupants))
    names = [scene.name(seat) for seat, _ in seats]
    lines = []
    for seat, occupant in seats:
        name = names[seat]
        if occupant.plan:
            lines.append("💬 " + say("{name} plans: {plan}", name=name, plan=plain(occupant.plan)))
        # Only a team's computer shares its thoughts.
        if presenter.plans and occupant.motive and (plan := presenter.motive(occupant.motive, names, say)):
            lines.append("🤖 " + say("{name} plans: {plan}", name=name, plan=plan))
        if occupant.away_until:
            lines.append(
                "🌴 " + say("{name} is away until {when}.", name=name, when=moment(occupant.away_until))
            )
        if occupant.offer:
            lines.append("🪑 " + say("A new player is sought for the seat of {name}.", name=name))
    if voters := [names[seat] for seat, occupant in seats if occupant.votes_to_abandon]:
        vote = say.plural(
            "{names} wants to abandon this game, which takes {needed} votes. `/game abandon` adds yours.",
            "{names} want to abandon this game, which takes {needed} votes. `/game abandon` adds yours.",
            len(voters),
            names=say.all_of(voters),
            needed=setting.majority,
        )
        lines.append(f"🏳️ {vote}")
    return lines


def house_rules(setting: Setting, say: Language) -> list[str]:
    return [
        say("Each turn has a clock of {time}.", time=span(setting.clock, say))
        if setting.clock
        else say("There is no turn clock."),
        say("The first reminder comes after {time}.", time=span(setting.reminders, say))
        if setting.reminders
        else say("Nobody is sent reminders."),
        say("`/game hint` suggests a move.") if setting.hints else say("Hints are off."),
    ]
