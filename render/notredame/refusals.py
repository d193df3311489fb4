"""The rule behind each reason code, and the way forward. Each value is a catalogue message."""

from render.text.language import N_
from rules.notredame.game import Reason

REFUSALS: dict[Reason | str, str] = {
    "not_your_turn": N_("That choice is no longer open, so nothing was done. Here is how things stand."),
    "not_in_pack": N_("That card is not among those you can pick now."),
    "pick_is_final": N_(
        "You have no pick to make now. A pick is final once a pack has been seen because of it."
    ),
    "still_drafting": N_("You can play or plan once you have all three of this round's cards."),
    "choice_pending": N_(
        "There is a choice to make first. It is below, and `/notredame choose` makes it too."
    ),
    "not_in_hand": N_("You don't hold that card, or have planned it already."),
    "cards_played": N_("Both of your cards for this round are played or planned. **Back** changes a plan."),
    "cards_first": N_("Hiring comes after your two cards. Play or plan those first."),
    "no_hire_left": N_(
        "You have no hire to choose: it is made or planned already, or you will have no coin."
    ),
}
