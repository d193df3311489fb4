"""What a person looks up: a game's log, their own tables, and help."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from render import PRESENTERS, label_of, name_of
from render.controls import chunks
from render.scene import Scene, TableInfo
from render.screen import OPTIONS_IN_A_LIST, ROWS, Act, Button, Option, Row, Screen, Select, Verb
from render.screens.lobby import channel_name
from render.screens.story import story
from render.text.language import Language
from render.text.markup import length, plain, relative
from rules.contract import Event

_PAGE = 1800


@dataclass(frozen=True)
class Listing:
    table: TableInfo
    #: Since when the table has waited for this person; None if it does not.
    waiting_since: datetime | None
    waiting: tuple[int, ...]
    #: A computer is keeping the person's seat.
    kept: bool = False
    #: The table's channel takes no posts.
    stranded: bool = False


def log(scene: Scene[Any], events: Sequence[Event], page: int | None, set_up: Any = None) -> Screen:
    """The last page, unless another is asked for. `set_up` is the view from before the first event."""
    say = scene.say
    pages = _pages([*(_set_up(scene, set_up) if set_up else ()), *story(scene, events)])
    if not pages:
        return Screen(say("Nothing has happened yet."))
    page = len(pages) - 1 if page is None else min(page, len(pages) - 1)
    title = say("**The log, page {page} of {pages}**", page=page + 1, pages=len(pages))
    rows = _turning(Verb.LOG, page, len(pages), say("Earlier"), say("Later"), say)
    return Screen(f"{title}\n{pages[page]}", rows=rows, table=scene.table.id)


def _set_up(scene: Scene[Any], view: Any) -> list[str]:
    """Under the names of those who began the game."""
    table = scene.table
    for handover in reversed(scene.handovers):
        table = table.with_name(handover.seat, handover.before)
    lines = PRESENTERS[table.game].set_up(replace(scene, table=table, view=view))
    return [f"**{scene.say('The set-up')}**", *lines] if lines else []


def games(listings: Sequence[Listing], page: int, say: Language, notice: str = "") -> Screen:
    """Those waiting for the person come first, the longest wait at the top."""
    head = [notice] if notice else []
    if not listings:
        empty = say(
            "You have no open table. Start one in a server channel with {commands}.", commands=starts(say)
        )
        return Screen("\n".join([*head, empty]))
    pages = _pages([_listing(entry, say) for entry in _most_urgent_first(listings)])
    page = min(page, len(pages) - 1)
    rows = _turning(Verb.GAMES, page, len(pages), say("Previous"), say("Next"), say)
    if any(entry.waiting_since for entry in listings):
        rows = ((Button(say("Play now"), Act(Verb.NEXT), "main"),), *rows)
    return Screen("\n".join([*head, pages[page]]), rows=rows)


def which_table(listings: Sequence[Listing], token: str, say: Language) -> Screen:
    choices = [
        Option(
            label_of(entry.table, say),
            Act(Verb.TABLE, str(entry.table.id), token),
            f"{channel_name(entry.table, say)} · {entry.table.server}",
            "🔔" if entry.waiting_since else "",
        )
        for entry in _most_urgent_first(listings)
    ]
    rows = [Select(say("Choose a table…"), part) for part in chunks(choices, OPTIONS_IN_A_LIST)]
    return Screen(say("Which table is that for?"), rows=tuple(rows[:ROWS]))


def _most_urgent_first(listings: Sequence[Listing]) -> list[Listing]:
    return sorted(listings, key=lambda entry: (entry.waiting_since is None, entry.waiting_since or 0))


def _listing(entry: Listing, say: Language) -> str:
    line = _standing(entry, say)
    if entry.stranded and not entry.table.sealed:
        return f"{line}\n-# " + say(
            "I cannot post in its channel. `/game move` in another one moves it there."
        )
    return line


def _standing(entry: Listing, say: Language) -> str:
    table = entry.table
    where = {"game": name_of(table, say), "server": plain(table.server), "url": table.url}
    if table.unreadable:
        return "⚠️ " + say("{game} in {server} cannot be opened. `/game abandon` closes it: {url}", **where)
    if entry.waiting_since:
        when = relative(entry.waiting_since)
        return "🔔 " + say("**Your move** in {game} in {server}, since {when}: {url}", when=when, **where)
    if table.status == "shelved":
        return "📦 " + say("{game} in {server} is shelved: {url}", **where)
    if entry.kept:
        return "🤖 " + say("A computer is keeping your seat at {game} in {server}: {url}", **where)
    if table.status == "lobby":
        return "🪑 " + say("{game} in {server} has not begun: {url}", **where)
    names = say.all_of(plain(table.occupants[seat].name) for seat in entry.waiting)
    return "⏳ " + say("{game} in {server} is waiting for {names}: {url}", names=names, **where)


def starts(say: Language) -> str:
    return say.one_of(f"`/{key} start`" for key in PRESENTERS)


def help_page(say: Language) -> Screen:
    lines = (
        say("**Parlour** referees board games that you play over days. I ping you when it is your move."),
        say("Open a table in a channel with {commands}, and friends press **Join**.", commands=starts(say)),
        say("The same command in my DM begins a private practice game against computers."),
        say("Play with the controls under the board or in your DMs. Only legal moves are offered."),
        "",
        say("`/games` lists your tables, those waiting for you first."),
        say("`/tables` finds a game to join in this server, and `/server setup` is for its managers."),
        say("`/game board` posts the board again."),
        say("`/game hand` shows your cards and choices to you alone."),
        say("`/game catchup` tells what you have missed, and `/game log` the game so far."),
        say("**Try it** plays a turn on a private copy, which you can then suggest or leave ready."),
        say("`/game hint` suggests a move, and `/game notes` keeps your private notes."),
        say(
            "`/game undo` takes back your last move, unless it revealed something or someone has moved since."
        ),
        say("`/game takeback` goes further back, if everyone agrees."),
        say("`/game nudge` pings a slow player, and `/game options` sets the clock and reminders."),
        say("`/game pause` stops those until `/game resume`."),
        say("`/game replace` hands a seat to a friend or a computer."),
        say("`/game resign` leaves a game for good."),
        say("`/game move` rescues a table that has lost its channel, and `/game report` tells of a fault."),
        say("`/game abandon` ends a game, by majority or for a moderator."),
        say(
            "`/game replay` steps through a game, `/game export` saves a finished one, and `/stats` shows "
            "your record."
        ),
        say("`/game review` shows where a computer would have played a finished game otherwise."),
        say("`/league create` opens a league, and `/league standings` shows how one stands."),
        say("`/rules` looks up any card, role or ruling, and `/look` reads the board in words."),
        say("`/settings show` has your time zone, quiet hours, DMs, language and text-only boards."),
    )
    guides = tuple(
        Button(say("How to play {game}", game=say(presenter.title)), Act(Verb.HELP, key))
        for key, presenter in PRESENTERS.items()
    )
    return Screen("\n".join(lines), rows=(guides, (Button(say("Privacy"), Act(Verb.PRIVACY)),)))


def _pages(lines: Sequence[str]) -> list[str]:
    pages: list[str] = []
    for line in lines:
        if pages and length(pages[-1]) + length(line) < _PAGE:
            pages[-1] += f"\n{line}"
        else:
            pages.append(line)
    return pages


def _turning(verb: Verb, page: int, pages: int, back: str, on: str, say: Language) -> tuple[Row, ...]:
    """An end has a button of its own only if it is more than a page away."""
    first = [(say("First page"), 0)] if page > 1 else []
    last = [(say("Last page"), pages - 1)] if page < pages - 2 else []
    turns = (*first, (back, page - 1), (on, page + 1), *last)
    buttons = tuple(Button(label, Act(verb, str(to))) for label, to in turns if 0 <= to < pages)
    return (buttons,) if buttons else ()
