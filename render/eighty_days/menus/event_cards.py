"""Playing an event card: every use of each card in hand, or why it has none now."""

from dataclasses import replace

from render.eighty_days import effects, names, status
from render.eighty_days.menus import row, travel
from render.eighty_days.menus.context import MenuContext
from render.eighty_days.phrases import EVENT
from render.menu import Barred, Entry, Menu, Pick
from rules.eighty_days import moves as m
from rules.eighty_days.components import ACTIONS, EventCard
from rules.eighty_days.moves import Played
from rules.eighty_days.objections import to_event_card


def playing(context: MenuContext) -> list[Entry]:
    if not context.hand.events:
        return []
    say = context.say
    cards = [_card(context, card) for card in dict.fromkeys(context.hand.events)]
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


def _card(context: MenuContext, card: EventCard) -> Menu | Barred:
    say, phrases, position = context.say, context.phrases, context.position
    princess = card == "princess"
    power = position.event_discards[-1] if princess and position.event_discards else card
    uses = _uses(context, Played(power, princess))
    # As part of a fare the Princess can also copy a card that is played with her.
    ways = [way for way in context.of(m.Travel) if any(_is(played, card) for played in way.events)]
    uses += travel.ways(context, ways)
    label, typed = phrases.event(card), phrases.typed_event(card)
    if not uses:
        reason = status.refusal(context.scene, to_event_card(position, power))
        if power == "princess":
            reason = say("The Princess copies the last event card discarded. Keep her until there is one.")
        return Barred(label=label, key=card, names=typed, reason=reason)
    effect = say(effects.EVENT_CARDS[power])
    title = phrases.played(Played(power, princess)) if power != card else label
    prompt = row.detective_prompt(context) if power == "detective" else f"**{title}:** {effect}"
    return Menu(
        label=label, key=card, names=typed, note=effect, prompt=prompt, entries=uses, ask=True, ranked=True
    )


def _is(played: Played, card: EventCard) -> bool:
    return card == ("princess" if played.princess else played.card)


def _uses(context: MenuContext, played: Played) -> list[Pick]:
    say = context.say
    princess = played.princess
    match played.card:
        case "switch":
            return [_switch(context, move) for move in context.of(m.Switch) if move.princess == princess]
        case "detective":
            moves = context.of(m.SendDetective)
            return [row.city(context, move.stop, move) for move in moves if move.princess == princess]
        case "elephant" if m.SellElephant(princess) in context.scene.moves:
            return [Pick(label=say("Sell it for 1 gold"), moves=(m.SellElephant(princess),))]
        case "connection" if m.Connect(princess) in context.scene.moves:
            stop = context.position.player.stop - context.position.legs + 1
            note = say("That leg takes {fare}.", fare=context.phrases.fare(stop))
            label = say("Allow a second leg, to {city}", city=context.phrases.city(stop + 1))
            return [Pick(label=label, note=note, moves=(m.Connect(princess),))]
        case "distraction" if m.Distract(princess) in context.scene.moves:
            return [Pick(label=say("End my turn and lose no days"), moves=(m.Distract(princess),))]
    return []


def _switch(context: MenuContext, move: m.Switch) -> Pick:
    say, phrases = context.say, context.phrases
    one, other = context.position.row[move.first], context.position.row[move.second]
    assert one is not None
    assert other is not None
    first, second = (say(names.ACTIONS[ACTIONS[space]]) for space in (move.first, move.second))
    label = say(
        "{other} to {first}, {one} to {second}",
        one=phrases.card(one),
        other=phrases.card(other),
        first=first,
        second=second,
    )
    return Pick(label=label, moves=(move,), names=(f"{first} + {second}", f"{second} + {first}"))
