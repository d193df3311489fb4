"""Chooses the one reason given for a move, from what the engine says that the planned turn does.

`render.burgundy.motives` words it.
"""

from collections.abc import Sequence

from bot.ai.burgundy.layout import Layout
from bot.ai.burgundy.outlook import Outlook
from render.motive import Motive
from rules.burgundy import depots, placing, scoring, turn
from rules.burgundy import events as e
from rules.burgundy import moves as m
from rules.burgundy.components import Tile
from rules.burgundy.knowledge_tiles import POINTS_EACH, points_for
from rules.burgundy.position import Position
from rules.contract import Event, Move


def motive_for(position: Position, plan: Sequence[Move]) -> Motive:
    """For the first move of the plan, which runs to the end of the turn."""
    move = plan[0]
    if isinstance(move, m.EndTurn):
        return Motive("keep_silver" if depots.purchases(position) else "done")
    after, events = turn.tried(position, move)
    ending = after.copy()
    later = [event for step in plan[1:-1] for event in turn.perform(ending, step)]
    match move:
        case m.TakeTile(tile=tile) | m.Buy(tile=tile):
            return _for_getting(position, tile, later)
        case m.PlaceTile():
            return _for_placing(position, after, move, events)
        case m.SellGoods():
            if any(isinstance(event, e.EarnedRouteBonus) for event in events):
                return Motive("sell_on_route")
            if not depots.depots_to_buy_from(position) and any(isinstance(one, e.Bought) for one in later):
                return Motive("sell_to_buy")
            return Motive("sell", (next(one.points for one in events if isinstance(one, e.SoldGoods)),))
        case m.TakeWorkers():
            spent = sum(paid.workers for event in later if (paid := getattr(event, "paid", None)))
            if spent > position.player.workers:
                return Motive("workers_now")
            return Motive("workers" if Outlook.of(position).rounds_left else "workers_at_end")
        case m.Load():
            return Motive("load")
        case m.Discard(tile):
            return Motive("discard" if _layout(position).areas_for(tile) else "discard_useless")
        case _:
            return Motive("decline")


def _layout(position: Position) -> Layout:
    return Layout(position, Outlook.of(position))


def _for_getting(position: Position, tile: Tile, later: list[Event]) -> Motive:
    player, layout = position.player, _layout(position)
    if tile not in player.storage:
        for event, following in zip(later, [*later[1:], None], strict=False):
            if isinstance(event, e.PlacedTile) and event.tile == tile:
                if isinstance(following, e.FilledArea):
                    return Motive("get_to_fill_now", (following.points,))
                return Motive("get_to_place_now")
    areas = layout.areas_for(tile)
    if not areas or not layout.outlook.rounds_left:
        return Motive("get_any")
    if any(area.missing == 1 and area.is_open for area in areas):
        return Motive("get_to_fill")
    if tile.kind == "animal" and any(placing.animal_points(player, tile, area.spaces) for area in areas):
        return Motive("get_for_herd")
    if tile.kind == "knowledge" and (points := points_for(tile.number, player)):
        return Motive("get_to_score", (points,))
    if tile.kind in ("castle", "mine", "ship"):
        return Motive(f"get_{tile.kind}")
    return Motive("get_for_open_space" if layout.numbers_for(tile) else "get_for_later")


def _for_placing(position: Position, after: Position, move: m.PlaceTile, events: list[Event]) -> Motive:
    tile, seat, outlook = move.tile, position.current, Outlook.of(position)
    points = after.player.points - position.player.points
    happened = {type(event) for event in events}
    if e.WonBonus in happened:
        return Motive("win_bonus", (points,))
    if e.FilledArea in happened:
        return Motive("fill_area", (points,))
    if points:
        return Motive("score", (points,))
    if at_end := scoring.tally(after.player).knowledge - scoring.tally(position.player).knowledge:
        return Motive("score_at_end", (at_end,))
    if tile.kind == "mine":
        return Motive("mine", (outlook.paydays,))
    if outlook.rounds_left and after.track[0] == seat != position.track[0]:
        return Motive("go_first")
    # A placement that an effect gave has used that effect up.
    if len(after.chain) > len(position.chain) - (move.die is None):
        return Motive(f"use_{after.chain[-1].of}")
    for event in events:
        if isinstance(event, e.Gained) and event.building == tile.variant:
            return (
                Motive("silver", (event.silver,))
                if event.silver
                else Motive("gain_workers", (event.workers,))
            )
    if tile.kind == "knowledge" and outlook.rounds_left:
        return Motive("count_later" if tile.number in POINTS_EACH else "knowledge")
    return Motive("build")
