"""All that a league's screens are made from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from render import PRESENTERS
from render.text.language import Language
from render.text.markup import plain
from rules import GAMES

FEWEST_PEOPLE, MOST_PEOPLE = 3, 200
#: After dropping this many games running, a person is seated no more.
DROPS_IN_A_ROW = 2


@dataclass(frozen=True)
class LeagueInfo:
    """The fields are those of the stored league."""

    id: int
    game: str
    options: Mapping[str, object]
    #: As its organiser typed it. `league_label` gives the name to show.
    name: str
    organiser_id: int | None
    guild_id: int
    channel_id: int
    locale: str
    status: Literal["signup", "running", "ended"]
    pairing: Literal["mixed", "standing"]
    round: int
    rounds: int
    #: The most seats at a table, the hours for a turn, and each person's days of holiday.
    seats: int
    clock: int
    holiday: int
    #: Since when Discord has refused its threads.
    barred_at: datetime | None = None

    @property
    def duplicate(self) -> bool:
        return GAMES[self.game].team


@dataclass(frozen=True)
class Entry:
    #: None, with an empty name, for someone who has been forgotten.
    person: int | None
    name: str
    active: bool
    place: int
    points: int
    played: int
    wins: int
    drops: int
    #: The mean of their opponents' points.
    opposition: int
    holiday_left: int
    #: Whether they have a game to play in this round, and its address once it is open.
    seated: bool = False
    table_url: str = ""


@dataclass(frozen=True)
class Standings:
    league: LeagueInfo
    #: The best first.
    entries: Sequence[Entry]
    #: Of the present round: all its tables, and those that have not ended.
    tables: int = 0
    unfinished: int = 0

    def entry_of(self, person: int | None) -> Entry | None:
        return next((entry for entry in self.entries if person and entry.person == person), None)


def league_label(league: LeagueInfo, say: Language) -> str:
    """For controls and pictures. One that nobody has named goes by its game and its unique number."""
    presenter = PRESENTERS[league.game]
    game = say(presenter.short_title or presenter.title)
    return league.name or say("{game} League {number}", game=game, number=league.id)


def league_name(league: LeagueInfo, say: Language) -> str:
    """The same for running text."""
    return f"**{plain(league_label(league, say))}**"


def table_name(league: LeagueInfo, round_number: int, table: int, say: Language) -> str:
    """Also its thread's."""
    label = league_label(league, say)
    return say("{league}, round {round}, table {number}", league=label, round=round_number, number=table)


def entry_label(entry: Entry, say: Language) -> str:
    name = entry.name or say("A former player")
    return name if entry.active or not entry.name else say("{name} (left)", name=name)
