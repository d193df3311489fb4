"""The rules in our own words, so that nobody needs the rulebook. Each value is a catalogue message."""

from render.text.language import N_
from rules.iberia.components import Colour, Role
from rules.iberia.events import Ending
from rules.iberia.objections import Reason

PITCH = N_(
    "Work as a team to research four diseases before they overrun nineteenth-century Spain and Portugal."
)

AIM = N_("Treat cities with three cubes, and collect five cards of one colour to hand in at its hospital.")

#: The paragraphs of How to play, in order. The reference quotes some.
GUIDE = {
    "goal": N_(
        "**The goal.** You win together by researching all four diseases. To research one, stand at the "
        "hospital of its colour and hand in five city cards of that colour."
    ),
    "map": N_(
        "**The map.** Cubes are disease. Each city has a colour and a card, and the numbered areas between "
        "the routes are regions. You start in the city of one of your cards. Hands are open, so plan "
        "together."
    ),
    "turn": N_(
        "**Your turn** is four actions. **Go to** a city: a step along a route, any distance by railway, or "
        "port to port for a card of the destination's colour. **Treat** one cube. Lay a **Railway**. Build a "
        "**Hospital** with the card of your city. **Share** that card with a player in the same city. "
        "**Purify** a neighbouring region for a card. **Research**."
    ),
    "draw": N_(
        "**Then I do the rest.** You draw two cards and keep at most seven. Two to four cities each get a "
        "cube. A purification token in a region stops one cube from reaching any of that region's cities."
    ),
    "danger": N_(
        "**The danger.** A city with three cubes of a colour breaks out when it would get a fourth, and "
        "infects its neighbours. An epidemic puts three cubes on a new city, and sends the cities infected "
        "so far back to the top of the deck."
    ),
    "losing": N_(
        "**You lose** at the eighth outbreak, when a colour runs out of cubes, or when the player deck runs "
        "out."
    ),
    "cards": N_(
        "**Cards are your clock.** The player deck is never reshuffled, so spend few cards of a colour that "
        "is still to be researched. Research removes no cubes: you go on treating that disease."
    ),
    "roles": N_(
        "**Your role** bends one or two rules, and **event cards** cost no action and can be played in "
        "anyone's turn. **My hand** explains yours."
    ),
    "advice": N_(
        "**A good start:** treat cities with three cubes, lay railways as you go, and agree who collects "
        "what."
    ),
}

OPTIONS = {
    "difficulty": {
        "introductory": N_("The difficulty is introductory: 4 epidemics."),
        "standard": N_("The difficulty is standard: 5 epidemics."),
        "heroic": N_("The difficulty is heroic: 6 epidemics."),
    },
    "roles": {
        "random": N_("Roles are dealt at random."),
        "chosen": N_("Everyone chooses their role."),
    },
    "pauses": {
        "smart": N_("Play pauses for event cards after one is drawn, an epidemic or an outbreak."),
        "always": N_("Play pauses for event cards at every legal moment."),
    },
    "consent": {
        "assumed": N_("Team-mates are taken to agree to trades and rides."),
        "ask": N_("Team-mates are asked before their cards or pawns are moved."),
    },
}

PATIENTS = N_(
    "Influx of Patients: after each turn's actions, each hospital draws the nearest cube of its colour one "
    "move closer. Four cubes of a colour in its city overrun it, which counts as an outbreak. Building a "
    "hospital clears its colour from the city and adds two of the eight held-back tokens to the supply."
)
NO_DANGER_MAP = N_("The danger map is switched off.")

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

#: `{city}` is where the player stands and `{names}` are those the game waits for.
REFUSALS: dict[Reason, str] = {
    "decision_pending": N_(
        "There is a choice to make first. It is below, and `/iberia choose` makes it too."
    ),
    "no_actions_left": N_("You have used all your actions. End your turn, or undo one."),
    "not_adjacent": N_("No route leads there from {city}."),
    "no_railway_there": N_("No unbroken railway leads there from {city}."),
    "not_between_ports": N_("Ships sail only from one port to another."),
    "ship_needs_card": N_("A ship costs a city card of the destination's colour."),
    "no_passenger": N_(
        "Only the Railwayman's train and the Sailor's ship take a passenger, from the same city."
    ),
    "no_railways_left": N_("All twenty railways have been laid."),
    "route_dashed": N_("A dashed route cannot take a railway."),
    "route_has_railway": N_("That route already has a railway."),
    "no_double_railway": N_("Only the Railwayman lays two railways at once, in a row and once a turn."),
    "hospital_already_here": N_("The hospital already stands in {city}."),
    "hospital_needs_card": N_("A hospital costs the card of the city you are in, and you don't hold {city}."),
    "no_such_cube": N_("You can treat only a cube in your own city, and {city} has none to match."),
    "no_second_cube": N_("Only the Rural Doctor treats a second cube, here or in a neighbouring region."),
    "typhus_takes_two": N_("Typhus takes two actions to treat where there are two or more red cubes."),
    "share_needs_meeting": N_(
        "Sharing passes the card of the city you are both in: one of you must hold {city}, and both be there."
    ),
    "research_needs_hospital": N_("Research is done at the hospital of that colour, and {city} has none."),
    "already_researched": N_("This hospital's disease has been researched already."),
    "research_needs_cards": N_(
        "Research takes five city cards of this hospital's colour, all in your own hand."
    ),
    "no_tokens_left": N_("There is no purification token left in the supply."),
    "region_not_adjacent": N_("You can purify only a region that touches {city}."),
    "purify_needs_card": N_(
        "Purifying costs a city card in the colour of one of the region's cities, or of a researched disease."
    ),
    "other_role": N_("Your role has no action of its own: its power works through the usual actions."),
    "exchange_needs_city": N_(
        "The Politician swaps a city card in hand for one in the discards, and one of the two must be {city}."
    ),
    "deck_empty": N_("The player deck is empty."),
    "event_not_held": N_(
        "You can play only an event card that you hold, or one that is offered to the team."
    ),
    "event_not_now": N_("An event card has to wait until {names} has finished the present choice."),
    "event_does_nothing": N_("That event card could do nothing now."),
}

ENDINGS: dict[Ending, str] = {
    "researched": N_("All four diseases are researched. The team wins!"),
    "outbreaks": N_("That was the eighth outbreak. The team has lost."),
    "cubes": N_("A disease has run out of cubes. The team has lost."),
    "cards": N_("The player deck has run out. The team has lost."),
}
