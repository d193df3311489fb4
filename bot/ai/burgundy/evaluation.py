"""The final score that the current player can expect if their turn ends in a position.

It is what they have in hand plus a weighted sum of features. The features come in terms, each a function
with its arguments, so that a search weighs only those that a move has changed.
"""

from collections import Counter
from collections.abc import Callable, Hashable
from typing import Any

from msgspec.structs import replace

from bot.ai.burgundy import estate_features, stock_features
from bot.ai.burgundy.layout import Layout
from bot.ai.burgundy.outlook import Features, Outlook
from bot.ai.burgundy.weights import Weights
from rules.burgundy import goods, scoring
from rules.burgundy.components import BLACK_DEPOT, KINDS, SHIP, Kind, Tile
from rules.burgundy.knowledge_tiles import BUY_FROM_ANY_DEPOT, MINES_PAY_WORKERS, points_for
from rules.burgundy.moves import Load
from rules.burgundy.position import Position

Term = tuple[Callable[..., Features], *tuple[Any, ...]]
_WAREHOUSE = Tile("building", "warehouse")


class _Worths(dict[Term, float]):
    def __init__(self, weights: Weights) -> None:
        self._weight = weights.get

    def __missing__(self, term: Term) -> float:
        weight = self._weight
        worth = self[term] = sum([weight(name, 0) * amount for name, amount in term[0](*term[1:])])
        return worth


class Evaluator:
    """For the positions of one turn."""

    def __init__(self, outlook: Outlook, weights: Weights) -> None:
        self._outlook = outlook
        self._worths = _Worths(weights)
        self._layouts: dict[Hashable, Layout] = {}
        self._offers: dict[Hashable, dict[Kind, int]] = {}
        self._cargoes: dict[Hashable, int] = {}
        self._knowledge_points: dict[Hashable, int] = {}

    def worth(self, position: Position) -> float:
        layout = self._layout(position)
        worth = self._in_hand(position, layout)
        if self._outlook.rounds_left:
            worth += sum(map(self._worths.__getitem__, self._terms(position, layout)))
        return worth

    def explained(self, position: Position) -> tuple[float, list[tuple[str, float]]]:
        """What is in hand, and the features that are weighed on top of it."""
        layout = self._layout(position)
        terms = self._terms(position, layout) if self._outlook.rounds_left else []
        return self._in_hand(position, layout), [one for term in terms for one in term[0](*term[1:])]

    def _layout(self, position: Position) -> Layout:
        player = position.player
        if (layout := self._layouts.get(key := (player.estate, player.spaces))) is None:
            layout = self._layouts[key] = Layout(position, self._outlook)
        return layout

    def _in_hand(self, position: Position, layout: Layout) -> float:
        """In the last round this is the final score."""
        player, income = position.player, layout.mines * self._outlook.paydays
        if not self._outlook.rounds_left:
            workers = player.workers + income * (MINES_PAY_WORKERS in player.knowledge)
            return scoring.score(replace(player, silver=player.silver + income, workers=workers))
        if (knowledge := self._knowledge_points.get(key := (layout, player.sold))) is None:
            knowledge = self._knowledge_points[key] = scoring.tally(player).knowledge
        return player.points + knowledge + len(player.goods) + player.silver + income + player.workers / 2

    def _terms(self, position: Position, layout: Layout) -> list[Term]:
        player, outlook, empty = position.player, self._outlook, layout.empty
        storage, knowledge = player.storage, player.knowledge
        terms: list[Term] = [(estate_features.of_estate, layout)]
        if position.stage == "choosing":
            terms.append((estate_features.of_start, layout))

        by_kind: dict[Kind, tuple[Tile, ...]] = {}
        numbers: set[int] = set()
        for tile in sorted(storage):
            by_kind[tile.kind] = (*by_kind.get(tile.kind, ()), tile)
            numbers |= layout.numbers_for(tile)
        terms += [(estate_features.of_stored, layout, *stored) for stored in by_kind.items()]
        terms += [
            (estate_features.of_phase, layout, kind, by_kind.get(kind, ()), count)
            for kind, count in self._on_offer(position).items()
        ]
        if "knowledge" in by_kind and empty["knowledge"]:
            points = sorted([points_for(tile.number, player) for tile in by_kind["knowledge"]])
            terms.append((stock_features.of_stored_knowledge, sum(points[-empty["knowledge"] :])))

        for_sale = len([tile for tile in position.depots[BLACK_DEPOT] if tile and empty[tile.kind]])
        any_depot = BUY_FROM_ANY_DEPOT in knowledge
        rival = position.players[position.track[position.track[0] == position.current]]
        terms += [
            (stock_features.of_workers, player.workers, knowledge, len(storage), len(numbers)),
            (
                stock_features.of_silver,
                outlook,
                player.silver,
                layout.mines,
                any_depot,
                for_sale,
                len(storage),
            ),
            (stock_features.of_goods, outlook, player.goods, player.sold, knowledge, _WAREHOUSE in storage),
            (
                stock_features.of_order,
                outlook,
                position.track.index(position.current),
                player.ships - rival.ships,
            ),
        ]
        if empty["ship"]:
            terms.append((stock_features.of_cargo, outlook, self._cargo(position), SHIP in storage))
        if ahead := player.route[len(player.sold) :]:
            terms.append((stock_features.of_route, player.goods, ahead))
        return terms

    def _on_offer(self, position: Position) -> dict[Kind, int]:
        """Up to two of each kind. A new phase brings more."""
        key = tuple(position.depots) if self._outlook.rounds_left_in_phase else ()
        if (offer := self._offers.get(key)) is None:
            counts = Counter([tile.kind for depot in key[1:] for tile in depot if tile])
            offer = self._offers[key] = {kind: min(counts[kind], 2) if key else 2 for kind in KINDS}
        return offer

    def _cargo(self, position: Position) -> int:
        heaps, player = position.depot_goods, position.player
        if (most := self._cargoes.get(key := (player.goods, player.knowledge, *heaps))) is None:
            loads = [load for load in goods.loads(position) if isinstance(load, Load)]
            sizes = [sum(good in load.colours for at in load.depots for good in heaps[at]) for load in loads]
            most = self._cargoes[key] = max(sizes, default=0)
        return most
