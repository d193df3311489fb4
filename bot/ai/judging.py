"""How much worse than its own a computer finds a person's move or turn. It runs in a worker."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from bot.ai import PLAYERS
from bot.ai.player import Brief, Level
from render.motive import Motive
from rules import GAMES
from rules.contract import Move
from rules.trial import Trial

#: More standing instructions than a computer gives before any one move.
_MOST_ASIDES = 20


@dataclass(frozen=True)
class Verdict:
    #: By how much the computer's move is better, in its own unit. None if it cannot judge.
    loss: float | None
    #: Its own move, and why.
    move: Move | None = None
    motive: Motive | None = None


@dataclass(frozen=True)
class Judge:
    """The arguments are those of `bot.ai.choose`, so its own move is the one that a hint would give."""

    key: str
    seed: int
    level: Level
    budget: int
    humans: Collection[int]

    def move(self, view: Any, move: Move) -> Verdict:
        game, player = GAMES[self.key], PLAYERS[self.key]
        own, motive = player.decide(view, self._brief())
        # A standing instruction is no answer to the question.
        for _ in range(_MOST_ASIDES):
            if own is None or not own.aside:
                break
            game.apply(state := game.imagine(view, 0), view.seat, own)
            own, motive = player.decide(view := game.view(state, view.seat), self._brief())
        if own is None or own.aside:
            return Verdict(None)
        if own == move:
            return Verdict(0, own, motive)
        worths = player.weigh(view, [own, move], self._brief())
        return Verdict(None if worths is None else float(worths[0] - worths[1]), own, motive)

    def each(self, decisions: Sequence[tuple[Any, Move]]) -> list[Verdict]:
        return [self.move(view, move) for view, move in decisions]

    def turn(self, imagined: bytes, seat: int, moves: Sequence[Move]) -> Verdict:
        """What the moves lose in all, counted until that passes the tolerance, and the computer's first move.

        The first move alone would not do, since it is weighed as if the best moves followed.
        """
        game, verdicts, loss = GAMES[self.key], [], 0.0
        trial = Trial(game, game.load(imagined), seat, seat)
        for move in moves:
            view = game.view(trial.state, seat)
            if loss > PLAYERS[self.key].tolerance or trial.follow([(move,)]):
                break
            verdicts.append(verdict := self.move(view, move))
            loss += verdict.loss or 0
        return Verdict(loss, verdicts[0].move, verdicts[0].motive) if verdicts else Verdict(None)

    def _brief(self) -> Brief:
        return Brief(self.level, self.budget, Random(self.seed), self.humans)
