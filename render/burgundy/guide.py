"""What the lobby and How to play say, so that nobody needs the rulebook. Each value is a message."""

from render.text.language import N_

PITCH = N_("Use two dice a turn to fill your estate with castles, towns, ships and herds.")

AIM = N_("Most points wins: take tiles, place them next to your castle, and fill small areas early.")

TIES = N_("A tie goes to the estate with more empty spaces, and then to the player later in turn order.")

#: The paragraphs of How to play, in order. The reference quotes some.
GUIDE = {
    "goal": N_("**The goal** is the most points after five phases, A to E, of five rounds each."),
    "turn": N_(
        "**Each round** you roll two dice, and each die is one action: take a tile, place a tile, sell "
        "goods or take 2 workers. You pick what to do, and the choice says which die it uses."
    ),
    "take": N_(
        "**Take a tile** from the depot with the die's number. It waits in your storage, which holds three."
    ),
    "place": N_(
        "**Place a tile** from your storage on a space of its kind with the die's number, next to a filled "
        "space. Then it takes effect: each choice says how."
    ),
    "sell": N_(
        "**Sell goods** of the colour with the die's number, all at once, for 1 silver and 2, 3 or 4 points "
        "each with 2, 3 or 4 players. Ships bring more goods."
    ),
    "workers": N_(
        "**Workers** turn a die up or down by 1 each, and 6 is next to 1. They are paid for you when a "
        "choice needs them."
    ),
    "buy": N_("**Once a turn** you may also buy a tile from the black depot for 2 silver, with no die."),
    "areas": N_(
        "**An area** is a group of touching spaces of one kind. Filling one scores 1, 3, 6, 10, 15, 21, 28 "
        "or 36 points by its size, and 10, 8, 6, 4 or 2 more in phases A to E."
    ),
    "end": N_(
        "**At the end** you add 1 point for each unsold good, each silver and every two workers, and your "
        "knowledge tiles 15 to 26 score."
    ),
    "advice": N_(
        "**A good start:** place mines early, fill small areas in the first phases, and keep a worker or two."
    ),
}

#: By option, then by its value. The default comes first.
OPTIONS: dict[str, dict[object, str]] = {
    "trade_routes": {
        False: N_("Trade Routes is not used."),
        True: N_(
            "With Trade Routes, goods that you sell on their own colour give bonuses. Nine of its 12 cards "
            "are stand-ins, unless the bot's operator has corrected them."
        ),
    },
    "estates": {
        "standard": N_("Everyone plays estate 1, with the castle in the centre."),
        "advanced": N_("Everyone secretly chooses one of two estates, and a space for the castle."),
    },
}
