"""The board in words, for a player who cannot see its picture."""

from typing import Any

from render import PRESENTERS
from render.scene import Scene


def overview(scene: Scene[Any]) -> str:
    return PRESENTERS[scene.setting.game].summary(scene)
