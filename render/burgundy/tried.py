"""A step of a tried turn in few words."""

from render.burgundy.phrases import Phrases
from render.burgundy.spaces import space_name
from render.reference import noted
from render.text.language import NC_, Language
from rules.burgundy import moves as m
from rules.burgundy import turn, workers
from rules.burgundy.events import TookWorkers
from rules.burgundy.position import Position
from rules.contract import Move

_BARE: dict[type[Move], str] = {
    m.Decline: NC_("step", "skip the effect"),
    m.EndTurn: NC_("step", "end the turn"),
}


def step(position: Position, move: Move, say: Language) -> str:
    """Empty for a choice that its control words well enough. A die is left out, and its workers are not."""
    phrases = Phrases(say)
    match move:
        case m.Buy(tile=tile):
            return say("buy {tile}", tile=phrases.tile(tile))
        case m.Discard(tile):
            return say("discard {tile}", tile=phrases.tile(tile))
        case m.Load(depots):
            return say("load at {depot}", depot=phrases.depots(depots))
        case m.TakeTile(_, _, tile):
            text = say("take {tile}", tile=phrases.tile(tile))
        case m.PlaceTile(_, tile, space):
            text = say("place {tile} on {space}", tile=phrases.tile(tile), space=space_name(space))
        case m.SellGoods(_, colour):
            text = say("sell {colour}", colour=phrases.colour(colour))
        case m.TakeWorkers():
            took = turn.tried(position, move)[1][0]
            assert isinstance(took, TookWorkers)
            text = say("take {gains}", gains=phrases.gains(workers=took.workers, silver=took.silver))
        case _:
            return say(_BARE[type(move)]) if type(move) in _BARE else ""
    cost = 0 if move.die is None else workers.cost(position, move)
    return noted(text, phrases.workers(cost), say) if cost else text
