"""What a round's network is told of a borough after the plague: a row of counts.

It is fitted with an input for each threshold, so that a count of n switches on n of them. For play those are
summed beforehand, and a count is one input.
"""

from collections.abc import Sequence
from itertools import accumulate

from bot.ai.notredame.borough import (
    BANK,
    COACH_HOUSE,
    FRIEND,
    HAND,
    HOSPITAL,
    HOTEL,
    NOTRE_DAME,
    PARK,
    RAT,
    RESIDENCE,
    SCHOOL,
    SECTOR_COUNT,
    SUPPLY,
    Borough,
    Carriage,
    count,
    has,
    size,
)
from bot.ai.notredame.carriage import REWARDS, markets_of, messages_held, messages_left, wanted, within
from bot.ai.notredame.hires import COACHMAN, MANAGER
from bot.ai.notredame.rivals import CARDS_A_ROUND, donations_to_come, rounds_to_scoring
from bot.ai.notredame.round import MARKETS_A_BOROUGH, PERSONS, Outlook, Rivals, Round
from rules.notredame.components import ACTIONS, SECTORS

#: A message further off than this counts as out of reach.
_FAR = 4
#: The hospital's pieces that are set against the rat.
_MOST_CURED = 4
_PERSON_COUNT, CARD_COUNT = len(PERSONS), len(ACTIONS)

#: What is counted, and how far, in the order that the functions below give it.
BOROUGH = dict(zip(SECTORS, (5, 6, 8, 5, 5, 6, 5), strict=True)) | {
    "cathedral": 3,
    "friend": SECTOR_COUNT,
    "hand": 8,
    "supply": 8,
    "rat": 9,
    "rat less hospital": 9 + _MOST_CURED,
    "coins": 10,
    "prestige for the manager": 14,
}
CARRIAGE = (
    {"held": 8, "pairs left": 8, "wanted": 6, "wanted beside": 3, "wanted close": 4}
    | {"beside": 3, "close": 5, "unthreatened close": 3, "most alike for the coachman": 3}
    | {"wanted within three": 6, "unthreatened beside": 2, "unthreatened": 5, "colours wanted": 4}
    | {"at a centre": 1, "left at home": 4}
    | {f"nearness of {reward}": _FAR for reward in REWARDS}
)
CONTEXT = (
    {"english_2017": 1, "rivals": 4, "place": 4, "rival cubes": 4, "rivals to play": 4, "coach houses": 7}
    | {"donations to come in quarters": 8}
    | {"giver's hand": 3, "giver's coins": 3, "giver's rat in thirds": 3}
    | {f"giver's {sector}": 3 for sector in SECTORS}
    | {f"{person} to come": 1 for person in PERSONS}
    | {f"{card} drawn{by}": 1 for card in ACTIONS for by in ("", " by the giver")}
)
COUNTS = BOROUGH | CARRIAGE | CONTEXT
MOSTS = tuple(COUNTS.values())
FIRST_INPUTS = (0, *accumulate(most + 1 for most in MOSTS))
FIRST_CARRIAGE_COUNT, FIRST_CONTEXT_COUNT = len(BOROUGH), len(BOROUGH) + len(CARRIAGE)
#: For each input that is fitted, its count and the least value that switches it on.
FITTED = [(index, least) for index, most in enumerate(COUNTS.values()) for least in range(1, most + 1)]


def borough_counts(me: Borough, outlook: Outlook) -> tuple[int, ...]:
    counts = me.counts
    rat, hospital = count(counts, RAT), count(counts, HOSPITAL)
    return (
        count(counts, SCHOOL),
        count(counts, BANK),
        count(counts, RESIDENCE),
        count(counts, COACH_HOUSE),
        count(counts, HOTEL),
        count(counts, PARK),
        hospital,
        count(counts, NOTRE_DAME),
        count(counts, FRIEND),
        count(counts, HAND),
        count(counts, SUPPLY),
        rat,
        rat + max(_MOST_CURED - hospital, 0),
        me.coins,
        me.prestige if has(outlook.persons, MANAGER) else 0,
    )


def carriage_counts(carriage: Carriage, now: Round, rivals: Rivals, outlook: Outlook) -> list[int]:
    left, allowed = messages_left(carriage, now), wanted(carriage, now)
    beside, close = within(carriage, 1, now), within(carriage, 2, now)
    safe, colours, alike = allowed & ~rivals.threatened, 0, 0
    for colour in range(len(now.reach) // MARKETS_A_BOROUGH):
        colours += allowed & markets_of(colour) != 0
    for reward in range(len(REWARDS)):
        alike = max(alike, count(carriage.rewards, reward))
    counts = [
        messages_held(carriage),
        size(left) // 2,
        size(allowed),
        size(allowed & beside),
        size(allowed & close),
        size(left & beside),
        size(left & close),
        size(safe & close),
        alike if has(outlook.persons, COACHMAN) else 0,
        size(allowed & within(carriage, 3, now)),
        size(safe & beside),
        size(safe),
        colours,
        int(carriage.market % MARKETS_A_BOROUGH == 0),
        size(left & markets_of(now.home)),
    ]
    for markets in now.messages:
        steps = 1
        while steps <= _FAR and not markets & allowed & within(carriage, steps, now):
            steps += 1
        counts.append(_FAR + 1 - steps)
    return counts


def context_counts(now: Round, rivals: Rivals, outlook: Outlook) -> list[int]:
    """A period's end returns the cubes from Notre Dame and the cards to their decks."""
    lasts = rounds_to_scoring(now.number) > 0
    counts = [
        int(now.english_2017),
        rivals.seats,
        outlook.place,
        lasts * rivals.cathedral,
        rivals.cards // CARDS_A_ROUND,
        rivals.coach_houses,
        lasts * int(4 * donations_to_come(rivals, now.number) + 0.5),
        count(rivals.giver, HAND),
        rivals.giver_coins,
        count(rivals.giver, RAT) // 3,
    ]
    counts += [count(rivals.giver, sector) for sector in range(SECTOR_COUNT)]
    counts += [int(has(outlook.persons, person)) for person in range(_PERSON_COUNT)]
    for card in range(CARD_COUNT):
        counts.append(int(lasts and has(outlook.drawn, card)))
        counts.append(int(lasts and has(outlook.giver_drawn, card)))
    return counts


def inputs_of(counts: Sequence[int], first: int) -> list[int]:
    """For the counts of a row from its `first` on."""
    return [
        FIRST_INPUTS[index] + (value if value < MOSTS[index] else MOSTS[index])  # noqa: FURB136 - `min` is slower
        for index, value in enumerate(counts, first)
    ]
