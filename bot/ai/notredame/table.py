"""Every seat as one of them sees it, for the length of one decision."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.ai.notredame import counting, evaluation, search
from bot.ai.notredame.borough import Borough
from bot.ai.notredame.evaluation import Evaluator
from bot.ai.notredame.inputs import CARD_COUNT
from bot.ai.notredame.networks import tuned
from bot.ai.notredame.rivals import UNCOUNTED, rivals_of
from bot.ai.notredame.search import Ending
from bot.ai.notredame.seat import boroughs_of, outlook_of, round_of
from bot.ai.player import Brief
from rules.contract import Move
from rules.notredame.components import ROUNDS
from rules.notredame.position import Stage, View

_CASUAL_HORIZON = 2


class Candidate(NamedTuple):
    """A move, and what could come of it. A card or a hire has one for each good way to go on."""

    move: Move
    #: The seat's prestige at the end of the game less the average rival's, but for a constant.
    worth: float
    #: Once the card is played or the person hired.
    after: Borough
    #: Equally likely ends of the round. There are none if the budget allowed only an estimate.
    endings: Sequence[Ending] = ()
    #: The part of its worth that lies in what the next seat does not get.
    denial: float = 0


class Table:
    def __init__(self, view: View, brief: Brief) -> None:
        assert view.seat is not None
        self.view, self.seat, self.brief = view, view.seat, brief
        self.boroughs = boroughs_of(view)
        self.seats = len(self.boroughs)
        self.rivals = [seat for seat in range(self.seats) if seat != self.seat]
        #: By seat, how many it has still to play this round.
        self.cards = [max(Stage.HIRE - player.stage, 0) for player in view.position.players]
        self._judges: dict[int, Evaluator] = {}
        self._card_worths: dict[int, list[float]] = {}
        self._harms = {0: 0.0}
        self.judge = self.judge_for(self.seat)

    @property
    def steps_left(self) -> int:
        return self.brief.budget - sum(int(judge.spent[0]) for judge in self._judges.values())

    def judge_for(self, seat: int) -> Evaluator:
        """A casual player plans for two more rounds at most, and counts neither persons nor cards."""
        if seat not in self._judges:
            now, outlook = round_of(self.view.position, seat), outlook_of(self.view, seat)
            network, likelihoods = tuned(now.number), UNCOUNTED
            if self.brief.level == "casual":
                network, outlook = (
                    tuned(max(now.number, ROUNDS - _CASUAL_HORIZON)),
                    outlook._replace(persons=0),
                )
            else:
                soon = counting.likelihood_now(self.view) if seat == self.seat else 1.0
                likelihoods = soon, counting.likelihood_later(self.view)
            rivals = rivals_of(self.boroughs, self.cards, seat, now, likelihoods)
            carriage = self.boroughs[seat].carriage
            self._judges[seat] = evaluation.evaluator_of(now, rivals, outlook, network, carriage)
        return self._judges[seat]

    def card_worths(self, seat: int) -> list[float]:
        """An estimate for each card, were it the only one that the seat played."""
        if seat not in self._card_worths:
            judge, borough = self.judge_for(seat), self.boroughs[seat]
            self._card_worths[seat] = [
                search.lead(judge, borough, card).estimate for card in range(CARD_COUNT)
            ]
        return self._card_worths[seat]

    def harm(self, ending: Ending) -> float:
        """What the average rival loses with the messages that the seat has collected."""
        emptied = ending.borough.carriage.emptied
        if emptied not in self._harms:
            lost = 0.0
            for seat in self.rivals:
                rival = self.boroughs[seat]
                deprived = rival._replace(carriage=rival.carriage._replace(emptied=emptied))
                before, after = evaluation.final_worths(self.judge_for(seat), [rival, deprived])
                lost += max(before - after, 0)
            self._harms[emptied] = lost / len(self.rivals)
        return self._harms[emptied]
