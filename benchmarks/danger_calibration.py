"""The danger map's chances against what the real decks then do.

    python -m benchmarks.danger_calibration [--games 240]

The tests' simple team plays games of every size and difficulty: a quarter each with no challenge, diseases,
patients, and both. A forecast is made from a spectator's view once a turn: at End turn or, every third turn,
at a stop after it. The rest of that turn is then played on a copy of the real game, hidden order included,
with no event card. The computer player chooses tokens and patients, by its own evaluation and not the
forecast's. Draws are counted on a second copy that cannot be lost, since their chances assume that.

Forecasts within a game depend on each other, so z, the gap in standard errors, treats a game as one sample.
"""

from argparse import ArgumentParser
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from math import sqrt
from statistics import quantiles
from time import process_time

from bot.ai import choose
from rules.contract import Event, Move
from rules.iberia.components import COLOURS, EPIDEMIC
from rules.iberia.danger import Danger, danger
from rules.iberia.danger.certainty import sure_harm
from rules.iberia.events import CardsDrawn, EpidemicStruck, GameEnded, InfectionDrawn, Outbreak, Overrun
from rules.iberia.game import Iberia
from rules.iberia.moves import EndTurn, Look, PlayEvent
from rules.iberia.pending import Acting, MovingPatients, PassingTurn, Playing, Spreading
from rules.iberia.position import Position
from rules.iberia.state import State
from tests.rules.iberia.team import team

#: The game's seed, what the table knew, what followed, and what would have if the game could not be lost.
Sample = tuple[int, Position, list[Event], list[Event]]
GAME = Iberia()
EDGES = (0.02, 0.05, 0.1, 0.2, 0.4, 0.7)
BANDS = ("0", "0-2%", "2-5%", "5-10%", "10-20%", "20-40%", "40-70%", "70-100%", "100%")
DRAWN, EPIDEMICS = "A city is drawn", "An epidemic is drawn"
OUTBREAKS = ("A city breaks out, base game", "A city breaks out, with challenges")
ANY_OUTBREAK, LOSS = "At least one outbreak", "The game is lost"
TABLES = (LOSS, ANY_OUTBREAK, *OUTBREAKS, DRAWN, EPIDEMICS)
#: Among forty bands, one gap this wide comes by luck in about one run of fifty.
WIDEST_GAP = 3.5


@dataclass
class Band:
    forecasts: int = 0
    predicted: float = 0
    observed: int = 0
    variance: float = 0
    #: Observed less predicted, by game.
    gaps: dict[int, float] = field(default_factory=lambda: defaultdict(float))

    @property
    def z(self) -> float:
        # The gaps understate the spread of a rare event that never came, so its own variance is the floor.
        spread = sqrt(max(self.variance, sum(gap**2 for gap in self.gaps.values())))
        return (self.observed - self.predicted) / spread if spread else 0


@dataclass
class Tally:
    tables: dict[str, dict[str, Band]] = field(default_factory=lambda: defaultdict(lambda: defaultdict(Band)))
    counts: Counter[str] = field(default_factory=Counter)
    #: CPU time of each forecast.
    seconds: list[float] = field(default_factory=list)

    def note(self, table: str, game: int, chance: Fraction, *, happened: bool) -> None:
        share = chance.numerator / chance.denominator
        name = "0" if not share else "100%" if share == 1 else BANDS[1 + bisect_right(EDGES, share)]
        band = self.tables[table][name]
        band.forecasts += 1
        band.predicted += share
        band.observed += happened
        band.variance += share * (1 - share)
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
        "patients": seed // 8 % 2 == 1,
        "diseases": 4 if seed // 4 % 2 else 0,
    }
    state, looked, stops = GAME.setup(2 + seed % 4, seed, **options), 0, 0
    while GAME.waiting(state):
        position = state.position
        seat, move = _answer(state) if _about_cubes(position) else team(GAME, state)
        # The team never looks ahead by itself, and known cards are a case of their own.
        scientist = position.players[seat].role == "scientist"
        if scientist and position.turn > looked and Look() in GAME.moves(state, seat):
            move, looked = Look(), position.turn
        stops = stops + 1 if PassingTurn() in position.pending else 0
        sampled = stops == 1 + seed // 5 % 3 if position.turn % 3 == 0 else isinstance(move, EndTurn)
        if sampled and not any(isinstance(step, Playing) for step in position.pending):
            yield state
        GAME.apply(state, seat, move)


def _about_cubes(position: Position) -> bool:
    return isinstance(position.pending[-1], Spreading | MovingPatients)


def _answer(state: State) -> tuple[int, Move]:
    """Takes no action and plays no event card."""
    seat = GAME.waiting(state)[0]
    if _about_cubes(state.position) and (move := choose("iberia", GAME.view(state, seat), 0, "casual").move):
        return seat, move
    return _first_answer(state)


def _first_answer(state: State) -> tuple[int, Move]:
    seat = GAME.waiting(state)[0]
    moves = [move for move in GAME.moves(state, seat) if not move.aside and not isinstance(move, PlayEvent)]
    return seat, EndTurn() if EndTurn() in moves else moves[0]


def rest_of_turn(real: State, *, can_lose: bool) -> list[Event]:
    state, events = GAME.copy(real), []
    position = state.position
    if not can_lose:
        position.outbreaks, position.cube_supply = -1000, dict.fromkeys(COLOURS, 1000)
    while position.turn == real.position.turn and GAME.waiting(state):
        events += GAME.apply(state, *(_answer if can_lose else _first_answer)(state))
    return events


def samples(seeds: Iterable[int]) -> Iterator[Sample]:
    for seed in seeds:
        for state in moments(seed):
            known = GAME.view(state, None).position
            yield seed, known, rest_of_turn(state, can_lose=True), rest_of_turn(state, can_lose=False)


def calibrate(played: Iterable[Sample], forecast: Callable[[Position], Danger] = danger) -> Tally:
    tally = Tally()
    for seed, position, events, unlost in played:
        began = process_time()
        said = forecast(position)
        tally.seconds.append(process_time() - began)
        drawn = {event.city for event in unlost if isinstance(event, InfectionDrawn | EpidemicStruck)}
        broken = {event.city for event in events if isinstance(event, Outbreak | Overrun)}
        lost = any(isinstance(event, GameEnded) for event in events)
        tally.note(LOSS, seed, said.loss, happened=lost)
        tally.note(ANY_OUTBREAK, seed, said.outbreak, happened=bool(broken))
        outbreaks = OUTBREAKS[bool(position.diseases) or position.options.patients]
        for threat in said.threats:
            tally.note(DRAWN, seed, threat.drawn, happened=threat.city in drawn)
            tally.note(outbreaks, seed, threat.outbreak, happened=threat.city in broken)
        if isinstance(position.pending[-1], Acting) and (harm := sure_harm(position)):
            came = lost or (not harm.loss and any(isinstance(event, Overrun) for event in events))
            tally.counts.update({"warnings at End turn": 1, "false warnings": not came})
        if said.draw_ahead:
            struck = any(isinstance(event, CardsDrawn) and EPIDEMIC in event.cards for event in unlost)
            tally.note(EPIDEMICS, seed, said.epidemic, happened=struck)
        tally.counts.update(
            {
                "forecasts": 1,
                "sampled": said.sampled,
                "after the draw": not said.draw_ahead,
                "with known cards": bool(position.foreseen),
                "in a Good Season": position.good_season,
            }
        )
    return tally


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=240)
    games = parser.parse_args().games
    tally = calibrate(samples(range(games)))
    print(f"{games} games:", ", ".join(f"{count} {name}" for name, count in tally.counts.items()))
    cuts = [round(1000 * cut) for cut in (*quantiles(tally.seconds, n=100), max(tally.seconds))]
    print(f"Time of a forecast: median {cuts[49]} ms, 95th percentile {cuts[94]}, most {cuts[-1]}.")
    for table in TABLES:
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
