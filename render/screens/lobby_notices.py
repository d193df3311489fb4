"""Short messages about a lobby: that it has opened, that it can begin, and that it is about to close."""

from render import PRESENTERS, name_of, title_of
from render.scene import TableInfo
from render.screen import Act, Button, Link, Screen, Verb
from render.screens import lobby
from render.screens.notices import called
from render.text.language import N_, Language
from render.text.markup import mention, plain


def advert(table: TableInfo, say: Language) -> Screen:
    """For the channel above the table's thread. It has no controls once the lobby is over."""
    if table.status != "lobby":
        text = N_("{table} has begun: {url}") if table.status == "playing" else N_("{table} is closed.")
        return Screen("-# " + say(text, table=name_of(table, say), url=table.url))
    names = say.all_of(plain(occupant.name) for occupant in table.occupants)
    row: list[Button | Link] = [
        Link(say("Go to the table"), table.url),
        Button(say("How to play"), Act(Verb.HELP, table.game)),
    ]
    lines = [_headed(table, lobby.opening_line(table, names, say), say)]
    if lobby.has_seat_for(table) or table.invited:
        row.insert(0, Button(say("Join"), Act(Verb.JOIN, str(table.id)), "main"))
        terms = N_(
            "Joining means that I send you DMs about this game. With DMs closed you can still play here."
        )
        lines.append(f"-# {say(terms)}")
    return Screen("\n".join(lines), rows=(tuple(row),), table=table.id)


def forum_post(game: str, say: Language) -> str:
    """The forum's list shows a post's first message for good, so it says nothing that changes."""
    return f"**{title_of(game, say)}** · {say(PRESENTERS[game].pitch)}"


def new_lobby(table: TableInfo, guild: int, say: Language) -> Screen:
    """In the past tense, since it is not edited when the game begins."""
    text = say(
        "A table of **{game}** was opened in {server}: {url}",
        game=title_of(table.game, say),
        server=plain(table.server),
        url=table.url,
    )
    stop = Button(say("Stop these messages"), Act(Verb.UNSUBSCRIBE, f"{guild}/{table.game}"))
    return Screen(text, rows=((Link(say("Go to the table"), table.url), stop),))


def to_starter(table: TableInfo, say: Language, *, full: bool) -> Screen:
    text = N_("{name}, your table is full.") if full else N_("{name}, everyone invited has answered.")
    return _with_begin(table, say(text, name=mention(table.starter or 0)), say)


def may_begin(table: TableInfo, say: Language) -> Screen:
    text = N_("{names}, this table has been ready for a day. Any of you can press **Begin**.")
    return _with_begin(table, say(text, names=called(table, table.humans, say)), say)


def idle(table: TableInfo, say: Language) -> Screen:
    text = say(
        "{names}, nothing has happened at this table for six days. I will close it in a day unless something "
        "does.",
        names=called(table, table.humans, say),
    )
    row = (Button(say("Keep it open"), Act(Verb.KEEP_OPEN), "main"), Link(say("Go to the table"), table.url))
    return Screen(_headed(table, text, say), rows=(row,), table=table.id)


def removed(table: TableInfo, say: Language) -> Screen:
    text = N_("You were removed from a table of {game} in {server} before it began.")
    return Screen(say(text, game=title_of(table.game, say), server=plain(table.server)))


def _with_begin(table: TableInfo, text: str, say: Language) -> Screen:
    row = (Button(say("Begin"), Act(Verb.BEGIN), "good"), Link(say("Go to the table"), table.url))
    return Screen(_headed(table, text, say), rows=(row,) if table.ready_at else (), table=table.id)


def _headed(table: TableInfo, text: str, say: Language) -> str:
    return f"**{name_of(table, say)}** · {text}"
