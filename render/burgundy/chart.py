"""The chart of a finished game: the running score by round, and the final one by source."""

from collections.abc import Sequence
from typing import NamedTuple

from render.burgundy.names import KINDS, TITLE
from render.burgundy.picture import pieces
from render.burgundy.picture.tiles import KIND_COLOURS
from render.canvas.palette import SEPIA
from render.canvas.seats import seats
from render.records.score_chart import Look, ScoreChart, Scorer
from render.records.turns import TurnsSeenBy
from render.screen import Picture
from render.text.language import N_, Language
from rules.burgundy import events
from rules.burgundy.components import PHASES, ROUNDS_IN_A_PHASE
from rules.burgundy.position import View
from rules.burgundy.scoring import score, standing, tally
from rules.contract import Event

SOURCES = {
    "areas": Look(N_("Areas"), "burgundy/building", KIND_COLOURS["castle"]),
    "bonuses": Look(N_("Colour bonuses"), "trophy", pieces.GOODS[2]),
    "animals": Look(N_("Animals"), "burgundy/animal", (98, 146, 44)),
    "sales": Look(N_("Goods sold"), "burgundy/ship", KIND_COLOURS["ship"]),
    "watchtowers": Look(N_("Watchtowers"), "burgundy/watchtower", KIND_COLOURS["mine"]),
    "knowledge": Look(KINDS["knowledge"], "burgundy/knowledge", pieces.POINTS),
    "leftovers": Look(N_("Left over"), "burgundy/bank", SEPIA),
}
_Scoring = events.FilledArea | events.WonBonus | events.ScoredAnimals | events.SoldGoods | events.Gained
_SOURCE_OF: dict[type[Event], str] = {
    events.FilledArea: "areas",
    events.WonBonus: "bonuses",
    events.ScoredAnimals: "animals",
    events.SoldGoods: "sales",
    events.Gained: "watchtowers",
}


class Career(NamedTuple):
    seat: int
    #: The running score at the set-up, and after each round.
    totals: list[int]
    sources: dict[str, int]


def chapter(view: View, say: Language) -> str:
    position = view.position
    if position.stage == "choosing":
        return say("Choosing estates")
    return say("Phase {phase}, round {number}", phase=PHASES[position.phase], number=position.round)


def careers(seen_by: TurnsSeenBy[View]) -> list[Career]:
    """The winner first."""
    turns = seen_by(None)
    end = turns[-1].view.position
    found = []
    for seat in standing(end):
        as_round_began: dict[tuple[int, int], int] = {}
        sources = dict.fromkeys(SOURCES, 0)
        for turn in turns:
            position = turn.view.position
            if position.round:
                as_round_began.setdefault((position.phase, position.round), score(position.players[seat]))
            for event in turn.events:
                if isinstance(event, _Scoring) and event.seat == seat:
                    sources[_SOURCE_OF[type(event)]] += event.points
        final = tally(end.players[seat])
        sources |= {"knowledge": final.knowledge, "leftovers": final.goods + final.silver + final.workers}
        found.append(Career(seat, [*as_round_began.values(), sum(final)], sources))
    return found


def chart(seen_by: TurnsSeenBy[View], names: Sequence[str], say: Language) -> Picture:
    ranked = careers(seen_by)
    return Picture.of(_alt(ranked, names, say), _draw, ranked, names, say=say)


def _alt(ranked: Sequence[Career], names: Sequence[str], say: Language) -> str:
    parts = [say("A chart of points by round and source.")]
    for career in ranked:
        figures = say.series(map(str, career.totals[ROUNDS_IN_A_PHASE::ROUNDS_IN_A_PHASE]))
        parts.append(say("{name} after each phase: {figures}.", name=names[career.seat], figures=figures))
    for career in ranked:
        sources = [
            say("{source} {points}", source=say(SOURCES[source].label), points=points)
            for source, points in career.sources.items()
            if points
        ]
        if sources:
            parts.append(
                say("{name} by source: {figures}.", name=names[career.seat], figures=say.series(sources))
            )
    return " ".join(parts)


def _draw(ranked: Sequence[Career], names: Sequence[str], say: Language) -> bytes:
    table = seats(names, say)
    return ScoreChart(
        say(TITLE),
        say("Points by round"),
        say("Points by source"),
        {number * ROUNDS_IN_A_PHASE: letter for number, letter in enumerate(PHASES, 1)},
        say("end of phase"),
        [look._replace(label=say(look.label)) for look in SOURCES.values()],
    ).png([Scorer(seat, table[seat], totals, [*sources.values()]) for seat, totals, sources in ranked])
