"""Taking a card from the row, and moving the detective."""

from render.eighty_days import names, status
from render.eighty_days.menus.context import MenuContext
from render.menu import Barred, Entry, Menu, Pick
from render.text.language import N_
from render.text.typed import in_every_language
from rules.contract import Move
from rules.eighty_days import moves as m
from rules.eighty_days.components import ACTIONS, HOME, Action, Card
from rules.eighty_days.row import forbidden

_WITH_ACTION: dict[Action, str] = {
    "gold": N_("{card} and 1 gold"),
    "balloon": N_("{card} and a balloon"),
    "event": N_("{card} and an event card"),
    "detective": N_("{card} and move the detective"),
    "first": N_("{card} and start next round"),
    "exchange": N_("{card} and exchange cards"),
}
_WITHOUT_ACTION: dict[Action, str] = {
    "gold": N_("{card} without the gold"),
    "event": N_("{card} without the event card"),
    "first": N_("{card} without the start marker"),
}


def taking(context: MenuContext) -> tuple[str, list[Entry]]:
    say, position = context.say, context.position
    takes = context.of(m.Take)
    choices: list[Entry] = [_take(context, move) for move in takes if move.action]
    choices += [
        Pick(
            label=say("Draw blind, with no action"), moves=(move,), names=in_every_language(N_("Blind"), say)
        )
        for move in context.of(m.DrawBlind)
    ]
    lines = [say("**Take a card.** Its number is its days, so low is good."), *_road_ahead(context)]
    if m.Take(ACTIONS.index("balloon")) in takes:
        lines.append("-# " + say("A balloon swaps one card's days for a die roll, in this turn only."))
    for space, card in enumerate(position.row):
        if card and forbidden(position, space):
            reason = status.refusal(context.scene, "marker_holder")
            choices.append(
                Barred(label=context.phrases.card(card), names=_names(context, card, space), reason=reason)
            )
            lines.append(f"-# {reason}")
    prompt = "\n".join(lines)
    entries: list[Entry] = [
        Menu(label="", key="take", place="inline", prompt=prompt, entries=choices, ask=True)
    ]
    if bare := [_take(context, move) for move in takes if not move.action]:
        why = say(
            "You may take a card and pass up its action. An event card can turn out to cost everyone days."
        )
        entries.append(
            Menu(label=say("Card only…"), key="bare", place="action", prompt=why, entries=bare, ask=True)
        )
    else:
        why = say("The actions left in the row can be passed up later. Just take the card.")
        entries.append(Barred(label="", key="bare", place="action", reason=why))
    return prompt, entries


def _take(context: MenuContext, move: m.Take) -> Pick:
    card, action = context.position.row[move.space], ACTIONS[move.space]
    assert card is not None
    text = (_WITH_ACTION if move.action else _WITHOUT_ACTION)[action]
    if move.action and action == "gold" and not context.position.gold_supply:
        text = N_("{card} (no gold is left)")
    label = context.say(text, card=context.phrases.card(card))
    return Pick(label=label, moves=(move,), tone="main", names=_names(context, card, move.space))


def _names(context: MenuContext, card: Card, space: int) -> tuple[str, ...]:
    """The action's names come first, since two spaces can hold the same card."""
    return (*in_every_language(names.ACTIONS[ACTIONS[space]], context.say), *context.phrases.typed_card(card))


def _road_ahead(context: MenuContext) -> list[str]:
    stop, phrases = context.position.player.stop, context.phrases
    texts = (N_("Your next leg, to {city}, takes {fare}."), N_("The one after, to {city}, takes {fare}."))
    legs = zip(texts, range(stop, HOME), strict=False)
    return [
        " ".join(context.say(text, city=phrases.city(leg + 1), fare=phrases.fare(leg)) for text, leg in legs)
    ]


def detective(context: MenuContext) -> tuple[str, list[Entry]]:
    say = context.say
    stay = say("Leave him in {city}", city=context.phrases.city(context.position.detective))
    entries: list[Entry] = [city(context, move.stop, move) for move in context.of(m.MoveDetective)]
    entries.append(
        Pick(label=stay, moves=(m.Decline(),), note=_who_is_near(context, context.position.detective))
    )
    return detective_prompt(context), entries


def detective_prompt(context: MenuContext) -> str:
    return context.say(
        "**Where does the detective go?** Whoever ends a turn in his city loses 2 days, you too."
    )


def city(context: MenuContext, stop: int, move: Move) -> Pick:
    phrases = context.phrases
    return Pick(
        label=phrases.city(stop),
        moves=(move,),
        note=_who_is_near(context, stop),
        names=phrases.typed_city(stop),
    )


def _who_is_near(context: MenuContext, stop: int) -> str:
    say, players = context.say, context.position.players
    notes = []
    for text, at in ((N_("Next stop for {names}."), stop - 1), (N_("There now: {names}."), stop)):
        if near := [context.scene.label(seat) for seat, player in enumerate(players) if player.stop == at]:
            notes.append(say(text, names=say.all_of(near)))
    return " ".join(notes)
