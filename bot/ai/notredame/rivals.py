"""What a player's search needs to know of the other boroughs, and their bearing on Notre Dame's prestige."""

from bot.ai.notredame.borough import COACH_HOUSE, NOTRE_DAME, Borough, count
from bot.ai.notredame.carriage import wanted, within
from bot.ai.notredame.round import Rivals, Round
from rules.notredame.components import ROUNDS_IN_A_PERIOD, components

CARDS_A_ROUND = 2
#: The chance that a card puts a cube in Notre Dame: this round, by its player's coins, and in a later one.
_DONATION_CHANCES = (0.02, 0.04, 0.07, 0.12, 0.2, 0.25)
_LATER_DONATION_CHANCE = 0.1
#: The likelihoods of a Notre Dame card, this round and later, to one who counts no cards.
UNCOUNTED = (1.0, 1.0)
#: More further cubes than this are too unlikely to count.
_MOST_DONATIONS = 6
#: By the number of players.
PRIZES = tuple(components().cathedral.get(players, 0) for players in range(max(components().cathedral) + 1))


def rivals_of(
    boroughs: list[Borough], cards: list[int], seat: int, now: Round, likelihoods: tuple[float, float]
) -> Rivals:
    """`cards` is how many each seat has still to play this round. `likelihoods` come from `counting`."""
    cathedral, coach_houses, to_play, donations, threatened = 0, 0, 0, 0.0, 0
    for other, rival in enumerate(boroughs):
        if other != seat:
            steps = count(rival.counts, COACH_HOUSE)
            cathedral += count(rival.counts, NOTRE_DAME)
            coach_houses += steps
            to_play += cards[other]
            donations += cards[other] * _DONATION_CHANCES[min(rival.coins, len(_DONATION_CHANCES) - 1)]
            threatened |= wanted(rival.carriage, now) & within(rival.carriage, steps + 1, now)
    giver, seats = boroughs[seat - 1], len(boroughs) - 1
    soon, later = donations * likelihoods[0], CARDS_A_ROUND * seats * _LATER_DONATION_CHANCE * likelihoods[1]
    return Rivals(seats, giver.counts, giver.coins, cathedral, coach_houses, to_play, soon, later, threatened)


def rounds_to_scoring(number: int) -> int:
    return -number % ROUNDS_IN_A_PERIOD


def donations_to_come(rivals: Rivals, number: int) -> float:
    return rivals.donations + rivals.later_donations * rounds_to_scoring(number)


def share(mine: int, rivals: Rivals, number: int) -> float:
    """What so many cubes in Notre Dame can be expected to gain on the average rival.

    The rivals' further cubes are taken to be Poisson distributed.
    """
    expected, prize = donations_to_come(rivals, number), PRIZES[rivals.seats + 1]
    gained, weights, weight = 0.0, 0.0, 1.0
    for more in range(_MOST_DONATIONS + 1):
        theirs = rivals.cathedral + more
        each = prize // (mine + theirs)
        lost = theirs * (prize // theirs - each) if theirs else 0
        gained += weight * (mine * each + lost / rivals.seats)
        weights += weight
        weight *= expected / (more + 1)
    return gained / weights
