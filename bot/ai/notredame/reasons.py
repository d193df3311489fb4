"""The thing most worth telling about a move, from what it changes in the borough."""

from collections.abc import Iterator, Sequence

from bot.ai.notredame.hires import PRESTIGE
from bot.ai.notredame.model import EVERY_SECTOR, HOSPITAL, PARK, Model, rat_after
from bot.ai.notredame.search import Candidate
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


def motive_for(chosen: Candidate, me: Model, stage: Stage, topic: Topic, rats: int) -> Motive:
    """`me` is the borough as the stage began. A pick is told as if the card were played first."""
    if isinstance(chosen.move, ChooseSector) and topic == "lose_cube":
        return Motive("spare", (chosen.move.sector,))
    if isinstance(chosen.move, Lift) and topic == "cube":
        return Motive("spare", (chosen.move.site,))
    if isinstance(chosen.move, Decline) and topic in ("hire", "hire_again"):
        return Motive("no_hire")
    if isinstance(chosen.move, Decline):
        return Motive("decline")
    return next(_motives(chosen, me, stage, rats), Motive("best"))


def _motives(chosen: Candidate, me: Model, stage: Stage, rats: int) -> Iterator[Motive]:
    after, hiring = chosen.after, stage == Stage.HIRE
    if rat_after(me, rats) > LAST_RAT_SPACE >= rat_after(after, rats):
        yield Motive("plague")
    if after.coins and not me.coins:
        yield Motive("fee")
    prestige, coins, cubes = after.prestige - me.prestige, after.coins - me.coins, after.cubes - me.cubes
    if after.carriage.colours != me.carriage.colours:
        yield Motive("message", (prestige,))
    if after.cathedral > me.cathedral:
        yield Motive("donation", (prestige,)) if prestige else Motive("share")
    if not hiring and len(chosen.endings) == 1 and (person := chosen.endings[0].hired) in PRESTIGE:
        assert person is not None
        if PRESTIGE[person](after) >= PRESTIGE[person](me) + 2:
            yield Motive("person", (person, PRESTIGE[person](after)))
    if after.doctor and rats:
        yield Motive("doctor", (rats,))
    if after.pieces[PARK] // 2 > me.pieces[PARK] // 2:
        yield Motive("park", (after.pieces[PARK] // 2,))
    if after.pieces[HOSPITAL] > me.pieces[HOSPITAL]:
        yield Motive("hospital", (after.pieces[HOSPITAL],))
    if coins > 0 and coins + hiring >= max(prestige, cubes):
        yield Motive("coins", (after.coins,))
    if after.supply < me.supply and after.cubes and cubes + (not hiring) > prestige:
        yield Motive("cubes", (after.cubes,))
    if prestige > 0:
        yield Motive("prestige", (prestige,))
    if after.rat < me.rat:
        yield Motive("rat", (after.rat,))
    for sector in EVERY_SECTOR:
        if after.pieces[sector] > me.pieces[sector]:
            yield Motive("build", (SECTORS[sector], after.pieces[sector]))
