"""One decision: its moves are searched as far as the budget allows, and rollouts decide near ties."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.ai.notredame import answers, picks, reasons, rollouts
from bot.ai.notredame.borough import NOTRE_DAME, count
from bot.ai.notredame.seat import borough_in
from bot.ai.notredame.table import Candidate, Table
from bot.ai.player import Brief
from render.motive import Motive
from rules.contract import Move
from rules.notredame import draft, plans
from rules.notredame.components import ROUNDS
from rules.notredame.game import has_all_cards, turn_in
from rules.notredame.moves import Choice, ConfirmPlan, Pick
from rules.notredame.position import Stage, View
from rules.notredame.turn import Question, Turn

#: The least budget for following one more of a card's results to the end of the round.
_WIDENINGS = (300, 2000, 5000)
#: The least for playing the draft out.
_DRAFT_BUDGET = 1500


class _Open(NamedTuple):
    """The question that the seat is asked, or that comes next in its plan."""

    question: Question
    stage: plans.Rehearsal
    #: The seat as that stage began.
    before: Turn


def decide(view: View, brief: Brief) -> tuple[Move | None, Motive]:
    """A seat that is planning ahead of its turn is given the next step of its plan."""
    assert view.seat is not None
    if view.position.final:
        return None, Motive("over")
    if draft.must_pick(view.position, view.seat):
        return _pick(Table(view, brief))
    if not has_all_cards(view):
        return None, Motive("picked")
    asked = _open_question(view)
    if asked is None:
        return (ConfirmPlan(), Motive("confirm")) if view.secrets.paused else (None, Motive("planned"))
    width = sum(brief.budget >= least for least in _WIDENINGS)
    # A card or a hire can ask three more questions, and all are part of one turn.
    table = Table(view, replace(brief, budget=brief.budget // 2) if asked.stage.choices else brief)
    found = [
        candidate
        for move in asked.question.options
        for candidate in answers.candidates(table, asked.before, asked.stage, move, width)
    ]
    chosen, me = _best(table, sorted(found, key=_urgency)), borough_in(asked.before)
    return chosen.move, reasons.motive_for(
        chosen, me, asked.stage.stage, asked.question.topic, table.judge.now
    )


def weigh(view: View, moves: Sequence[Move], brief: Brief) -> list[float] | None:
    """Picks and choices are always searched to the end of the round. Moves that edit a plan have no worth."""
    cards = [move.card for move in moves if isinstance(move, Pick)]
    choices = [move for move in moves if isinstance(move, Choice)]
    if not moves or len(cards) + len(choices) < len(moves):
        return None
    table = Table(view, brief)
    if cards:
        found = [[candidate] for candidate in picks.candidates(table, cards)]
    else:
        asked = _open_question(view)
        assert asked is not None
        found = [
            answers.candidates(table, asked.before, asked.stage, move, len(_WIDENINGS)) for move in choices
        ]
    if _looks_ahead(table, found[0]):
        return rollouts.worths(table, found)
    return [max(candidate.worth for candidate in ways) for ways in found]


def _open_question(view: View) -> _Open | None:
    now = turn_in(view)
    stages = plans.outlook(now)
    if not stages or not stages[-1].question:
        return None
    return _Open(stages[-1].question, stages[-1], stages[-2].turn if stages[1:] else now)


def _pick(table: Table) -> tuple[Move, Motive]:
    if table.brief.level == "strong" and table.brief.budget >= _DRAFT_BUDGET:
        found = picks.candidates(table, table.view.pack)
    else:
        found = [picks.estimated(table, card) for card in table.view.pack]
    chosen, me = _best(table, found), table.boroughs[table.seat]
    if reasons.is_denial(chosen, found):
        return chosen.move, Motive("denial", ((table.seat + 1) % table.seats,))
    return chosen.move, reasons.motive_for(chosen, me, Stage.FIRST_CARD, "card", table.judge.now)


def _urgency(candidate: Candidate) -> tuple[bool, int]:
    """Of two orders that end alike, collect a message before a rival does, and see who donates first."""
    return not candidate.after.carriage.emptied, count(candidate.after.counts, NOTRE_DAME)


def _looks_ahead(table: Table, found: Sequence[Candidate]) -> bool:
    affordable = table.brief.level == "strong" and table.brief.budget >= _DRAFT_BUDGET
    return affordable and bool(found[0].endings) and table.view.position.round < ROUNDS


def _best(table: Table, found: Sequence[Candidate]) -> Candidate:
    return (
        rollouts.best(table, found) if _looks_ahead(table, found) else max(found, key=lambda one: one.worth)
    )
