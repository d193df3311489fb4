"""`/tables`: a server's open lobbies and running games."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from render import PRESENTERS, label_of, name_of, title_of
from render.controls import chunks
from render.scene import TableInfo
from render.screen import BUTTONS_IN_A_ROW, TEXT_LIMIT, Act, Button, Option, Row, Screen, Select, Verb
from render.screens import lobby
from render.screens.pages import starts
from render.text.language import Language
from render.text.markup import length, plain, relative

ON = "on"
#: Two rows of **Join**, and about what a phone shows at once.
_ON_A_PAGE = 2 * BUTTONS_IN_A_ROW
#: The rest is left for the heading and a notice.
_ROOM = TEXT_LIMIT - 400


@dataclass(frozen=True)
class Entry:
    table: TableInfo
    #: By seat: since when the game has waited for it.
    waiting: Mapping[int, datetime]


def listing(
    entries: Sequence[Entry],
    asker: int,
    subscribed: Collection[str],
    page: int,
    say: Language,
    notice: str = "",
) -> Screen:
    """Lobbies come first, then the games that have waited longest."""
    head, subscriptions = [notice] if notice else [], _subscriptions(subscribed, say)
    if not entries:
        empty = say(
            "There is no open table here that you can see. Open one with {commands}.", commands=starts(say)
        )
        return Screen("\n".join([*head, empty]), rows=(subscriptions,))
    pages = _pages(sorted(entries, key=_order), say)
    page = min(page, len(pages) - 1)
    if len(pages) > 1:
        head.append(say("**Tables, page {page} of {pages}**", page=page + 1, pages=len(pages)))
    joins = [
        Button(say("Join {table}", table=label_of(table, say)), Act(Verb.JOIN, str(table.id)), "main")
        for table, _ in pages[page]
        if lobby.has_seat_for(table, asker)
    ]
    turns = tuple(
        Button(label, Act(Verb.TABLES, str(to)))
        for label, to in ((say("Previous"), page - 1), (say("Next"), page + 1))
        if 0 <= to < len(pages)
    )
    rows: list[Row] = [*chunks(joins, BUTTONS_IN_A_ROW), *([turns] if turns else ()), subscriptions]
    return Screen("\n".join([*head, *(line for _, line in pages[page])]), rows=tuple(rows))


def _order(entry: Entry) -> tuple[bool, float]:
    since = min(entry.waiting.values(), default=None)
    return entry.table.status != "lobby", since.timestamp() if since else 0


def _pages(entries: Sequence[Entry], say: Language) -> list[list[tuple[TableInfo, str]]]:
    pages: list[list[tuple[TableInfo, str]]] = []
    used = 0
    for entry in entries:
        line = _line(entry, say)
        if not pages or len(pages[-1]) == _ON_A_PAGE or used + length(line) >= _ROOM:
            pages.append([])
            used = 0
        pages[-1].append((entry.table, line))
        used += length(line) + 1
    return pages


def _line(entry: Entry, say: Language) -> str:
    table = entry.table
    name = f"**{name_of(table, say)}**"
    if table.name:
        name = say("{text} ({note})", text=name, note=title_of(table.game, say))
    if table.status == "lobby":
        return "🪑 " + say(
            "{table} has {taken} of {seats} seats taken, by {names}: {url}",
            table=name,
            taken=len(table.occupants),
            seats=lobby.capacity(table),
            names=say.all_of(plain(occupant.name) for occupant in table.occupants),
            url=table.url,
        )
    if table.paused:
        return "⏸️ " + say("{table} is paused: {url}", table=name, url=table.url)
    together: defaultdict[datetime, list[str]] = defaultdict(list)
    for seat, since in entry.waiting.items():
        together[since].append(plain(table.occupants[seat].name))
    waited = (
        say("{name} (since {when})", name=say.series(names), when=relative(since))
        for since, names in sorted(together.items())
    )
    line = "⏳ " + say(
        "{table} is waiting for {names}: {url}", table=name, names=say.all_of(waited), url=table.url
    )
    if any(o.offer and not (o.offer.vote or o.offer.person) for o in table.occupants):
        line += "\n-# " + say("A seat is on offer there.")
    return line


def _subscriptions(subscribed: Collection[str], say: Language) -> Select:
    options = tuple(
        Option(
            say("Stop telling me of {game}", game=title_of(game, say)),
            Act(Verb.SUBSCRIBE, f"{game}/"),
            emoji="🔕",
        )
        if game in subscribed
        else Option(
            say("Tell me of {game}", game=title_of(game, say)),
            Act(Verb.SUBSCRIBE, f"{game}/{ON}"),
            emoji="🔔",
        )
        for game in PRESENTERS
    )
    return Select(say("Hear of new lobbies by DM…"), options)


def subscription(game: str, say: Language, *, subscribed: bool, wants_dms: bool) -> str:
    title = title_of(game, say)
    if not subscribed:
        return "🔕 " + say("I will no longer tell you of new lobbies of {game}.", game=title)
    text = "🔔 " + say(
        "I will tell you by DM of new lobbies of {game} here, at most once in six hours.", game=title
    )
    if not wants_dms:
        text += "\n" + say("You have switched my DMs off, so none will come until you use `/settings dms`.")
    return text
