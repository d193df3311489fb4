"""`/stats`: one game's page, with a person's record above their server's."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from babel.dates import format_timedelta

from render import PRESENTERS
from render.controls import chunks
from render.screen import BUTTONS_IN_A_ROW, Act, Button, Screen, Verb
from render.text.language import Language
from render.text.markup import mention, plain
from rules import GAMES

_LEADERS = 10


class Plays(NamedTuple):
    #: None for a game that has no difficulties.
    difficulty: str | None
    plays: int
    wins: int


class Best(NamedTuple):
    person: int
    name: str
    score: int


class Rating(NamedTuple):
    person: int
    name: str
    points: int
    #: Of the games that were rated.
    plays: int
    wins: int


@dataclass(frozen=True)
class Record:
    plays: Sequence[Plays]
    best: Sequence[Best]
    #: The median time to move, in seconds.
    usual_wait: float | None


@dataclass(frozen=True)
class Statistics:
    game: str
    person: int
    own: Record
    server: Record | None = None
    #: The server's, the best first.
    ratings: Sequence[Rating] = ()


def page(statistics: Statistics, say: Language) -> Screen:
    own = [say("**Your record, on every server**"), *_record(statistics.own, statistics.game, say, own=True)]
    panels = [own + _own_rating(statistics, say)]
    if statistics.server:
        server = [
            say("**This server's record**"),
            *_record(statistics.server, statistics.game, say, own=False),
        ]
        panels.append(server + _leaders(statistics.ratings, say))
    games = [
        Button(say(presenter.title), Act(Verb.STATS, key), "main" if key == statistics.game else "plain")
        for key, presenter in PRESENTERS.items()
    ]
    return Screen(
        say("**Statistics for {game}**", game=say(PRESENTERS[statistics.game].title)),
        tuple("\n".join(lines) for lines in panels),
        rows=tuple(chunks(games, BUTTONS_IN_A_ROW)),
    )


def _record(record: Record, key: str, say: Language, *, own: bool) -> list[str]:
    game, presenter = GAMES[key], PRESENTERS[key]
    plays = sum(count.plays for count in record.plays)
    if not plays:
        lines = [say("No game has been finished yet.")]
    elif own or game.team:
        lines = [_won(record.plays, say)]
    else:
        lines = [say.plural("{count} game", "{count} games", plays)]
    for difficulty in game.difficulties if own or game.team else ():
        if counts := [count for count in record.plays if count.difficulty == difficulty]:
            label = say(presenter.difficulty_labels.get(difficulty, difficulty))
            lines.append("- " + say("{difficulty}: {record}", difficulty=label, record=_won(counts, say)))
    if record.best:
        # A team's score is no one person's.
        scores = (
            str(b.score) if own or game.team else say("{score} by {name}", score=b.score, name=_name(b))
            for b in record.best
        )
        lines.append(say(presenter.best_scores, scores=say.series(scores)))
    if record.usual_wait is not None:
        # A high threshold keeps 90 minutes from becoming 2 hours.
        time = format_timedelta(max(round(record.usual_wait), 1), threshold=2, locale=say.code)
        lines.append(say("Usual time to move: {time}.", time=time))
    return lines


def _won(counts: Sequence[Plays | Rating], say: Language) -> str:
    plays, wins = sum(count.plays for count in counts), sum(count.wins for count in counts)
    return say.plural(
        "{count} game, {wins} won ({share}%)",
        "{count} games, {wins} won ({share}%)",
        plays,
        wins=wins,
        share=round(100 * wins / plays),
    )


def _name(entry: Best | Rating) -> str:
    return plain(entry.name) or mention(entry.person)


def _place(rating: Rating, ratings: Sequence[Rating]) -> int:
    return 1 + sum(other.points > rating.points for other in ratings)


def _own_rating(statistics: Statistics, say: Language) -> list[str]:
    ratings = statistics.ratings
    return [
        say(
            "Your rating here is {points}: place {place} of {count}.",
            points=rating.points,
            place=_place(rating, ratings),
            count=len(ratings),
        )
        for rating in ratings
        if rating.person == statistics.person
    ]


def _leaders(ratings: Sequence[Rating], say: Language) -> list[str]:
    lines = [
        say(
            "**{place}. {name}:** {points}, from {record}",
            place=_place(rating, ratings),
            name=_name(rating),
            points=rating.points,
            record=_won([rating], say),
        )
        for rating in ratings[:_LEADERS]
    ]
    return ["", say("**Ratings**"), *lines] if lines else []
