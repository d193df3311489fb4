"""The chart of a finished game: prestige by round and by source."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from render.canvas.palette import DANGER, Rgb
from render.canvas.seats import seats
from render.notredame.names import BOROUGHS, SOURCES
from render.notredame.picture.pieces import ROOFS
from render.records.score_chart import Look, ScoreChart, Scorer
from render.records.turns import TurnsSeenBy
from render.screen import Picture
from render.text.language import Language
from rules.notredame.position import Source, View

_LOOKS: dict[Source, tuple[str, Rgb]] = {
    "residence": ("residence", ROOFS["residence"]),
    "messages": ("coach_house", ROOFS["bank"]),
    "donations": ("bell", ROOFS["school"]),
    "cathedral": ("notre_dame", ROOFS["friend"]),
    "persons": ("hostess", ROOFS["hotel"]),
    "park": ("park", ROOFS["park"]),
    "plague": ("rat", DANGER),
}


class Career(NamedTuple):
    seat: int
    borough: int
    #: Prestige at the set-up, and after each round.
    totals: list[int]
    sources: Mapping[Source, int]


def chapter(view: View, say: Language) -> str:
    return say("Round {number}", number=view.position.round)


def careers(seen_by: TurnsSeenBy[View]) -> list[Career]:
    """The winner first. Prestige is secret during play, so each seat's comes from its own views."""
    end = seen_by(None)[-1].view.position
    assert end.final is not None
    found = []
    for seat in sorted(range(len(end.players)), key=end.ranks().__getitem__):
        as_round_began: dict[int, int] = {}
        for turn in seen_by(seat):
            as_round_began.setdefault(turn.view.position.round, turn.view.secrets.total)
        totals = [*as_round_began.values(), sum(end.final[seat].values())]
        found.append(Career(seat, end.players[seat].borough, totals, end.final[seat]))
    return found


def chart(seen_by: TurnsSeenBy[View], names: Sequence[str], say: Language) -> Picture:
    ranked = careers(seen_by)
    return Picture.of(_alt(ranked, names, say), _draw, ranked, names, say=say)


def _alt(ranked: Sequence[Career], names: Sequence[str], say: Language) -> str:
    parts = [say("A chart of prestige by round and source.")]
    for career in ranked:
        figures = say.series(map(str, career.totals[1:]))
        parts.append(say("{name} after each round: {figures}.", name=names[career.seat], figures=figures))
    for career in ranked:
        sources = [
            say("{source} {prestige}", source=say(label), prestige=prestige)
            for source, label in SOURCES.items()
            if (prestige := career.sources.get(source))
        ]
        if sources:
            parts.append(
                say("{name} by source: {figures}.", name=names[career.seat], figures=say.series(sources))
            )
    return " ".join(parts)


def _draw(ranked: Sequence[Career], names: Sequence[str], say: Language) -> bytes:
    table, rounds = seats(names, say), len(ranked[0].totals) - 1
    scorers = [
        Scorer(
            seat, table[seat]._replace(letter=BOROUGHS[borough]), totals, [sources.get(s, 0) for s in SOURCES]
        )
        for seat, borough, totals, sources in ranked
    ]
    return ScoreChart(
        say("Notre Dame"),
        say("Prestige by round"),
        say("Prestige by source"),
        {number: str(number) for number in range(1, rounds + 1)},
        say("round"),
        [Look(say(label), f"notredame/{_LOOKS[s][0]}", _LOOKS[s][1]) for s, label in SOURCES.items()],
    ).png(scorers)
