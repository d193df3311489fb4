"""Every way that the turn can end, with its chance: card by card, merging the cases that stand alike.

Where there are too many to follow within a press, the rest is a stratified sample with a fixed seed.
"""

from collections import defaultdict
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from rules.iberia.danger import draws
from rules.iberia.danger.draws import Deck, Step
from rules.iberia.danger.results import Board, Results
from rules.iberia.events import Ending
from rules.iberia.position import Position

#: The work allowed for following every case, in cards turned, and what an event of the engine counts for.
_EXHAUSTIVE = 24_000
_EVENT = 2
#: The cases sampled at each card, shared among the numbers of epidemics by their chances.
_SAMPLES, _FEWEST_SAMPLES = 1200, 100
#: Past this much work, as with long chains on every card, the samples are halved.
_SLOW = 2 * _EXHAUSTIVE

#: The board, the cities that have broken out this turn, and the infection deck.
_Case = tuple[Board, frozenset[str], Deck]
#: A case, the cards to turn in it, and the chance of each.
_Branches = tuple[_Case, list[str], float]


class Outcome(NamedTuple):
    broken: frozenset[str]
    ending: Ending | None = None
    #: The infection card on which the game is lost.
    fatal_card: str | None = None


class Outcomes:
    def __init__(self, position: Position) -> None:
        self.chances: dict[Outcome, float] = defaultdict(float)
        self.sampled = False
        self.results = Results(position)
        self.before_cards = self.results.before_cards()
        self._turned = 0
        self._random = Random(0)
        deck = Deck.of(position)
        ending: Ending | None = "cards" if draws.out_of_cards(position) else None
        for chance, steps in draws.schedules(position):
            cases: dict[_Case, float] = defaultdict(float)
            for share, board, broken, lost in self.before_cards:
                if lost or not steps:
                    self.chances[Outcome(broken, lost or ending)] += chance * share
                else:
                    cases[board, broken, deck] += chance * share
            samples = max(_FEWEST_SAMPLES, round(_SAMPLES * chance))
            for number, step in enumerate(steps, 1):
                if step == "intensify":
                    cases = {(*case[:2], case[2].intensified()): share for case, share in cases.items()}
                else:
                    cases = self._turn_card(cases, step, samples, last=number == len(steps))

    @property
    def complete(self) -> bool:
        """Whether an outcome that is not listed is impossible."""
        return self.results.every_choice and not self.sampled

    def _turn_card(
        self, cases: dict[_Case, float], step: Step, samples: int, *, last: bool
    ) -> dict[_Case, float]:
        branches: list[_Branches] = []
        for case, chance in cases.items():
            board, broken, deck = case
            cards = deck.cards(step)
            each = chance / len(cards)
            if last:
                # No later card can build on this one's cubes, so only one that may do harm is tried.
                tried = [
                    card for pair in enumerate(board.cubes) for card in cards & self.results.risky(*pair)
                ]
                if len(tried) < len(cards):
                    self.chances[Outcome(broken)] += each * (len(cards) - len(tried))
            else:
                tried = list(cards)
            if tried:
                # A set's order differs between processes, and the sample must not.
                branches.append((case, sorted(tried), each))
        count = sum([len(cards) for _, cards, _ in branches])
        followed = None
        if count <= samples or self._work + count <= _EXHAUSTIVE:
            followed = self._follow(branches, step, last=last, limited=count > samples)
        if followed is None:
            self.sampled = True
            if self._work > _SLOW:
                samples //= 2
            followed = self._follow(list(self._sample(branches, samples)), step, last=last, limited=False)
            assert followed is not None
        following, ended = followed
        for outcome, chance in ended.items():
            self.chances[Outcome(*outcome)] += chance
        return following

    @property
    def _work(self) -> int:
        return self._turned + _EVENT * self.results.work

    def _follow(
        self, branches: list[_Branches], step: Step, *, last: bool, limited: bool
    ) -> tuple[dict[_Case, float], dict[tuple[frozenset[str], Ending | None, str | None], float]] | None:
        """The cases that go on and the outcomes of the others, or None if the work allowed ran out."""
        following: dict[_Case, float] = defaultdict(float)
        ended: dict[tuple[frozenset[str], Ending | None, str | None], float] = defaultdict(float)
        results, epidemic = self.results, step == "epidemic"
        for (board, before, deck), cards, chance in branches:
            if limited and self._work > _EXHAUSTIVE:
                return None
            self._turned += len(cards)
            for card in cards:
                for share, cubes, tokens, outbreaks, newly, ending in results.of_card(board, card, epidemic):
                    broken = before | newly if newly else before
                    if ending or last:
                        ended[broken, ending, card if ending else None] += chance * share
                        continue
                    colours = list(board.cubes)
                    colours[results.colour_of[card]] = cubes
                    after = Board(tuple(colours), tokens, board.outbreaks + outbreaks)
                    following[after, broken, deck.turned(step, card)] += chance * share
        return following, ended

    def _sample(self, branches: list[_Branches], samples: int) -> Iterator[_Branches]:
        """Lay the chances end to end, cut them into equal parts, and take one card at random from each."""
        part = sum([len(cards) * each for _, cards, each in branches]) / samples
        points = (part * (number + self._random.random()) for number in range(samples))
        point, start = next(points, None), 0.0
        for case, cards, each in branches:
            end, taken = start + len(cards) * each, []
            while point is not None and point < end:
                taken.append(cards[min(int((point - start) / each), len(cards) - 1)])
                point = next(points, None)
            if taken:
                yield case, taken, part
            start = end
