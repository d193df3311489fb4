"""Dice, and the workers that turn them."""

from functools import cache, lru_cache

from rules.burgundy.components import FACES, WORKERS_TAKEN
from rules.burgundy.events import Paid, TookWorkers
from rules.burgundy.knowledge_tiles import (
    FREE_STEP_TO_PLACE,
    FREE_STEP_TO_TAKE,
    TWICE_THE_WORKERS,
    WORKERS_BRING_SILVER,
    WORKERS_STEP_TWICE,
)
from rules.burgundy.moves import Action, PlaceTile, SellGoods, TakeTile
from rules.burgundy.position import Player, Position
from rules.contract import Event

#: Each number that an action may need, with the dice that can pay for it. None is an effect's free action.
DiceFor = dict[int, tuple[int | None, ...]]
ANY_NUMBER: DiceFor = dict.fromkeys(FACES, (None,))
#: No number is further from a die than this.
_MOST_STEPS = len(FACES) // 2


@lru_cache(maxsize=256)
def _cost(die: int, number: int, free_step: bool, two_steps: bool) -> int:
    steps = min((die - number) % len(FACES), (number - die) % len(FACES))
    steps = max(steps - free_step, 0)
    return (steps + 1) // 2 if two_steps else steps


def cost(position: Position, action: Action) -> int:
    """The workers that the current player must pay for the action's die."""
    player = position.player
    if action.die is None:
        return 0
    if type(action) is TakeTile:
        number, helper = action.depot, FREE_STEP_TO_TAKE
    elif type(action) is PlaceTile:
        number, helper = (
            position.estate_of(player).numbers[action.space],
            FREE_STEP_TO_PLACE[action.tile.kind],
        )
    elif type(action) is SellGoods:
        number, helper = action.colour, None
    else:
        return 0
    return _cost(action.die, number, helper in player.knowledge, WORKERS_STEP_TWICE in player.knowledge)


def dice_for(player: Player, helper: int | None = None) -> DiceFor:
    """`helper` is the knowledge tile that would give a free step."""
    knowledge, workers = player.knowledge, player.workers
    workers = _MOST_STEPS if workers > _MOST_STEPS else workers  # noqa: FURB136 - min() is slower
    return _dice_for(player.dice, workers, helper in knowledge, WORKERS_STEP_TWICE in knowledge)


@cache
def _dice_for(dice: tuple[int, ...], workers: int, free_step: bool, two_steps: bool) -> DiceFor:
    return {
        number: tuple(die for die in sorted(set(dice)) if _cost(die, number, free_step, two_steps) <= workers)
        for number in FACES
    }


def pay_for(position: Position, action: Action) -> Paid | None:
    """Spends the action's die and workers, or else the effect that gives it."""
    player = position.player
    if action.die is None:
        position.chain = position.chain[:-1]
        return None
    workers, dice = cost(position, action), player.dice
    player.workers -= workers
    player.dice = dice[1:] if dice[0] == action.die else dice[:1]
    return Paid(action.die, workers)


def take_workers(position: Position, paid: Paid | None, log: list[Event]) -> None:
    player = position.player
    workers = 2 * WORKERS_TAKEN if TWICE_THE_WORKERS in player.knowledge else WORKERS_TAKEN
    silver = int(WORKERS_BRING_SILVER in player.knowledge)
    player.workers += workers
    player.silver += silver
    log.append(TookWorkers(position.current, paid, workers, silver))
