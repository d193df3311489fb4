"""The chances of what the rest of the turn brings, from the table's knowledge alone.

Nobody takes another action or plays an event card. Where the players must choose a token or a patient's way,
they take the least harmful; what only another choice leads to has a tiny chance, never none.
"""

from collections import defaultdict
from fractions import Fraction
from functools import lru_cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from rules.iberia.components import COLOURS, EPIDEMIC, Colour
from rules.iberia.danger import certainty, draws, trials
from rules.iberia.danger.draws import NEVER, SURE
from rules.iberia.danger.outcomes import Outcome, Outcomes
from rules.iberia.events import Ending
from rules.iberia.infection import nurse_protects
from rules.iberia.position import Position
from rules.iberia.turn import CARDS_DRAWN

#: What an infection card would do if it were the next one turned. "nurse" and "token" stop all of it.
Effect = Literal["outbreak", "cube", "two_cubes", "token", "nurse"]
#: A chance that is not proved to be 0 or 1 stays this far from it.
_TINY = Fraction(1, 10**6)


class Threat(Struct, frozen=True):
    city: str
    #: The chance that its card is turned at least once, if the game lasts.
    drawn: Fraction
    #: The chance that an epidemic turns it.
    struck: Fraction
    #: The chance that it breaks out or is overrun, in any colour and from any cause.
    outbreak: Fraction
    #: The chance that the game is lost on its card. In a sample, 0 only means that no case was found.
    loses: Fraction
    effect: Effect
    #: Whether an epidemic can reach it, and its three cubes alone would break it out.
    epidemic_breaks: bool
    #: Whether it most likely breaks out before any card: by a patient, or by cubes already on their way.
    before_cards: bool


class Danger(Struct, frozen=True):
    #: The chance of losing before the next turn, and its parts by cause.
    loss: Fraction
    losses: dict[Ending, Fraction]
    #: The chance of at least one outbreak or overrun.
    outbreak: Fraction
    #: One for every city.
    threats: tuple[Threat, ...]
    #: Whether the chances of losing and of outbreaks are estimates from a sample.
    sampled: bool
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
    """The same for the same position, in any process."""
    city_cards = _city_cards(position)
    forecast = _forecast(trials.cache_key(position))
    return replace(
        forecast,
        city_cards=city_cards,
        event_cards=position.cards_left - forecast.epidemic_cards - sum(city_cards.values()),
    )


@lru_cache(maxsize=32)
def _forecast(key: bytes) -> Danger:
    """All but the counts of city and event cards, which depend on the hands."""
    position = trials.from_cache_key(key)
    outcomes = Outcomes(position)
    lost = [outcome for outcome in outcomes.chances if outcome.ending]
    broken = [outcome for outcome in outcomes.chances if outcome.broken]
    causes = dict.fromkeys(outcome.ending for outcome in lost if outcome.ending)
    draw_ahead = draws.draw_ahead(position)
    return Danger(
        loss=SURE if certainty.sure_to_lose(position) else _chance(position, outcomes, lost),
        losses={
            cause: _chance(position, outcomes, [one for one in lost if one.ending == cause])
            for cause in causes
        },
        outbreak=_chance(position, outcomes, broken, lambda _, log: bool(trials.broken_out(log))),
        threats=_threats(position, outcomes),
        sampled=outcomes.sampled,
        draw_ahead=draw_ahead,
        epidemics=draws.epidemics(position),
        turns_left=position.cards_left // CARDS_DRAWN + (not draw_ahead),
        city_cards={},
        epidemic_cards=position.foreseen.count(EPIDEMIC) + sum(pile.epidemic for pile in position.piles),
        event_cards=0,
    )


def _city_cards(position: Position) -> dict[Colour, int]:
    seen = {*position.discards, *(card for player in position.players for card in player.hand)}
    colours = [city.colour for name, city in position.box.cities.items() if name not in seen]
    return {colour: colours.count(colour) for colour in COLOURS}


def _chance(
    position: Position, outcomes: Outcomes, some: list[Outcome], happened: certainty.Test | None = None
) -> Fraction:
    """0 and 1 only if proved: by having every outcome, or for 1 by a search for a way out."""
    if len(some) == len(outcomes.chances) and (
        outcomes.complete
        or (happened and certainty.sure(position, happened, most=certainty.TRIALS_A_CITY, every_order=True))
    ):
        return SURE
    if not some and outcomes.complete:
        return NEVER
    total = Fraction(sum([outcomes.chances[outcome] for outcome in some]))
    # The nearest simple fraction is free of the error of floating point.
    return min(1 - _TINY, max(_TINY, total.limit_denominator(_TINY.denominator)))


def _threats(position: Position, outcomes: Outcomes) -> tuple[Threat, ...]:
    breaking: dict[str, list[Outcome]] = defaultdict(list)
    losing: dict[str | None, list[Outcome]] = defaultdict(list)
    for outcome in outcomes.chances:
        losing[outcome.fatal_card].append(outcome)
        for city in outcome.broken:
            breaking[city].append(outcome)
    first, results = outcomes.before_cards[0], outcomes.results
    chances = draws.card_chances(position)

    def threat(city: str) -> Threat:
        drawn, struck = chances[city]
        outbreak = _chance(position, outcomes, breaking[city], lambda _, log: city in trials.broken_out(log))
        # Only a patient gets past the Nurse, so this 0 needs no other proof.
        if nurse_protects(position, city) and not (position.options.patients or breaking[city]):
            outbreak = NEVER
        return Threat(
            city=city,
            drawn=drawn,
            struck=struck,
            outbreak=outbreak,
            loses=_chance(position, outcomes, losing[city]) if losing[city] else NEVER,
            effect=_effect(position, outcomes, city) if drawn else "cube",
            epidemic_breaks=bool(struck) and city in results.of_card(first.board, city, True)[0].broken,
            before_cards=city in first.broken,
        )

    return tuple(map(threat, position.box.cities))


def _effect(position: Position, outcomes: Outcomes, city: str) -> Effect:
    if nurse_protects(position, city):
        return "nurse"
    board, results = outcomes.before_cards[0].board, outcomes.results
    result = results.of_card(board, city, False)[0]
    if city in result.broken:
        return "outbreak"
    added = dict(result.cubes).get(city, 0) - dict(board.cubes[results.colour_of[city]]).get(city, 0)
    return "two_cubes" if added > 1 else "cube" if added or result.ending else "token"
