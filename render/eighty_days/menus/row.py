"""Taking a card from the row, and moving the detective."""

from render.eighty_days import names, status
from render.eighty_days.menus.offer import Offer
from render.language import N_
from render.menu import Barred, Entry, Menu, Pick
from render.typed import in_every_language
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


def taking(offer: Offer) -> tuple[str, list[Entry]]:
    say, position = offer.say, offer.position
    takes = offer.of(m.Take)
    choices: list[Entry] = [_take(offer, move) for move in takes if move.action]
    choices += [
        Pick(
            label=say("Draw blind, with no action"), moves=(move,), names=in_every_language(N_("Blind"), say)
        )
        for move in offer.of(m.DrawBlind)
    ]
    lines = [say("**Take a card.** Its number is its days, so low is good."), *_road_ahead(offer)]
    if m.Take(ACTIONS.index("balloon")) in takes:
        lines.append("-# " + say("A balloon swaps one card's days for a die roll, in this turn only."))
    for space, card in enumerate(position.row):
        if card and forbidden(position, space):
            reason = status.refusal(offer.scene, "marker_holder")
            choices.append(
                Barred(label=offer.words.card(card), names=_names(offer, card, space), reason=reason)
            )
            lines.append(f"-# {reason}")
    prompt = "\n".join(lines)
    entries: list[Entry] = [
        Menu(label="", key="take", place="inline", prompt=prompt, entries=choices, ask=True)
    ]
    if bare := [_take(offer, move) for move in takes if not move.action]:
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


def _take(offer: Offer, move: m.Take) -> Pick:
    card, action = offer.position.row[move.space], ACTIONS[move.space]
    assert card is not None
    text = (_WITH_ACTION if move.action else _WITHOUT_ACTION)[action]
    if move.action and action == "gold" and not offer.position.gold_supply:
        text = N_("{card} (no gold is left)")
    label = offer.say(text, card=offer.words.card(card))
    return Pick(label=label, moves=(move,), tone="main", names=_names(offer, card, move.space))


def _names(offer: Offer, card: Card, space: int) -> tuple[str, ...]:
    """The action's come first, since two spaces can hold the same card."""
    return (*in_every_language(names.ACTIONS[ACTIONS[space]], offer.say), *offer.words.typed_card(card))


def _road_ahead(offer: Offer) -> list[str]:
    stop, words = offer.position.player.stop, offer.words
    texts = (N_("Your next leg, to {city}, takes {fare}."), N_("The one after, to {city}, takes {fare}."))
    legs = zip(texts, range(stop, HOME), strict=False)
    return [" ".join(offer.say(text, city=words.city(leg + 1), fare=words.fare(leg)) for text, leg in legs)]


def detective(offer: Offer) -> tuple[str, list[Entry]]:
    say = offer.say
    stay = say("Leave him in {city}", city=offer.words.city(offer.position.detective))
    entries: list[Entry] = [city(offer, move.stop, move) for move in offer.of(m.MoveDetective)]
    entries.append(Pick(label=stay, moves=(m.Decline(),), note=_who_is_near(offer, offer.position.detective)))
    return detective_prompt(offer), entries


def detective_prompt(offer: Offer) -> str:
    return offer.say(
        "**Where does the detective go?** Whoever ends a turn in his city loses 2 days, you too."
    )


def city(offer: Offer, stop: int, move: Move) -> Pick:
    words = offer.words
    return Pick(
        label=words.city(stop), moves=(move,), note=_who_is_near(offer, stop), names=words.typed_city(stop)
    )


def _who_is_near(offer: Offer, stop: int) -> str:
    say, players = offer.say, offer.position.players
    notes = []
    for text, at in ((N_("Next stop for {names}."), stop - 1), (N_("There now: {names}."), stop)):
        if near := [offer.scene.label(seat) for seat, player in enumerate(players) if player.stop == at]:
            notes.append(say(text, names=say.all_of(near)))
    return " ".join(notes)
