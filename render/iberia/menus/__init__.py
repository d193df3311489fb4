"""Iberia's choices as a menu."""

from render.iberia.menus import actions, cards, decisions
from render.iberia.menus.offer import Offer
from render.menu import Entry, Menu
from render.scene import Scene
from rules.iberia import pending
from rules.iberia.position import View


def top_menu(scene: Scene[View]) -> Menu:
    offer = Offer(scene)
    step = offer.position.pending[-1]
    prompt = ""
    entries: list[Entry] = []
    if scene.seat in scene.waiting and not isinstance(step, pending.Acting):
        prompt, entries = decisions.decision(offer, step)
    elif scene.seat in scene.waiting:
        prompt = actions.prompt(offer)
    elif isinstance(step, pending.Requesting):
        prompt = decisions.request(offer, step)
    if scene.seat is not None:
        entries += actions.actions(offer)
    entries += cards.card_entries(offer)
    return Menu(label="", prompt=prompt, entries=entries, midway=isinstance(step, pending.Playing))
