"""What the judge thinks things are worth, in about actions. `benchmarks/tune_iberia.py` tunes them."""

from dataclasses import dataclass

from rules.iberia.components import ACTIONS

#: More actions than any journey takes.
_FURTHEST = 16


@dataclass(frozen=True, slots=True)
class Weights:
    # Cubes. Numbered weights are what a city's first, second and third cube each add.
    #: How much less the next turn counts than this one, in the near view and in the far.
    soon_decay: float = 0.647
    ever_decay: float = 0.944
    #: For each draw of the city in the near view, which tokens and the Nurse can stop.
    acute1: float = 0.129
    acute2: float = 1.99
    acute3: float = 4.56
    #: For each draw in the far view.
    chronic1: float = 0.233
    chronic2: float = 0.492
    chronic3: float = 0.648
    #: Even if the city is never drawn.
    idle1: float = 0.246
    idle2: float = 0.0729
    idle3: float = 0.831
    #: Three cubes that are drawn this very turn, and any cube where an epidemic strikes.
    now3: float = 2.36
    strike: float = 4.47
    #: An outbreak is worse for each neighbour, each with two cubes or more, and each with three.
    spill: float = 0.0305
    chain2: float = 0.221
    chain3: float = 1.13
    #: An outbreak that has happened, and a colour's cubes running short.
    outbreak: float = 12
    supply: float = 0.121
    #: The challenges: a cholera outbreak, and cubes where patients gather.
    cholera: float = 0.5
    ward: float = 0.5
    #: A cube that a token or the Nurse stops.
    token: float = 0.664
    nurse_base: float = 0.3
    #: How quickly other cities use up a region's tokens, and the share of a danger that the Nurse ends.
    crowding: float = 0.388
    nurse_share: float = 0.675
    #: Cubes count for more with each outbreak, early on and with each player, and less if research is late.
    alarm: float = 0.132
    early: float = 0.794
    sick_n: float = 1.02
    hurry: float = 0.349

    # Pawns. A `fade` is what is left after each action of a journey, and a `far` after each further turn.
    #: The share of a city's cost that a pawn makes up for, and what is left for each turn before it moves.
    cover: float = 0.262
    cover_fade: float = 0.776
    cover_far: float = 0.46
    cover_wait: float = 0.92
    #: Each action from the average city, and from a team-mate.
    central: float = 0.138
    apart: float = 0.12

    # Research. Weights that end in `_n` multiply another for each player beyond three.
    #: Any card, and a sixth and a seventh in one hand.
    card: float = 0.224
    full6: float = 1.11
    full7: float = 1.9
    #: The collector's first to fifth card.
    hold1: float = 0.719
    hold2: float = 0.956
    hold3: float = 0.676
    hold4: float = 1.65
    hold5: float = 9.4
    #: A card that the collector will probably not draw in time, and one missing with few turns left.
    shortfall: float = 5.56
    short_n: float = 1.23
    rush: float = 0.962
    #: The next best hand, any card of the colour, and a sixth to build the hospital with.
    runner_up: float = 0.317
    pooled: float = 0.357
    spare: float = 0.538
    #: One seat collecting two colours, and more than five cards of them.
    jam: float = 0.236
    torn: float = 1.14
    #: A colour with no card to spare, what is left for each it has, and those drawn too late to use.
    scarce: float = 9.21
    scarce_n: float = 0.859
    scarce_fade: float = 0.313
    late: float = 0.393
    #: A researched disease, a hospital, and each action from it to the average city.
    cure: float = 25.3
    hospital: float = 5.15
    remote: float = 0.952
    #: A collector with five or four cards at the hospital, and away from it with few turns left.
    ready5: float = 14.8
    ready4: float = 3.72
    ready_fade: float = 0.855
    ready_far: float = 0.742
    rush_ready: float = 0.376
    #: Being where a hospital can be built, by the collector's cards.
    site5: float = 5.19
    site4: float = 2.58
    site3: float = 0.424
    site_fade: float = 0.625
    #: The share of a card's gain that a meeting promises, of a second's, and of the cards after it.
    trade: float = 0.485
    trade_n: float = 0.871
    trade2: float = 0.427
    trade_on: float = 0.127
    #: The nearer pawn's first action to the meeting and its others, and the further pawn's.
    wait_step: float = 0.601
    wait_fade: float = 0.836
    come_fade: float = 0.885
    come_far: float = 0.533
    #: The Politician giving from afar, and swapping.
    envoy: float = 0.467
    swap: float = 0.587
    envoy_fade: float = 0.806
    #: The Scientist's look.
    look: float = 2.26

    # Railways
    #: Each railway, each separate network, and an action saved on the average journey.
    rail: float = 0.512
    rail_split: float = 0.434
    shortcut: float = 11.9
    #: A station that is often infected, whose card is held, and that has a hospital.
    hot_station: float = 0.31
    card_station: float = 0.21
    ward_station: float = 0.552
    #: The power of the share of the game left that all these are multiplied by.
    rail_ageing: float = 0.953

    # An event card that is kept: it is played when it would gain more.
    good_season: float = 4
    government_mobilization: float = 4
    hospital_founding: float = 8
    mail_correspondence: float = 9
    new_rails: float = 2.5
    one_more_day: float = 8
    overseas_migration: float = 5
    purify_water: float = 3
    ring_railroads: float = 2.5
    science_triumph: float = 7
    second_chance: float = 5
    ships_arrive: float = 7
    telegraph_message: float = 12
    travel_day_and_night: float = 7
    when_the_plans_were_good: float = 7


def fading(first: float, fade: float, far: float = 1) -> tuple[float, ...]:
    """By the actions to a city, what doing something there is worth beforehand."""
    return tuple(first * fade**walk * far ** (walk // ACTIONS) for walk in range(_FURTHEST))
