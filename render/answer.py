"""What a computer has made of a team-mate's suggestion, as data that is stored and later worded."""

from typing import Literal

from msgspec import Struct

from render.motive import Motive


class Answer(Struct, frozen=True):
    kind: Literal["following", "impossible", "own_plan", "another"]
    #: While it follows: the game's last step that it made so. If impossible: the suggestion's illegal step.
    step: int = 0
    #: Why it prefers its own plan.
    motive: Motive | None = None

    @property
    def is_following(self) -> bool:
        return self.kind == "following"
