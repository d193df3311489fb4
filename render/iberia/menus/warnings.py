"""What a control says before it is pressed, if its move is sure to lose or undoes something built."""

from dataclasses import replace

from render.iberia.menus.context import MenuContext
from render.menu import Entry, Menu, Pick
from rules.contract import Move
from rules.iberia import moves as m
from rules.iberia.components import CARDS_TO_RESEARCH, Colour
from rules.iberia.danger.certainty import SureHarm, sure_to_lose
from rules.iberia.event_play import playable
from rules.iberia.pending import Playing
from rules.iberia.position import Position


def of_harm(context: MenuContext, harm: SureHarm) -> str:
    say, position = context.say, context.position
    if harm.loss:
        text = say("Ending the turn now is sure to lose the game.")
    elif harm.hospitals:
        cities = say.all_of(map(context.phrases.name, harm.hospitals))
        text = say.plural(
            "Ending the turn now is sure to overrun the hospital in {cities}.",
            "Ending the turn now is sure to overrun the hospitals in {cities}.",
            len(harm.hospitals),
            cities=cities,
        )
    else:
        text = say("Ending the turn now is sure to overrun a hospital.")
    if any(playable(position, seat) for seat in range(len(position.players))):
        text += " " + say("An event card may still change that.")
    return text


def of_hospital(context: MenuContext, city: str) -> str:
    """Empty unless the hospital of the city's colour stands elsewhere."""
    colour = context.position.box.cities[city].colour
    if not (origin := context.position.hospitals.get(colour)):
        return ""
    return context.say(
        "⚠️ This moves the {colour} hospital away from {city}.",
        colour=context.phrases.colour(colour),
        city=context.phrases.name(origin),
    )


def of_last_cards(context: MenuContext, card: str | None) -> str:
    """Empty unless spending the card leaves too few of its colour, in hands and deck, for research."""
    position = context.position
    city = position.box.cities.get(card or "")
    if not city or city.colour in position.researched or _in_play(position, city.colour) != CARDS_TO_RESEARCH:
        return ""
    return context.say(
        "⚠️ This leaves only four {colour} cards outside the discards, and research takes five.",
        colour=context.phrases.colour(city.colour),
    )


def _in_play(position: Position, colour: Colour) -> int:
    cities = position.box.cities
    return sum(city.colour == colour and name not in position.discards for name, city in cities.items())


def _of_move(context: MenuContext, move: Move) -> str:
    position, cities = context.position, context.position.box.cities
    match move, position.pending[-1]:
        case m.SpendToken() | m.MovePatient() | m.Flee(), _ if sure_to_lose(position, move):
            return context.say("⚠️ This is sure to lose the game, unless an event card saves it.")
        case m.ChooseCity(city), Playing(effect="hospital_founding"):
            return of_hospital(context, city)
        case m.Ship(card=card) | m.Purify(card=card) | m.Discard(card) | m.MarkDiscard(card), _:
            return of_last_cards(context, card)
        case m.Exchange(card, taken), _ if cities[card].colour != cities[taken].colour:
            return of_last_cards(context, card)
    return ""


def with_warnings(context: MenuContext, entry: Entry) -> Entry:
    """Each warning leads its choice's note, and a menu that has one is shown even with a single choice."""
    if isinstance(entry, Pick):
        for move in entry.moves:
            if warning := _of_move(context, move):
                return replace(entry, note=f"{warning} {entry.note}".strip())
    elif isinstance(entry, Menu):
        entries = [with_warnings(context, inner) for inner in entry.entries]
        if any(new is not old for new, old in zip(entries, entry.entries, strict=True)):
            return replace(entry, entries=entries, ask=True)
    return entry
