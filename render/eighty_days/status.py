"""The position in words: whose move it is, how everyone stands, and the picture's alt text."""

from collections.abc import Sequence

from render.eighty_days import effects, names
from render.eighty_days.phrases import DETECTIVE, EVENT, VERDICTS, Phrases
from render.eighty_days.refusals import REFUSALS
from render.refusals import explain
from render.scene import Scene
from render.text.language import N_, Language
from rules.contract import Outcome
from rules.eighty_days.components import ACTIONS, HOME, EventCard
from rules.eighty_days.ending import arrivals_to_end
from rules.eighty_days.position import Phase, Position, View

_ASKED: dict[Phase, str] = {
    "take": N_("{name}, it is your turn: take a card."),
    "detective": N_("{name}, it is your turn: move the detective."),
    "exchange": N_("{name}, it is your turn: choose cards to exchange."),
    "travel": N_("{name}, it is your turn: travel or stay."),
    "roll": N_("{name}, it is your turn: keep the roll or roll again."),
    "discard": N_("{name}, it is your turn: discard down to six cards."),
}


def headline(scene: Scene[View]) -> str:
    position, say = scene.view.position, scene.say
    if scene.outcome:
        winners = scene.outcome.winners
        return "🏆 " + say.plural(
            "{winners} has won the race around the world, in {days} days! Thank you for playing, {names}.",
            "{winners} have won the race around the world, in {days} days! Thank you for playing, {names}.",
            len(winners),
            winners=say.all_of(map(scene.name, winners)),
            days=position.players[winners[0]].days,
            names=say.all_of(map(scene.called, range(len(position.players)))),
        )
    if scene.viewer not in (None, position.current):
        return say("The game is waiting for {names}.", names=scene.name(position.current))
    name = scene.called(position.current)
    if position.phase == "travel" and position.legs:
        return say("{name}, you have travelled: finish your turn.", name=name)
    return say(_ASKED[position.phase], name=name)


def brief(scene: Scene[View]) -> str:
    position, say, viewer = scene.view.position, scene.say, scene.viewer
    phrases, lines = Phrases(position, say), []
    if scene.seat is not None:
        lines.append(_standing(position, scene.seat, f"**{scene.name(scene.seat)}**", phrases, say))
    if position.arrivals and len(position.arrivals) >= arrivals_to_end(len(position.players)):
        lines += time_pressure(position, say)
    if viewer is not None and not position.players[viewer].home:
        hand = scene.view.hand
        events = [f"{EVENT} {phrases.event(card)}" for card in hand.events]
        lines.append(" ".join([own_hand(scene.view, phrases, say)[0], *events]))
    return "\n".join(lines)


def summary(scene: Scene[View]) -> str:
    position, say = scene.view.position, scene.say
    phrases = Phrases(position, say)
    if scene.outcome:
        return "\n".join(_result(scene, scene.outcome, phrases))
    lines = [
        _standing(position, seat, f"**{scene.name(seat)}**", phrases, say)
        for seat in range(len(position.players))
    ]
    lines.append(f"{DETECTIVE} " + say("The detective is in {city}.", city=phrases.city(position.detective)))
    if position.arrivals:
        lines += time_pressure(position, say)
    if position.to_play:
        after = say.all_of(map(scene.name, position.to_play))
        lines.append("-# " + say("Round {number} goes on with {names}.", number=position.round, names=after))
    else:
        lines.append("-# " + say("This is the last turn of round {number}.", number=position.round))
    if scene.viewer is not None and not position.players[scene.viewer].home:
        lines += ["", *own_hand(scene.view, phrases, say)]
    return "\n".join(lines)


def _standing(position: Position, seat: int, name: str, phrases: Phrases, say: Language) -> str:
    player = position.players[seat]
    if player.home:
        return say("{name} is home, in {days} days.", name=name, days=player.days)
    cards = [say.plural("{count} card", "{count} cards", player.cards)]
    if player.events:
        cards.append(say.plural("{count} event", "{count} events", player.events))
    return say(
        "{name}: {city}, day {days}, {gold} gold, {cards}.",
        name=name,
        city=phrases.city(player.stop),
        days=player.days,
        gold=player.gold,
        cards=" + ".join(cards),
    )


def time_pressure(position: Position, say: Language) -> list[str]:
    missing = arrivals_to_end(len(position.players)) - len(position.arrivals)
    if missing <= 0:
        return ["🏁 " + say("This is the last round. Whoever is not home when it ends cannot win.")]
    cost = (
        say("Each round now ends with a day lost for everyone not home.")
        if position.late
        else say("From the next round on, each round ends with a day lost for everyone not home.")
    )
    end = say.plural(
        "The game ends with the round in which {count} more traveller gets home.",
        "The game ends with the round by which {count} more travellers are home.",
        missing,
    )
    return [f"⏳ {cost} {end}"]


def own_hand(view: View, phrases: Phrases, say: Language) -> list[str]:
    hand = view.hand
    cards = say("**Your cards:** {cards}", cards=phrases.cards(hand.cards))
    lines = [cards if hand.cards else say("You have no travel card.")]
    for card in dict.fromkeys(hand.events):
        copies = hand.events.count(card)
        name = phrases.event(card) + (f" ×{copies}" if copies > 1 else "")
        lines.append(f"{EVENT} **{name}:** {_effect(view.position, card, phrases, say)}")
    return lines


def _effect(position: Position, card: EventCard, phrases: Phrases, say: Language) -> str:
    effect = say(effects.EVENT_CARDS[card])
    if card != "princess":
        return effect
    if not position.event_discards:
        return f"{effect} " + say("There is none yet.")
    top = position.event_discards[-1]
    return f"{effect} " + say(
        "That is {card}: {effect}", card=phrases.event(top), effect=say(effects.EVENT_CARDS[top])
    )


def _result(scene: Scene[View], outcome: Outcome, phrases: Phrases) -> list[str]:
    position, say = scene.view.position, scene.say
    verdict = next(text for code, text in VERDICTS.items() if code == outcome.reason)
    lines = [say(verdict, names=say.all_of(map(scene.name, outcome.winners))), ""]
    for seat in sorted(range(len(position.players)), key=outcome.ranks.__getitem__):
        player = position.players[seat]
        facts = {
            "rank": outcome.ranks[seat],
            "name": scene.name(seat),
            "days": player.days,
            "gold": player.gold,
        }
        if player.home:
            text = N_("**{rank}. {name}:** {days} days, arrival no. {order}, {gold} gold.")
            lines.append(say(text, order=position.arrivals.index(seat) + 1, **facts))
        else:
            text = N_("**{rank}. {name}:** got as far as {city} in {days} days, {gold} gold.")
            lines.append(say(text, city=phrases.city(player.stop), **facts))
    return lines


def alt_text(view: View, seats: Sequence[str], say: Language) -> str:
    """What matters most comes first, since Discord keeps only the first 1024 characters."""
    position = view.position
    phrases = Phrases(position, say)
    parts = [say("The world map in round {number}.", number=position.round)]
    if held := [*map(phrases.spelt, view.hand.cards), *map(phrases.event, view.hand.events)]:
        parts.append(say("You hold {cards}.", cards=say.all_of(held)))
    parts += [_standing(position, seat, name, phrases, say) for seat, name in enumerate(seats)]
    parts.append(say("The detective is in {city}.", city=phrases.city(position.detective)))
    parts.append(say("{name} has the start marker.", name=seats[position.marker]))
    laid = [
        say("{card} on {action}", card=phrases.spelt(card), action=say(names.ACTIONS[action]))
        for card, action in zip(position.row, ACTIONS, strict=False)
        if card
    ]
    if laid:
        parts.append(say("The row has {cards}.", cards=say.all_of(laid)))
    for text, chips in (
        (N_("Red chips: {chips}."), position.red_chips),
        (N_("Blue chips: {chips}."), position.blue_chips),
    ):
        if chips:
            left = (
                say("{chip} in {city}", chip=say(names.CHIPS[chip]), city=phrases.city(stop))
                for stop, chip in chips.items()
            )
            parts.append(say(text, chips=say.series(left)))
    return " ".join(parts)


def refusal(scene: Scene[View], reason: str) -> str:
    position, say = scene.view.position, scene.say
    if reason == "not_your_turn" and scene.viewer in position.arrivals:
        return say("You are home, so you have no more turns. I will ping you with the result.")
    player = position.player
    fare = Phrases(position, say).fare(min(player.stop, HOME - 1))
    return explain(scene, reason, REFUSALS, fare=fare, gold=player.gold)
