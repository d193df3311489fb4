"""A tried turn as screens need it: somebody's try, a suggestion, or a turn left ready."""

from collections.abc import Sequence
from dataclasses import dataclass

from render.answer import Answer
from render.motive import Motive
from render.text.language import N_
from rules.contract import Event
from rules.trial import End

#: The `Presenter.meanwhile` of a game in which a turn can be tried before it comes in a round.
LEAVE_READY = N_("While your turn in a round is still to come, **Try it** lets you leave it ready.")
#: The game's `Presenter.danger` before a turn and after it.
DangerChange = tuple[tuple[float, ...], tuple[float, ...]]


@dataclass(frozen=True)
class TriedTurn:
    #: Names it in a control.
    key: str
    seat: int
    #: A few words for each press, without markup.
    steps: Sequence[str]
    #: Of the steps that hold, up to the first hidden thing.
    events: Sequence[Event]
    end: End | None
    #: The first step that no longer holds, and whether it is illegal or only gives something else.
    stopped: int | None = None
    illegal: bool = False
    #: The rule that it breaks, or what it would give now. Empty if that cannot be told.
    detail: str = ""
    #: The seat of whoever suggests it.
    author: int | None = None
    #: Set if it is a computer's, unchanged.
    motive: Motive | None = None
    #: A computer chose some of it.
    advised: bool = False
    danger: DangerChange | None = None
    #: What the computer that it is for has made of it.
    answer: Answer | None = None
