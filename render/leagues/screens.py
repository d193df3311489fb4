"""A league's announcements, its standings, and the questions before leaving or ending it."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from math import ceil
from typing import Literal

from render import title_of
from render.leagues import rules
from render.leagues.info import Entry, LeagueInfo, Standings, entry_label, league_label, league_name
from render.leagues.picture import Line, draw_standings
from render.screen import Act, Button, Link, Picture, Row, Screen, Tone, Verb
from render.text.language import Language
from render.text.markup import address, clip, mention, plain

#: Old messages' controls hold these, so none may change.
Action = Literal["join", "leave", "drop", "rules", "page", "stop", "last", "keep"]

PAGE = 12
_NAMES_AT_SIGNUP = 30


def read_argument(argument: str) -> tuple[int, str, int]:
    """A control's league, its action, and the page or the round that it is about."""
    found = re.fullmatch(r"([0-9]{1,9})/([a-z]+)/([0-9]{1,9})", argument)
    return (int(found[1]), found[2], int(found[3])) if found else (0, "", 0)


def announcement(standings: Standings, say: Language) -> Screen:
    """For the channel."""
    league, name = standings.league, league_name(standings.league, say)
    if league.round == 0:
        return _before_first_round(standings, say)
    own = _button(say("Standings"), league, "page", tone="main")
    if league.status == "ended":
        text = say("{league} has ended.", league=name)
        if best := winners(standings):
            text += " 🏆 " + say("First place: {names}.", names=say.all_of(map(mention, best)))
        return _with_table(Screen(text, rows=((own,),)), standings, 0, None, say)
    text = say(
        "{league}: round {round} of {rounds} begins. Each table gets a thread, and **Standings** links to "
        "yours.",
        league=name,
        round=league.round,
        rounds=league.rounds,
    )
    screen = Screen(text, rows=((own, _button(say("League rules"), league, "rules")),))
    return _with_table(screen, standings, 0, None, say)


def winners(standings: Standings) -> list[int]:
    """Nobody until the league has ended. In a large tie, those on the first page."""
    best = [entry for entry in standings.entries[:PAGE] if entry.place == 1 and entry.points]
    return [entry.person for entry in best if entry.person and standings.league.status == "ended"]


def page(standings: Standings, number: int, viewer: int, say: Language, *, text_only: bool = False) -> Screen:
    """For one reader, whose own line is on every page."""
    league, own = standings.league, standings.entry_of(viewer)
    if league.round == 0:
        return _before_first_round(standings, say)
    lines = [f"{league_name(league, say)} · {_progress(standings, say)}"]
    controls: list[Button | Link] = [_button(say("League rules"), league, "rules")]
    if league.barred_at:
        lines.append(barred(league, say).text)
    if league.status == "running" and own and own.active:
        lines.append(say("Days of holiday that you have left: {count}.", count=own.holiday_left))
        if own.table_url:
            controls.insert(0, Link(say("My table"), own.table_url))
        elif own.seated:
            lines.append(say("Your table will open shortly."))
    elif league.status == "running" and league.round < league.rounds:
        controls.append(_button(say("Join"), league, "join"))
    pages = ceil(len(standings.entries) / PAGE) if _has_results(standings) else 1
    number = min(number, pages - 1)
    turns = {say("Higher places"): number - 1, say("Lower places"): number + 1}
    if own and (own_page := standings.entries.index(own) // PAGE) not in range(number - 1, number + 2):
        turns[say("Around me")] = own_page
    turning = tuple(_button(label, league, "page", to) for label, to in turns.items() if 0 <= to < pages)
    rows: tuple[Row, ...] = tuple(filter(None, (turning, tuple(controls))))
    screen = _with_table(Screen("\n".join(lines), rows=rows), standings, number, own, say)
    return replace(screen, picture=None) if text_only else screen


def rules_page(league: LeagueInfo, say: Language) -> Screen:
    parts = (rules.main_rules, rules.further_rules, rules.game_options)
    panel = "\n\n".join(filter(None, (_bullets(part(league, say)) for part in parts)))
    return Screen(f"{league_name(league, say)} · {title_of(league.game, say)}", (panel,))


def joined(league: LeagueInfo, say: Language) -> Screen:
    text = say(
        "You are in {league}, from its next round. I will seat you and send you DMs about your games. "
        "`/league leave` takes you out.",
        league=league_name(league, say),
    )
    return Screen(text, (_bullets(rules.main_rules(league, say)),))


def confirm_leave(league: LeagueInfo, say: Language) -> Screen:
    text = say(
        "Leave {league}? A computer finishes your present game, and you score 0 for it.",
        league=league_name(league, say),
    )
    row = (_button(say("Leave the league"), league, "drop", tone="grave"), _keep(league, say))
    return Screen(text, rows=(row,))


def confirm_end(league: LeagueInfo, say: Language) -> Screen:
    name, now = league_name(league, say), _button(say("End now"), league, "stop", league.round, "grave")
    if league.round == 0:
        return Screen(
            say("End {league} before it has begun?", league=name), rows=((now, _keep(league, say)),)
        )
    text = say(
        "End {league}? **End now** closes the tables of round {round} for good, and that round does not "
        "count.",
        league=name,
        round=league.round,
    )
    later = _button(say("End after this round"), league, "last", league.round, "main")
    return Screen(text, rows=((later, now, _keep(league, say)),))


def barred(league: LeagueInfo, say: Language) -> Screen:
    text = say(
        "Discord will not let me make threads for {league} in {url}. A moderator can check my permissions "
        "there, or the organiser can use `/league start` in another channel. I keep trying for two weeks.",
        league=league_name(league, say),
        url=address(league.guild_id, league.channel_id),
    )
    return Screen(f"⚠️ {text}")


def _before_first_round(standings: Standings, say: Language) -> Screen:
    league, entries = standings.league, standings.entries
    name = league_name(league, say)
    if league.status == "ended":
        return Screen(say("{league} has ended with no round played.", league=name))
    text = say(
        "{league} is a league of {game}. Press **Join** to take part.",
        league=name,
        game=title_of(league.game, say),
    )
    names = [plain(clip(entry.name, 20)) for entry in entries[:_NAMES_AT_SIGNUP]]
    names += ["…"] * (len(entries) > _NAMES_AT_SIGNUP)
    people = (
        say("Joined ({count}): {names}", count=len(entries), names=say.series(names))
        if entries
        else say("Nobody has joined yet.")
    )
    row = (
        _button(say("Join"), league, "join", tone="main"),
        _button(say("Leave the league"), league, "leave"),
        _button(say("League rules"), league, "rules"),
        Button(say("How to play"), Act(Verb.HELP, league.game)),
    )
    return Screen(text, (_bullets(rules.main_rules(league, say)), people), rows=(row,))


def _with_table(
    screen: Screen, standings: Standings, number: int, own: Entry | None, say: Language
) -> Screen:
    if not _has_results(standings):
        return screen
    league, entries = standings.league, list(standings.entries[number * PAGE : (number + 1) * PAGE])
    if own and not any(entry is own for entry in entries):
        entries.insert(0 if standings.entries.index(own) < number * PAGE else len(entries), own)
    told = [_in_words(entry, league, say) for entry in entries]
    in_words = replace(screen, panels=("\n".join([*told, f"-# {rules.tie_breaks(league, say)}"]),))
    lines = [
        Line(entry.place, entry_label(entry, say), _figures(entry, league), entry.active, entry is own)
        for entry in entries
    ]
    title, heading = league_label(league, say), _progress(standings, say)
    alt = say("The standings of {league}. The message has the same in words.", league=title)
    picture = Picture.of(alt, draw_standings, title, heading, lines, say=say)
    return replace(in_words, picture=picture, in_words=partial(replace, in_words))


def _has_results(standings: Standings) -> bool:
    return any(entry.played for entry in standings.entries)


def _figures(entry: Entry, league: LeagueInfo) -> tuple[int, ...]:
    return (entry.points, entry.played, entry.wins, entry.drops, *[entry.opposition] * (not league.duplicate))


def _in_words(entry: Entry, league: LeagueInfo, say: Language) -> str:
    parts = [say("won {wins} of {games}", wins=entry.wins, games=entry.played)]
    parts += [say("dropped {count}", count=entry.drops)] * bool(entry.drops)
    parts += [say("opponents {points}", points=entry.opposition)] * (not league.duplicate)
    return say.plural(
        "**{place}. {name}:** {count} point ({record})",
        "**{place}. {name}:** {count} points ({record})",
        entry.points,
        place=entry.place,
        name=plain(entry_label(entry, say)),
        record=say.series(parts),
    )


def _progress(standings: Standings, say: Language) -> str:
    league = standings.league
    if league.status == "ended":
        return say("Final standings")
    return say(
        "Round {round} of {rounds}, tables finished: {done} of {tables}",
        round=league.round,
        rounds=max(league.rounds, league.round),
        done=standings.tables - standings.unfinished,
        tables=standings.tables,
    )


def _bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {line}" for line in lines)


def _keep(league: LeagueInfo, say: Language) -> Button:
    return _button(say("Keep playing"), league, "keep")


def _button(label: str, league: LeagueInfo, action: Action, number: int = 0, tone: Tone = "plain") -> Button:
    return Button(label, Act(Verb.LEAGUE, f"{league.id}/{action}/{number}"), tone)
