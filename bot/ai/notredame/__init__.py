"""Notre Dame's computer player: a search of the round, a network for the rest, rollouts for near ties."""

from collections.abc import Sequence

from bot.ai.notredame import answers, picks, reasons, rollouts
from bot.ai.notredame.context import context_of
from bot.ai.notredame.model import model_of
from bot.ai.notredame.network import Network, tuned
from bot.ai.notredame.search import Budget, Candidate, Search
from bot.ai.player import Brief, Player
from render.motive import Motive
from rules.contract import Move
from rules.notredame import draft, plans
from rules.notredame.components import ROUNDS
from rules.notredame.game import has_all_cards, turn_in
from rules.notredame.moves import ConfirmPlan, Hire, Pick, Play
from rules.notredame.position import Stage, View
from rules.notredame.turn import Topic

#: The most prestige that a casual player gives away with one pick, card or hire.
CASUAL_NOISE = 3.0


class NotreDamePlayer(Player[View]):
    budgets = {"casual": 50, "strong": 60_000}  # noqa: RUF012

    def __init__(self, network: Network | None = None) -> None:
        """Another network is for comparing a new tuning with the present one."""
        self._network = network

    def decide(self, view: View, brief: Brief) -> tuple[Move | None, Motive]:
        """A seat that is planning ahead of its turn is given the next step of its plan."""
        assert view.seat is not None
        if view.position.final:
            return None, Motive("over")
        search = Search(self._network or tuned(), context_of(view, view.seat), Budget(brief.budget))
        now = turn_in(view)
        topic: Topic
        if draft.must_pick(view.position, view.seat):
            me, stage, topic = model_of(now), Stage.FIRST_CARD, "card"
            found = picks.candidates(view, me, search, brief.random)
        elif not has_all_cards(view):
            return None, Motive("picked")
        else:
            stages = plans.outlook(now)
            if not stages or not stages[-1].question:
                return (
                    (ConfirmPlan(), Motive("confirm")) if view.secrets.paused else (None, Motive("planned"))
                )
            before = stages[-2].turn if stages[1:] else now
            me, stage, topic = model_of(before), stages[-1].stage, stages[-1].question.topic
            found = answers.candidates(before, stages[-1], me, search)
        chosen = _best(view, found, search, brief)
        if reasons.is_denial(chosen, found):
            return chosen.move, Motive("denial", ((view.seat + 1) % len(view.position.players),))
        return chosen.move, reasons.motive_for(chosen, me, stage, topic, search.rats)


def _best(view: View, found: Sequence[Candidate], search: Search, brief: Brief) -> Candidate:
    if brief.level == "casual":
        # Only the first choice of a step is noisy, or it would drive to a message and leave it lying.
        noise = CASUAL_NOISE * isinstance(found[0].move, Pick | Play | Hire)
        return max(found, key=lambda candidate: candidate.worth + noise * brief.random.random())
    if found[0].endings and view.position.round < ROUNDS:
        return rollouts.best_candidate(view, found, search, brief.random)
    return max(found, key=lambda candidate: candidate.worth)
