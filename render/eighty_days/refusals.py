"""The rule behind each reason code, and the way forward. Each value is a catalogue message."""

from render.text.language import N_
from rules.eighty_days.objections import Reason

REFUSALS: dict[Reason, str] = {
    "not_your_turn": N_("It is {names}'s turn, and you can act only in your own. I will ping you for it."),
    "take_first": N_("A turn begins with taking a card from the row. Take one first."),
    "action_first": N_("Your card's action comes first. Use it or pass it up, below."),
    "roll_first": N_("The die is still on the table. Keep the roll or roll again first."),
    "discard_first": N_("Your turn is over but for the limit of six cards. Choose one to discard."),
    "already_taken": N_("You take one card a turn, and you have. More can be bought for 2 gold each."),
    "no_card_there": N_("That space has no card. Choose among those still in the row."),
    "marker_holder": N_(
        "You have the start marker, so you may not take the card on its space. Take another."
    ),
    "blind_needs_six": N_("Only with six players may you draw blind. Take a card from the row."),
    "already_travelled": N_("You travel one leg a turn, or two with a Connection. End your turn when ready."),
    "cannot_pay": N_(
        "The next leg takes {fare} from your hand. Buy a card if you have 2 gold, or end your turn to stay."
    ),
    "event_does_not_fit": N_(
        "That card fits no way you have to pay for the next leg, {fare}. Keep it for later."
    ),
    "one_balloon": N_(
        "A leg takes one balloon, and your action gives you that one. Keep the card for later."
    ),
    "overland": N_("Bombay to Calcutta takes 12 days, and no card but an Elephant helps. Keep the rest."),
    "buy_needs_gold": N_("A card costs 2 gold and you have {gold}. The Gold space and some chips give more."),
    "reroll_needs_gold": N_("Another roll costs 1 gold and you have none. Keep this one."),
    "no_cards_left": N_("Every travel card is in a hand or in the row. Try again once some are spent."),
    "no_gold_left": N_("All the gold is taken, so the Elephant cannot be sold until someone spends some."),
    "event_not_held": N_("You have no such event card. Draw one from the Event card space, or buy one."),
    "switch_too_late": N_("Switch is played before you take a card. Keep it for your next turn."),
    "detective_must_move": N_("The detective moves to another city, and never to London. Choose one."),
    "no_connection": N_(
        "A Connection joins two legs, once a turn, and neither may be Bombay to Calcutta. Keep it for now."
    ),
    "no_detective_here": N_("Distraction is for ending a turn in the detective's city. Keep it until then."),
}
