"""What a careful team works out on paper before a turn ends, from the table's knowledge alone.

The chances are exact for the position as it stands: nobody acts or plays an event card, no patient
moves, the game is not lost halfway, and no other city's card spends a token or sends a cube.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from msgspec import Struct

from rules.iberia import diseases
from rules.iberia.components import COLOURS, CUBES_IN_A_CITY, EPIDEMIC, Colour
from rules.iberia.infection import nurse_protects
from rules.iberia.pending import Acting, Drawing, Epidemic, Infecting, Intensifying, SettingUp, Spreading
from rules.iberia.position import Pile, Position
from rules.iberia.turn import CARDS_DRAWN

#: An epidemic turns the bottom card of the infection deck, and so does Good Season, as a plain infection.
Step = Literal["epidemic", "intensify", "top", "bottom"]
#: What one infection card would do to its city. "nurse" and "token" stop all of it.
Effect = Literal["outbreak", "cube", "two_cubes", "token", "nurse"]
NEVER, SURE = Fraction(0), Fraction(1)


class Threat(Struct, frozen=True):
    city: str
    #: The chance that its card is turned at least once.
    drawn: Fraction
    #: The chance that an epidemic turns it.
    struck: Fraction
    #: The chance that its own card breaks it out, be it only when turned again after an epidemic.
    outbreak: Fraction
    effect: Effect
    #: Whether an epidemic's three cubes alone would break it out.
    epidemic_breaks: bool


class Danger(Struct, frozen=True):
    #: One for every city.
    threats: tuple[Threat, ...]
    #: Whether this turn's player cards are still to be drawn.
    draw_ahead: bool
    #: The chances that this draw is still to bring 0, 1 and 2 epidemics.
    epidemics: tuple[Fraction, ...]
    #: After this one. The last of them has its actions, and then no cards to draw.
    turns_left: int
    city_cards: dict[Colour, int]
    epidemic_cards: int
    event_cards: int

    @property
    def epidemic(self) -> Fraction:
        return 1 - self.epidemics[0]


def danger(position: Position) -> Danger:
    draw_ahead = any(isinstance(step, SettingUp | Acting | Drawing) for step in position.pending)
    draws = position.cards_left // CARDS_DRAWN
    epidemics = _epidemics(position) if draw_ahead and draws else (SURE, NEVER, NEVER)
    # With too few player cards, the game is lost before any infection card is turned.
    endings = tuple(
        (chance, tuple(_steps(position, count)) if draws or not draw_ahead else ())
        for count, chance in enumerate(epidemics)
        if chance
    )
    sizes, discards = tuple(map(len, position.layers)), len(position.infection_discards)
    threats: list[Threat] = []
    for layer, cities in ((None, position.infection_discards), *enumerate(position.layers)):
        fates = _fates(_Whereabouts(sizes, discards, layer), endings)
        # Within a layer, cities that stand alike fare alike.
        alike: dict[_City, list[str]] = defaultdict(list)
        for name in cities:
            alike[_standing(position, name)].append(name)
        for city, names in alike.items():
            threats += _threats(names, city, fates)
    city_cards = _city_cards(position)
    epidemic_cards = position.foreseen.count(EPIDEMIC) + sum(pile.epidemic for pile in position.piles)
    return Danger(
        threats=tuple(threats),
        draw_ahead=draw_ahead,
        epidemics=epidemics,
        turns_left=draws if draw_ahead else draws + 1,
        city_cards=city_cards,
        epidemic_cards=epidemic_cards,
        event_cards=position.cards_left - epidemic_cards - sum(city_cards.values()),
    )


def _city_cards(position: Position) -> dict[Colour, int]:
    seen = {*position.discards, *(card for player in position.players for card in player.hand)}
    colours = [city.colour for name, city in position.box.cities.items() if name not in seen]
    return {colour: colours.count(colour) for colour in COLOURS}


def _epidemics(position: Position) -> tuple[Fraction, ...]:
    """A pile's epidemic is as likely in one place as another. A card the Scientist saw is a pile of one."""
    chances, wanted = [SURE, NEVER, NEVER], CARDS_DRAWN
    for pile in (*(Pile(1, card == EPIDEMIC) for card in position.foreseen), *position.piles):
        taken = min(wanted, pile.cards)
        wanted -= taken
        if taken and pile.epidemic:
            hit = Fraction(taken, pile.cards)
            one_fewer = [NEVER, *chances[:-1]]
            chances = [same * (1 - hit) + fewer * hit for same, fewer in zip(chances, one_fewer, strict=True)]
    return tuple(chances)


def _steps(position: Position, epidemics: int) -> Iterator[Step]:
    """All that the turn has yet to do to the infection deck, if the draw brings so many epidemics."""
    epidemics += position.pending.count(Epidemic())
    if Intensifying() in position.pending:
        yield "intensify"
    for _ in range(epidemics):
        yield "epidemic"
        yield "intensify"
    for step in position.pending:
        if isinstance(step, Infecting) and step.cards is not None:
            cards = step.cards
        elif not isinstance(step, SettingUp | Acting | Infecting):
            continue
        elif position.good_season:
            yield "bottom"
            continue
        else:
            cards = position.box.rates[position.rate_space + epidemics]
        for _ in range(cards):
            yield "top"


class _Whereabouts(NamedTuple):
    """One card followed through the turn. The others are only counted, which keeps the cases few."""

    sizes: tuple[int, ...]
    discards: int
    #: None in the discards.
    layer: int | None
    #: The steps that have turned it.
    turned: tuple[Step, ...] = ()

    def after(self, step: Step) -> Iterator[tuple["_Whereabouts", Fraction]]:
        sizes, discards, layer, turned = self
        if step == "intensify":
            yield _Whereabouts((discards, *sizes), 0, 0 if layer is None else layer + 1, turned), SURE
            return
        source = [index for index, size in enumerate(sizes) if size][0 if step == "top" else -1]
        left = (*sizes[:source], sizes[source] - 1, *sizes[source + 1 :])
        hit = Fraction(layer == source, sizes[source])
        if hit:
            yield _Whereabouts(left, discards + 1, None, (*turned, step)), hit
        if hit < 1:
            yield _Whereabouts(left, discards + 1, layer, turned), 1 - hit


def _fates(
    start: _Whereabouts, endings: Sequence[tuple[Fraction, tuple[Step, ...]]]
) -> dict[tuple[Step, ...], Fraction]:
    """The chance of each way in which the card can be turned."""
    fates: dict[tuple[Step, ...], Fraction] = defaultdict(Fraction)
    for chance, steps in endings:
        cases = [(start, chance)]
        for step in steps:
            cases = [(then, so_far * share) for case, so_far in cases for then, share in case.after(step)]
        for case, share in cases:
            if case.turned:
                fates[case.turned] += share
    return fates


class _City(NamedTuple):
    """A city's cubes of its own colour, and the tokens in all the regions that touch it."""

    cubes: int
    tokens: int
    malarial: bool
    nursed: bool
    broke_out: bool = False

    def given(self, cubes: int) -> "_City":
        if self.nursed:
            return self
        stopped = min(cubes, self.tokens)
        total = self.cubes + cubes - stopped
        broke_out = self.broke_out or total > CUBES_IN_A_CITY
        return _City(
            min(total, CUBES_IN_A_CITY), self.tokens - stopped, self.malarial, self.nursed, broke_out
        )

    def after(self, *steps: Step) -> "_City":
        city = self
        for step in steps:
            doubled = city.malarial and not city.cubes
            city = city.given(CUBES_IN_A_CITY if step == "epidemic" else 1 + doubled)
        return city


def _standing(position: Position, name: str) -> _City:
    """With the cubes that are on their way while the game waits for the choice of a token."""
    colour = position.box.cities[name].colour
    city = _City(
        # A hospital holds a fourth only while its patients flee.
        min(position.cubes[colour].get(name, 0), CUBES_IN_A_CITY),
        sum(position.tokens.get(region, 0) for region in position.box.regions_at[name]),
        diseases.malaria_doubles(position, name),
        nurse_protects(position, name),
    )
    for step in position.pending:
        if isinstance(step, Spreading) and step.colour == colour and name not in step.chain:
            city = city.given(step.due.count(name))._replace(broke_out=False)
    return city


def _threats(names: list[str], city: _City, fates: dict[tuple[Step, ...], Fraction]) -> list[Threat]:
    drawn = sum(fates.values(), NEVER)
    struck = sum((chance for steps, chance in fates.items() if "epidemic" in steps), NEVER)
    outbreak = sum((chance for steps, chance in fates.items() if city.after(*steps).broke_out), NEVER)
    infected = city.after("top")
    by_cubes_added: tuple[Effect, ...] = ("nurse" if city.nursed else "token", "cube", "two_cubes")
    effect = "outbreak" if infected.broke_out else by_cubes_added[infected.cubes - city.cubes]
    epidemic_breaks = city.after("epidemic").broke_out
    return [Threat(name, drawn, struck, outbreak, effect, epidemic_breaks) for name in names]
