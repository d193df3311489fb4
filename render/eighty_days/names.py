"""What the cities, cards, actions and chips are called. Each value is a catalogue message."""

from render.text.language import N_
from rules.eighty_days.components import Action, Chip, EventCard, Kind

TITLE = N_("Around the World in 80 Days")

#: By the names in `STOPS`.
CITIES = {
    "london": N_("London"),
    "paris": N_("Paris"),
    "brindisi": N_("Brindisi"),
    "suez": N_("Suez"),
    "bombay": N_("Bombay"),
    "calcutta": N_("Calcutta"),
    "hong_kong": N_("Hong Kong"),
    "yokohama": N_("Yokohama"),
    "san_francisco": N_("San Francisco"),
    "new_york": N_("New York"),
}

KINDS: dict[Kind, str] = {"ship": N_("Ship"), "train": N_("Train")}

ACTIONS: dict[Action, str] = {
    "gold": N_("Gold"),
    "balloon": N_("Balloon"),
    "event": N_("Event card"),
    "detective": N_("Detective"),
    "first": N_("Start player"),
    "exchange": N_("Exchange"),
}

CHIPS: dict[Chip, str] = {
    "gold": N_("1 gold"),
    "event": N_("an event card"),
    "travel": N_("a travel card"),
    "delay": N_("a day for everyone else"),
}

EVENT_CARDS: dict[EventCard, str] = {
    "balloon": N_("Balloon"),
    "connection": N_("Connection"),
    "delay": N_("Delay"),
    "detective": N_("Detective"),
    "distraction": N_("Distraction"),
    "elephant": N_("Elephant"),
    "offer": N_("Offer"),
    "opportunity": N_("Opportunity"),
    "princess": N_("Princess"),
    "propeller_train": N_("Propeller Train"),
    "storm": N_("Storm"),
    "submarine": N_("Submarine"),
    "switch": N_("Switch"),
}
