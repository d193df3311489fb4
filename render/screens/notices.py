"""Short messages beside the board: calls, reminders, clocks, trouble and abandoning."""

from collections.abc import Iterable

from render import PRESENTERS
from render.controls import chunks
from render.language import N_, Language
from render.markup import moment, plain
from render.scene import Setting
from render.screen import BUTTONS_IN_A_ROW, Act, Button, Link, Option, Screen, Select, Verb
from render.times import span

_PRODS = {
    "call": N_("{names}, you have a choice to make in {game}."),
    "remind": N_("{names}, {game} is still waiting for you."),
    "half_done": N_("{names}, your turn in {game} is not finished, and the others are waiting."),
    "nudge": N_("{names}, another player asks for your move in {game}."),
}
_SNOOZES = (1, 3, 8, 24, 72)
VOTE, WITHDRAW, ASK = "yes", "no", "ask"


def title(setting: Setting, say: Language) -> str:
    return say(PRESENTERS[setting.game].title)


def prod(setting: Setting, kind: str, seats: Iterable[int], say: Language) -> Screen:
    names = say.all_of(setting.occupants[seat].called for seat in seats)
    buttons = (
        Button(say("My hand"), Act(Verb.HAND), "main"),
        Button(say("Catch up"), Act(Verb.CATCH_UP)),
        Link(say("Go to the board"), setting.url),
    )
    snoozes = tuple(
        Option(say("Remind me in {time}", time=span(hours, say)), Act(Verb.SNOOZE, str(hours)))
        for hours in _SNOOZES
    )
    text = say(_PRODS[kind], names=names, game=title(setting, say))
    return Screen(text, rows=(buttons, Select(say("Snooze…"), snoozes)), table=setting.table)


def dms_closed(setting: Setting, seat: int, say: Language) -> Screen:
    text = say(
        "{name}, I can't send you DMs. You can play the whole game here: **My hand** shows your cards and "
        "choices to you alone. To get DMs, allow them in this server's privacy settings.",
        name=setting.occupants[seat].called,
    )
    row = (Button(say("My hand"), Act(Verb.HAND), "main"), Link(say("Go to the board"), setting.url))
    return Screen(text, rows=(row,), table=setting.table)


def overdue(setting: Setting, say: Language) -> Screen:
    """One message for every clock that is out, since in a draft several run out together."""
    late = {seat: occupant for seat, occupant in enumerate(setting.occupants) if occupant.overdue}
    asked = [seat for seat in setting.humans if seat not in late] or setting.humans
    question = say(
        "The clock has run out for {name} in {game}. {others}, what shall we do?",
        name=say.all_of(occupant.called for occupant in late.values()),
        game=title(setting, say),
        others=say.all_of(setting.occupants[seat].called for seat in asked),
    )
    away = [
        say("{name} is away until {when}.", name=plain(occupant.name), when=moment(occupant.away_until))
        for occupant in late.values()
        if occupant.away_until
    ]
    buttons = [
        Button(say("Wait another {time}", time=span(setting.clock, say)), Act(Verb.WAIT), "main"),
        *(
            Button(say("Replace {name}", name=occupant.name), Act(Verb.REPLACE, str(seat)))
            for seat, occupant in late.items()
        ),
        Button(say("Abandon"), Act(Verb.ABANDON, ASK), "grave"),
    ]
    rows = tuple(chunks(buttons, BUTTONS_IN_A_ROW))
    return Screen("\n".join([f"⏰ {question}", *away]), rows=rows, table=setting.table)


def idle_warning(setting: Setting, say: Language) -> Screen:
    text = say(
        "{names}, nobody has moved in {game} for almost three months. I will shelve it in a week unless "
        "someone does. A shelved game loses nothing, and `/game resume` brings it back.",
        names=say.all_of(setting.occupants[seat].called for seat in setting.humans),
        game=title(setting, say),
    )
    row = (Button(say("Catch up"), Act(Verb.CATCH_UP), "main"), Link(say("Go to the board"), setting.url))
    return Screen(text, rows=(row,), table=setting.table)


def stranded(setting: Setting, say: Language, *, gone: bool) -> Screen:
    where = {
        "game": title(setting, say),
        "server": plain(setting.server),
        "channel": plain(f"#{setting.channel}"),
    }
    if gone:
        text = say(
            "The channel of your {game} table, {channel} in {server}, has been deleted. Nothing is lost: "
            "you can play on here, and `/game move` in another channel moves the table there.",
            **where,
        )
    else:
        text = say(
            "I am not allowed to post at your {game} table, {channel} in {server}. Nothing is lost: you can "
            "play on here. A moderator can let me back in or unlock the thread, or `/game move` in another "
            "channel moves the table there.",
            **where,
        )
    return Screen(f"⚠️ {text}")


def out_of_reach(setting: Setting, seats: Iterable[int], say: Language) -> Screen:
    text = say(
        "{game} in {server} is waiting for {names}, whom I can reach neither in its channel nor by DM. "
        "`/game move` in another channel moves the table there and pings them.",
        game=title(setting, say),
        server=plain(setting.server),
        names=say.all_of(plain(setting.occupants[seat].name) for seat in seats),
    )
    return Screen(f"⚠️ {text}")


def fault(reference: str, say: Language) -> str:
    return say(
        "Something went wrong on my side. The game is safe as it was last saved. If it happens again, "
        "`/game report` tells the bot's operator. The reference is {reference}.",
        reference=reference,
    )


def confirm_abandon(setting: Setting, say: Language, *, moderator: bool) -> Screen:
    if moderator or setting.majority == 1:
        text = say("Abandon this game for everyone? It cannot be resumed.")
    else:
        text = say(
            "Vote to abandon this game? It ends for good at {needed} votes, and has {votes} so far.",
            needed=setting.majority,
            votes=setting.votes,
        )
    row = (
        Button(say("Abandon"), Act(Verb.ABANDON, VOTE), "grave"),
        Button(say("Keep playing"), Act(Verb.ABANDON, WITHDRAW)),
    )
    return Screen(text, rows=(row,), table=setting.table)
