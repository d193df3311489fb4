"""A beam search of one player's cards and hire for the rest of a round, ignoring the rivals' moves."""

from collections.abc import Sequence
from operator import itemgetter
from typing import NamedTuple

from bot.ai.notredame.context import RoundContext
from bot.ai.notredame.hires import hire
from bot.ai.notredame.model import HOSPITAL, PARK, Model, plague, play
from bot.ai.notredame.network import Evaluation, Network
from rules.contract import Move
from rules.notredame.components import LAST_RAT_SPACE, ROUNDS, Action

#: About what it costs to reach the hire with no coin.
_NO_COIN_PENALTY = 2.5
#: Coins and cubes in hand break a tie.
_TIE_BREAK = 0.01
#: This many nodes are made and evaluated in the time of one engine step.
NODES_A_STEP = 10
_first = itemgetter(0)


class Budget:
    """What is left of one decision's budget, in nodes: models made and evaluated."""

    def __init__(self, steps: int) -> None:
        self.left = steps * NODES_A_STEP

    def spend(self, steps: int) -> None:
        self.left -= steps * NODES_A_STEP


class Ending(NamedTuple):
    """How a round could end."""

    worth: float
    #: Before the plague.
    model: Model
    hired: str | None = None


class Search:
    def __init__(self, network: Network, context: RoundContext, budget: Budget) -> None:
        self.network = network
        self.context = context
        self.budget = budget
        self.rats = context.rats
        self.shares = context.shares()
        self._evaluate = Evaluation(network, context).of if context.round < ROUNDS else _tie_break

    def worth(self, me: Model) -> float:
        """In prestige at the end of the game, if nothing but the plague is left of this round."""
        rat = me.rat - me.pieces[HOSPITAL] + (0 if me.doctor else self.rats)
        if rat > LAST_RAT_SPACE:
            return self.after_plague(plague(me, self.rats))
        worth = me.prestige + self._evaluate(me, max(rat, 0))
        return worth + self.shares[me.cathedral] + me.pieces[PARK] // 2 if me.cathedral else worth

    def after_plague(self, me: Model) -> float:
        worth = me.prestige + self._evaluate(me, me.rat)
        return worth + self.shares[me.cathedral] + me.pieces[PARK] // 2 if me.cathedral else worth

    def ranked(self, models: list[Model]) -> list[tuple[float, Model]]:
        """By static evaluation before the hire, best first. Of those of equal worth only one is kept."""
        self.budget.left -= len(models)
        worth = self.worth
        estimates = {worth(me) - (0 if me.coins else _NO_COIN_PENALTY): me for me in models}
        return sorted(estimates.items(), key=_first, reverse=True)

    def card(self, me: Model, card: Action) -> list[tuple[float, Model]]:
        return self.ranked(play(me, card, self.context))

    def best(self, models: list[Model], hired: str | None = None) -> Ending:
        self.budget.left -= len(models)
        worths = list(map(self.worth, models))
        most = max(worths)
        return Ending(most, models[worths.index(most)], hired)

    def hiring(self, me: Model, spare: Action | None) -> Ending:
        endings = [self.best([me])]
        if me.coins:
            context = self.context
            endings += [self.best(hire(me, person, context, spare), person) for person in context.persons]
        return max(endings, key=_first)

    def last_card(self, me: Model, hand: Sequence[Action], width: int) -> Ending:
        """The better of two cards, and then the hire. Each card's `width` best results are followed."""
        ways = dict.fromkeys([(hand[0], hand[1]), (hand[1], hand[0])])
        return max(
            (self.hiring(after, spare) for card, spare in ways for _, after in self.card(me, card)[:width]),
            key=_first,
        )


def _tie_break(me: Model, rat: int) -> float:
    return _TIE_BREAK * (me.coins + me.cubes)


class Hands:
    """What one player could do with any cards this round. Every result is cached."""

    def __init__(self, search: Search, me: Model, width: int) -> None:
        self._search = search
        self._me = me
        self._width = width
        self._singles: dict[Action, list[tuple[float, Model]]] = {}
        self._pairs: dict[tuple[Action, Action], list[tuple[float, Model]]] = {}
        self._endings: dict[tuple[Action, Action, Action | None], Ending] = {}

    def single(self, card: Action) -> list[tuple[float, Model]]:
        if card not in self._singles:
            self._singles[card] = self._search.card(self._me, card)
        return self._singles[card]

    def pair(self, one: Action, other: Action) -> list[tuple[float, Model]]:
        """Played in either order."""
        key = (one, other) if one < other else (other, one)
        if key not in self._pairs:
            results = []
            for first, second in dict.fromkeys([key, key[::-1]]):
                for _, after in self.single(first)[: self._width]:
                    results += play(after, second, self._search.context)
            self._pairs[key] = self._search.ranked(results)
        return self._pairs[key]

    def ending(self, a: Action, b: Action, c: Action) -> Ending:
        """The best two of three cards, and the hire."""
        return max(self._ending(a, b, c), self._ending(a, c, b), self._ending(b, c, a), key=_first)

    def _ending(self, one: Action, other: Action, third: Action) -> Ending:
        spare = third if "scholar" in self._search.context.persons else None
        key = (one, other, spare) if one < other else (other, one, spare)
        if key not in self._endings:
            endings = [self._search.hiring(after, spare) for _, after in self.pair(one, other)[: self._width]]
            self._endings[key] = max(endings, key=_first)
        return self._endings[key]

    def first_pick(self, pack: Sequence[Action]) -> Action:
        """By static evaluation, with no search of the hire. So is the second."""
        return max(pack, key=lambda card: self.single(card)[0][0])

    def second_pick(self, kept: Action, pack: Sequence[Action]) -> Action:
        return max(pack, key=lambda card: self.pair(kept, card)[0][0])


class Candidate(NamedTuple):
    """A move, and what could come of it."""

    move: Move
    worth: float
    #: Once the card is played or the person hired.
    after: Model
    #: Equally likely ends of the round. There are none if the budget allowed only a static evaluation.
    endings: Sequence[Ending] = ()
    #: The part of its worth that lies in what the next seat does not get.
    denial: float = 0
