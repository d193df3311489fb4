"""The lines on a board that are about the people and not the game: clocks, plans, absences and votes."""

from collections import defaultdict
from datetime import datetime
from typing import Any

from render import PRESENTERS
from render.scene import Scene, TableInfo
from render.screens import answers
from render.text.language import Language
from render.text.markup import moment, plain, relative
from render.text.times import span
from rules import GAMES


def clocks(scene: Scene[Any], only: int | None = None) -> list[str]:
    """Every seat's, or only that one's."""
    table, say = scene.table, scene.say
    if table.status != "playing":
        return []
    if table.paused:
        return [
            "⏸️ "
            + say(
                "This game is paused: no clock runs and nobody is reminded. `/game resume` starts it again."
            )
        ]
    running: dict[datetime, list[str]] = defaultdict(list)
    lines = []
    for seat, occupant in enumerate(table.occupants):
        if only not in (None, seat):
            continue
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


def people(scene: Scene[Any]) -> list[str]:
    table, say = scene.table, scene.say
    if table.status != "playing":
        return [
            "🏳️ " + say("{name} resigned, which counts as a loss.", name=plain(name))
            if GAMES[table.game].team
            else "🏳️ " + say("{name} resigned, which counts as last place.", name=plain(name))
            for name in dict.fromkeys(resignation.name for resignation in table.resigned)
        ]
    presenter, seats = PRESENTERS[table.game], list(enumerate(table.occupants))
    names = [scene.name(seat) for seat, _ in seats]
    lines, team = answers.lines(scene), GAMES[table.game].team
    for seat, occupant in seats:
        name = names[seat]
        if occupant.plan:
            lines.append("💬 " + say("{name} plans: {plan}", name=name, plan=plain(occupant.plan)))
        # Only a team's computer shares its thoughts.
        if team and occupant.motive and (plan := presenter.motive(occupant.motive, names, say)):
            lines.append("🤖 " + say("{name} plans: {plan}", name=name, plan=plan))
        if occupant.away_until:
            lines.append(
                "🌴 " + say("{name} is away until {when}.", name=name, when=moment(occupant.away_until))
            )
        if occupant.offer:
            lines.append("🪑 " + say("A new player is sought for the seat of {name}.", name=name))
    if table.takeback.agreed:
        asked = say.all_of(names[seat] for seat in table.takeback.undecided)
        text = say("A takeback is waiting for the answer of {names}. `/game takeback` shows it.", names=asked)
        lines.append(f"↩️ {text}")
    if voters := [names[seat] for seat in table.abandon.agreed]:
        vote = say.plural(
            "{names} wants to abandon this game, which takes {needed} votes. `/game abandon` adds yours.",
            "{names} want to abandon this game, which takes {needed} votes. `/game abandon` adds yours.",
            len(voters),
            names=say.all_of(voters),
            needed=table.abandon.needed,
        )
        lines.append(f"🏳️ {vote}")
    return lines


def option_lines(table: TableInfo, say: Language) -> list[str]:
    return [
        say("Each turn has a clock of {time}.", time=span(table.clock, say))
        if table.clock
        else say("There is no turn clock."),
        say("The first reminder comes after {time}.", time=span(table.reminders, say))
        if table.reminders
        else say("Nobody is sent reminders."),
        say("`/game hint` suggests a move.") if table.hints else say("Hints are off."),
        say("`/game takeback` goes back if everyone agrees.")
        if table.takebacks
        else say("Takebacks are off."),
        *([say("This table is for teaching: players may suggest turns to each other.")] * table.teaching),
        say("Nobody is rated on a game in which a computer or a hint chose a move of theirs.")
        if table.rated
        else say("This game is not rated."),
    ]
