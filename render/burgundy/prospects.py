"""What a choice would give the current player, as the note under it. The rules work each one out."""

from render.burgundy import names
from render.burgundy.effects import effect_of
from render.burgundy.phrases import Phrases
from render.text.language import Language
from rules.burgundy import events as e
from rules.burgundy import placing, scoring, turn
from rules.burgundy.components import Tile
from rules.burgundy.moves import PlaceTile, SellGoods
from rules.burgundy.position import Effect, Position


def points_for(position: Position, tile: Tile, space: int) -> int:
    """For placing the tile there now, with what it adds to the knowledge tiles' score at the end."""
    trial = position.copy()
    trial.player.storage, trial.chain = (tile,), (Effect("castle"),)
    turn.perform(trial, PlaceTile(None, tile, space))
    before, after = scoring.tally(position.player), scoring.tally(trial.player)
    return after.in_play + after.knowledge - before.in_play - before.knowledge


def of_tile(position: Position, tile: Tile, say: Language) -> str:
    """For a tile that is not placed yet."""
    player, effect = position.player, effect_of(tile, say)
    if all(player.spaces[space] for space in position.estate_of(player).spaces_for[tile.kind]):
        return f"{say('You have no space left for it.')} {effect}"
    spaces = placing.spaces_for(position, player, tile)
    if not spaces:
        return f"{say('No space is open for it yet.')} {effect}"
    best = max(points_for(position, tile, space) for space in spaces)
    score = say("Could score {points}.", points=Phrases(say).points(best)) if best else ""
    # A watchtower's points are in the score, and beside it would read as more.
    return score if tile.variant == "watchtower" else f"{score} {effect}".strip()


def of_placing(position: Position, move: PlaceTile, say: Language) -> str:
    after, events = turn.tried(position, move)
    area = position.estate_of(position.player).area_of[move.space]
    filled = sum(after.player.spaces[space] is not None for space in area)
    parts = []
    if points := points_for(position, move.tile, move.space):
        parts.append(say("Scores {points}.", points=Phrases(say).points(points)))
    if any(isinstance(event, e.WonBonus) for event in events):
        parts.append(say("Wins a colour bonus."))
    elif filled == len(area):
        parts.append(say("Fills its area."))
    else:
        parts.append(say("Area {filled}/{size}.", filled=filled, size=len(area)))
    own = (move.tile.variant or move.tile.kind, False)
    if not any(isinstance(event, e.LostEffect) and event.effect == own for event in events):
        # The points of these two are all that they give, and are told already.
        if move.tile.kind != "animal" and move.tile.variant != "watchtower":
            parts.append(effect_of(move.tile, say))
    elif move.tile.kind == "ship":
        parts.append(say("Move up in turn order. No goods to load."))
    else:
        parts.append(say("Its effect cannot be used now."))
    return " ".join(parts)


def of_sale(position: Position, move: SellGoods, say: Language) -> str:
    events = turn.tried(position, move)[1]
    sale = next(event for event in events if isinstance(event, e.SoldGoods))
    gains = Phrases(say).gains(points=sale.points, silver=sale.silver, workers=sale.workers)
    parts = [say("Gain {gains}.", gains=gains)]
    if bonuses := [event.bonus for event in events if isinstance(event, e.EarnedRouteBonus)]:
        earned = say.series(say(names.BONUSES[bonus]) for bonus in bonuses)
        parts.append(say("Route bonus: {bonuses}.", bonuses=earned))
    return " ".join(parts)
