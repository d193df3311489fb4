"""What things are worth, in days unless it says otherwise. benchmarks/tune_eighty_days.py tunes them."""

from msgspec import Struct


class Weights(Struct, frozen=True):
    # A card that a leg needs and the hand lacks
    missing_ship: float = 7.5
    missing_train: float = 4.72
    #: More if it is for the next leg, and the share of that which is left with each leg further off.
    short: float = 1.27
    short_decay: float = 0.63
    #: Less where a leg takes two of a kind, for the chance of a pair: with one in hand, and with none.
    ship_to_match: float = 3.26
    train_to_match: float = 1.68
    two_to_match: float = 1.48
    #: And for each leg further off.
    time_to_match: float = 0.26

    # A card in hand
    #: The share of its days over four that a balloon or an event card may yet save.
    slow_card_saving: float = 0.42
    #: For each leg that it must be carried.
    carry: float = 0.31

    #: A card off the deck: from a chip, and how much better a bought one is than the average card.
    unseen_card: float = 1.14
    draw_bonus: float = 0.36

    # The race
    leg: float = 0.36
    turn: float = 0.48
    late_round: float = 1.02
    #: For not being home when the game ends.
    not_home: float = 7.02
    #: How unsure that end is, and how much later than reckoned it comes, as shares of the turns until then.
    end_spread: float = 0.57
    end_delay: float = 0.33

    gold: float = 0.33
    #: More for having any, and for gaining the coin that pays for a card.
    first_coin: float = 0.44
    second_coin: float = 0.14
    #: Gold and event cards lose their worth over this many last legs.
    fade: float = 3.28

    # Event cards
    unseen_event: float = 0.4
    balloon: float = 2.03
    connection: float = 0.37
    detective: float = 0.9
    distraction: float = 0.38
    elephant: float = 1.98
    offer: float = 2.12
    opportunity: float = 2.86
    princess: float = 2.36
    propeller_train: float = 2.92
    submarine: float = 2.59
    switch: float = 1.02

    # Actions and chips
    #: For each place that it moves the player up in the next round.
    marker: float = 0.44
    #: For the event space and the detective's, beyond the card drawn and the move made.
    event_space: float = -0.21
    detective_space: float = -0.4
    exchange: float = 0.48
    #: The share of a chip's worth that staying would forfeit.
    chip: float = 0.72
    #: With the detective in the next city of the player, in that of the chief rival, and in the rival's own.
    blocked: float = 0.39
    block: float = 0.95
    same_city: float = 0.1


#: For three players and more.
THREE_OR_MORE = Weights()
#: With two, the first one home wins whatever the days.
TWO_PLAYERS = Weights(
    missing_ship=8.36,
    missing_train=4.61,
    short=1.16,
    short_decay=0.62,
    ship_to_match=2.54,
    train_to_match=1.37,
    two_to_match=1.84,
    time_to_match=0.16,
    slow_card_saving=0.43,
    carry=0.56,
    unseen_card=3.48,
    draw_bonus=0.74,
    leg=2.06,
    turn=3.74,
    late_round=0.51,
    not_home=27.09,
    end_spread=0.48,
    end_delay=-0.08,
    gold=1.64,
    first_coin=0.37,
    second_coin=0.29,
    fade=3.67,
    unseen_event=0.92,
    balloon=2.55,
    connection=-0.07,
    detective=0.87,
    distraction=-0.06,
    elephant=1.62,
    offer=7.85,
    opportunity=3.39,
    princess=2.83,
    propeller_train=2.75,
    submarine=2.78,
    switch=0.42,
    marker=0.5,
    event_space=0.01,
    detective_space=-0.14,
    exchange=0.39,
    chip=0.83,
    blocked=0.92,
    block=1.25,
    same_city=0.19,
)


def weights_for(players: int) -> Weights:
    return TWO_PLAYERS if players == 2 else THREE_OR_MORE
