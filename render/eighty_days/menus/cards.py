"""Exchanging, buying and discarding cards."""

from render.eighty_days.menus.context import MenuContext
from render.eighty_days.phrases import EVENT
from render.menu import Entry, Menu, Pick
from render.text.language import N_
from render.text.typed import in_every_language
from rules.eighty_days import moves as m
from rules.eighty_days.components import HAND_LIMIT, Deck

_DECKS: dict[Deck, str] = {"travel": N_("Travel card"), "event": N_("Event card")}


def exchanging(context: MenuContext) -> tuple[str, list[Entry]]:
    say, phrases = context.say, context.phrases
    # The slowest cards are the likeliest to go.
    moves = sorted(
        context.of(m.Exchange), key=lambda move: (len(move.cards), -sum(c.days for c in move.cards))
    )
    entries: list[Entry] = [Pick(label=say("Keep my cards"), moves=(m.Decline(),))]
    entries += [
        Pick(
            label=say("Exchange {cards}", cards=phrases.cards(move.cards)),
            moves=(move,),
            names=(" + ".join(map(phrases.spelt, move.cards)),),
        )
        for move in moves
    ]
    stop = context.position.player.stop
    lines = (
        say("**Exchange up to three travel cards** for as many from the deck?"),
        say("Your next leg, to {city}, takes {fare}.", city=phrases.city(stop + 1), fare=phrases.fare(stop)),
    )
    return "\n".join(lines), entries


def buying(context: MenuContext) -> list[Entry]:
    say = context.say
    decks = [
        Pick(label=say(_DECKS[move.deck]), moves=(move,), names=in_every_language(_DECKS[move.deck], say))
        for move in context.of(m.Buy)
    ]
    if not decks or context.scene.viewer is None:
        return []
    prompt = say(
        "**Buy the top card of a deck** for 2 of your {gold} gold? You can use it at once. An event card "
        "can turn out to be the Storm or the Delay, which costs every traveller days and all event cards.",
        gold=context.position.player.gold,
    )
    return [Menu(label=say("Buy a card…"), key="buy", place="action", prompt=prompt, entries=decks, ask=True)]


def discarding(context: MenuContext) -> tuple[str, list[Entry]]:
    say, phrases, player = context.say, context.phrases, context.position.player
    entries: list[Entry] = [
        Pick(label=phrases.card(move.card), moves=(move,), names=phrases.typed_card(move.card))
        for move in sorted(context.of(m.Discard), key=lambda move: -move.card.days)
    ]
    entries += [
        Pick(label=phrases.event(move.card), moves=(move,), emoji=EVENT, names=phrases.typed_event(move.card))
        for move in context.of(m.DiscardEvent)
    ]
    lines = (
        say.plural(
            "**Discard {count} card**, since you may keep six, event cards included.",
            "**Discard {count} cards**, since you may keep six, event cards included.",
            player.hand_size - HAND_LIMIT,
        ),
        say(
            "Your next leg, to {city}, takes {fare}.",
            city=phrases.city(player.stop + 1),
            fare=phrases.fare(player.stop),
        ),
    )
    return "\n".join(lines), entries
