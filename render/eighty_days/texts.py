"""The rules in our own words, so that nobody needs the rulebook. Each value is a catalogue message."""

from render.language import N_
from rules.eighty_days.components import EventCard
from rules.eighty_days.ending import Verdict
from rules.eighty_days.objections import Reason

PITCH = N_(
    "Race from London to London by ship, train and balloon. The fewest days win, if they are 80 or less."
)

AIM = N_(
    "The fewest days win: take low cards that fit your next legs, and travel in most turns so as to get "
    "home in time."
)

#: The paragraphs of How to play, in order. The reference quotes some.
GUIDE = {
    "goal": N_(
        "**The goal.** Travel the ten legs from London back to London in the fewest days. Getting home "
        "first is not enough, but whoever is still on the road when the game ends cannot win."
    ),
    "start": N_(
        "**You start** with three secret travel cards and 1 gold. In each round a new row of cards is "
        "dealt, and everyone has one turn."
    ),
    "take": N_(
        "**First take a card** from the row. It is a 🚢 ship or a 🚂 train, and its number is the days it "
        "takes, so low is good. The space under it gives you an action: 1 gold, a balloon, an event card, "
        "moving the detective, starting the next round, or exchanging up to three cards."
    ),
    "travel": N_(
        "**Then travel one leg, or stay.** Each leg asks for certain cards, and I list every way you can pay "
        "with its days. Two equal ships or two equal trains count once. A 🎈 balloon swaps one card's days "
        "for a die roll. Bombay to Calcutta needs no card and takes 12 days, or fewer by Elephant."
    ),
    "gold": N_(
        "**Gold** buys another roll of the die for 1, or the top travel card or event card for 2. "
        "**Chips** go to the first (red) and the last (blue) to reach each city."
    ),
    "turn_end": N_(
        "**At the end of your turn** you lose 2 days if the 🕵️ detective is in your city, and you may keep "
        "six cards in all."
    ),
    "events": N_(
        "**Event cards** are played in your own turn, and **My hand** explains yours. Drawing the Storm or "
        "the Delay costs every traveller 2 days or 1, and sends all event cards back into the deck."
    ),
    "end": N_(
        "**The end.** Once someone is home, each later round costs the others a day. The game ends with the "
        "round that leaves at most one traveller, or with six players when four are home. A tie goes to the "
        "earlier arrival. If everyone home took over 80 days, the first to arrive wins."
    ),
    "two_players": N_(
        "**With two players** the first home wins, whatever the days. If both arrive in one round, days "
        "decide, and then gold."
    ),
    "advice": N_(
        "**A good start:** look two legs ahead, collect low cards and pairs, and save your high cards for a "
        "balloon. Staying costs no days, but do not fall far behind."
    ),
}

STAND_INS = N_(
    "**Stand-ins.** What the four legs from Suez to Bombay and from Calcutta to San Francisco ask for, "
    "and how many Balloon and Elephant cards there are, could not be confirmed. The bot's operator can "
    "correct them."
)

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

VERDICTS: dict[Verdict, str] = {
    "fewest_days": N_("Of those who got home, {names} took the fewest days."),
    "earlier_arrival": N_("The fewest days were tied, and {names} got home earlier."),
    "all_late": N_("Nobody got home within 80 days, so the game goes to {names}, who arrived first."),
    "first_home": N_("With two players the first one home wins, and that was {names}."),
    "more_gold": N_("Both got home in the same round and the same days, and {names} has more gold."),
    "shared": N_("{names} got home in the same round with the same days and gold, and share the win."),
}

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
