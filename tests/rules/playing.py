"""Short ways to play on from a position of any game."""

import pytest

from rules import IllegalMove


class Playing:
    """A move is made by the first seat waited for, unless `by` names another."""

    def __init__(self, game):
        self._game = game

    def _mover(self, state, by):
        return self._game.waiting(state)[0] if by is None else by

    def play(self, state, *moves, by=None):
        """Returns the moves' events."""
        return [event for move in moves for event in self._game.apply(state, self._mover(state, by), move)]

    def offered(self, state, kind, by=None):
        """The legal moves of a class, or of a union of classes."""
        return {move for move in self._game.moves(state, self._mover(state, by)) if isinstance(move, kind)}

    def refusal(self, state, move, by=None):
        """The reason code of a move that must be illegal."""
        with pytest.raises(IllegalMove) as refused:
            self.play(state, move, by=by)
        return refused.value.reason

    @staticmethod
    def told(events, kind):
        return [event for event in events if isinstance(event, kind)]
