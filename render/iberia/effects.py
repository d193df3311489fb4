"""What the challenges, roles and event cards do. Each value is a catalogue message."""

from render.text.language import N_
from rules.iberia.components import Colour, Role

PATIENTS = N_(
    "Influx of Patients: after each turn's actions, each hospital draws the nearest cube of its colour one "
    "move closer. Four cubes of a colour in its city overrun it, which counts as an outbreak. Building a "
    "hospital clears its colour from the city and adds two of the eight held-back tokens to the supply."
)

DISEASES: dict[Colour, str] = {
    "blue": N_("A blue outbreak also reaches the cities two routes away that have no cubes."),
    "red": N_("Treating red takes two actions in a city with two or more red cubes."),
    "black": N_("An infection card puts two black cubes in a city that has none."),
    "yellow": N_("A yellow cube placed in a port puts one in each neighbouring port too."),
}

ROLES: dict[Role, str] = {
    "agronomist": N_("Can place a token next door for an action and no card, and adds one when purifying."),
    "nurse": N_("Her token follows her into a neighbouring region, whose cities get no cubes at all."),
    "politician": N_("Gives the card of the city they are in to anyone, or swaps it with the discards."),
    "railwayman": N_("Lays two railways in a row once a turn, and can take a passenger by train."),
    "rural_doctor": N_("Treats a second cube, here or in any city of a neighbouring region."),
    "sailor": N_("Sails between ports without a card, and can take a passenger."),
    "scientist": N_("Purifies with any city card, and can reorder the next three player cards."),
}

EVENT_CARDS = {
    "good_season": N_("The next infection phase turns just one card, from the bottom of the deck."),
    "government_mobilization": N_("Every pawn may make one move now, by carriage, train or ship."),
    "hospital_founding": N_("Put any hospital in any city of its colour."),
    "mail_correspondence": N_("Two players swap one card each, wherever they are."),
    "new_rails": N_("Lay two railways anywhere."),
    "one_more_day": N_("The current player gets two more actions. Play it before they end their turn."),
    "overseas_migration": N_("Take up to two cubes off the board, from anywhere."),
    "purify_water": N_("Place up to two purification tokens anywhere."),
    "ring_railroads": N_("Lay three railways on routes between two ports."),
    "science_triumph": N_("Each city of one region may lose a cube."),
    "second_chance": N_("Its holder takes the card of the city they are in from the discards."),
    "ships_arrive": N_("Bring any pawns to one port."),
    "telegraph_message": N_("One player gives one or two city cards to another, wherever they are."),
    "travel_day_and_night": N_("Move one pawn to any city."),
    "when_the_plans_were_good": N_("Play an event from the discards again."),
}
