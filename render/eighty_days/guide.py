"""What the lobby and How to play say, so that nobody needs the rulebook. Each value is a message."""

from render.text.language import N_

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
