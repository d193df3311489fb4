"""Corrects the network's view of plans of near equal worth, by playing the next round in sampled deals."""

from collections.abc import Sequence
from math import sqrt

from bot.ai.notredame import counting, evaluation, quick_play
from bot.ai.notredame.borough import COACH_HOUSE, count, has
from bot.ai.notredame.carriage import wanted, within
from bot.ai.notredame.evaluation import Evaluator
from bot.ai.notredame.inputs import CARD_COUNT
from bot.ai.notredame.networks import tuned
from bot.ai.notredame.quick_play import Packs
from bot.ai.notredame.rivals import CARDS_A_ROUND, UNCOUNTED, rivals_of, rounds_to_scoring
from bot.ai.notredame.round import PERSONS, Outlook, Round
from bot.ai.notredame.seat import drawn_by, set_of
from bot.ai.notredame.table import Candidate, Table
from rules.notredame.components import ROUNDS_IN_A_PERIOD
from rules.notredame.draft import DRAWN

_MOST_COMPARED, _MOST_DEALS = 8, 100
#: Of one move's candidates, so many are played on when every move must be weighed.
_MOST_A_MOVE = 3
#: By the rounds to the scoring: how many rollouts the network's own evaluation counts as, and how much
#: prestige behind a candidate is pruned at first. Before a period's last round the network errs by about 0.9,
#: since that round's persons and cards are nearly all known. Otherwise it errs by 0.3 to 0.5.
_PRIORS, _MARGINS = (22, 3, 12), (0.8, 2.1, 1.2)
_STEPS_A_DEAL = 20
#: How far, in prestige, a rival's value for a card next round may be from our estimate for this one.
_RIVAL_NOISE = 3.0
#: The chance that a rival's card collects a message, and how much each piece in the coach house adds.
_DRIVE_CHANCE, _DRIVE_CHANCE_A_PIECE = 0.1, 0.06


def best(table: Table, found: Sequence[Candidate]) -> Candidate:
    remaining, trials = _distinct(found)[:_MOST_COMPARED], _Trials(table)
    while True:
        leader = max(remaining, key=trials.worth)
        remaining = [
            other for other in remaining if trials.worth(leader) - trials.worth(other) < trials.margin
        ]
        if trials.done or all(other.move == leader.move for other in remaining):
            return leader
        trials.play(remaining)


def worths(table: Table, found: Sequence[Sequence[Candidate]]) -> list[float]:
    """Of each move, given its candidates. No move is pruned."""
    kept, trials = [_distinct(ways)[:_MOST_A_MOVE] for ways in found], _Trials(table)
    played = _distinct([candidate for ways in kept for candidate in ways])
    while len(played) > 1 and not trials.done:
        trials.play(played)
    return [max(map(trials.worth, ways)) for ways in kept]


def _distinct(found: Sequence[Candidate]) -> list[Candidate]:
    """Best first. Those of equal worth end alike, and the first of them is kept."""
    by_worth = {candidate.worth: candidate for candidate in reversed(found)}
    return [by_worth[worth] for worth in sorted(by_worth, reverse=True)]


class _Trials:
    """Every candidate gets the same deals, to cut the variance."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._dealer: _Dealer | None = None
        self._deals = 0
        to_scoring = rounds_to_scoring(table.judge.now.number)
        self._prior, self._first_margin = _PRIORS[to_scoring], _MARGINS[to_scoring]
        #: By a candidate's worth, how much better than the others it has done, beyond that.
        self._surprises: dict[float, float] = {}

    @property
    def done(self) -> bool:
        return self._deals == _MOST_DEALS or self._table.steps_left <= 0

    @property
    def margin(self) -> float:
        return self._first_margin * sqrt(self._prior / (self._deals + self._prior))

    def worth(self, candidate: Candidate) -> float:
        return candidate.worth + self._surprises.get(candidate.worth, 0) / (self._deals + self._prior)

    def play(self, candidates: Sequence[Candidate]) -> None:
        judge, self._dealer = self._table.judge, self._dealer or _Dealer(self._table)
        following, packs = self._dealer.deal()
        endings = [candidate.endings[self._deals % len(candidate.endings)] for candidate in candidates]
        surprises = [quick_play.rollout(judge, following, end.borough, packs) - end.worth for end in endings]
        luck = sum(surprises) / len(surprises)
        for candidate, surprise in zip(candidates, surprises, strict=True):
            self._surprises[candidate.worth] = self._surprises.get(candidate.worth, 0) + surprise - luck
        judge.spent[0] += following.spent[0] + _STEPS_A_DEAL
        self._deals += 1


class _Dealer:
    """Samples the next round: its persons, the packs that reach the seat, and the messages left for it."""

    def __init__(self, table: Table) -> None:
        self._table, self._random = table, table.brief.random
        view, position, now = table.view, table.view.position, table.judge.now
        self._brown = [*map(PERSONS.index, position.brown or position.box.brown)]
        self._grey = [
            *map(PERSONS.index, view.foreseen[:1] or position.grey[now.number // ROUNDS_IN_A_PERIOD])
        ]
        self._rats = [position.box.rats[person] for person in PERSONS]
        self._coming = table.judge.outlook.persons | set_of(self._brown)
        #: The seat itself, its giver, and its giver's giver.
        self._drafters = [(table.seat - step) % table.seats for step in range(DRAWN)]
        same_period = rounds_to_scoring(now.number) > 0
        self._drawn = {seat: drawn_by(view, seat) if same_period else 0 for seat in self._drafters}
        self._decks = {
            seat: [card for card in range(CARD_COUNT) if not has(drawn, card)]
            for seat, drawn in self._drawn.items()
        }
        likelihoods = (counting.likelihood_later(view),) * 2 if same_period else UNCOUNTED
        rivals = rivals_of(table.boroughs, [CARDS_A_ROUND] * table.seats, table.seat, now, likelihoods)
        self._rivals = (
            rivals._replace(donations=rivals.donations + table.judge.rivals.donations)
            if same_period
            else rivals._replace(cathedral=0)
        )
        self._drives = [self._drive(seat) for seat in table.rivals]

    def _drive(self, seat: int) -> tuple[float, list[int]]:
        """The chance that the rival collects a message before the seat's next drive, and those in reach."""
        rival, now = self._table.boroughs[seat], self._table.judge.now
        pieces = count(rival.counts, COACH_HOUSE)
        reached = wanted(rival.carriage, now) & within(rival.carriage, pieces + 1, now)
        chance = (_DRIVE_CHANCE + _DRIVE_CHANCE_A_PIECE * pieces) * (self._table.cards[seat] + 1)
        return chance, [market for market in range(len(now.reach)) if has(reached, market)]

    def deal(self) -> tuple[Evaluator, Packs]:
        table, (me, giver, second) = self._table, self._drafters
        draws = {seat: self._random.sample(deck, DRAWN) for seat, deck in self._decks.items()}
        (a, b, c), (one, other) = draws[me], self._passed(giver, draws[giver])
        [last] = self._passed(giver, self._passed(second, draws[second]))
        now = self._round()
        outlook = Outlook(
            self._coming & ~set_of(now.persons),
            self._drawn[me] | set_of(draws[me]),
            self._drawn[giver] | set_of((one, other)),
            (table.judge.outlook.place - 1) % table.seats,
        )
        judge = evaluation.evaluator_of(now, self._rivals, outlook, tuned(now.number), table.judge.carriage)
        return judge, Packs((a, b, c), (one, other), last)

    def _passed(self, seat: int, cards: Sequence[int]) -> list[int]:
        worths = self._table.card_worths(seat)
        return sorted(cards, key=lambda card: worths[card] + _RIVAL_NOISE * self._random.random())[:-1]

    def _round(self) -> Round:
        random, now = self._random, self._table.judge.now
        (first, second), grey = random.sample(self._brown, 2), random.choice(self._grey)
        taken = set_of(
            random.choice(markets) for chance, markets in self._drives if markets and random.random() < chance
        )
        coin, cube, rat, prestige = (markets & ~taken for markets in now.messages)
        return now._replace(
            number=now.number + 1,
            persons=(first, second, grey),
            rats=self._rats[first] + self._rats[second] + self._rats[grey],
            messages=(coin, cube, rat, prestige),
        )
