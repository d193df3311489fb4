"""Iberia's choices as a menu."""

from render.iberia.menus import actions, cards, decisions, warnings
from render.iberia.menus.context import MenuContext
from render.menu import Entry, Menu
from render.scene import Scene
from rules.iberia import pending
from rules.iberia.position import View


def top_menu(scene: Scene[View]) -> Menu:
    context = MenuContext(scene)
    step = context.position.pending[-1]
    prompt = ""
    entries: list[Entry] = []
    if scene.seat in scene.waiting and not isinstance(step, pending.Acting):
        prompt, entries = decisions.decision(context, step)
    elif scene.seat in scene.waiting:
        prompt = actions.prompt(context)
    elif isinstance(step, pending.Requesting):
        prompt = decisions.request(context, step)
    if scene.seat is not None:
        entries += actions.actions(context)
    entries += cards.card_entries(context)
    entries = [warnings.with_warnings(context, entry) for entry in entries]
    return Menu(label="", prompt=prompt, entries=entries, midway=isinstance(step, pending.Playing))
