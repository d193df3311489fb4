"""The rule that each refused move breaks. Each value is a catalogue message."""

from render.text.language import N_
from rules.iberia.objections import Reason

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
