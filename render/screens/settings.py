"""A person's settings, what is stored about them, and being forgotten."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from render import name_of
from render.scene import TableInfo
from render.screen import PANEL_LIMIT, Act, Button, Screen, Verb
from render.text.language import N_, NC_, Language, codes, language
from render.text.markup import clip, moment, plain
from render.text.times import clock_face, span
from render.text.zones import zone_label, zone_named

CONFIRMED = "yes"


@dataclass(frozen=True)
class Preferences:
    time_zone: str | None = None
    #: From and until, in minutes after midnight.
    quiet: tuple[int, int] | None = None
    away_until: datetime | None = None
    wants_dms: bool = True
    pings_in_channel: bool = False
    text_only: bool = False
    language: str | None = None


def language_name(code: str) -> str:
    """In itself, since its readers may not know another."""
    return language(code)(NC_("the name of this language", "English"))


def local_time(zone: str, now: datetime) -> str:
    return f"{now.astimezone(zone_named(zone)):%H:%M}"


def overview(chosen: Preferences, now: datetime, say: Language, *, saved: bool = False) -> Screen:
    zone, quiet, away = chosen.time_zone, chosen.quiet, chosen.away_until
    lines = {
        say("`/settings timezone`"): say(
            "Your time zone is {zone}, where it is {time}.",
            zone=plain(zone_label(zone, say)),
            time=local_time(zone, now),
        )
        if zone
        else say("You have set no time zone."),
        say("`/settings quiet`"): say(
            "Pings are held from {start} until {end}.", start=clock_face(quiet[0]), end=clock_face(quiet[1])
        )
        if quiet
        else say("You have no quiet hours."),
        say("`/settings away`"): say("You are away, and pings are held, until {when}.", when=moment(away))
        if away and away > now
        else say("You are not away."),
        say("`/settings dms`"): say("I send your cards and choices by DM.")
        if chosen.wants_dms
        else say("I send you no DMs. **My hand** shows your cards and choices."),
        say("`/settings pings`"): say("I ping you in each table's channel.")
        if chosen.pings_in_channel or not chosen.wants_dms
        else say("I ping you by DM, where your controls are."),
        say("`/settings board`"): say("Your own boards come as text.")
        if chosen.text_only
        else say("Your own boards come as pictures."),
        say("`/settings language`"): say(
            "I write to you in {language}.", language=language_name(chosen.language)
        )
        if chosen.language and chosen.language in codes()
        else say("I write to you in your Discord's language, if I know it."),
    }
    head = (
        say("**Saved.** These hold at all your tables.")
        if saved
        else say("**Your settings**, for all your tables.")
    )
    text = "\n".join([head, *(f"- {state} {command}" for command, state in lines.items())])
    return Screen(text, rows=((Button(say("Privacy"), Act(Verb.PRIVACY)),),))


def away(until: datetime, clocked: Sequence[TableInfo], say: Language) -> Screen:
    """`clocked` are the person's tables whose clocks run on."""
    text = say("You are away, and pings are held, until {when}.", when=moment(until))
    if not clocked:
        return Screen(f"{text}\n" + say("No clock is running for you."))
    pausable, lines = [table for table in clocked if not table.league], []
    in_leagues = say(
        "At these league tables, a clock that runs out gains one of your days of holiday, which "
        "`/league standings` shows. With none left, a computer finishes the game and you score 0:"
    )
    for heading, tables in (
        (in_leagues, [table for table in clocked if table.league]),
        (say("The clock runs on at these tables, and the others can replace you if it runs out:"), pausable),
    ):
        lines += [f"⏰ {heading}"] * bool(tables)
        for table in tables:
            name, time = f"**{name_of(table, say)}**", span(table.clock, say)
            lines.append("- " + say("{table} gives {time} for a turn.", table=name, time=time))
    button = Button(say("Ask for a pause"), Act(Verb.ASK_PAUSE), "main")
    return Screen(text, (clip("\n".join(lines), PANEL_LIMIT),), rows=((button,),) if pausable else ())


def pause_asked(table: TableInfo, say: Language, *, paused: bool) -> str:
    text = N_("{table} is paused.") if paused else N_("I have asked {table} for a pause.")
    return say(text, table=f"**{name_of(table, say)}**")


def privacy(say: Language) -> Screen:
    paragraphs = (
        say(
            "I store your Discord id, your display name at each table, your language, our DM channel's id "
            "and your settings; your moves with their times; and the plans, notes and reports that you "
            "write. I never read your messages."
        ),
        say(
            "I also store the names that you give to tables and leagues; the turns that you try, suggest, "
            "leave ready or take back; your votes and resignations; an invitation to a lobby or your removal "
            "from one; which games' new lobbies you want to hear of; and that you have left a server while a "
            "game there waits for you."
        ),
        say(
            "For a league I store that you joined or organised it, your results and the days of holiday that "
            "you used. Anyone who can see its channel can see your name and results in its standings."
        ),
        say(
            "It is used only to run your games, remind you and show your record. It stays in the database "
            "and backups of whoever runs this bot, and goes to nobody else. They could read it, hands and "
            "notes too."
        ),
        say(
            "Once you have deleted your data I keep only a hash of your id, so that no backup brings it back."
        ),
        say(
            "`/settings dms` stops my DMs, `/settings forget` deletes your data, and `/game report` tells "
            "the operator of a problem."
        ),
    )
    return Screen(say("**Privacy**"), ("\n\n".join(paragraphs),))


def confirm_forget(tables: int, say: Language, *, in_a_league: bool = False) -> Screen:
    lines = [
        say(
            "Delete all that I store about you? Your settings, notes and record go for good, and your name "
            "is taken off your games, which stay whole for the other players. Messages already in Discord "
            "stay there."
        )
    ]
    if tables:
        lines.append(
            say.plural(
                "You are at {count} table. You will leave it, and if its game has begun a computer takes "
                "your seat.",
                "You are at {count} tables. You will leave them, and where a game has begun a computer "
                "takes your seat.",
                tables,
            )
        )
    if in_a_league:
        lines.append(say("You will leave your leagues. Your results stay in their standings, with no name."))
    row = (
        Button(say("Delete my data"), Act(Verb.FORGET, CONFIRMED), "grave"),
        Button(say("Keep it"), Act(Verb.FORGET)),
    )
    return Screen("\n".join(lines), rows=(row,))
