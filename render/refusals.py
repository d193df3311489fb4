"""Words for an IllegalMove's reason code."""

from collections.abc import Mapping
from typing import Any

from render.scene import Scene
from render.text.language import N_

GAME_OVER = N_("This game is over. **Rematch** on its last board opens a new table.")
NOT_ON_OFFER = N_("That is not among your choices now.")
#: The reasons that every game has. A game can word any of them in its own way.
SHARED = {
    "game_over": GAME_OVER,
    "not_your_turn": N_("It is not your move: the game is waiting for {names}. I will ping you when it is."),
    "not_on_offer": NOT_ON_OFFER,
}


def explain(scene: Scene[Any], reason: str, messages: Mapping[Any, str], **values: object) -> str:
    """In a message, `{names}` are those whom the game waits for."""
    message = messages.get(reason) or SHARED.get(reason, NOT_ON_OFFER)
    return scene.say(message, names=scene.say.all_of(map(scene.name, scene.waiting)), **values)
