"""One decision of one seat, whatever the game has stopped for."""

from collections.abc import Iterator
from functools import partial
from math import inf
from typing import TypeVar

from msgspec.structs import replace

from bot.ai.iberia import choices, reasons
from bot.ai.iberia.bitboard import NUMBER, REGION_NAMES
from bot.ai.iberia.etiquette import etiquette_of, imposes_on
from bot.ai.iberia.evaluation import Evaluator, spent
from bot.ai.iberia.event_uses import EventUses
from bot.ai.iberia.model import Model
from bot.ai.iberia.search import BY_VALUE, Plan, best_plan, first_move
from bot.ai.iberia.weights import Weights
from bot.ai.player import Brief
from render.motive import Motive
from rules.chance import Chance
from rules.contract import Move
from rules.iberia import event_play, flow, knowledge, pending
from rules.iberia import moves as m
from rules.iberia.components import ACTIONS
from rules.iberia.event_cards import mobilized
from rules.iberia.position import View
from rules.iberia.state import State

M = TypeVar("M", bound=Move)
Choice = tuple[Move | None, Motive]

#: The event cards that cannot wait for a turn, since they can stop an outbreak.
DEFENCES = frozenset(
    {"good_season", "overseas_migration", "purify_water", "science_triumph", "when_the_plans_were_good"}
)
#: With a smaller budget, event cards are evaluated only before the first action and after the last.
_BUDGET_FOR_EVENTS = 4000


class Decision:
    def __init__(self, view: View, brief: Brief, weights: Weights) -> None:
        assert view.seat is not None
        self._seat, self._position, self._brief = view.seat, view.position, brief
        self._legal = flow.legal_moves(_state_for_moves(view), view.seat)
        step = view.position.pending[-1]
        #: A person who asks at a pause wants a card played, so keeping event cards then counts for less.
        self._asked_by_person = (
            isinstance(step, pending.Pause)
            and view.seat in step.holders
            and view.position.current in brief.humans
            and view.seat not in brief.humans
        )
        self._evaluator = Evaluator(
            view.position, weights.with_cheap_events() if self._asked_by_person else weights
        )
        self._etiquette = etiquette_of(view.position, view.seat, brief.humans)
        self._uses = EventUses(self._evaluator, view.seat, self._etiquette)
        self._baseline = self._start(None, self._evaluator.root)

    def make(self) -> Choice:
        position, step = self._position, self._position.pending[-1]
        if self._seat not in flow.waiting(position):
            return self._defend() or (None, Motive("keep"))
        match step:
            case pending.Acting():
                return self._offer() or self._act()
            case pending.Pause():
                return self._offer() or self._defend() or self._go_on()
            case pending.Playing() if step.seat == self._seat:
                return self._play_on(step)
            case pending.Requesting():
                return self._answer(step)
            case pending.Discarding():
                return self._discard()
            case pending.PlacingNurse():
                return self._place_nurse()
        answers = (move for move in self._legal if not move.aside)
        move = max(answers, key=partial(choices.worth, self._evaluator, self._seat))
        return move, reasons.of_choice(self._evaluator, move)

    def _of(self, kind: type[M]) -> list[M]:
        return [move for move in self._legal if isinstance(move, kind)]

    def _start(self, move: Move | None, model: Model) -> Plan:
        return Plan(self._evaluator.value(model), model, move)

    def _in_own_actions(self) -> bool:
        return self._seat == self._position.current and isinstance(self._position.pending[0], pending.Acting)

    def _best(self, starts: list[Plan], budget: int) -> Plan:
        if self._in_own_actions() and len(starts) > 1:
            return best_plan(self._evaluator, starts, self._etiquette, budget)
        return max(starts, key=BY_VALUE)

    def _offer(self) -> Choice | None:
        """Whoever's turn it is knows best when an event card helps, so a computer keeps none to itself."""
        for move in self._of(m.MarkEvent):
            if move.team and self._seat not in self._brief.humans:
                return move, Motive("offer", (move.card,))
        return None

    def _event_plans(self, *, defences_only: bool = False) -> Iterator[Plan]:
        for move in self._of(m.PlayEvent):
            if move.card in DEFENCES or not defences_only:
                yield from self._uses.of_card(move)

    def _act(self) -> Choice:
        actions, budget = self._position.actions, self._brief.budget
        starts = [self._baseline]
        if not actions or actions >= ACTIONS or budget >= _BUDGET_FOR_EVENTS:
            # Good Season gains by waiting for the actions, which may make it needless.
            starts += (
                plan
                for plan in self._event_plans()
                if not actions or plan.model.good_season == self._position.good_season
            )
        plan = best_plan(self._evaluator, starts, self._etiquette, budget)
        if isinstance(plan.opening, m.PlayEvent):
            return self._play(plan)
        move = first_move(self._evaluator, plan)
        return self._ask_first(imposes_on(move)) or (move, reasons.of_plan(self._evaluator, self._seat, plan))

    def _play(self, plan: Plan) -> Choice:
        """The rules make a card's forced choices by themselves, so the promise to ask must come before it."""
        assert isinstance(plan.opening, m.PlayEvent)
        motive = reasons.of_event(self._evaluator, plan.opening.card, plan)
        return self._ask_first(plan.imposed) or (plan.opening, motive)

    def _ask_first(self, seats: tuple[int, ...]) -> Choice | None:
        for seat in seats:
            if seat in self._etiquette.people and m.AskFirst(seat) in self._legal:
                return m.AskFirst(seat), Motive("ask_first", (seat,))
        return None

    def _defend(self) -> Choice | None:
        if not isinstance(self._position.pending[-1], pending.Pause | pending.Acting):
            return None
        plan = max(
            (self._baseline, *self._event_plans(defences_only=not self._asked_by_person)), key=BY_VALUE
        )
        return None if plan.opening is None else self._play(plan)

    def _go_on(self) -> Choice:
        """It asks each person whose card would serve. Failing that, one who has kept a card back."""
        position, candidates = self._position, []
        for ask in self._of(m.Ask):
            if ask.others:
                continue
            offered = position.players[ask.seat].offered
            kept = [card for card in event_play.playable(position, ask.seat) if card not in offered]
            if not kept:
                continue
            person = ask.seat in self._brief.humans and self._seat not in self._brief.humans
            uses = EventUses(self._evaluator, ask.seat, etiquette_of(position, ask.seat, self._brief.humans))
            plans = [plan for card in kept if card in DEFENCES for plan in uses.of_card(m.PlayEvent(card))]
            gain = max((plan.value - self._baseline.value for plan in plans), default=-inf)
            if person or gain > 0:
                candidates.append((person, gain, ask))
        if not candidates:
            return m.Continue(), reasons.of_plan(self._evaluator, self._seat, self._baseline)
        serving = [ask.seat for person, gain, ask in candidates if person and gain > 0]
        if len(serving) > 1:
            return m.Ask(serving[0], tuple(serving[1:])), Motive("ask_each")
        ask = max(candidates, key=lambda candidate: candidate[:2])[2]
        return ask, Motive("ask", (ask.seat,))

    def _play_on(self, play: pending.Playing) -> Choice:
        if m.Stay() in self._legal and (pawn := mobilized(self._position, play)) in self._etiquette.people:
            # It would be theirs to choose, had the card been worth asking them for.
            return m.Stay(), Motive("leave_pawn", (pawn,))
        # After taking over a card that someone else began, the only way on may be to ask again.
        regardless = EventUses(self._evaluator, self._seat, self._etiquette._replace(unwilling=()))
        starts = self._uses.of_rest(self._position, play) or regardless.of_rest(self._position, play)
        plan = self._best(starts, self._brief.budget // 2)
        return self._ask_first(plan.imposed) or (
            plan.opening,
            reasons.of_event(self._evaluator, play.card, plan),
        )

    def _answer(self, request: pending.Requesting) -> Choice:
        """It objects only to a person breaking up cards that are ready for research, and only once a turn."""
        may_object = (
            request.seat in self._brief.humans and (request.seat, self._seat) not in self._position.refusals
        )
        if may_object and (colour := choices.broken_up(self._position, request)):
            return m.Decline(), Motive("decline", (colour,))
        return m.Agree(), Motive("agree", (request.seat,))

    def _discard(self) -> Choice:
        evaluator, seat = self._evaluator, self._seat
        plans = [
            self._start(move, evaluator.trimmed(spent(evaluator.root, seat, 1 << NUMBER[move.card])))
            for move in self._of(m.Discard)
        ]
        hand = self._position.players[seat].hand
        plans += (
            plan for move in self._of(m.PlayEvent) if move.card in hand for plan in self._uses.of_card(move)
        )
        plan = max(plans, key=BY_VALUE)
        if isinstance(plan.opening, m.Discard):
            return plan.opening, Motive("discard", (plan.opening.card,))
        return self._play(plan)

    def _place_nurse(self) -> Choice:
        starts = [
            self._start(move, replace(self._evaluator.root, nurse=REGION_NAMES.index(move.region)))
            for move in self._of(m.PlaceNurse)
        ]
        plan = self._best(sorted(starts, key=BY_VALUE, reverse=True), min(self._brief.budget, 400))
        assert plan.opening is not None
        return plan.opening, reasons.of_choice(self._evaluator, plan.opening)


def _state_for_moves(view: View) -> State:
    """Only the Scientist's look has moves that depend on a deck."""
    return knowledge.imagine(view, Chance.seeded(0)) if view.looking_at else choices.face_up(view.position)
