"""What the event cards do. Each value is a catalogue message."""

from render.text.language import N_
from rules.eighty_days.components import EventCard

EVENT_CARDS: dict[EventCard, str] = {
    "balloon": N_("One card of a leg takes a die roll in place of its days."),
    "connection": N_("Travel two legs in this turn, neither of them Bombay to Calcutta."),
    "delay": N_("Every traveller loses 1 day."),
    "detective": N_("Move the detective to any city but London."),
    "distraction": N_("End your turn in the detective's city without losing 2 days."),
    "elephant": N_("Bombay to Calcutta takes 6 days and a die roll. Or sell it for 1 gold."),
    "offer": N_("Any leg but Bombay to Calcutta takes 10 days and no travel card."),
    "opportunity": N_("Of two cards on a leg, only the higher counts."),
    "princess": N_("Plays as the event card that was discarded last."),
    "propeller_train": N_("One train card of a leg takes 1 day."),
    "storm": N_("Every traveller loses 2 days."),
    "submarine": N_("One ship card of a leg takes 3 days."),
    "switch": N_("Before you take a card, swap two cards of the row."),
}
