"""The evaluation's weights, in units of about one action. `benchmarks/tune_iberia.py` tunes them."""

from dataclasses import dataclass, replace

from rules.iberia.components import ACTIONS, EVENT_CARDS

#: More actions than any journey takes.
_FURTHEST = 16


@dataclass(frozen=True, slots=True)
class Weights:
    # Cubes. Numbered weights are what a city's first, second and third cube each add.
    #: How much less the next turn counts than this one, in the short term and in the long term.
    soon_decay: float = 0.699
    ever_decay: float = 0.914
    #: For each draw of the city in the short term, which tokens and the Nurse can stop.
    short_term1: float = 0.125
    short_term2: float = 2.05
    short_term3: float = 4.91
    #: For each draw in the long term.
    long_term1: float = 0.177
    long_term2: float = 0.512
    long_term3: float = 0.549
    #: Even if the city is never drawn.
    idle1: float = 0.146
    idle2: float = 0.0806
    idle3: float = 1.19
    #: Three cubes that are drawn this very turn, and any cube where an epidemic strikes.
    now3: float = 3.05
    strike: float = 4.48
    #: An outbreak is worse for each neighbour, each with two cubes or more, and each with three.
    spill: float = 0.0339
    chain2: float = 0.16
    chain3: float = 0.953
    #: An outbreak that has happened, and a colour's cubes running short.
    outbreak: float = 12
    supply: float = 0.105
    #: A cholera outbreak, an overrun due this turn, and what is left for each turn until one.
    cholera: float = 0.5
    overrun: float = 14
    overrun_fade: float = 0.7
    #: A cube that a token or the Nurse stops.
    token: float = 0.673
    nurse_base: float = 0.477
    #: How quickly other cities use up a region's tokens, and the share of a danger that the Nurse ends.
    crowding: float = 0.35
    nurse_share: float = 0.62
    #: Cubes count for more with each outbreak, early on and with each player, and less if research is late.
    per_outbreak: float = 0.171
    early: float = 0.951
    disease_n: float = 1.12
    hurry: float = 0.331

    # Pawns. A `fade` is what is left after each action of a journey, and a `far` after each further turn.
    #: The share of a city's cost that a pawn makes up for, and what is left for each turn before it moves.
    cover: float = 0.287
    cover_fade: float = 0.625
    cover_far: float = 0.381
    cover_wait: float = 0.916
    #: Each action from the average city, and from a team-mate.
    central: float = 0.102
    apart: float = 0.113

    # Research. Weights that end in `_n` multiply another for each player beyond three.
    #: Any card, and a sixth and a seventh in one hand.
    card: float = 0.159
    full6: float = 1.31
    full7: float = 2.4
    #: The collector's first to fifth card.
    hold1: float = 0.817
    hold2: float = 0.845
    hold3: float = 0.684
    hold4: float = 1.11
    hold5: float = 9.13
    #: A card that the collector will probably not draw in time, and one missing with few turns left.
    shortfall: float = 6.26
    short_n: float = 1.13
    rush: float = 1.16
    #: The next best hand, any card of the colour, and a sixth to build the hospital with.
    runner_up: float = 0.198
    pooled: float = 0.787
    spare: float = 0.448
    #: One seat collecting two colours, and more than five cards of them.
    two_colours: float = 0.144
    over_five: float = 1.45
    #: A colour with no card to spare, what is left for each it has, and those drawn too late to use.
    scarce: float = 5.27
    scarce_n: float = 2.1
    scarce_fade: float = 0.336
    late: float = 0.316
    #: A researched disease, a hospital, and each action from it to the average city.
    researched: float = 21.6
    hospital: float = 4.95
    remote: float = 1.06
    #: A collector with five or four cards at the hospital, and away from it with few turns left.
    ready5: float = 12.6
    ready4: float = 4.05
    ready_fade: float = 0.905
    ready_far: float = 0.781
    rush_ready: float = 0.698
    #: Being where a hospital can be built, by the collector's cards.
    site5: float = 5.4
    site4: float = 2.88
    site3: float = 0.296
    site_fade: float = 0.625
    #: The share of a card's gain that a meeting promises, of a second's, and of the cards after it.
    trade: float = 0.412
    trade_n: float = 1.15
    trade2: float = 0.576
    trade_on: float = 0.0832
    #: The nearer pawn's first action to the meeting and its others, and the further pawn's.
    wait_step: float = 0.539
    wait_fade: float = 0.795
    come_fade: float = 0.913
    come_far: float = 0.366
    #: The Politician giving from afar, and swapping.
    distant_give: float = 0.536
    swap: float = 0.511
    politician_fade: float = 0.827
    #: The Scientist's look.
    look: float = 2.37

    # Railways
    #: Each railway, each separate network, and an action saved on the average journey.
    rail: float = 0.426
    rail_split: float = 0.241
    shortcut: float = 16.7
    #: A station that is often infected, whose card is held, and that has a hospital.
    infected_station: float = 0.329
    card_station: float = 0.318
    hospital_station: float = 0.848
    #: The power of the share of the game left that all these are multiplied by.
    rail_ageing: float = 0.796

    # An event card that is kept: it is played when it would gain more.
    good_season: float = 4.5
    government_mobilization: float = 3.5
    hospital_founding: float = 6.5
    mail_correspondence: float = 11
    new_rails: float = 3
    one_more_day: float = 6
    overseas_migration: float = 7
    purify_water: float = 5
    ring_railroads: float = 2.5
    science_triumph: float = 7
    second_chance: float = 3
    ships_arrive: float = 5
    telegraph_message: float = 13
    travel_day_and_night: float = 5
    when_the_plans_were_good: float = 7

    def with_cheap_events(self) -> "Weights":
        """With event cards worth a third as much to keep."""
        return replace(self, **{card: getattr(self, card) / 3 for card in EVENT_CARDS})


def fading(first: float, fade: float, far: float = 1) -> tuple[float, ...]:
    """By the actions to a city, what doing something there is worth beforehand."""
    return tuple(first * fade**walk * far ** (walk // ACTIONS) for walk in range(_FURTHEST))
