"""The choices inside an event card that is being played."""

from render.iberia import status
from render.iberia.menus import travel
from render.iberia.menus.offer import Offer
from render.menu import Entry, Pick
from render.text.language import N_
from rules.iberia import moves as m
from rules.iberia.event_cards import mobilized
from rules.iberia.pending import Playing

#: Each card's first question, and the one it asks from then on.
_QUESTIONS = {
    "government_mobilization": (N_("Where does {name} go from {city}?"),) * 2,
    "hospital_founding": (N_("Which city gets the hospital of its colour?"),) * 2,
    "mail_correspondence": (N_("Which card is swapped?"), N_("Which card is swapped for {cards}?")),
    "new_rails": (N_("Where does the first railway go?"), N_("Where does the next railway go?")),
    "overseas_migration": (N_("Which cube leaves the board?"), N_("Which other cube leaves the board?")),
    "purify_water": (N_("Which region gets the first token?"), N_("Which region gets the second token?")),
    "ring_railroads": (N_("Where does the first railway go?"), N_("Where does the next railway go?")),
    "science_triumph": (
        N_("Which region is treated?"),
        N_("Which cubes are removed? Each city can lose one."),
    ),
    "ships_arrive": (N_("At which port do the ships arrive?"), N_("Who comes to {city}?")),
    "telegraph_message": (N_("Which card is sent?"), N_("Who gets {cards}?")),
    "travel_day_and_night": (N_("Whose pawn travels?"), N_("Where does {name} go from {city}?")),
    "when_the_plans_were_good": (N_("Which event is played again?"),) * 2,
}


def choices(offer: Offer, play: Playing) -> tuple[str, list[Entry]]:
    say, words, position = offer.say, offer.words, offer.position
    pawn = mobilized(position, play) if offer.of(m.Stay) else play.holder if play.pawn is None else play.pawn
    begun = bool(play.done or play.cards or play.cities) or play.pawn is not None or play.region is not None
    question = say(
        _QUESTIONS[play.effect][begun],
        name=offer.scene.name(pawn),
        city=words.name(play.cities[0] if play.cities else position.players[pawn].city),
        cards=words.cards(play.cards),
    )
    entries: list[Entry] = [
        *(Pick(label=say("Stay there"), moves=(move,), place="end") for move in offer.of(m.Stay)),
        *(Pick(label=say("That is all"), moves=(move,), place="end") for move in offer.of(m.Done)),
        *travel.one_move(offer, pawn),
        *(_player(offer, move) for move in offer.of(m.ChoosePlayer)),
        *(_card(offer, play, move) for move in offer.of(m.ChooseCard)),
        *(_city(offer, move) for move in offer.of(m.ChooseCity)),
        *(offer.region(move, move.region) for move in offer.of(m.ChooseRegion)),
        *(_route(offer, move) for move in sorted(offer.of(m.ChooseRoute), key=lambda move: move.route)),
        *_cubes(offer, play),
    ]
    return f"{status.explained(play.effect, words, say)}\n{question}", entries


def _player(offer: Offer, move: m.ChoosePlayer) -> Pick:
    name = offer.scene.label(move.seat)
    city = offer.words.name(offer.position.players[move.seat].city)
    return Pick(
        label=offer.say("{name}, in {city}", name=name, city=city),
        names=(name,),
        note=offer.waits(move),
        moves=(move,),
    )


def _card(offer: Offer, play: Playing, move: m.ChooseCard) -> Pick:
    say = offer.say
    if move.card in offer.position.discards:
        return offer.card(move, move.card)
    if play.effect == "telegraph_message" and play.cards:
        return offer.card(move, move.card, say("Send this card as well."))
    holder = say("{name} holds it.", name=offer.scene.label(offer.position.holder(move.card)))
    return offer.card(move, move.card, f"{holder} {offer.waits(move)}".strip())


def _city(offer: Offer, move: m.ChooseCity) -> Pick:
    return offer.card(
        move, move.city, offer.say.series(filter(None, (offer.words.cubes(move.city), offer.waits(move))))
    )


def _route(offer: Offer, move: m.ChooseRoute) -> Pick:
    a, b = map(offer.words.name, move.route)
    return Pick(label=f"{a} – {b}", names=(f"{a} – {b}", f"{b} – {a}"), moves=(move,))


def _cubes(offer: Offer, play: Playing) -> list[Pick]:
    """The most infected cities first. A whole region takes one press when no city has two colours."""
    cubes = offer.position.cubes
    moves = sorted(offer.of(m.ChooseCube), key=lambda move: (-cubes[move.colour][move.city], move.city))
    picks = [offer.cube(move, move.city, move.colour) for move in moves]
    if play.region is not None and len({move.city for move in moves}) == len(moves) > 1:
        picks.insert(0, Pick(label=offer.say("One from every city"), moves=tuple(moves)))
    return picks
