"""A tried turn in few words: its steps, and what it does to the danger."""

from collections.abc import Sequence
from fractions import Fraction

from render.iberia.danger.report import REMOTE, percent
from render.iberia.phrases import Phrases
from render.scene import Scene
from render.text.language import NC_, Language
from rules.contract import Move
from rules.iberia import moves as m
from rules.iberia.danger import danger
from rules.iberia.position import Position, View

_BARE: dict[type[Move], str] = {
    m.BuildHospital: NC_("step", "build the hospital"),
    m.Research: NC_("step", "research"),
    m.Look: NC_("step", "look ahead"),
    m.EndTurn: NC_("step", "end the turn"),
}


def step(scene: Scene[View], moves: Sequence[Move]) -> str:
    """Empty for a choice that its control words well enough."""
    say = scene.say
    # A walk is told by where it ends, since the picture has its way.
    told = [
        _move(scene, move)
        for move, following in zip(moves, [*moves[1:], None], strict=True)
        if not (isinstance(move, m.Carriage) and isinstance(following, m.Carriage))
    ]
    if len(told) > 1 and len(set(told)) == 1:
        return say("{step} ×{count}", step=told[0], count=len(told))
    return say.series(filter(None, told))


def _move(scene: Scene[View], move: Move) -> str:
    say, phrases = scene.say, Phrases(scene.view.position, scene.say)
    name, text = phrases.name, ""
    match move:
        case m.StartAt(city):
            text = say("start in {city}", city=name(city))
        case m.Carriage(city):
            text = say("go to {city}", city=name(city))
        case m.Train(city):
            text = say("train to {city}", city=name(city))
        case m.Ship(city, str(card)):
            text = say("sail to {city} for {card}", city=name(city), card=name(card))
        case m.Ship(city):
            text = say("sail to {city}", city=name(city))
        case m.BuildRailway(city, then):
            text = say("railway to {cities}", cities=say.all_of(map(name, filter(None, (city, then)))))
        case m.Treat(colour, (city, _)):
            text = say("treat {colour} and a cube in {city}", colour=phrases.colour(colour), city=name(city))
        case m.Treat(colour):
            text = say("treat {colour}", colour=phrases.colour(colour))
        case m.Give(seat):
            text = say("give the city's card to {name}", name=scene.label(seat))
        case m.Take(seat):
            text = say("take the city's card from {name}", name=scene.label(seat))
        case m.Purify(region, card):
            text = say("purify region {number} for {card}", number=region, card=name(card))
        case m.Irrigate(region):
            text = say("a token in region {number}", number=region)
        case m.PlaceNurse(region) | m.StartNurse(region):
            text = say("guard region {number}", number=region)
        case m.Exchange(card, taken):
            text = say("swap {card} for {other}", card=name(card), other=name(taken))
        case m.Discard(card):
            text = say("discard {card}", card=name(card))
        case m.PlayEvent(card):
            text = say("play {card}", card=name(card))
        case _ if type(move) in _BARE:
            text = say(_BARE[type(move)])
    if isinstance(move, m.Train | m.Ship) and move.passenger is not None:
        return say("{step} with {name}", step=text, name=scene.label(move.passenger))
    return text


def chances(position: Position) -> tuple[float, ...]:
    """Of an outbreak and of a loss by the end of the turn. Nothing at a table that has no danger map."""
    if position.ending or not (position.turn and position.options.danger):
        return ()
    found = danger(position)
    return float(found.outbreak), float(found.loss)


def change(before: Sequence[float], after: Sequence[float], say: Language) -> str:
    if not (before and after):
        return ""
    outbreak, loss = (_from_to(*pair, say) for pair in zip(before, after, strict=True))
    if max(before[1], after[1]) >= REMOTE:
        return say("Outbreak: {outbreak}. Loss: {loss}.", outbreak=outbreak, loss=loss)
    return say("Outbreak: {outbreak}.", outbreak=outbreak)


def _from_to(before: float, after: float, say: Language) -> str:
    old, new = (percent(Fraction(chance), say) for chance in (before, after))
    return old if old == new else f"{old} → {new}"
