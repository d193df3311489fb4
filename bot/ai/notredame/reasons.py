"""The thing most worth telling about a move, from what it changes in the borough."""

from collections.abc import Iterator, Sequence
from functools import partial

from bot.ai.notredame.borough import HAND, HAS_DOCTOR, HOSPITAL, NOTRE_DAME, PARK, RAT, SUPPLY, Borough, count
from bot.ai.notredame.cards import rat_after
from bot.ai.notredame.hires import prestige_from
from bot.ai.notredame.round import PERSONS, Round
from bot.ai.notredame.table import Candidate
from render.motive import Motive
from rules.notredame.components import LAST_RAT_SPACE, SECTORS
from rules.notredame.moves import ChooseSector, Decline, Lift
from rules.notredame.position import Stage
from rules.notredame.turn import Topic

#: A smaller difference, in prestige, is no reason to give.
_SMALLEST_DIFFERENCE = 0.3


def is_denial(chosen: Candidate, found: Sequence[Candidate]) -> bool:
    """Whether another card would have been kept, but for what this one is worth to the next seat."""
    without_denial = max(found, key=lambda candidate: candidate.worth - candidate.denial)
    return chosen.denial > without_denial.denial + _SMALLEST_DIFFERENCE


def motive_for(chosen: Candidate, me: Borough, stage: Stage, topic: Topic, now: Round) -> Motive:
    """`me` is the borough as the stage began. A pick is told as if the card were played first."""
    if isinstance(chosen.move, ChooseSector) and topic == "lose_cube":
        return Motive("spare", (chosen.move.sector,))
    if isinstance(chosen.move, Lift) and topic == "cube":
        return Motive("spare", (chosen.move.site,))
    if isinstance(chosen.move, Decline) and topic in ("hire", "hire_again"):
        return Motive("no_hire")
    if isinstance(chosen.move, Decline):
        return Motive("decline")
    return next(_motives(chosen, me, stage, now), Motive("best"))


def _motives(chosen: Candidate, me: Borough, stage: Stage, now: Round) -> Iterator[Motive]:
    after, hiring, rats = chosen.after, stage == Stage.HIRE, now.rats
    had, has = (partial(count, borough.counts) for borough in (me, after))
    if rat_after(me, rats) > LAST_RAT_SPACE >= rat_after(after, rats):
        yield Motive("plague")
    if after.coins and not me.coins:
        yield Motive("fee")
    prestige, coins, cubes = after.prestige - me.prestige, after.coins - me.coins, has(HAND) - had(HAND)
    if after.carriage.colours != me.carriage.colours:
        yield Motive("message", (prestige,))
    if has(NOTRE_DAME) > had(NOTRE_DAME):
        yield Motive("donation", (prestige,)) if prestige else Motive("share")
    if not hiring and len(chosen.endings) == 1:
        person = chosen.endings[0].hired
        if prestige_from(after, person, now) >= prestige_from(me, person, now) + 2:
            yield Motive("person", (PERSONS[person], prestige_from(after, person, now)))
    if has(HAS_DOCTOR) and rats:
        yield Motive("doctor", (rats,))
    if has(PARK) // 2 > had(PARK) // 2:
        yield Motive("park", (has(PARK) // 2,))
    if has(HOSPITAL) > had(HOSPITAL):
        yield Motive("hospital", (has(HOSPITAL),))
    if coins > 0 and coins + hiring >= max(prestige, cubes):
        yield Motive("coins", (after.coins,))
    if has(SUPPLY) < had(SUPPLY) and has(HAND) and cubes + (not hiring) > prestige:
        yield Motive("cubes", (has(HAND),))
    if prestige > 0:
        yield Motive("prestige", (prestige,))
    if has(RAT) < had(RAT):
        yield Motive("rat", (has(RAT),))
    for sector, name in enumerate(SECTORS):
        if has(sector) > had(sector):
            yield Motive("build", (name, has(sector)))
