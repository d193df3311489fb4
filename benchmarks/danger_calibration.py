"""The danger map's chances against what the real decks then do.

    python -m benchmarks.danger_calibration [--games 2000]

The tests' simple team plays games of every size and difficulty, half of them with challenges. A forecast is
made from a spectator's view once a turn: at End turn or, every third turn, at a stop after it. The rest of
that turn is then played on a copy of the real game, hidden order included, with no event card and with no
loss to cut it short: leaving out the turns that lose would hide the worst draws. Patients and knock-on are
left in.

Forecasts within a game depend on each other, so z, the gap in standard errors, treats a game as one sample.
A surprise is an outbreak that was called impossible, or a certain one that did not come.
"""

from argparse import ArgumentParser
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from math import sqrt

from rules.contract import Event, Move
from rules.iberia.components import COLOURS, EPIDEMIC
from rules.iberia.danger import Danger, danger
from rules.iberia.events import (
    CardsDrawn,
    CubeAdded,
    EpidemicStruck,
    InfectionDrawn,
    Outbreak,
    PatientFled,
    PatientMoved,
    TokenSpent,
)
from rules.iberia.game import Iberia
from rules.iberia.moves import EndTurn, Look, PlayEvent
from rules.iberia.pending import PassingTurn, Playing, Spreading
from rules.iberia.position import Position
from rules.iberia.state import State
from tests.rules.iberia.team import team

#: The game's seed, what the table knew, and what followed.
Sample = tuple[int, Position, list[Event]]
GAME = Iberia()
EDGES = (0.02, 0.05, 0.1, 0.2, 0.4, 0.7)
BANDS = ("0", "0-2%", "2-5%", "5-10%", "10-20%", "20-40%", "40-70%", "70-100%", "100%")
DRAWN, EPIDEMICS = "A city is drawn", "An epidemic is drawn"
OUTBREAKS = ("Its card breaks it out, base game", "Its card breaks it out, with challenges")
#: Among thirty bands, one gap this wide comes by luck in about one run of seventy.
WIDEST_GAP = 3.5


@dataclass
class Band:
    forecasts: int = 0
    predicted: float = 0
    observed: int = 0
    #: Observed less predicted, by game.
    gaps: dict[int, float] = field(default_factory=lambda: defaultdict(float))

    @property
    def z(self) -> float:
        spread = sqrt(sum(gap**2 for gap in self.gaps.values()))
        return (self.observed - self.predicted) / spread if spread else 0


@dataclass
class Tally:
    tables: dict[str, dict[str, Band]] = field(default_factory=lambda: defaultdict(lambda: defaultdict(Band)))
    counts: Counter[str] = field(default_factory=Counter)

    def note(self, table: str, game: int, chance: Fraction, *, happened: bool) -> None:
        share = chance.numerator / chance.denominator
        name = "0" if not share else "100%" if share == 1 else BANDS[1 + bisect_right(EDGES, share)]
        band = self.tables[table][name]
        band.forecasts += 1
        band.predicted += share
        band.observed += happened
        band.gaps[game] += happened - share

    def misses(self, table: str) -> list[str]:
        """What is called impossible or certain has no margin at all."""
        return [
            name
            for name, band in sorted(self.tables[table].items())
            if (band.observed != band.predicted if name in ("0", "100%") else abs(band.z) > WIDEST_GAP)
        ]


def moments(seed: int) -> Iterator[State]:
    """The states of one game that get a forecast."""
    options = {
        "difficulty": ("introductory", "standard", "heroic")[seed % 3],
        "pauses": "smart" if seed % 5 else "always",
        "patients": seed // 4 % 8 == 7,
        "diseases": 4 if seed // 4 % 2 else 0,
    }
    state, looked, stops = GAME.setup(2 + seed % 4, seed, **options), 0, 0
    while GAME.waiting(state):
        position = state.position
        # The team has no view on tokens or fleeing patients.
        seat, move = (_first_answer if isinstance(position.pending[-1], Spreading) else team)(GAME, state)
        # The team never looks ahead by itself, and known cards are a case of their own.
        scientist = position.players[seat].role == "scientist"
        if scientist and position.turn > looked and Look() in GAME.moves(state, seat):
            move, looked = Look(), position.turn
        stops = stops + 1 if PassingTurn() in position.pending else 0
        sampled = stops == 1 + seed // 5 % 3 if position.turn % 3 == 0 else isinstance(move, EndTurn)
        if sampled and not any(isinstance(step, Playing) for step in position.pending):
            yield state
        GAME.apply(state, seat, move)


def _first_answer(game: Iberia, state: State) -> tuple[int, Move]:
    seat = game.waiting(state)[0]
    moves = [move for move in game.moves(state, seat) if not move.aside and not isinstance(move, PlayEvent)]
    return seat, EndTurn() if EndTurn() in moves else moves[0]


def rest_of_turn(real: State) -> list[Event]:
    state, events = GAME.copy(real), []
    position = state.position
    position.outbreaks, position.cube_supply = -1000, dict.fromkeys(COLOURS, 1000)
    while position.turn == real.position.turn and GAME.waiting(state):
        events += GAME.apply(state, *_first_answer(GAME, state))
    return events


def samples(games: int) -> Iterator[Sample]:
    for seed in range(games):
        for state in moments(seed):
            yield seed, GAME.view(state, None).position, rest_of_turn(state)


def _knock_on(position: Position, events: list[Event], city: str) -> bool:
    """Whether anything but the city's own cards had a say in what they did."""
    regions = position.box.regions_at[city]
    card, first_to_break, touched, had_a_say = None, None, False, False
    for event in events:
        if isinstance(event, InfectionDrawn | EpidemicStruck):
            card, first_to_break = event.city, None
            had_a_say |= touched and card == city
        elif isinstance(event, Outbreak):
            # Yellow fever can break out a neighbouring port, which sends the fourth cube back.
            first_to_break = first_to_break or event.city
            had_a_say |= card == city == event.city != first_to_break
        elif isinstance(event, TokenSpent):
            touched |= card != city and event.region in regions
        elif isinstance(event, PatientMoved | PatientFled):
            touched |= city in (event.origin, event.city)
        elif isinstance(event, CubeAdded):
            touched |= card != city and event.city == city
    return had_a_say


def calibrate(played: Iterable[Sample], forecast: Callable[[Position], Danger] = danger) -> Tally:
    tally = Tally()
    for seed, position, events in played:
        said = forecast(position)
        drawn, broken, card = set(), set(), None
        for event in events:
            if isinstance(event, InfectionDrawn | EpidemicStruck):
                drawn.add(card := event.city)
            elif isinstance(event, Outbreak):
                tally.counts[
                    "outbreaks by the city's own card" if event.city == card else "other outbreaks"
                ] += 1
                broken |= {event.city} & {card}
        outbreaks = OUTBREAKS[bool(position.diseases)]
        for threat in said.threats:
            tally.note(DRAWN, seed, threat.drawn, happened=threat.city in drawn)
            tally.note(outbreaks, seed, threat.outbreak, happened=threat.city in broken)
            if threat.outbreak == (threat.city not in broken):
                explained = _knock_on(position, events, threat.city)
                tally.counts["surprises with knock-on" if explained else "surprises without"] += 1
        if said.draw_ahead:
            struck = any(isinstance(event, CardsDrawn) and EPIDEMIC in event.cards for event in events)
            tally.note(EPIDEMICS, seed, said.epidemic, happened=struck)
        tally.counts.update(
            {
                "forecasts": 1,
                "after the draw": not said.draw_ahead,
                "with known cards": bool(position.foreseen),
                "in a Good Season": position.good_season,
            }
        )
    return tally


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    games = parser.parse_args().games
    tally = calibrate(samples(games))
    print(f"{games} games:", ", ".join(f"{count} {name}" for name, count in tally.counts.items()))
    for table in (DRAWN, EPIDEMICS, *OUTBREAKS):
        print(f"\n{table}\n{'band':>8} {'forecasts':>10} {'predicted':>10} {'observed':>9} {'z':>6}")
        bands = tally.tables[table]
        for name in filter(bands.__contains__, BANDS):
            band = bands[name]
            print(f"{name:>8} {band.forecasts:10} {band.predicted:10.1f} {band.observed:9} {band.z:6.1f}")
        predicted = sum(band.predicted for band in bands.values())
        print(f"{'all':>8} {'':10} {predicted:10.1f} {sum(band.observed for band in bands.values()):9}")
        misses = tally.misses(table)
        print(f"Off in these bands: {', '.join(misses)}." if misses else "Calibrated in every band.")


if __name__ == "__main__":
    main()
