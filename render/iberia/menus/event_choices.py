"""The choices inside an event card that is being played."""

from render.iberia import status
from render.iberia.menus import travel
from render.iberia.menus.context import MenuContext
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


def choices(context: MenuContext, play: Playing) -> tuple[str, list[Entry]]:
    say, phrases, position = context.say, context.phrases, context.position
    pawn = (
        mobilized(position, play) if context.of(m.Stay) else play.holder if play.pawn is None else play.pawn
    )
    begun = bool(play.done or play.cards or play.cities) or play.pawn is not None or play.region is not None
    question = say(
        _QUESTIONS[play.effect][begun],
        name=context.scene.name(pawn),
        city=phrases.name(play.cities[0] if play.cities else position.players[pawn].city),
        cards=phrases.cards(play.cards),
    )
    entries: list[Entry] = [
        *(Pick(label=say("Stay there"), moves=(move,), place="end") for move in context.of(m.Stay)),
        *(Pick(label=say("That is all"), moves=(move,), place="end") for move in context.of(m.Done)),
        *travel.one_move(context, pawn),
        *(_player(context, move) for move in context.of(m.ChoosePlayer)),
        *(_card(context, play, move) for move in context.of(m.ChooseCard)),
        *(_city(context, move) for move in context.of(m.ChooseCity)),
        *(context.region(move, move.region) for move in context.of(m.ChooseRegion)),
        *(_route(context, move) for move in sorted(context.of(m.ChooseRoute), key=lambda move: move.route)),
        *_cubes(context, play),
    ]
    return f"{status.explained(play.effect, phrases, say)}\n{question}", entries


def _player(context: MenuContext, move: m.ChoosePlayer) -> Pick:
    name = context.scene.label(move.seat)
    city = context.phrases.name(context.position.players[move.seat].city)
    return Pick(
        label=context.say("{name}, in {city}", name=name, city=city),
        names=(name,),
        note=context.waits(move),
        moves=(move,),
    )


def _card(context: MenuContext, play: Playing, move: m.ChooseCard) -> Pick:
    say = context.say
    if move.card in context.position.discards:
        return context.card(move, move.card)
    if play.effect == "telegraph_message" and play.cards:
        return context.card(move, move.card, say("Send this card as well."))
    holder = say("{name} holds it.", name=context.scene.label(context.position.holder(move.card)))
    return context.card(move, move.card, f"{holder} {context.waits(move)}".strip())


def _city(context: MenuContext, move: m.ChooseCity) -> Pick:
    return context.card(
        move,
        move.city,
        context.say.series(filter(None, (context.phrases.cubes(move.city), context.waits(move)))),
    )


def _route(context: MenuContext, move: m.ChooseRoute) -> Pick:
    a, b = map(context.phrases.name, move.route)
    return Pick(label=f"{a} – {b}", names=(f"{a} – {b}", f"{b} – {a}"), moves=(move,))


def _cubes(context: MenuContext, play: Playing) -> list[Pick]:
    """The most infected cities first. A whole region takes one press when no city has two colours."""
    cubes = context.position.cubes
    moves = sorted(context.of(m.ChooseCube), key=lambda move: (-cubes[move.colour][move.city], move.city))
    picks = [context.cube(move, move.city, move.colour) for move in moves]
    if play.region is not None and len({move.city for move in moves}) == len(moves) > 1:
        picks.insert(0, Pick(label=context.say("One from every city"), moves=tuple(moves)))
    return picks
