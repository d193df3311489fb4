"""What any seat can do at any time: play an event card, mark cards, see the discards and the danger."""

from functools import partial

from render.iberia import status, texts
from render.iberia.danger import exhibit
from render.iberia.menus.offer import Offer
from render.menu import Barred, Door, Entry, Menu, Pick, Place
from rules.iberia import moves as m
from rules.iberia.components import EVENT_CARDS
from rules.iberia.event_play import playable
from rules.iberia.flow import open_to_events
from rules.iberia.pending import Acting


def card_entries(offer: Offer) -> list[Entry]:
    say, position = offer.say, offer.position
    if offer.private:
        return [_events(offer), _discards(offer), *_marks(offer), *_danger(offer)]
    entries: list[Entry] = [Door(key="discards", label=say("Discards"), place="extra")]
    if open_to_events(position) and any(playable(position, seat) for seat in range(len(position.players))):
        entries.append(Door(key="event", label=say("Event"), emoji="📜", place="action"))
    return [*entries, *_danger(offer)]


def _danger(offer: Offer) -> list[Entry]:
    say, position = offer.say, offer.position
    if not position.options.danger:
        return []
    # The action phase can fill all five rows, and then only the rows of actions have a place to spare.
    acting = offer.scene.seat == position.current and isinstance(position.pending[-1], Acting)
    place: Place = "action" if acting else "extra"
    if not offer.private:
        return [Door(key="danger", label=say("Danger"), emoji="⚠️", place=place)]
    shown = partial(exhibit, position, say)
    return [Menu(key="danger", label=say("Danger"), emoji="⚠️", place=place, exhibit=shown)]


def _events(offer: Offer) -> Menu | Barred:
    say, words = offer.say, offer.words
    cards = [move.card for move in offer.of(m.PlayEvent)]
    if not cards:
        held = [card for card in offer.position.players[offer.seat].hand if card in EVENT_CARDS]
        return offer.barred(m.PlayEvent(held[0] if held else ""), key="event")
    entries: list[Entry] = [
        Pick(
            label=words.name(card),
            names=words.typed(card),
            note=offer.waits(m.PlayEvent(card)),
            moves=(m.PlayEvent(card),),
        )
        for card in cards
    ]
    entries += [
        offer.barred(m.PlayEvent(card), names=words.typed(card)) for card in EVENT_CARDS if card not in cards
    ]
    lines = [
        say("Which event card do you play? It costs no action."),
        *(status.explained(card, words, say) for card in cards),
    ]
    return Menu(
        key="event",
        label=say("Event"),
        emoji="📜",
        prompt="\n".join(lines),
        entries=entries,
        place="action",
        ask=True,
    )


def _discards(offer: Offer) -> Menu:
    say, words, position = offer.say, offer.words, offer.position
    lines = [
        say("**Player discards**"),
        words.by_colour(position.discards) or say("No cards."),
        say("**Infection discards**"),
        words.by_colour(position.infection_discards) or say("No cards."),
    ]
    if len(position.layers) > 1:
        lines += [
            say("**On top of the infection deck, in an unknown order**"),
            words.by_colour(position.layers[0]),
        ]
    lines.append(say("**The roles**"))
    lines += [
        say("{role}: {power}", role=words.role(seat), power=say(texts.ROLES[player.role]))
        for seat, player in enumerate(position.players)
        if player.role
    ]
    return Menu(key="discards", label=say("Discards"), prompt="\n".join(lines), place="extra")


def _marks(offer: Offer) -> list[Menu]:
    say, words = offer.say, offer.words
    picks = []
    for offering in offer.of(m.MarkEvent):
        card = words.name(offering.card)
        label = (
            say("Let the team play {card}", card=card)
            if offering.team
            else say("Keep {card} to myself", card=card)
        )
        picks.append(Pick(label=label, emoji=words.shape(offering.card), moves=(offering,)))
    for mark in offer.of(m.MarkDiscard):
        if mark.card:
            label = say("Discard {card} first", card=words.name(mark.card))
            picks.append(Pick(label=label, emoji=words.shape(mark.card), moves=(mark,)))
        else:
            picks.append(Pick(label=say("Ask me what to discard"), moves=(mark,)))
    promises = [
        Pick(label=say("Ask {name} first this turn", name=offer.scene.label(move.seat)), moves=(move,))
        for move in offer.of(m.AskFirst)
    ]
    lines = []
    if picks:
        lines.append(
            say(
                "A mark saves the team a wait. Anyone may play an event card that you offer, and a card "
                "marked to discard goes by itself when you pass the hand limit."
            )
        )
    if promises:
        lines.append(say("A team-mate whom you ask first must agree before you move their pawn or cards."))
    if not lines:
        return []
    return [
        Menu(
            key="mark",
            label=say("Mark a card") if picks else say("Ask first"),
            prompt="\n".join(lines),
            entries=[*picks, *promises],
            place="extra",
            ask=True,
        )
    ]
