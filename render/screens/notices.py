"""Short messages beside the board: clocks, pauses, trouble and abandoning."""

from collections.abc import Iterable

from render import name_of, title_of
from render.controls import chunks
from render.scene import TableInfo, Tally
from render.screen import BUTTONS_IN_A_ROW, PANEL_LIMIT, Act, Button, Link, Screen, Verb
from render.screens.lobby import channel_name
from render.text.language import N_, Language
from render.text.markup import clip, moment, plain
from render.text.times import span

VOTE, WITHDRAW, ASK = "yes", "no", "ask"


def title(table: TableInfo, say: Language) -> str:
    return title_of(table.game, say)


def no_dms(table: TableInfo, seat: int, say: Language, *, closed: bool) -> Screen:
    """`closed` is whether the player's own settings are the cause."""
    if closed:
        message = N_(
            "{name}, I can't send you DMs. You can play the whole game here: **My hand** shows your cards "
            "and choices to you alone. To get DMs, allow them in this server's privacy settings."
        )
    else:
        message = N_(
            "{name}, Discord has stopped this bot's DMs for now, which only its operator can put right. You "
            "can play the whole game here: **My hand** shows your cards and choices to you alone."
        )
    text = say(message, name=table.occupants[seat].called)
    row = (Button(say("My hand"), Act(Verb.HAND), "main"), Link(say("Go to the board"), table.url))
    return Screen(text, rows=(row,), table=table.id)


def overdue(table: TableInfo, say: Language) -> Screen:
    """One message for every clock that is out, since in a draft several run out together."""
    late = {seat: occupant for seat, occupant in enumerate(table.occupants) if occupant.overdue}
    asked = [seat for seat in table.humans if seat not in late] or table.humans
    question = say(
        "The clock has run out for {name} in {game}. {others}, what shall we do?",
        name=called(table, late, say),
        game=title(table, say),
        others=called(table, asked, say),
    )
    away = [
        say("{name} is away until {when}.", name=plain(occupant.name), when=moment(occupant.away_until))
        for occupant in late.values()
        if occupant.away_until
    ]
    buttons = [
        Button(say("Wait another {time}", time=span(table.clock, say)), Act(Verb.WAIT), "main"),
        *(
            Button(say("Replace {name}", name=occupant.name), Act(Verb.REPLACE, str(seat)))
            for seat, occupant in late.items()
        ),
        Button(say("Abandon"), Act(Verb.ABANDON, ASK), "grave"),
    ]
    rows = tuple(chunks(buttons, BUTTONS_IN_A_ROW))
    return Screen("\n".join([f"⏰ {question}", *away]), rows=rows, table=table.id)


def no_longer_overdue(table: TableInfo, say: Language) -> Screen:
    return Screen("⏰ " + say("A clock ran out in {game}, and that is settled now.", game=title(table, say)))


def pause_asked(table: TableInfo, seat: int, say: Language) -> Screen:
    """It has no control once it is settled."""
    occupant, name = table.occupants[seat], f"**{name_of(table, say)}** · "
    if table.paused:
        return Screen(name + say("The game was paused, as {name} asked.", name=plain(occupant.name)))
    if table.status != "playing" or occupant.away_until is None:
        return Screen(name + say("A player asked for a pause, and needs it no longer."))
    others = [other for other in table.humans if table.occupants[other].person != occupant.person]
    text = say(
        "{names}, {name} is away until {when} and asks for a pause, since the clock runs on meanwhile.",
        names=called(table, others, say),
        name=plain(occupant.name),
        when=moment(occupant.away_until),
    )
    return Screen(
        name + text, rows=((Button(say("Pause the game"), Act(Verb.PAUSE), "main"),),), table=table.id
    )


def idle_warning(table: TableInfo, say: Language) -> Screen:
    text = say(
        "{names}, nobody has moved in {game} for almost three months. I will shelve it in a week unless "
        "someone does. A shelved game loses nothing, and `/game resume` brings it back.",
        names=called(table, table.humans, say),
        game=title(table, say),
    )
    row = (Button(say("Catch up"), Act(Verb.CATCH_UP), "main"), Link(say("Go to the board"), table.url))
    return Screen(text, rows=(row,), table=table.id)


def stranded(table: TableInfo, say: Language, *, gone: bool) -> Screen:
    where = {
        "game": title(table, say),
        "server": plain(table.server),
        "channel": plain(channel_name(table, say)),
    }
    if table.sealed:
        text = say(
            "I can no longer post at your {game} table, {channel} in {server}. Nothing is lost: you can play "
            "on here, or from `/games` in any channel.",
            **where,
        )
    elif gone:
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
        if table.in_thread:
            text += "\n" + say("If it is a private thread, mention me in it to let me in.")
    return Screen(f"⚠️ {text}")


def invited(table: TableInfo, say: Language) -> Screen:
    text = N_("You are invited to take a seat at {game} in {server}: {url}")
    return Screen(say(text, game=title(table, say), server=plain(table.server), url=table.url))


def ended(
    table: TableInfo, say: Language, *, by_moderator: bool = False, by_operator: bool = False
) -> Screen:
    if table.status == "finished":
        text = N_("Your game of {game} in {server} has ended: {url}")
    elif by_operator:
        text = N_("The bot's operator has closed your table of {game} in {server}: {url}")
    elif by_moderator:
        text = N_("A moderator has closed your table of {game} in {server}: {url}")
    else:
        text = N_("Your table of {game} in {server} has been abandoned: {url}")
    return Screen(say(text, game=title(table, say), server=plain(table.server), url=table.url))


def out_of_reach(table: TableInfo, seats: Iterable[int], say: Language) -> Screen:
    text = say(
        N_(
            "{game} in {server} is waiting for {names}, whom I can reach neither in its channel nor by DM. "
            "Tell them that they can play from `/games` in any channel."
        )
        if table.sealed
        else N_(
            "{game} in {server} is waiting for {names}, whom I can reach neither in its channel nor by DM. "
            "`/game move` in another channel moves the table there and pings them."
        ),
        game=title(table, say),
        server=plain(table.server),
        names=say.all_of(plain(table.occupants[seat].name) for seat in seats),
    )
    return Screen(f"⚠️ {text}")


def fault(reference: str, say: Language) -> str:
    return say(
        "Something went wrong on my side. The game is safe as it was last saved. If it happens again, "
        "`/game report` tells the bot's operator. The reference is {reference}.",
        reference=reference,
    )


def not_saved(typed: str, say: Language) -> str:
    """Gives back what was typed, so that it can be copied."""
    return clip("\n".join([say("**This was not saved:**"), *map(plain, typed.splitlines())]), PANEL_LIMIT)


def vote_counted(tally: Tally, say: Language) -> str:
    return say(
        "Your vote is in: {votes} of the {needed} needed.", votes=len(tally.agreed), needed=tally.needed
    )


def confirm_abandon(table: TableInfo, say: Language, *, at_once: bool) -> Screen:
    if at_once or table.abandon.needed == 1:
        text = say("Abandon this game for everyone? It cannot be resumed.")
    else:
        text = say(
            "Vote to abandon this game? It ends for good at {needed} votes, and has {votes} so far.",
            needed=table.abandon.needed,
            votes=len(table.abandon.agreed),
        )
    if table.status == "shelved":
        # The channel may have had other games since, so it is named.
        where = {"game": title(table, say), "server": plain(table.server), "url": table.url}
        text = say("{game} in {server} is shelved: {url}", **where) + f"\n{text}"
    row = (
        Button(say("Abandon"), Act(Verb.ABANDON, VOTE), "grave"),
        Button(say("Keep playing"), Act(Verb.ABANDON, WITHDRAW)),
    )
    return Screen(text, rows=(row,), table=table.id)


def called(table: TableInfo, seats: Iterable[int], say: Language) -> str:
    """Each person once, however many of the seats are theirs."""
    return say.all_of(dict.fromkeys(table.occupants[seat].called for seat in seats))
