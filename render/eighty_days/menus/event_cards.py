"""Playing an event card: every use of each card in hand, or why it has none now."""

from dataclasses import replace

from render.eighty_days import names, status, texts
from render.eighty_days.menus import row, travel
from render.eighty_days.menus.offer import Offer
from render.eighty_days.words import EVENT
from render.menu import Barred, Entry, Menu, Pick
from rules.eighty_days import moves as m
from rules.eighty_days.components import ACTIONS, EventCard
from rules.eighty_days.moves import Played
from rules.eighty_days.objections import to_event_card


def playing(offer: Offer) -> list[Entry]:
    if not offer.hand.events:
        return []
    say = offer.say
    cards = [_card(offer, card) for card in dict.fromkeys(offer.hand.events)]
    playable = [card for card in cards if isinstance(card, Menu)]
    if not playable:
        reasons = (f"{card.label}: {card.reason}" for card in cards if isinstance(card, Barred))
        return [Barred(label="", key="event", place="action", reason="\n".join(reasons))]
    several = len(playable) > 1
    label = say("Play an event card…") if several else say("Play {card}…", card=playable[0].label)
    prompt = say("**Which event card?**")
    # A Switch has only this moment, so it gets a button beside the row.
    switches = [
        replace(card, label=say("Switch two cards…"), note="", place="action")
        for card in playable
        if several and card.key == "switch"
    ]
    return [
        *switches,
        Menu(label=label, emoji=EVENT, key="event", place="action", prompt=prompt, entries=cards),
    ]


def _card(offer: Offer, card: EventCard) -> Menu | Barred:
    say, words, position = offer.say, offer.words, offer.position
    princess = card == "princess"
    power = position.event_discards[-1] if princess and position.event_discards else card
    uses = _uses(offer, Played(power, princess))
    # As part of a fare the Princess can also copy a card that is played with her.
    ways = [way for way in offer.of(m.Travel) if any(_is(played, card) for played in way.events)]
    uses += travel.ways(offer, ways)
    label, typed = words.event(card), words.typed_event(card)
    if not uses:
        reason = status.refusal(offer.scene, to_event_card(position, power))
        if power == "princess":
            reason = say("The Princess copies the last event card discarded. Keep her until there is one.")
        return Barred(label=label, key=card, names=typed, reason=reason)
    effect = say(texts.EVENT_CARDS[power])
    title = words.played(Played(power, princess)) if power != card else label
    prompt = row.detective_prompt(offer) if power == "detective" else f"**{title}:** {effect}"
    return Menu(label=label, key=card, names=typed, note=effect, prompt=prompt, entries=uses, ask=True)


def _is(played: Played, card: EventCard) -> bool:
    return card == ("princess" if played.princess else played.card)


def _uses(offer: Offer, played: Played) -> list[Pick]:
    say = offer.say
    princess = played.princess
    match played.card:
        case "switch":
            return [_switch(offer, move) for move in offer.of(m.Switch) if move.princess == princess]
        case "detective":
            moves = offer.of(m.SendDetective)
            return [row.city(offer, move.stop, move) for move in moves if move.princess == princess]
        case "elephant" if m.SellElephant(princess) in offer.scene.moves:
            return [Pick(label=say("Sell it for 1 gold"), moves=(m.SellElephant(princess),))]
        case "connection" if m.Connect(princess) in offer.scene.moves:
            stop = offer.position.player.stop - offer.position.legs + 1
            note = say("That leg takes {fare}.", fare=offer.words.fare(stop))
            label = say("Allow a second leg, to {city}", city=offer.words.city(stop + 1))
            return [Pick(label=label, note=note, moves=(m.Connect(princess),))]
        case "distraction" if m.Distract(princess) in offer.scene.moves:
            return [Pick(label=say("End my turn and lose no days"), moves=(m.Distract(princess),))]
    return []


def _switch(offer: Offer, move: m.Switch) -> Pick:
    say, words = offer.say, offer.words
    one, other = offer.position.row[move.first], offer.position.row[move.second]
    assert one is not None
    assert other is not None
    first, second = (say(names.ACTIONS[ACTIONS[space]]) for space in (move.first, move.second))
    label = say(
        "{other} to {first}, {one} to {second}",
        one=words.card(one),
        other=words.card(other),
        first=first,
        second=second,
    )
    return Pick(label=label, moves=(move,), names=(f"{first} + {second}", f"{second} + {first}"))
