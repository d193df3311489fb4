"""Exchanging, buying and discarding cards."""

from render.eighty_days.menus.offer import Offer
from render.eighty_days.words import EVENT
from render.language import N_
from render.menu import Entry, Menu, Pick
from render.typed import in_every_language
from rules.eighty_days import moves as m
from rules.eighty_days.components import HAND_LIMIT, Deck

_DECKS: dict[Deck, str] = {"travel": N_("Travel card"), "event": N_("Event card")}


def exchanging(offer: Offer) -> tuple[str, list[Entry]]:
    say, words = offer.say, offer.words
    # The slowest cards are the likeliest to go.
    moves = sorted(offer.of(m.Exchange), key=lambda move: (len(move.cards), -sum(c.days for c in move.cards)))
    entries: list[Entry] = [Pick(label=say("Keep my cards"), moves=(m.Decline(),))]
    entries += [
        Pick(
            label=say("Exchange {cards}", cards=words.cards(move.cards)),
            moves=(move,),
            names=(" + ".join(map(words.spelt, move.cards)),),
        )
        for move in moves
    ]
    stop = offer.position.player.stop
    lines = (
        say("**Exchange up to three travel cards** for as many from the deck?"),
        say("Your next leg, to {city}, takes {fare}.", city=words.city(stop + 1), fare=words.fare(stop)),
    )
    return "\n".join(lines), entries


def buying(offer: Offer) -> list[Entry]:
    say = offer.say
    decks = [
        Pick(label=say(_DECKS[move.deck]), moves=(move,), names=in_every_language(_DECKS[move.deck], say))
        for move in offer.of(m.Buy)
    ]
    if not decks or offer.scene.viewer is None:
        return []
    prompt = say(
        "**Buy the top card of a deck** for 2 of your {gold} gold? You can use it at once. An event card "
        "can turn out to be the Storm or the Delay, which costs every traveller days and all event cards.",
        gold=offer.position.player.gold,
    )
    return [Menu(label=say("Buy a card…"), key="buy", place="action", prompt=prompt, entries=decks, ask=True)]


def discarding(offer: Offer) -> tuple[str, list[Entry]]:
    say, words, player = offer.say, offer.words, offer.position.player
    entries: list[Entry] = [
        Pick(label=words.card(move.card), moves=(move,), names=words.typed_card(move.card))
        for move in offer.of(m.Discard)
    ]
    entries += [
        Pick(label=words.event(move.card), moves=(move,), emoji=EVENT, names=words.typed_event(move.card))
        for move in offer.of(m.DiscardEvent)
    ]
    lines = (
        say.plural(
            "**Discard {count} card**, since you may keep six, event cards included.",
            "**Discard {count} cards**, since you may keep six, event cards included.",
            player.hand_size - HAND_LIMIT,
        ),
        say(
            "Your next leg, to {city}, takes {fare}.",
            city=words.city(player.stop + 1),
            fare=words.fare(player.stop),
        ),
    )
    return "\n".join(lines), entries
