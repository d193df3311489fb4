"""Plans the rest of a turn with the engine's own moves.

At each decision it follows the few moves that look best, and it widens while the budget lasts. The search
from a later decision is part of the search from an earlier one, so it finds the same plan or a better one.
"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from math import inf
from typing import NamedTuple, TypeVar

from msgspec.structs import astuple, replace

from rules.burgundy import placing, setup, turn
from rules.burgundy.components import CASTLE
from rules.burgundy.moves import Buy, ChooseEstate, EndTurn
from rules.burgundy.position import Position
from rules.contract import Move

WIDTHS = (1, 2, 3, 5, 8, 13, 21, 34)
#: Rough points for an effect that is still to be used. They only decide which moves are followed first.
_CASTLE_GUESS, _EFFECT_GUESS = 5.0, 3.0

Worth = Callable[[Position], float]
T = TypeVar("T")


class Plan(NamedTuple):
    worth: float
    #: Up to and with the end of the turn.
    moves: tuple[Move, ...]


@dataclass(slots=True)
class _Node:
    move: Move
    position: Position
    promise: float = 0
    branches: "_Branches | None" = None


#: The purchases, and the other moves, the most promising first.
_Branches = tuple[list[_Node], list[_Node]]


class _OutOfSteps(Exception):
    pass


class Search:
    def __init__(self, position: Position, worth: Worth) -> None:
        self._worth = worth
        self._root = _Node(EndTurn(), position, worth(position))
        self._seen: dict[Hashable, _Branches] = {}
        self._limit = inf
        self.steps = 0

    def within(self, budget: int) -> Plan:
        return self._widest(self.at_width, budget)

    def worths(self, moves: Sequence[Move], budget: int) -> list[float]:
        """Of the best plan that begins with each. All are searched to one width, so that they compare."""
        children = {child.move: child for kind in self._branches(self._root) for child in kind}
        return self._widest(lambda width: [self._after(children[move], width)[0] for move in moves], budget)

    def _widest(self, search: Callable[[int], T], budget: int) -> T:
        """The narrowest search is finished whatever it costs."""
        found = search(WIDTHS[0])
        self._limit = budget
        try:
            for width in WIDTHS[1:]:
                found = search(width)
        except _OutOfSteps:
            pass
        self._limit = inf
        return found

    def at_width(self, width: int) -> Plan:
        return Plan(*self._best(self._root, width))

    def _best(self, node: _Node, width: int) -> tuple[float, tuple[Move, ...]]:
        purchases, others = self._branches(node)
        best: tuple[float, tuple[Move, ...]] = (-inf, ())
        # A purchase uses no die, so it cannot be ranked with the actions.
        for child in others[:width] + purchases[: (width + 1) // 2]:
            worth, moves = self._after(child, width)
            if worth > best[0]:
                best = worth, (child.move, *moves)
        return best

    def _after(self, child: _Node, width: int) -> tuple[float, tuple[Move, ...]]:
        return (child.promise, ()) if isinstance(child.move, EndTurn) else self._best(child, width)

    def _branches(self, node: _Node) -> _Branches:
        """Two orders of the same moves often lead to one position, which is then looked into once."""
        if node.branches is None:
            key = _identity(node.position)
            node.branches = self._seen[key] = self._seen.get(key) or self._expand(node)
        return node.branches

    def _expand(self, node: _Node) -> _Branches:
        children, discard = [], None
        for move in turn.legal_moves(node.position):
            if isinstance(move, EndTurn):
                children.append(_Node(move, node.position, node.promise))
                continue
            child = _Node(move, self._tried(node.position, move))
            settled = child.position
            if settled.player.must_discard:
                # The tile that is missed least is nearly always the same, whichever takes its place.
                discard = discard or self._branches(child)[1][0].move
                settled = self._tried(settled, discard)
            child.promise = self._worth(settled)
            for effect in settled.chain:
                child.promise += _CASTLE_GUESS if effect.of == "castle" else _EFFECT_GUESS
            children.append(child)
        children.sort(key=lambda child: -child.promise)
        return (
            [child for child in children if isinstance(child.move, Buy)],
            [child for child in children if not isinstance(child.move, Buy)],
        )

    def _tried(self, position: Position, move: Move) -> Position:
        if self.steps >= self._limit:
            raise _OutOfSteps
        self.steps += 1
        return turn.tried(position, move)[0]


def _identity(position: Position) -> Hashable:
    """All that a turn can change. The order of the storage matters only while a discard is due."""
    player = position.player
    if not player.must_discard:
        player = replace(player, storage=tuple(sorted(player.storage)))
    return astuple(player), position.bought, position.chain, *position.depots, *position.depot_goods


def starts(position: Position) -> dict[Move, Position]:
    """Each choice of the current player in the advanced set-up, with the estate that it would give."""
    found: dict[Move, Position] = {}
    for start in setup.starts_for(position, position.current):
        after = found[ChooseEstate(*start)] = position.copy()
        after.player.estate = start.estate
        placing.put(after.player, CASTLE, start.space)
    return found
