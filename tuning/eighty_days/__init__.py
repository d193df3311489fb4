"""Makes the networks of the 80 Days player from self-play."""

from tuning.eighty_days.compiled import compile_player

__all__ = ["compile_player"]
