"""A table before its game begins."""

from datetime import datetime, timedelta

from render import PRESENTERS, title_of
from render.controls import chunks
from render.scene import Level, Occupant, TableInfo
from render.screen import BUTTONS_IN_A_ROW, Act, Button, Option, Row, Screen, Select, Verb
from render.screens import table_status
from render.text.language import N_, Language
from render.text.markup import mention, moment, plain
from rules import GAMES

SHUFFLE = "shuffle"
REMOVE = "remove"
INVITATION = "invitation"
LEVELS: dict[Level, str] = {"strong": N_("strong"), "casual": N_("casual")}
#: How long a lobby with enough players waits for its starter, before any of them can begin its game.
ANYONE_BEGINS_AFTER = timedelta(days=1)


def lobby(table: TableInfo, say: Language) -> Screen:
    presenter, game = PRESENTERS[table.game], GAMES[table.game]
    title = say(presenter.title)
    if table.status != "lobby" and table.idle:
        return Screen(
            say("This table of {game} was closed after a week in which it did not begin.", game=title)
        )
    if table.status != "lobby":
        return Screen(say("This table of {game} was closed before it began.", game=title))
    occupants = table.occupants
    starter = next(occupant for occupant in occupants if occupant.person == table.starter)
    text = opening_line(table, say.all_of(dict.fromkeys(occupant.called for occupant in occupants)), say)
    if table.name:
        text = f"**{plain(table.name)}** · {text}"
    if table.invited:
        text += "\n" + say(
            "{names}, you are invited. Press **Accept** to take a seat.",
            names=say.all_of(map(mention, table.invited)),
        )
    seats = "\n".join(f"{seat + 1}. {_seated(occupant, say)}" for seat, occupant in enumerate(occupants))
    notes = [
        say("Joining means that I send you DMs about this game. With DMs closed you can still play here.")
    ]
    if game.stand_ins and presenter.stand_ins:
        notes.append(say(presenter.stand_ins))
    if len(occupants) < game.players[0]:
        notes.append(say("Press **Join** to take a seat, or **Add computer** to play at once."))
    elif table.players:
        notes.append(say("{name} can press **Begin** to play with fewer.", name=plain(starter.name)))
    else:
        notes.append(say("{name} presses **Begin** when everyone is seated.", name=plain(starter.name)))
    if (when := anyone_begins_at(table)) and len(table.people) > 1:
        notes.append(say("From {when}, anyone seated can begin the game.", when=moment(when)))
    if table.abandon.agreed:
        notes.append(
            say(
                "Votes to close this table: {votes} of {needed}.",
                votes=len(table.abandon.agreed),
                needed=table.abandon.needed,
            )
        )
    options = "\n".join(
        f"- {line}"
        for line in [*presenter.options(table.options, say), *table_status.option_lines(table, say)]
    )
    panel = "\n\n".join(filter(None, (say(presenter.pitch), seats, options, "\n".join(notes))))
    return Screen(text, (panel,), rows=_rows(table, say), table=table.id)


def opening_line(table: TableInfo, names: str, say: Language) -> str:
    allowed, title = GAMES[table.game].players, title_of(table.game, say)
    if table.players:
        return say(
            "A table of **{game}** is open, and begins when {number} players are seated. Seated: {names}.",
            game=title,
            number=table.players,
            names=names,
        )
    return say(
        "A table of **{game}** is open for {fewest} to {most} players. Seated: {names}.",
        game=title,
        fewest=allowed[0],
        most=allowed[-1],
        names=names,
    )


def capacity(table: TableInfo) -> int:
    return table.players or GAMES[table.game].players[-1]


def has_seat_for(table: TableInfo, person: int | None = None) -> bool:
    """For that person, or else for anybody. A computer would make way."""
    if table.status != "lobby" or person in table.people:
        return False
    return person in table.invited or len(table.humans) + _kept_seats(table) < capacity(table)


def _kept_seats(table: TableInfo) -> int:
    """Each person who is invited is to have as many as the starter."""
    return len(table.invited) * sum(occupant.person == table.starter for occupant in table.occupants)


def anyone_begins_at(table: TableInfo) -> datetime | None:
    """None while it lacks players, or some that its starter has asked for."""
    if table.ready_at is None or table.players or table.invited:
        return None
    return table.ready_at + ANYONE_BEGINS_AFTER


def choose_to_remove(table: TableInfo, asker: int, say: Language) -> Screen:
    others = {o.person: o.name for o in table.occupants if o.person not in (None, asker)}
    buttons = [Button(name, Act(Verb.REMOVE, str(person))) for person, name in others.items()]
    if table.invited:
        buttons.append(Button(say("Withdraw the invitations"), Act(Verb.REMOVE, INVITATION)))
    if not buttons:
        return Screen(say("Nobody else is at this table."))
    text = say("Who is to be removed? They are told, and cannot join this table again for a day.")
    return Screen(text, rows=tuple(chunks(buttons, BUTTONS_IN_A_ROW)), table=table.id)


def thread_name(game: str, starter: str, say: Language) -> str:
    return say("{game} with {name}", game=game, name=starter)


def channel_name(table: TableInfo, say: Language) -> str:
    """The name of a thread that the bot made is not stored, so it is made again from its starter's."""
    if table.channel:
        return f"#{table.channel}"
    if table.name:
        return f"#{table.name}"
    game = title_of(table.game, say)
    starter = next((o.name for o in table.occupants if o.person and o.person == table.starter), None)
    return f"#{thread_name(game, starter, say) if starter else game}"


def _rows(table: TableInfo, say: Language) -> tuple[Row, ...]:
    buttons: tuple[Button, ...] = (
        Button(say("Join"), Act(Verb.JOIN), "main"),
        Button(say("Leave"), Act(Verb.LEAVE)),
        Button(say("Begin"), Act(Verb.BEGIN), "good"),
        Button(say("How to play"), Act(Verb.HELP, table.game)),
    )
    if len(table.people) > 1 or table.invited:
        buttons += (Button(say("Remove"), Act(Verb.REMOVE)),)
    occupants = table.occupants
    computers = []
    if len(occupants) + _kept_seats(table) < capacity(table):
        computers += [
            Button(say("Add computer"), Act(Verb.COMPUTER, "strong")),
            Button(say("Add casual computer"), Act(Verb.COMPUTER, "casual")),
        ]
    if any(occupant.computer for occupant in occupants):
        computers.append(Button(say("Remove computer"), Act(Verb.COMPUTER, REMOVE)))
    rows: list[Row] = [buttons, tuple(computers)] if computers else [buttons]
    if table.invited:
        answers = (
            Button(say("Accept"), Act(Verb.JOIN, INVITATION), "good"),
            Button(say("Decline"), Act(Verb.LEAVE, INVITATION)),
        )
        rows.insert(0, answers)
    if len(occupants) < 2:
        return tuple(rows)
    others = {occupant.person: occupant.name for occupant in occupants[1:] if occupant.person}
    orders = [
        Option(say("Move {name} to the first seat", name=name), Act(Verb.ORDER, str(person)))
        for person, name in others.items()
    ]
    shuffle = Option(say("Shuffle the seats"), Act(Verb.ORDER, SHUFFLE))
    return (*rows, Select(say("Order the seats…"), (*orders, shuffle)))


def _seated(occupant: Occupant, say: Language) -> str:
    name = plain(occupant.name)
    return (
        say("{text} ({note})", text=name, note=say(LEVELS[occupant.computer])) if occupant.computer else name
    )
