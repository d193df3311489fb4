"""One decision of one seat, whatever the game has stopped for."""

from functools import cached_property
from math import inf
from typing import TypeVar

from bot.ai.iberia import ACTION, DEFENCES, reasons, trials
from bot.ai.iberia.boards import move_of
from bot.ai.iberia.etiquette import courteous
from bot.ai.iberia.model import actions as a
from bot.ai.iberia.model import board as b
from bot.ai.iberia.model.bitboard import ALL_CITIES, ALL_EVENTS, NUMBER, as_set, members
from bot.ai.iberia.model.hands import wanted_cards
from bot.ai.iberia.planner import Planner
from bot.ai.iberia.search import Plan
from bot.ai.iberia.shortlist import Effort
from bot.ai.iberia.weighing import worth
from bot.ai.player import Brief
from render.motive import Motive
from rules.chance import Chance
from rules.contract import Move
from rules.iberia import event_play, flow, knowledge, pending
from rules.iberia import moves as m
from rules.iberia.components import COLOURS
from rules.iberia.event_cards import mobilized
from rules.iberia.position import View
from rules.iberia.state import State

M = TypeVar("M", bound=Move)
Choice = tuple[Move | None, Motive]

#: A person who asks at a pause wants a card played, so it is played even at this cost.
_TO_OBLIGE = 2 * ACTION


class Decision:
    def __init__(self, view: View, brief: Brief) -> None:
        assert view.seat is not None
        self._view, self._seat, self._position, self._brief = view, view.seat, view.position, brief
        self._legal = flow.legal_moves(_state_for_moves(view), view.seat)

    @cached_property
    def _planner(self) -> Planner:
        return Planner(self._position, self._seat, self._brief)

    def make(self) -> Choice:
        position, step = self._position, self._position.pending[-1]
        if self._seat not in flow.waiting(position):
            return self._defend() or (None, Motive("keep"))
        match step:
            case pending.Acting():
                return self._offer() or self._follow(self._planner.plans(self._planner.root))
            case pending.Pause():
                return self._offer() or self._defend() or self._go_on()
            case pending.Playing() if step.seat == self._seat:
                return self._play_on(step)
            case pending.Requesting():
                return self._answer(step)
            case pending.Discarding():
                return self._discard()
        move = self._best([move for move in self._legal if not move.aside])
        return move, reasons.of_choice(self._planner, move)

    def _of(self, kind: type[M]) -> list[M]:
        return [move for move in self._legal if isinstance(move, kind)]

    def _best(self, moves: list[M]) -> M:
        return max(moves, key=lambda move: worth(self._planner, self._view, move, None))

    def _offer(self) -> Choice | None:
        """Whoever's turn it is knows best when an event card helps, so a computer keeps none to itself."""
        for move in self._of(m.MarkEvent):
            if move.team and self._seat not in self._brief.humans:
                return move, Motive("offer", (move.card,))
        return None

    def _follow(self, plans: list[Plan]) -> Choice:
        """The rules make a card's forced choices by themselves, so the promise to ask must come before it."""
        root, (plan, left) = self._planner.root, courteous(plans)
        for seat in members(plan.imposed & root[b.PEOPLE]):
            if m.AskFirst(seat) in self._legal and plan.first.city == root[b.PAWNS + root[b.CURRENT]]:
                return m.AskFirst(seat), Motive("ask_first", (seat,))
        move = move_of(root, plan.first)
        if left:
            return move, Motive("leave_research", (COLOURS[left[0]], left[1]))
        return move, reasons.of_plan(self._planner, plan)

    def _defend(self) -> Choice | None:
        step, humans = self._position.pending[-1], self._brief.humans
        if not isinstance(step, pending.Pause | pending.Acting):
            return None
        asked = isinstance(step, pending.Pause) and self._seat in step.holders
        obliges = asked and self._position.current in humans and self._seat not in humans
        gain, plan = _best_event(self._planner, ALL_EVENTS if obliges else as_set(DEFENCES))
        return self._follow([plan]) if plan and gain + obliges * _TO_OBLIGE > 0 else None

    def _go_on(self) -> Choice:
        """It asks each person whose card would serve. Failing that, one who has kept a card back."""
        position, candidates = self._position, []
        for ask in self._of(m.Ask):
            offered = position.players[ask.seat].offered
            kept = {card for card in event_play.playable(position, ask.seat) if card not in offered}
            if ask.others or not kept:
                continue
            person = ask.seat in self._brief.humans and self._seat not in self._brief.humans
            gain, _ = _best_event(Planner(position, ask.seat, self._brief), as_set(kept & DEFENCES))
            if person or gain > 0:
                candidates.append((person, gain, ask))
        if not candidates:
            return m.Continue(), reasons.of_standing(self._planner, self._planner.root)
        serving = [ask.seat for person, gain, ask in candidates if person and gain > 0]
        if len(serving) > 1:
            return m.Ask(serving[0], tuple(serving[1:])), Motive("ask_each")
        ask = max(candidates, key=lambda candidate: candidate[:2])[2]
        return ask, Motive("ask", (ask.seat,))

    def _play_on(self, play: pending.Playing) -> Choice:
        root = self._planner.root
        if m.Stay() in self._legal and root[b.PEOPLE] >> (pawn := mobilized(self._position, play)) & 1:
            # It would be theirs to choose, had the card been worth asking them for.
            return m.Stay(), Motive("leave_pawn", (pawn,))
        plans = [plan for plan in self._planner.plans(root) if move_of(root, plan.first) in self._legal]
        if plans:
            return self._follow(plans)
        # Someone else began the card, or it has no use left. The rules still want a choice.
        for promise in self._of(m.AskFirst):
            if root[b.PEOPLE] >> promise.seat & 1:
                return promise, Motive("ask_first", (promise.seat,))
        return self._best([move for move in self._legal if not move.aside]), Motive("event", (play.card,))

    def _answer(self, request: pending.Requesting) -> Choice:
        """It objects only to a person breaking up cards that are ready for research, and only once a turn."""
        may_object = (
            request.seat in self._brief.humans and (request.seat, self._seat) not in self._position.refusals
        )
        if may_object and (colour := trials.broken_up(self._position, request)):
            return m.Decline(), Motive("decline", (colour,))
        return m.Agree(), Motive("agree", (request.seat,))

    def _discard(self) -> Choice:
        """A researched colour goes first. Or it plays an event card of its own, which makes room too."""
        planner = self._planner
        spent = ALL_CITIES & ~wanted_cards(planner.root)
        discards = self._of(m.Discard)
        discard = self._best([move for move in discards if spent >> NUMBER[move.card] & 1] or discards)
        _, plan = _best_event(planner, planner.root[b.HANDS + self._seat])
        if plan and planner.value(plan.board) > worth(planner, self._view, discard, None):
            return self._follow([plan])
        return discard, Motive("discard", (discard.card,))


def _best_event(planner: Planner, cards: int) -> tuple[float, Plan | None]:
    """What the best use of one of these cards gains at once, which may be less than nothing."""
    board, best = planner.root.copy(), None
    board[b.PLAYABLE] &= cards
    board[b.ACTIONS_LEFT] = 0
    if board[b.PLAYABLE]:
        plans = planner.plans(board, Effort(0, 2, inf))
        best = next((plan for plan in plans if plan.first.kind == a.PLAY), None)
    return (best.value - planner.value(board), best) if best else (-inf, None)


def _state_for_moves(view: View) -> State:
    """Only the Scientist's look has moves that depend on a deck."""
    return knowledge.imagine(view, Chance.seeded(0)) if view.looking_at else trials.face_up(view.position)
