"""Each question that a card or a hire asks. Each value is a catalogue message."""

from render.text.language import N_
from rules.notredame.turn import Topic

QUESTIONS: dict[Topic, str] = {
    "card": N_("Which card do you play second? The third is discarded unseen."),
    "hire": N_("Whom do you hire, for a coin?"),
    "hire_again": N_("Whom else does the Advisor hire for you, for a coin?"),
    "cube": N_("You have no cube in hand. Where do you take one from?"),
    "friend": N_("Where does your trusted friend go? He takes that sector's action."),
    "drive": N_("Where does your carriage go? A market is named by its borough's letter and a number."),
    "bonus": N_("Which bonus do you take?"),
    "donation": N_(
        "How much do you give to Notre Dame? Your cube there earns a share at the period's end too."
    ),
    "lift": N_("Which pieces do you move?"),
    "destination": N_("Where do they go? They take no action there."),
    "act_there": N_("Where do they go? You take that sector's action."),
    "act": N_("Which sector's action do you take?"),
    "new_cube": N_("Which empty sector gets the cube? You take its action."),
    "fill": N_("There are too few cubes for every empty sector. Which gets one?"),
    "repeat": N_("Which of your messages pay out again?"),
    "benefactor": N_("How far back does your rat go?"),
    "travellers": N_("Which cubes go back to the general supply, for 2 prestige each?"),
    "lose_cube": N_("The rats overrun your borough. Which of your fullest sectors loses a cube?"),
}

#: What Decline is called at each question that has it.
DECLINES: dict[Topic, str] = {
    "hire": N_("Hire nobody"),
    "hire_again": N_("Nobody else"),
    "cube": N_("Forgo the action"),
    "drive": N_("Stay there"),
    "donation": N_("Give nothing"),
    "benefactor": N_("Pay nothing"),
    "travellers": N_("That is all"),
}
