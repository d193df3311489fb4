"""Iberia's computer player. It plans the rest of the turn afresh for each move."""

from bot.ai.iberia.decision import DEFENCES, Decision
from bot.ai.iberia.weights import Weights
from bot.ai.player import Brief, Player
from render.motive import Motive
from rules.contract import Move
from rules.iberia.event_play import playable
from rules.iberia.pending import Acting, Pause
from rules.iberia.position import View


class IberiaPlayer(Player[View]):
    #: A step is one position evaluated.
    budgets = {"casual": 150, "strong": 12_000}  # noqa: RUF012

    def __init__(self, weights: Weights | None = None) -> None:
        self._weights = weights or Weights()

    def decide(self, view: View, brief: Brief) -> tuple[Move | None, Motive]:
        if view.position.ending:
            return None, Motive("over")
        return Decision(view, brief, self._weights).make()

    def may_interject(self, view: View) -> bool:
        """With a card that can stop an outbreak: at a pause, or once the last outbreak but one has been."""
        position = view.position
        if view.seat is None or position.ending:
            return False
        step = position.pending[-1]
        last_chance = (
            isinstance(step, Acting)
            and not position.actions
            and position.outbreaks + 1 == position.box.outbreaks
        )
        return (isinstance(step, Pause) or last_chance) and not DEFENCES.isdisjoint(
            playable(position, view.seat)
        )
