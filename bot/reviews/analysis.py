"""Works a review out a piece at a time: a quick look at every decision, then a proper one at the worst."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import partial
from typing import Any

from bot.ai import PLAYERS
from bot.ai.judging import Judge, Verdict
from bot.ai.turn import suggest_turn
from bot.reviews.decisions import Decision
from bot.reviews.review import Finding, Moment, Review
from bot.tables import tried
from render.records.review import SHOWN
from rules import GAMES
from rules.contract import Move
from rules.trial import Trial

#: Does a piece of work in a worker. It gives None if the computer fails at it.
Run = Callable[[Callable[[], Any]], Awaitable[Any]]

#: The quick look has this share of the budget, and takes this many decisions in a piece.
_QUICK_SHARE, _QUICK_PIECE = 1 / 20, 6
#: The proper looks: as many as the first, and up to the second while too few decisions are confirmed.
_USUAL_LOOKS, _MOST_LOOKS = 6, 12
_SEED = 0


class Analysis:
    def __init__(self, key: str, decisions: Sequence[Decision], budget: int, run: Run) -> None:
        self._key = key
        self._game = GAMES[key]
        self._decisions = decisions
        self._budget = budget
        self._run = run

    async def advance(self, review: Review) -> None:
        """By one piece, so that the tables' computers can have the worker in between."""
        if left := self._decisions[len(review.screened) :]:
            quick = max(1, round(self._budget * _QUICK_SHARE))
            review.screened += await self._judge(left[:_QUICK_PIECE], quick)
            return
        findings, confirmed = review.findings, self._confirmed(review)
        # Those that the quick look passed come last, since it may have made the same slip.
        unseen = [
            at
            for at in _worst_first(dict(enumerate(findings)))
            if at not in review.examined and not self._repeats(findings, at, confirmed)
        ]
        if unseen and len(review.examined) < (_USUAL_LOOKS if len(confirmed) == SHOWN else _MOST_LOOKS):
            (review.examined[unseen[0]],) = await self._judge([self._decisions[unseen[0]]], self._budget)
        elif untold := confirmed[len(review.moments) :]:
            review.moments.append(await self._moment(untold[0], review.examined[untold[0]]))
        else:
            review.done = True

    def _confirmed(self, review: Review) -> list[int]:
        """The decisions to show, the worst first."""
        findings, found = review.findings, list[int]()
        for at in _worst_first(review.examined):
            clear = (findings[at].loss or 0) > PLAYERS[self._key].tolerance
            if clear and not self._repeats(findings, at, found):
                found.append(at)
        return found[:SHOWN]

    def _repeats(self, findings: Sequence[Finding], at: int, slips: Sequence[int]) -> bool:
        return any(self._is_same_slip(findings, at, slip) for slip in slips)

    def _is_same_slip(self, findings: Sequence[Finding], one: int, other: int) -> bool:
        """They are of one turn, or miss the same move in two turns running."""
        first, second = self._decisions[min(one, other)], self._decisions[max(one, other)]
        if first.seat != second.seat:
            return False
        between = any(d.seat == first.seat and first.turn < d.turn < second.turn for d in self._decisions)
        return first.turn == second.turn or (findings[one].better == findings[other].better and not between)

    async def _judge(self, decisions: Sequence[Decision], budget: int) -> list[Finding]:
        judge = Judge(self._key, _SEED, "strong", budget, self._humans)
        verdicts: list[Verdict] = await self._run(partial(judge.each, [(d.view, d.move) for d in decisions]))
        if verdicts is None:
            return [Finding(None)] * len(decisions)
        return [
            Finding(one.loss, self._game.move_codec.dump([one.move] if one.move else [])) for one in verdicts
        ]

    async def _moment(self, at: int, finding: Finding) -> Moment:
        game, decision = self._game, self._decisions[at]
        origin, seat = game.imagine(decision.view, 0), decision.seat
        ask = partial(suggest_turn, self._key, game.dump(origin), seat, _SEED, self._budget, self._humans)
        advised, motive = await self._run(ask) or ((), None)

        def line(moves: Sequence[Move]) -> Trial:
            trial = Trial(game, origin, seat, seat)
            trial.follow((move,) for move in moves)
            return trial

        if list(advised[:1]) != (better := list(game.move_codec.load(finding.better))):
            advised, motive = better, None
        played = tried.record(line([decision.move, *decision.then]))
        return Moment(
            played, tried.record(line(advised), motive=motive), decision.step, decision.turn, decision.ready
        )

    @property
    def _humans(self) -> list[int]:
        """As for a hint, so that the computer's own manners do not count against a person."""
        return sorted({decision.seat for decision in self._decisions})


def _worst_first(findings: Mapping[int, Finding]) -> list[int]:
    losses = {at: finding.loss for at, finding in findings.items() if finding.loss is not None}
    return sorted(losses, key=lambda at: (-losses[at], at))
