"""What any seat can do at any time: play an event card, mark cards, see the discards and the danger."""

from functools import partial

from render.iberia import effects, status
from render.iberia.danger import exhibit
from render.iberia.menus.context import MenuContext
from render.menu import Barred, Door, Entry, Menu, Pick, Place
from rules.iberia import moves as m
from rules.iberia.components import EVENT_CARDS
from rules.iberia.event_play import playable
from rules.iberia.flow import open_to_events
from rules.iberia.pending import Acting


def card_entries(context: MenuContext) -> list[Entry]:
    say, position = context.say, context.position
    if context.private:
        return [_events(context), _discards(context), *_marks(context), *_danger(context)]
    entries: list[Entry] = [Door(key="discards", label=say("Discards"), place="extra")]
    if open_to_events(position) and any(playable(position, seat) for seat in range(len(position.players))):
        entries.append(Door(key="event", label=say("Event"), emoji="📜", place="action"))
    return [*entries, *_danger(context)]


def _danger(context: MenuContext) -> list[Entry]:
    say, position = context.say, context.position
    if not position.options.danger:
        return []
    # The action phase can fill all five rows, and then only the rows of actions have a place to spare.
    acting = context.scene.seat == position.current and isinstance(position.pending[-1], Acting)
    place: Place = "action" if acting else "extra"
    if not context.private:
        return [Door(key="danger", label=say("Danger"), emoji="⚠️", place=place)]
    shown = partial(exhibit, position, say)
    return [Menu(key="danger", label=say("Danger"), emoji="⚠️", place=place, exhibit=shown)]


def _events(context: MenuContext) -> Menu | Barred:
    say, phrases = context.say, context.phrases
    cards = [move.card for move in context.of(m.PlayEvent)]
    if not cards:
        held = [card for card in context.position.players[context.seat].hand if card in EVENT_CARDS]
        return context.barred(m.PlayEvent(held[0] if held else ""), key="event")
    entries: list[Entry] = [
        Pick(
            label=phrases.name(card),
            names=phrases.typed(card),
            note=context.waits(m.PlayEvent(card)),
            moves=(m.PlayEvent(card),),
        )
        for card in cards
    ]
    entries += [
        context.barred(m.PlayEvent(card), names=phrases.typed(card))
        for card in EVENT_CARDS
        if card not in cards
    ]
    lines = [
        say("Which event card do you play? It costs no action."),
        *(status.explained(card, phrases, say) for card in cards),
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


def _discards(context: MenuContext) -> Menu:
    say, phrases, position = context.say, context.phrases, context.position
    lines = [
        say("**Player discards**"),
        phrases.by_colour(position.discards) or say("No cards."),
        say("**Infection discards**"),
        phrases.by_colour(position.infection_discards) or say("No cards."),
    ]
    if len(position.layers) > 1:
        lines += [
            say("**On top of the infection deck, in an unknown order**"),
            phrases.by_colour(position.layers[0]),
        ]
    lines.append(say("**The roles**"))
    lines += [
        say("{role}: {power}", role=phrases.role(seat), power=say(effects.ROLES[player.role]))
        for seat, player in enumerate(position.players)
        if player.role
    ]
    return Menu(key="discards", label=say("Discards"), prompt="\n".join(lines), place="extra")


def _marks(context: MenuContext) -> list[Menu]:
    say, phrases = context.say, context.phrases
    picks = []
    for offering in context.of(m.MarkEvent):
        card = phrases.name(offering.card)
        label = (
            say("Let the team play {card}", card=card)
            if offering.team
            else say("Keep {card} to myself", card=card)
        )
        picks.append(Pick(label=label, emoji=phrases.shape(offering.card), moves=(offering,)))
    for mark in context.of(m.MarkDiscard):
        if mark.card:
            label = say("Discard {card} first", card=phrases.name(mark.card))
            picks.append(Pick(label=label, emoji=phrases.shape(mark.card), moves=(mark,)))
        else:
            picks.append(Pick(label=say("Ask me what to discard"), moves=(mark,)))
    promises = [
        Pick(label=say("Ask {name} first this turn", name=context.scene.label(move.seat)), moves=(move,))
        for move in context.of(m.AskFirst)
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
