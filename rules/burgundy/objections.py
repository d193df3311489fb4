"""Which rule an illegal move breaks."""

from typing import Literal

from rules.burgundy import depots, placing
from rules.burgundy.components import BLACK_DEPOT, FACES, PRICE
from rules.burgundy.estates import SPACES
from rules.burgundy.moves import Action, Buy, ChooseEstate, EndTurn, PlaceTile, SellGoods, TakeTile
from rules.burgundy.position import Position
from rules.contract import Move

Reason = Literal[
    "game_over", "not_your_turn", "not_on_offer", "estate_first", "estate_chosen", "discard_first",
    "effect_first", "dice_left", "no_such_die", "too_few_workers", "not_in_depot", "not_stored",
    "space_filled", "wrong_kind", "not_touching", "in_town_already", "goods_not_held", "bought_already",
    "too_little_silver", "black_depot_only",
]  # fmt: skip


def objection(position: Position, seat: int, move: Move) -> Reason:
    if position.stage == "over":
        return "game_over"
    if position.stage == "choosing":
        if seat not in position.waiting:
            return "estate_chosen"
        return "not_on_offer" if isinstance(move, ChooseEstate) else "estate_first"
    if seat != position.current:
        return "not_your_turn"
    if position.player.must_discard:
        return "discard_first"
    if position.chain:
        free = isinstance(move, Action) and move.die is None
        return (free and _against_action(position, move)) or "effect_first"
    if isinstance(move, Action):
        fallback: Reason = "too_few_workers" if move.die in position.player.dice else "no_such_die"
        return _against_action(position, move) or fallback
    if isinstance(move, Buy):
        return _against_purchase(position, move)
    return "dice_left" if isinstance(move, EndTurn) else "not_on_offer"


def _against_action(position: Position, move: Move) -> Reason | None:
    """Whatever the dice."""
    if isinstance(move, TakeTile):
        return None if move.depot in FACES and move.tile in position.depots[move.depot] else "not_in_depot"
    if isinstance(move, SellGoods):
        return None if move.colour in position.player.goods else "goods_not_held"
    return _against_placing(position, move) if isinstance(move, PlaceTile) else None


def _against_placing(position: Position, move: PlaceTile) -> Reason | None:
    player = position.player
    if move.tile not in player.storage:
        return "not_stored"
    if move.space not in SPACES or position.estate_of(player).kinds[move.space] != move.tile.kind:
        return "wrong_kind"
    if player.spaces[move.space]:
        return "space_filled"
    if move.space not in player.open_spaces:
        return "not_touching"
    return None if move.space in placing.spaces_for(position, player, move.tile) else "in_town_already"


def _against_purchase(position: Position, move: Buy) -> Reason:
    if position.bought:
        return "bought_already"
    if position.player.silver < PRICE:
        return "too_little_silver"
    elsewhere = move.depot != BLACK_DEPOT and move.depot not in depots.depots_to_buy_from(position)
    return "black_depot_only" if elsewhere else "not_in_depot"
