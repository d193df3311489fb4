"""The phrases that texts and controls share: for cards, fares, days and endings."""

from collections.abc import Iterable

from render.eighty_days import names
from render.text.language import N_, Language
from render.text.typed import in_every_language
from rules.eighty_days.components import STOPS, Card, EventCard, Kind
from rules.eighty_days.ending import Verdict
from rules.eighty_days.fares import Days
from rules.eighty_days.moves import Played, Travel
from rules.eighty_days.position import Position

SHAPES: dict[Kind, str] = {"ship": "🚢", "train": "🚂"}
BALLOON = "🎈"
DETECTIVE = "🕵️"
EVENT = "📜"

VERDICTS: dict[Verdict, str] = {
    "fewest_days": N_("Of those who got home, {names} took the fewest days."),
    "earlier_arrival": N_("The fewest days were tied, and {names} got home earlier."),
    "all_late": N_("Nobody got home within 80 days, so the game goes to {names}, who arrived first."),
    "first_home": N_("With two players the first one home wins, and that was {names}."),
    "more_gold": N_("Both got home in the same round and the same days, and {names} has more gold."),
    "shared": N_("{names} got home in the same round with the same days and gold, and share the win."),
}


class Phrases:
    def __init__(self, position: Position, say: Language) -> None:
        self._legs = position.box.legs
        self._say = say

    def city(self, stop: int) -> str:
        return self._say(names.CITIES[STOPS[stop]])

    def typed_city(self, stop: int) -> tuple[str, ...]:
        return in_every_language(names.CITIES[STOPS[stop]], self._say)

    def card(self, card: Card) -> str:
        return f"{SHAPES[card.kind]}{card.days}"

    def spelt(self, card: Card) -> str:
        """For typing and for screen readers."""
        return f"{self._say(names.KINDS[card.kind])} {card.days}"

    def typed_card(self, card: Card) -> tuple[str, ...]:
        return tuple(f"{kind} {card.days}" for kind in in_every_language(names.KINDS[card.kind], self._say))

    def cards(self, cards: Iterable[Card]) -> str:
        return " ".join(map(self.card, cards))

    def event(self, card: EventCard) -> str:
        return self._say(names.EVENT_CARDS[card])

    def typed_event(self, card: EventCard) -> tuple[str, ...]:
        return in_every_language(names.EVENT_CARDS[card], self._say)

    def played(self, played: Played) -> str:
        name = self.event(played.card)
        return self._say("Princess as {card}", card=name) if played.princess else name

    def fare(self, leg: int) -> str:
        if not self._legs[leg]:
            return self._say("12 days and no card")
        return self._say.one_of("".join(SHAPES[kind] for kind in fare) for fare in self._legs[leg])

    def days(self, days: Days) -> str:
        if days.die:
            return self._say("{fewest}–{most} days", fewest=days.fewest, most=days.most)
        return self._say.plural("{count} day", "{count} days", days.fixed)

    def payment(self, way: Travel, *, spelt: bool = False) -> str:
        """Each changed card is named with what changes it."""
        say, name = self._say, self.spelt if spelt else self.card
        if not way.tickets:
            return self.played(way.events[0]) if way.events else say("overland")
        unused = list(way.events)

        def power(card: EventCard) -> str:
            played = next((played for played in unused if played.card == card), None)
            if played is None:
                return BALLOON if card == "balloon" and not spelt else self.event(card)
            unused.remove(played)
            return self.played(played)

        # The plain cards come first, so that "for" and "of" cannot be read as covering them.
        plain = [card for card, effect in way.tickets if effect == "plain"]
        parts = [name(card) for card in plain if plain.count(card) == 1]
        parts += [say("pair of {card}", card=name(card)) for card in set(plain) if plain.count(card) > 1]
        parts += [
            say("{power} for {card}", power=power(effect), card=name(card))
            for card, effect in way.tickets
            if effect not in ("plain", "opportunity")
        ]
        if joined := [name(card) for card, effect in way.tickets if effect == "opportunity"]:
            parts.append(say("{power} on {cards}", power=power("opportunity"), cards=" ".join(joined)))
        return " + ".join(parts)
