"""What every menu is built from: one seat's hand and legal moves, and the entries that menus share."""

from render.eighty_days import status
from render.eighty_days.phrases import Phrases
from render.menu import Barred
from render.scene import Scene
from rules.contract import Move
from rules.eighty_days.objections import Reason, objection
from rules.eighty_days.position import View


class MenuContext:
    def __init__(self, scene: Scene[View]) -> None:
        self.scene = scene
        self.say = scene.say
        self.position = scene.view.position
        self.of = scene.offered
        self.hand = scene.view.hand
        self.phrases = Phrases(self.position, scene.say)

    def why_not(self, move: Move) -> Reason:
        assert self.scene.seat is not None
        return objection(self.position, self.hand, self.scene.seat, move)

    def barred(self, key: str, reason: Reason) -> Barred:
        """Tells the slash command of that name why it cannot be used now."""
        return Barred(label="", key=key, place="action", reason=status.refusal(self.scene, reason))
