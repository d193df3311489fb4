"""Iberia's computer player. It plans the rest of the turn afresh for each move."""

from collections.abc import Sequence

from bot.ai.player import Brief, Player
from render.motive import Motive
from rules.contract import Move
from rules.iberia.event_play import playable
from rules.iberia.pending import Acting, Pause
from rules.iberia.position import View

#: The event cards that cannot wait for a turn, since they can stop an outbreak.
DEFENCES = frozenset(
    {"good_season", "overseas_migration", "purify_water", "science_triumph", "when_the_plans_were_good"}
)
#: About what one action adds to the log-odds of winning, which are the unit of every value.
ACTION = 0.1


class IberiaPlayer(Player[View]):
    """Its search loads NumPy, so it is imported only in the process that decides."""

    #: A step is one position evaluated.
    budgets = {"casual": 150, "strong": 1000}  # noqa: RUF012
    tolerance = ACTION / 2

    def decide(self, view: View, brief: Brief) -> tuple[Move | None, Motive]:
        from bot.ai.iberia.decision import Decision  # noqa: PLC0415

        if view.position.ending:
            return None, Motive("over")
        return Decision(view, brief).make()

    def weigh(self, view: View, moves: Sequence[Move], brief: Brief) -> list[float] | None:
        from bot.ai.iberia.weighing import weigh  # noqa: PLC0415

        return weigh(view, moves, brief)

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
