"""The steps of a tried turn whose controls say too little without their question."""

from render.eighty_days.phrases import Phrases
from render.scene import Scene
from render.text.language import NC_
from rules.contract import Move
from rules.eighty_days import moves as m
from rules.eighty_days.position import View

_BARE: dict[Move, str] = {
    m.Buy("travel"): NC_("step", "buy a travel card"),
    m.Buy("event"): NC_("step", "buy an event card"),
    m.EndTurn(): NC_("step", "end the turn"),
}


def step(scene: Scene[View], move: Move) -> str:
    """Empty for a choice that its control words well enough."""
    say, phrases = scene.say, Phrases(scene.view.position, scene.say)
    match move:
        case m.Take(space, False) if card := scene.view.position.row[space]:
            return say("{card} only", card=phrases.card(card))
        case m.MoveDetective(stop):
            return say("the detective to {city}", city=phrases.city(stop))
        case m.Discard(held):
            return say("discard {card}", card=phrases.card(held))
        case m.DiscardEvent(event):
            return say("discard {card}", card=phrases.event(event))
    return say(_BARE[move]) if move in _BARE else ""
