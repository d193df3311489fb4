"""A table before its game begins."""

from render import PRESENTERS
from render.language import N_, Language
from render.markup import plain
from render.scene import Level, Occupant, Setting
from render.screen import Act, Button, Option, Row, Screen, Select, Verb
from render.screens import table_talk
from rules import GAMES

SHUFFLE = "shuffle"
REMOVE = "remove"
LEVELS: dict[Level, str] = {"strong": N_("strong"), "casual": N_("casual")}


def lobby(setting: Setting, say: Language) -> Screen:
    presenter, game = PRESENTERS[setting.game], GAMES[setting.game]
    title = say(presenter.title)
    if setting.status != "lobby" and setting.idle:
        return Screen(
            say("This table of {game} was closed after a week in which it did not begin.", game=title)
        )
    if setting.status != "lobby":
        return Screen(say("This table of {game} was closed before it began.", game=title))
    occupants = setting.occupants
    starter = next(occupant for occupant in occupants if occupant.person == setting.starter)
    text = say(
        "A table of **{game}** is open for {fewest} to {most} players. Seated: {names}.",
        game=title,
        fewest=game.players[0],
        most=game.players[-1],
        names=say.all_of(occupant.called for occupant in occupants),
    )
    seats = "\n".join(f"{seat + 1}. {_seated(occupant, say)}" for seat, occupant in enumerate(occupants))
    notes = [
        say("Joining means that I send you DMs about this game. With DMs closed you can still play here.")
    ]
    if game.stand_ins:
        notes.append(
            say("Some of this game's components are stand-ins for values that could not be confirmed.")
        )
    if len(occupants) < game.players[0]:
        notes.append(say("Press **Join** to take a seat, or **Add computer** to play at once."))
    else:
        notes.append(say("{name} presses **Begin** when everyone is seated.", name=plain(starter.name)))
    if setting.votes:
        notes.append(
            say(
                "Votes to close this table: {votes} of {needed}.",
                votes=setting.votes,
                needed=setting.majority,
            )
        )
    options = "\n".join(
        f"- {line}"
        for line in [*presenter.options(setting.options, say), *table_talk.house_rules(setting, say)]
    )
    panel = "\n\n".join(filter(None, (say(presenter.pitch), seats, options, "\n".join(notes))))
    return Screen(text, (panel,), rows=_rows(setting, say), table=setting.table)


def _rows(setting: Setting, say: Language) -> tuple[Row, ...]:
    buttons = (
        Button(say("Join"), Act(Verb.JOIN), "main"),
        Button(say("Leave"), Act(Verb.LEAVE)),
        Button(say("Begin"), Act(Verb.BEGIN), "good"),
        Button(say("How to play"), Act(Verb.HELP, setting.game)),
    )
    occupants = setting.occupants
    computers = []
    if len(occupants) < GAMES[setting.game].players[-1]:
        computers += [
            Button(say("Add computer"), Act(Verb.COMPUTER, "strong")),
            Button(say("Add casual computer"), Act(Verb.COMPUTER, "casual")),
        ]
    if any(occupant.computer for occupant in occupants):
        computers.append(Button(say("Remove computer"), Act(Verb.COMPUTER, REMOVE)))
    rows: list[Row] = [buttons, tuple(computers)] if computers else [buttons]
    if len(occupants) < 2:
        return tuple(rows)
    orders = [
        Option(
            say("Move {name} to the first seat", name=occupant.name), Act(Verb.ORDER, str(occupant.person))
        )
        for occupant in occupants[1:]
        if occupant.person
    ]
    shuffle = Option(say("Shuffle the seats"), Act(Verb.ORDER, SHUFFLE))
    return (*rows, Select(say("Order the seats…"), (*orders, shuffle)))


def _seated(occupant: Occupant, say: Language) -> str:
    name = plain(occupant.name)
    return (
        say("{text} ({note})", text=name, note=say(LEVELS[occupant.computer])) if occupant.computer else name
    )
