"""Every decision a player of Notre Dame can make.

All are secret and leave the others undisturbed, because a card or a hire is put together in private,
on its turn or ahead of it, and is shown only when it is whole.
"""

from typing import ClassVar, Literal

from rules.contract import Move
from rules.notredame.components import Action, Reward, Sector, Site


class NotreDameMove(Move, frozen=True, gc=False):
    together: ClassVar[bool] = True
    secret: ClassVar[bool] = True


class Pick(NotreDameMove, frozen=True):
    card: Action


class ChangePick(NotreDameMove, frozen=True):
    aside: ClassVar[bool] = True
    card: Action


class Play(NotreDameMove, frozen=True):
    card: Action


class Hire(NotreDameMove, frozen=True):
    person: str


class Decline(NotreDameMove, frozen=True):
    """No hire, no action, no drive, or no more of an "as many as you like"."""


class ChooseSector(NotreDameMove, frozen=True):
    sector: Sector


class Lift(NotreDameMove, frozen=True):
    """Pieces to be moved from a site."""

    site: Site
    cubes: int = 1
    friend: bool = False


class Drive(NotreDameMove, frozen=True):
    market: int
    collect: bool = False


class TakeBonus(NotreDameMove, frozen=True):
    bonus: Literal["coin", "cube", "rat"]


class Pay(NotreDameMove, frozen=True):
    """Coins for Notre Dame, or the Benefactor's price."""

    amount: int


class Repeat(NotreDameMove, frozen=True):
    reward: Reward


class Back(NotreDameMove, frozen=True):
    """Takes the last choice off the plan. With none to take, it takes back `PlanRound`."""

    aside: ClassVar[bool] = True


class ClearPlan(NotreDameMove, frozen=True):
    aside: ClassVar[bool] = True


class PlanRound(NotreDameMove, frozen=True):
    """On one's own turn: pauses the plan, so that the whole round can be chosen before a card is played."""

    aside: ClassVar[bool] = True


class ConfirmPlan(NotreDameMove, frozen=True):
    """Lets a paused plan play."""


Choice = Play | Hire | Decline | ChooseSector | Lift | Drive | TakeBonus | Pay | Repeat
