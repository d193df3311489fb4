"""Which cards the rest of the turn may turn, and how likely each is, from what the table has seen."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from rules.iberia.components import EPIDEMIC
from rules.iberia.pending import Acting, Drawing, Epidemic, Infecting, Intensifying, SettingUp
from rules.iberia.position import Pile, Position
from rules.iberia.turn import CARDS_DRAWN

#: An epidemic turns the bottom card of the infection deck, and so does Good Season, as a plain infection.
Step = Literal["epidemic", "intensify", "top", "bottom"]
#: One number of epidemics: its chance, and all that the turn then does to the infection deck.
Schedule = tuple[Fraction, tuple[Step, ...]]
NEVER, SURE = Fraction(0), Fraction(1)


class Deck(NamedTuple):
    """The infection deck as the table knows it. No layer is empty."""

    layers: tuple[frozenset[str], ...]
    discards: frozenset[str]

    @classmethod
    def of(cls, position: Position) -> "Deck":
        return cls(tuple(map(frozenset, position.layers)), frozenset(position.infection_discards))

    def cards(self, step: Step) -> frozenset[str]:
        """Those that the step may turn, all equally likely."""
        return self.layers[0 if step == "top" else -1]

    def turned(self, step: Step, card: str) -> "Deck":
        rest = self.cards(step) - {card}
        left = (rest,) if rest else ()
        layers = left + self.layers[1:] if step == "top" else self.layers[:-1] + left
        return Deck(layers, self.discards | {card})

    def intensified(self) -> "Deck":
        return Deck((self.discards, *self.layers), frozenset())


def draw_ahead(position: Position) -> bool:
    return any(isinstance(step, SettingUp | Acting | Drawing) for step in position.pending)


def out_of_cards(position: Position) -> bool:
    """Whether this turn's draw loses the game."""
    return draw_ahead(position) and position.cards_left < CARDS_DRAWN


def schedules(position: Position) -> list[Schedule]:
    if out_of_cards(position):
        return [(SURE, ())]
    return [
        (chance, tuple(_steps(position, count))) for count, chance in enumerate(epidemics(position)) if chance
    ]


def epidemics(position: Position) -> tuple[Fraction, ...]:
    """The chances that this turn is still to draw 0, 1 and 2.

    A pile's epidemic is as likely in one place as another. A card the Scientist saw is a pile of one.
    """
    if out_of_cards(position) or not draw_ahead(position):
        return SURE, NEVER, NEVER
    chances, wanted = [SURE, NEVER, NEVER], CARDS_DRAWN
    for pile in (*(Pile(1, card == EPIDEMIC) for card in position.foreseen), *position.piles):
        taken = min(wanted, pile.cards)
        wanted -= taken
        if taken and pile.epidemic:
            hit = Fraction(taken, pile.cards)
            one_fewer = [NEVER, *chances[:-1]]
            chances = [same * (1 - hit) + fewer * hit for same, fewer in zip(chances, one_fewer, strict=True)]
    return tuple(chances)


def _steps(position: Position, drawn: int) -> Iterator[Step]:
    """All that the turn has yet to do to the infection deck, if the draw brings so many epidemics."""
    to_strike = drawn + position.pending.count(Epidemic())
    if Intensifying() in position.pending:
        yield "intensify"
    for _ in range(to_strike):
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
            cards = position.box.rates[position.rate_space + to_strike]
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


def _ways(start: _Whereabouts, possible: Sequence[Schedule]) -> dict[tuple[Step, ...], Fraction]:
    """The chance of each way in which the card can be turned."""
    ways: dict[tuple[Step, ...], Fraction] = defaultdict(Fraction)
    for chance, steps in possible:
        cases = [(start, chance)]
        for step in steps:
            cases = [(then, so_far * share) for case, so_far in cases for then, share in case.after(step)]
        for case, share in cases:
            if case.turned:
                ways[case.turned] += share
    return ways


def card_chances(position: Position) -> dict[str, tuple[Fraction, Fraction]]:
    """By city: the chances that its card is turned at all, and by an epidemic, if the game lasts."""
    sizes, discards = tuple(map(len, position.layers)), len(position.infection_discards)
    possible, chances = schedules(position), {}
    for layer, cities in ((None, position.infection_discards), *enumerate(position.layers)):
        ways = _ways(_Whereabouts(sizes, discards, layer), possible)
        struck = sum((chance for steps, chance in ways.items() if "epidemic" in steps), NEVER)
        chances.update(dict.fromkeys(cities, (sum(ways.values(), NEVER), struck)))
    return chances
