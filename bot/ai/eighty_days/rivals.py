"""Estimates from public knowledge when the rivals will be home, and how likely each is to win."""

from collections.abc import Collection
from math import exp, log1p, sqrt, tanh

from bot.ai.eighty_days.route_cost import RouteCost
from rules.eighty_days.components import CARD_PRICE, HOME
from rules.eighty_days.ending import arrivals_to_end
from rules.eighty_days.position import Player, Position

#: From this round on a turn costs more each round, so that a game among computers ends.
_LAST_UNHURRIED_ROUND = 16
#: A lead of so many days makes a rival e times as dangerous.
THREAT_SCALE = 5.0
_DAYS_A_HELD_CARD_SAVES = 1.5


class Rivals:
    def __init__(self, position: Position, seat: int, route: RouteCost, to_play: Collection[int]) -> None:
        """Rounds are counted from the present one, in which those `to_play` still have a turn."""
        self._position, self._seat, self._route = position, seat, route
        arrivals = sorted(
            [
                self._turns(player) - (rival in to_play)
                for rival, player in enumerate(position.players)
                if rival != seat
            ]
        )
        self._first_home = -1 if position.late else arrivals[0]
        self._last_round = arrivals[arrivals_to_end(len(position.players)) - 1]
        self._costs = {0: 0.0}

    def _turns(self, player: Player) -> int:
        lacking = self._route.cards_needed[player.stop] - player.cards - player.gold // CARD_PRICE
        return max(HOME - player.stop, lacking)

    def cost(self, turns: int) -> float:
        """In days, of needing so many more turns to get home."""
        if turns not in self._costs:
            weights, end = self._route.weights, self._last_round
            turn_cost = weights.turn + 0.5 * max(0, self._position.round - _LAST_UNHURRIED_ROUND)
            late_rounds = log1p(exp(turns - 1 - self._first_home))
            overrun = (turns - 0.5 - end * (1 + weights.end_delay)) / (
                0.2 + abs(weights.end_spread) * sqrt(end)
            )
            not_home = (1 + tanh(overrun / 2)) / 2
            self._costs[turns] = (
                turn_cost * turns + weights.late_round * late_rounds + weights.not_home * not_home
            )
        return self._costs[turns]

    def threats(self) -> dict[int, float]:
        """Each rival's estimated share of the rivals' chance to win."""
        totals = {
            rival: player.days
            + self._route.cost_to_go(player.stop, (), ())[0]
            - _DAYS_A_HELD_CARD_SAVES * player.hand_size
            - self._route.gold(player.stop, player.gold)
            for rival, player in enumerate(self._position.players)
            if rival != self._seat
        }
        best = min(totals.values())
        dangers = {rival: exp((best - total) / THREAT_SCALE) for rival, total in totals.items()}
        return {rival: danger / sum(dangers.values()) for rival, danger in dangers.items()}

    def detective_values(self) -> list[float]:
        """By stop, what it is worth to have the detective there."""
        weights, worth = self._route.weights, [0.0] * (HOME + 2)
        for rival, threat in self.threats().items():
            stop = self._position.players[rival].stop
            worth[stop] += threat * weights.same_city
            worth[stop + 1] += threat * weights.block
        return worth
