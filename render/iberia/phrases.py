"""The phrases that texts and controls share: for cards, cubes, regions and endings."""

from collections.abc import Iterable, Sequence

from render.iberia import names
from render.text.language import N_, Language
from render.text.typed import in_every_language
from rules.iberia.components import COLOURS, EPIDEMIC, Colour
from rules.iberia.events import Ending
from rules.iberia.position import Position

#: The same four shapes as on the picture, so that no colour has to be told from another.
SHAPES: dict[Colour, str] = {"blue": "🔵", "red": "🔺", "black": "🔳", "yellow": "🔶"}
EVENT_SHAPE = "📜"
PATIENT_SHAPE = "🤒"
EPIDEMIC_SHAPE = "☣️"
LOSS_SHAPE = "💀"

ENDINGS: dict[Ending, str] = {
    "researched": N_("All four diseases are researched. The team wins!"),
    "outbreaks": N_("That was the eighth outbreak. The team has lost."),
    "cubes": N_("A disease has run out of cubes. The team has lost."),
    "cards": N_("The player deck has run out. The team has lost."),
}


class Phrases:
    def __init__(self, position: Position, say: Language) -> None:
        self._position = position
        self._box = position.box
        self._say = say

    def name(self, card: str) -> str:
        """A city's or a card's."""
        return self._say(names.CARDS[card])

    def typed(self, card: str) -> tuple[str, ...]:
        return in_every_language(names.CARDS[card], self._say)

    def shape(self, card: str) -> str:
        if city := self._box.cities.get(card):
            return SHAPES[city.colour]
        return EPIDEMIC_SHAPE if card == EPIDEMIC else EVENT_SHAPE

    def card(self, card: str) -> str:
        return f"{self.shape(card)}\N{NO-BREAK SPACE}{self.name(card)}"

    def cards(self, cards: Iterable[str]) -> str:
        return self._say.all_of(map(self.card, cards))

    def next_cards(self, cards: Sequence[str]) -> str:
        if len(cards) == 1:
            return self._say("The next player card is {card}.", card=self.card(cards[0]))
        return self._say("The next player cards are {cards}, in that order.", cards=self.cards(cards))

    def in_order(self, cards: Iterable[str]) -> list[str]:
        """By colour and then by name, event cards last."""
        cities = self._box.cities
        return sorted(
            cards,
            key=lambda card: (COLOURS.index(cities[card].colour) if card in cities else len(COLOURS), card),
        )

    def by_colour(self, cards: Iterable[str]) -> str:
        groups: dict[str, list[str]] = {}
        for card in self.in_order(cards):
            groups.setdefault(self.shape(card), []).append(self.name(card))
        return "  ".join(
            f"{shape}\N{NO-BREAK SPACE}{self._say.series(group)}" for shape, group in groups.items()
        )

    def colour(self, colour: Colour) -> str:
        return self._say(names.COLOURS[colour])

    def disease(self, colour: Colour) -> str:
        return self._say(names.DISEASES[colour])

    def cubes(self, city: str) -> str:
        """Such as "3 red, 1 blue"; empty for a clean city."""
        return self._say.series(
            self._say("{count} {colour}", count=count, colour=self.colour(colour))
            for colour, count in self._position.cubes_in(city).items()
        )

    def region(self, region: int) -> str:
        cities = self._say.series(map(self.name, self._box.regions[region]))
        return self._say("region {number} ({cities})", number=region, cities=cities)

    def role(self, seat: int) -> str:
        role = self._position.players[seat].role
        return self._say(names.ROLES[role]) if role else self._say("no role yet")
