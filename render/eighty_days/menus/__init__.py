"""A turn's choices as a menu. The top buttons answer the present step, so that each step is one press."""

from render.eighty_days.menus import cards, event_cards, row, travel
from render.eighty_days.menus.context import MenuContext
from render.menu import Entry, Menu
from render.scene import Scene
from rules.eighty_days import moves as m
from rules.eighty_days.position import View

#: Their choices are cards in hand, so the public board has no control for them.
PRIVATE_PHASES = ("exchange", "travel", "discard")

_STEPS = {
    "take": row.taking,
    "detective": row.detective,
    "exchange": cards.exchanging,
    "travel": travel.travelling,
    "roll": travel.rolling,
    "discard": cards.discarding,
}
#: Each slash command, with a move of its kind that the rules can object to.
_COMMANDS = {
    "take": m.Take(0),
    "bare": m.Take(0),
    "travel": m.Travel(),
    "buy": m.Buy("event"),
    "event": m.Connect(),
    "end": m.EndTurn(),
}


def top_menu(scene: Scene[View]) -> Menu:
    context = MenuContext(scene)
    position = context.position
    prompt = ""
    entries: list[Entry] = []
    if scene.viewer is None and position.phase in PRIVATE_PHASES:
        prompt = scene.say(
            "{name} chooses in their DMs, or under **My hand**.", name=scene.name(position.current)
        )
    elif scene.seat == position.current:
        prompt, entries = _STEPS[position.phase](context)
        entries += cards.buying(context)
        entries += event_cards.playing(context)
    if scene.viewer is not None:
        open_now = {entry.key for entry in entries}
        entries += [
            context.barred(key, context.why_not(move))
            for key, move in _COMMANDS.items()
            if key not in open_now
        ]
    midway = scene.seat == position.current and position.phase in ("detective", "exchange")
    return Menu(label="", prompt=prompt, entries=entries, midway=midway, ranked=True)
