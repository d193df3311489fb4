"""What things are worth, in days unless it says otherwise. benchmarks/tune_eighty_days.py tunes them."""

from msgspec import Struct


class Weights(Struct, frozen=True):
    # A card that a leg needs and the hand lacks
    missing_ship: float = 6.5
    missing_train: float = 4.5
    #: More if it is for the next leg, and the share of that which is left with each leg further off.
    short: float = 1.0
    short_decay: float = 0.5
    #: Less where a leg takes two of a kind, for the hope of a pair: with one in hand, and with none.
    ship_to_match: float = 1.5
    train_to_match: float = 1.0
    two_to_match: float = 1.5
    #: And for each leg further off.
    time_to_match: float = 0.2

    # A card in hand
    #: The share of its days over four that a balloon or an event card may yet save.
    rescue: float = 0.25
    #: For each leg that it must be carried.
    carry: float = 0.15

    #: A card off the deck: from a chip, and how much better a bought one is than the average card.
    unseen_card: float = 1.5
    luck: float = 0.4

    # The race
    leg: float = 0.4
    turn: float = 0.4
    late_round: float = 0.8
    #: For not being home when the game ends.
    stranded: float = 10.0
    #: How unsure that end is, and how much later than reckoned it comes, as shares of the turns until then.
    doubt: float = 0.5
    slack: float = 0.1

    gold: float = 1.1
    first_coin: float = 0.2
    #: Gold and event cards lose their worth over this many last legs.
    fade: float = 2.0

    # Event cards
    unseen_event: float = 1.8
    balloon: float = 2.8
    connection: float = 1.2
    detective: float = 0.8
    distraction: float = 0.8
    elephant: float = 2.2
    offer: float = 3.0
    opportunity: float = 3.5
    princess: float = 2.2
    propeller_train: float = 3.0
    submarine: float = 3.4
    switch: float = 0.8

    # Actions and chips
    #: For each place that it moves the player up in the next round.
    marker: float = 0.4
    exchange: float = 0.6
    #: The share of a chip's worth that staying would forfeit.
    chip: float = 0.8
    #: With the detective in the next city of the player, in that of the chief rival, and in the rival's own.
    blocked: float = 0.8
    block: float = 1.3
    shadow: float = 0.5


#: For three players and more.
CROWD = Weights()
#: With two, the first one home wins whatever the days.
DUEL = Weights(turn=2.5, stranded=20.0, missing_ship=7.5, missing_train=5.5, offer=6.0)


def weights_for(players: int) -> Weights:
    return DUEL if players == 2 else CROWD
