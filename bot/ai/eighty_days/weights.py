"""What things are worth, in days unless it says otherwise. benchmarks/tune_eighty_days.py tunes them."""

from msgspec import Struct


class Weights(Struct, frozen=True):
    # A card that a leg needs and the hand lacks
    missing_ship: float = 7.57
    missing_train: float = 4.4
    #: More if it is for the next leg, and the share of that which is left with each leg further off.
    short: float = 1.62
    short_decay: float = 0.52
    #: Less where a leg takes two of a kind, for the hope of a pair: with one in hand, and with none.
    ship_to_match: float = 3.06
    train_to_match: float = 1.24
    two_to_match: float = 1.83
    #: And for each leg further off.
    time_to_match: float = 0.23

    # A card in hand
    #: The share of its days over four that a balloon or an event card may yet save.
    rescue: float = 0.47
    #: For each leg that it must be carried.
    carry: float = 0.26

    #: A card off the deck: from a chip, and how much better a bought one is than the average card.
    unseen_card: float = 1.61
    luck: float = 0.35

    # The race
    leg: float = 0.73
    turn: float = 0.75
    late_round: float = 0.66
    #: For not being home when the game ends.
    stranded: float = 8.45
    #: How unsure that end is, and how much later than reckoned it comes, as shares of the turns until then.
    doubt: float = 0.55
    slack: float = 0.33

    gold: float = 0.36
    first_coin: float = 0.42
    #: Gold and event cards lose their worth over this many last legs.
    fade: float = 2.49

    # Event cards
    unseen_event: float = 0.78
    balloon: float = 2.13
    connection: float = 0.48
    detective: float = 0.75
    distraction: float = 0.81
    elephant: float = 1.85
    offer: float = 2.72
    opportunity: float = 3.15
    princess: float = 2.38
    propeller_train: float = 3.23
    submarine: float = 3.07
    switch: float = 0.84

    # Actions and chips
    #: For each place that it moves the player up in the next round.
    marker: float = 0.58
    exchange: float = 0.81
    #: The share of a chip's worth that staying would forfeit.
    chip: float = 0.8
    #: With the detective in the next city of the player, in that of the chief rival, and in the rival's own.
    blocked: float = 0.37
    block: float = 0.98
    shadow: float = 0.33


#: For three players and more.
CROWD = Weights()
#: With two, the first one home wins whatever the days.
DUEL = Weights(turn=2.5, stranded=20.0, missing_ship=7.5, missing_train=5.5, offer=6.0)


def weights_for(players: int) -> Weights:
    return DUEL if players == 2 else CROWD
