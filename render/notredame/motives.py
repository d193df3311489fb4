"""A computer's reasons, in words."""

from collections.abc import Sequence

from render.language import Language
from render.motive import Motive


def explain(motive: Motive, names: Sequence[str], say: Language) -> str:
    return ""
