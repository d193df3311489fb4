"""Players of any game, to measure the real ones against. They move only when the game waits for them."""

from random import Random
from typing import Any

from bot.ai.player import Brief, Player
from render.motive import Motive
from rules.contract import Game, Move, Outcome

_NO_MOTIVE = Motive("")


def real_moves(game: Game[Any, Any], state: Any, seat: int) -> list[Move]:
    return [move for move in game.moves(state, seat) if not move.aside]


class _Baseline(Player[Any]):
    def __init__(self, game: Game[Any, Any]) -> None:
        self._game = game

    def _choices(self, view: Any) -> list[Move]:
        state = self._game.imagine(view, 0)
        return real_moves(self._game, state, view.seat) if view.seat in self._game.waiting(state) else []


class RandomPlayer(_Baseline):
    def decide(self, view: Any, brief: Brief) -> tuple[Move | None, Motive]:
        moves = self._choices(view)
        return brief.random.choice(moves) if moves else None, _NO_MOTIVE


class FlatMonteCarlo(_Baseline):
    """Tries the moves in turn, each with random play to the end, until the budget is spent.

    All moves meet the same imagined deals, and a playout that has begun is finished.
    """

    def decide(self, view: Any, brief: Brief) -> tuple[Move | None, Motive]:
        moves, random, game = self._choices(view), brief.random, self._game
        if len(moves) < 2:
            return next(iter(moves), None), _NO_MOTIVE
        # So that a budget too small for them all does not always leave out the same ones.
        random.shuffle(moves)
        rewards: dict[Move, list[float]] = {}
        steps = brief.budget
        while steps > 0:
            deal = game.imagine(view, random.getrandbits(64))
            for move in moves:
                state = game.copy(deal)
                game.apply(state, view.seat, move)
                steps -= 1 + play_out(game, state, random)
                outcome = game.result(state)
                assert outcome is not None
                rewards.setdefault(move, []).append(_reward(outcome, view.seat))
                if steps <= 0:
                    break
        return max(rewards, key=lambda move: sum(rewards[move]) / len(rewards[move])), _NO_MOTIVE


BASELINES: dict[str, type[_Baseline]] = {"random": RandomPlayer, "flat": FlatMonteCarlo}


def play_out(game: Game[Any, Any], state: Any, random: Random) -> int:
    """Random moves to the end of the game. Returns how many were made."""
    steps = 0
    while waiting := game.waiting(state):
        game.apply(state, waiting[0], random.choice(real_moves(game, state, waiting[0])))
        steps += 1
    return steps


def _reward(outcome: Outcome, seat: int) -> float:
    """The win, and the place besides, since a handful of playouts seldom differ in wins alone."""
    beaten = sum(rank > outcome.ranks[seat] for rank in outcome.ranks)
    won = 1 / len(outcome.winners) if seat in outcome.winners else 0
    return won + beaten / len(outcome.ranks)
