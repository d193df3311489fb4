"""What the patients, or one card, do to a board. The engine works out each result once."""

from collections.abc import Hashable
from typing import NamedTuple

from rules.iberia import diseases
from rules.iberia.components import COLOURS, CUBES_IN_A_CITY
from rules.iberia.danger import trials
from rules.iberia.events import Ending
from rules.iberia.pending import Spreading
from rules.iberia.position import Position

#: One colour's cubes, by city.
Cubes = frozenset[tuple[str, int]]
Tokens = frozenset[tuple[int, int]]
#: The share of a choice that does more harm than another. It is not 0, since the players may still make it.
_UNLIKELY = 1e-9
#: How many ways of answering are followed at once, for the patients' moves and for a card's tokens.
_PATIENT_WAYS, _TOKEN_WAYS = 24, 8


class Board(NamedTuple):
    #: In the order of `COLOURS`.
    cubes: tuple[Cubes, ...]
    tokens: Tokens
    outbreaks: int


class Result(NamedTuple):
    #: Among the results of the players' choices.
    share: float
    board: Board
    broken: frozenset[str]
    ending: Ending | None


class CardResult(NamedTuple):
    """Only the cubes of the card's colour, and the outbreaks that it added."""

    share: float
    cubes: Cubes
    tokens: Tokens
    outbreaks: int
    broken: frozenset[str]
    ending: Ending | None


class Results:
    def __init__(self, position: Position) -> None:
        #: The engine's events and trials so far: a measure of time that is the same on every machine.
        self.work = 0
        #: False once a choice of the players has been left untried.
        self.every_choice = True
        self.colour_of = {name: COLOURS.index(city.colour) for name, city in position.box.cities.items()}
        self._first = trials.first_trial(position)
        self._in_all = {c: position.cube_supply[c] + sum(position.cubes[c].values()) for c in COLOURS}
        self._cholera = COLOURS.index("blue") if "blue" in position.diseases else None
        self._known: dict[Hashable, tuple[list[CardResult], int]] = {}
        self._risky: dict[tuple[int, Cubes], frozenset[str]] = {}
        self._reach = [
            {
                name: {name, *diseases.fever_ports(position, name, colour)}
                for name, city in position.box.cities.items()
                if city.colour == colour
            }
            for colour in COLOURS
        ]

    def before_cards(self) -> list[Result]:
        """After the patients, and any cubes that were on their way. The likeliest is first."""
        return [
            Result(share, _board_of(trial), broken, trial.ending)
            for share, trial, broken in self._settle(self._first.copy(), _PATIENT_WAYS)
        ]

    def of_card(self, board: Board, card: str, epidemic: bool) -> list[CardResult]:
        """The likeliest is first."""
        colour = self.colour_of[card]
        key: Hashable = card, epidemic, board.cubes[colour], board.tokens
        if (known := self._known.get(key)) is None:
            known = self._known[key] = self._run(board._replace(outbreaks=0), card, epidemic)
        results, outbreaks = known
        # The marker matters only if the card could reach its limit, and other colours only to cholera.
        near_limit = board.outbreaks + outbreaks >= self._first.box.outbreaks
        if outbreaks and (near_limit or colour == self._cholera):
            others = frozenset([city for cubes in board.cubes for city, _ in cubes])
            key = key, board.outbreaks, others if colour == self._cholera else None
            if (known := self._known.get(key)) is None:
                known = self._known[key] = self._run(board, card, epidemic)
            return known[0]
        return results

    def risky(self, colour: int, cubes: Cubes) -> frozenset[str]:
        """The infection cards of a colour, less those that can neither break a city out nor lack a cube."""
        if (cards := self._risky.get((colour, cubes))) is None:
            full = {city for city, count in cubes if count >= CUBES_IN_A_CITY}
            supply = self._in_all[COLOURS[colour]] - sum([count for _, count in cubes])
            # A card places a cube in each city that it reaches, and malaria one more.
            cards = self._risky[colour, cubes] = frozenset(
                [
                    card
                    for card, reach in self._reach[colour].items()
                    if supply <= len(reach) or not full.isdisjoint(reach)
                ]
            )
        return cards

    def _run(self, board: Board, card: str, epidemic: bool) -> tuple[list[CardResult], int]:
        """With the most outbreaks in any of the results."""
        trial, colour = self._first.copy(), COLOURS[self.colour_of[card]]
        trial.cubes = dict(zip(COLOURS, map(dict, board.cubes), strict=True))
        trial.cube_supply[colour] = self._in_all[colour] - sum(trial.cubes[colour].values())
        trial.tokens, trial.outbreaks = dict(board.tokens), board.outbreaks
        trials.add_card(trial, card, epidemic=epidemic)
        results = [
            CardResult(
                share,
                frozenset(after.cubes[colour].items()),
                frozenset(after.tokens.items()),
                after.outbreaks - board.outbreaks,
                broken,
                after.ending,
            )
            for share, after, broken in self._settle(trial, _TOKEN_WAYS)
        ]
        return results, max([result.outbreaks for result in results])

    def _settle(self, first: Position, width: int) -> list[tuple[float, Position, frozenset[str]]]:
        """Answer every question. The least harmful results share the chance equally."""
        log = trials.advance(first)
        self.work += 2 + len(log)
        ways = [(first, trials.broken_out(log))]
        if not trials.unsettled(first):
            return [(1, *ways[0])]
        while any(trials.unsettled(trial) for trial, _ in ways):
            following: dict[Hashable, tuple[Position, frozenset[str]]] = {}
            for trial, broken in ways:
                if not trials.unsettled(trial):
                    following[trials.identity(trial), broken] = trial, broken
                    continue
                for answer in trials.answers(trial):
                    after = trial.copy()
                    log = trials.advance(after, answer)
                    self.work += 4 + len(log)
                    so_far = broken | trials.broken_out(log)
                    following[trials.identity(after), so_far] = after, so_far
            ways = sorted(following.values(), key=lambda way: _harm(way[0]))
            # Four patients can flee in a hundred ways, so only the best is followed.
            kept = 1 if _fleeing(ways[0][0]) else width
            self.every_choice &= len(ways) <= kept
            del ways[kept:]
        harms = [_harm(trial) for trial, _ in ways]
        best = harms.count(harms[0])
        return [(1 / best if index < best else _UNLIKELY, *way) for index, way in enumerate(ways)]


def _board_of(trial: Position) -> Board:
    cubes = tuple(frozenset(trial.cubes[colour].items()) for colour in COLOURS)
    return Board(cubes, frozenset(trial.tokens.items()), trial.outbreaks)


def _fleeing(trial: Position) -> bool:
    step = trial.pending[-1]
    return isinstance(step, Spreading) and step.fleeing


def _harm(trial: Position) -> tuple[int, ...]:
    """Losing is worst, then outbreaks, counting those about to happen, then cities with three cubes."""
    outbreaks, step = trial.outbreaks, trial.pending[-1]
    if isinstance(step, Spreading):
        cubes = trial.cubes[step.colour]
        overflowing = {city for city in step.due if cubes.get(city) == CUBES_IN_A_CITY} - set(step.chain)
        outbreaks += len(step.chain) - step.broken + step.fleeing + len(overflowing)
    counts = [count for cities in trial.cubes.values() for count in cities.values()]
    return bool(trial.ending), outbreaks, counts.count(CUBES_IN_A_CITY), counts.count(CUBES_IN_A_CITY - 1)
