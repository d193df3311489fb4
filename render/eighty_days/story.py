"""Events as the log tells them: a line for each turn, under a heading for each round."""

from collections.abc import Sequence
from itertools import zip_longest

from render.eighty_days import names
from render.eighty_days.phrases import DETECTIVE, Phrases
from render.scene import Scene
from render.text.language import N_
from rules.contract import Event, TurnBegan
from rules.eighty_days import events as e
from rules.eighty_days.components import GREY_CARDS, HOME
from rules.eighty_days.moves import Travel
from rules.eighty_days.position import View

_LONGEST_LINE = 400
_CHIPS = {
    "red": N_("First there, so the red chip: {chip}."),
    "blue": N_("Last there, so the blue chip: {chip}."),
}


def set_up(scene: Scene[View]) -> list[str]:
    position = scene.view.position
    first = scene.say("{name} goes first.", name=scene.name(position.current))
    return [first, *Story(scene).lines([e.RoundBegan(position.round, tuple(filter(None, position.row)))])]


class Story:
    def __init__(self, scene: Scene[View]) -> None:
        self._scene = scene
        self._say = scene.say
        self._phrases = Phrases(scene.view.position, scene.say)

    def lines(self, events: Sequence[Event]) -> list[str]:
        lines: list[str] = []
        # Whose line is open; it begins with their name, so its sentences need none.
        actor: int | None = None
        for event, following in zip_longest(events, events[1:]):
            if isinstance(event, TurnBegan):
                actor = None
            elif apart := self._for_everyone(event):
                lines.append(apart)
                actor = None
            elif (
                sentence := self._taking(event, following) or self._of_cards(event) or self._of_travel(event)
            ):
                seat = getattr(event, "seat", actor)
                if seat is None:
                    lines.append(sentence)
                elif seat == actor and len(lines[-1]) < _LONGEST_LINE:
                    lines[-1] += f" {sentence}"
                else:
                    lines.append(f"**{self._scene.name(seat)}:** {sentence}")
                actor = seat
        return lines

    def _for_everyone(self, event: Event) -> str:
        say = self._say
        match event:
            case e.RoundBegan(number, row):
                return say("**Round {number}** deals {cards}.", number=number, cards=self._phrases.cards(row))
            case e.DaysLost(seats, _, "late"):
                return "⏳ " + say.plural(
                    "{names} loses a day for not being home yet.",
                    "{names} each lose a day for not being home yet.",
                    len(seats),
                    names=say.all_of(map(self._scene.name, seats)),
                )
        return ""

    def _taking(self, event: Event, following: Event | None) -> str:
        """The next sentence tells the space's action, if it was used."""
        if not isinstance(event, e.CardTaken):
            return ""
        match event.action:
            case "balloon":
                text = N_("Took {card} and a balloon.")
            case "gold" if not isinstance(following, e.GoldGained):
                text = N_("Took {card} without the gold.")
            case "event" if not isinstance(following, e.Drew | e.GreyCardDrawn):
                text = N_("Took {card} without the event card.")
            case "first" if not isinstance(following, e.MarkerTaken):
                text = N_("Took {card} without the start marker.")
            case _:
                text = N_("Took {card}.")
        return self._say(text, card=self._phrases.card(event.card))

    def _of_cards(self, event: Event) -> str:
        say, phrases = self._say, self._phrases
        match event:
            case e.GoldGained(_, coins):
                return say("Got 1 gold.") if coins else say("No gold was left to take.")
            case e.MarkerTaken():
                return say("Took the start marker.")
            case e.DetectiveMoved(_, _, stop):
                return say("Moved the detective to {city}.", city=phrases.city(stop))
            case e.Bought():
                return say("Spent 2 gold.")
            case e.Drew(_, "event"):
                return say("Drew an event card.")
            case e.Drew(_, _, count):
                return say.plural("Drew {count} travel card.", "Drew {count} travel cards.", count)
            case e.Received(cards, events):
                got = say.all_of([*map(phrases.card, cards), *map(phrases.event, events)])
                return say("(Only you see: {cards}.)", cards=got)
            case e.Discarded(_, count):
                return say.plural("Discarded {count} travel card.", "Discarded {count} travel cards.", count)
            case e.Parted(cards):
                return say("(Only you see: {cards}.)", cards=say.all_of(map(phrases.card, cards)))
            case e.EventsDiscarded(_, events):
                return say("Discarded {cards}.", cards=say.all_of(map(phrases.event, events)))
            case e.EventPlayed(_, event_card, True):
                return say("Played the Princess as {card}.", card=phrases.event(event_card))
            case e.EventPlayed(_, event_card):
                return say("Played {card}.", card=phrases.event(event_card))
            case e.Switched((one, first), (other, second)):
                return say(
                    "{one} is now on {first}, and {other} on {second}.",
                    one=phrases.card(one),
                    first=say(names.ACTIONS[first]),
                    other=phrases.card(other),
                    second=say(names.ACTIONS[second]),
                )
            case e.GreyCardDrawn(_, grey):
                return "⛈️ " + say.plural(
                    "Drew the {card}! Every traveller loses {count} day, and all event cards go back into "
                    "the deck.",
                    "Drew the {card}! Every traveller loses {count} days, and all event cards go back into "
                    "the deck.",
                    GREY_CARDS[grey],
                    card=phrases.event(grey),
                )
            case e.Reshuffled():
                return say("The used travel cards were shuffled into a new deck.")
        return ""

    def _of_travel(self, event: Event) -> str:
        say, phrases = self._say, self._phrases
        match event:
            case e.Paid(_, tickets):
                return say("Paid {cards}.", cards=phrases.payment(Travel(tickets)))
            case e.Rolled(_, pips, True):
                return say("Paid 1 gold and rolled again: 🎲{pips}.", pips=pips)
            case e.Rolled(_, pips):
                return say("Rolled 🎲{pips}.", pips=pips)
            case e.Arrived(_, stop, days, total) if stop == HOME:
                return "🏁 " + say.plural(
                    "Got home to **London** in {count} day, which makes **{total}** in all.",
                    "Got home to **London** in {count} days, which makes **{total}** in all.",
                    days,
                    total=total,
                )
            case e.Arrived(_, stop, days, total):
                return say.plural(
                    "Reached **{city}** in {count} day, on day {total}.",
                    "Reached **{city}** in {count} days, on day {total}.",
                    days,
                    city=phrases.city(stop),
                    total=total,
                )
            case e.Stayed(_, stop):
                return say("Stayed in {city}.", city=phrases.city(stop))
            case e.ChipTaken(_, _, colour, chip):
                return say(_CHIPS[colour], chip=say(names.CHIPS[chip]))
            case e.DaysLost(_, _, "detective"):
                return f"{DETECTIVE} " + say("Lost 2 days to the detective.")
        return ""
