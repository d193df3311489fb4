"""A computer's answer to the turns that its team-mates suggest for it: it follows one, or says why not."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from math import inf
from typing import Any

from msgspec.structs import replace

from bot.ai.judging import Verdict
from bot.store.schema import TableRow
from bot.tables import play, tried
from bot.tables.change import Change
from bot.tables.errors import Stale
from bot.tables.tried_scenes import Checked
from render.answer import Answer
from render.motive import Motive
from rules.contract import IllegalMove, Move


def open_to(table: TableRow, state: Any, seat: int) -> list[Checked]:
    """Those for the seat's present turn that have steps left and have not been turned down."""
    mine = (one for one in tried.load(table, table.suggestions) if one.seat == seat and not one.ahead)
    checked = (
        Checked.of(table, state, one, own=True)
        for one in mine
        if one.answer is None or one.answer.is_following
    )
    return [one for one in checked if one and one.then.steps]


def choose(
    suggested: Sequence[Checked], verdicts: Sequence[Verdict], tolerance: float
) -> tuple[Checked | None, dict[str, Answer]]:
    """The one to follow, if any, and by their keys the answers to the rest."""
    losses = [inf if verdict.loss is None else verdict.loss for verdict in verdicts]
    best = suggested[losses.index(min(losses))] if min(losses) <= tolerance else None
    rest = (pair for pair in zip(suggested, verdicts, strict=True) if pair[0] is not best)
    return best, {one.stored.key: _why_not(one, verdict, best) for one, verdict in rest}


def _why_not(suggestion: Checked, verdict: Verdict, best: Checked | None) -> Answer:
    stored, then, now = suggestion.stored, suggestion.then, suggestion.now
    if len(now.steps) < len(then.steps):
        return Answer("impossible", step=len(stored.steps) - len(then.steps) + len(now.steps))
    return Answer("another") if best else Answer("own_plan", motive=verdict.motive)


def next_move(suggestion: Checked, humans: Collection[int]) -> Move:
    """Its next, or first a standing instruction that has the game ask a person whom that move touches.

    Its author has asked for it, and the others have not.
    """
    trial, others = suggestion.now, {seat for seat in humans if seat != suggestion.stored.author}
    game, move = trial.game, trial.pressed[0][0]

    def asked(*moves: Move) -> set[int]:
        state = game.copy(trial.origin)
        with suppress(IllegalMove):
            for one in moves:
                game.apply(state, trial.seat, one)
        return others.intersection(game.waiting(state))

    asides = (one for one in game.moves(trial.origin, trial.seat) if one.aside)
    anyway = asked(move)
    return next((aside for aside in asides if asked(aside, move) > anyway), move)


async def give(change: Change, seat: int, token: str, answers: Mapping[str, Answer]) -> None:
    """By the suggestions' keys. Raises Stale if the game has moved on, or one of them has been withdrawn."""
    table = change.table
    turns = tried.load(table, table.suggestions)
    if token != table.seats[seat].token or not answers.keys() <= {turn.key for turn in turns}:
        raise Stale
    table.suggestions = tried.dump(replace(turn, answer=answers.get(turn.key, turn.answer)) for turn in turns)
    change.schedule("computer", claimed=True)


async def follow(change: Change, seat: int, token: str, key: str, move: Move) -> None:
    await give(change, seat, token, {key: Answer("following", step=change.table.steps + 1)})
    # The plan that it last told of is not the one that it is playing.
    change.table.seats[seat].motive = None
    await play.play_for_computer(change, seat, move, Motive(""), token)
