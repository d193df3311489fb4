"""The best ways to use an event card, found by trying its choices under the real rules."""

from collections.abc import Iterator

from msgspec.structs import replace

from bot.ai.iberia.etiquette import Etiquette
from bot.ai.iberia.evaluation import Evaluator
from bot.ai.iberia.model import model_of
from bot.ai.iberia.search import BY_VALUE, Plan
from rules.contract import Move
from rules.iberia import event_play
from rules.iberia import moves as m
from rules.iberia.event_cards import EFFECTS, mobilized
from rules.iberia.pending import Playing
from rules.iberia.position import Position

#: The ways to use one card that go on to be planned with.
_KEPT = 3
_REGIONS_TRIED = 6


class EventUses:
    def __init__(self, evaluator: Evaluator, seat: int, etiquette: Etiquette) -> None:
        self._evaluator, self._seat, self._etiquette = evaluator, seat, etiquette

    def of_card(self, move: m.PlayEvent) -> list[Plan]:
        position = self._evaluator.position.copy()
        event_play.play_event(position, self._seat, move.card, [])
        play = next(step for step in reversed(position.pending) if isinstance(step, Playing))
        return [replace(plan, opening=move) for plan in self.of_rest(position, play)]

    def of_rest(self, position: Position, play: Playing) -> list[Plan]:
        """Each opens with its next choice. None imposes on a seat that has refused."""
        return sorted(self._uses(position, play, ()), key=BY_VALUE, reverse=True)[:_KEPT]

    def _uses(self, position: Position, play: Playing, imposed: tuple[int, ...]) -> Iterator[Plan]:
        """Choices that only prepare another are all followed. Of those that take effect, only the best is."""
        choices = [] if play.finished else list(EFFECTS[play.effect].choices(position, play))
        if not choices:
            yield self._evaluated(position, None, imposed)
            return
        unfinished = []
        for move in self._sensible(position, play, choices):
            if isinstance(move, m.Done):
                yield self._evaluated(position, move, imposed)
                continue
            touched = self._touched(position, play, move)
            asked = EFFECTS[play.effect].concerned(position, play, move)
            if any(seat in asked or seat in touched for seat in self._etiquette.unwilling):
                continue
            after = position.copy()
            rest = EFFECTS[play.effect].choose(after, play, move, [])
            so_far = imposed + tuple(seat for seat in touched if seat not in imposed)
            if rest.finished:
                yield self._evaluated(after, move, so_far)
            elif rest.done == play.done:
                if best := max(self._uses(after, rest, so_far), key=BY_VALUE, default=None):
                    yield replace(best, opening=move)
            else:
                unfinished.append((self._evaluated(after, move, so_far), after, rest))
        if unfinished:
            plan, after, rest = max(unfinished, key=lambda option: option[0].value)
            if best := max(self._uses(after, rest, plan.imposed), key=BY_VALUE, default=None):
                yield replace(best, opening=plan.opening)

    def _evaluated(self, position: Position, move: Move | None, imposed: tuple[int, ...]) -> Plan:
        model, consent_cost = (
            self._evaluator.trimmed(model_of(position)),
            self._etiquette.consent_cost(imposed),
        )
        return Plan(self._evaluator.value(model) - consent_cost, model, move, (), consent_cost, imposed)

    def _touched(self, position: Position, play: Playing, move: Move) -> list[int]:
        """The team-mates whose pawn the choice moves, or whose card it takes."""
        if isinstance(move, m.Carriage | m.Train | m.Ship):
            seats = {mobilized(position, play)}
        elif play.effect == "telegraph_message" and isinstance(move, m.ChoosePlayer):
            seats = {position.holder(play.cards[0])}
        else:
            seats = EFFECTS[play.effect].concerned(position, play, move)
        return sorted(seats - {self._seat})

    def _sensible(self, position: Position, play: Playing, choices: list[Move]) -> list[Move]:
        """Leaves out what is not worth a step, unless nothing else is left."""
        if play.effect == "science_triumph" and play.region is None:
            return sorted(choices, key=lambda move: -_cubes_in_region(position, move))[:_REGIONS_TRIED]
        return [move for move in choices if _sensible(position, play, move)] or choices[:1]


def _cubes_in_region(position: Position, move: Move) -> int:
    assert isinstance(move, m.ChooseRegion)
    cities = position.box.regions[move.region]
    return sum(max(cubes.get(city, 0) for cubes in position.cubes.values()) for city in cities)


def _sensible(position: Position, play: Playing, move: Move) -> bool:
    cities = position.box.cities
    match play.effect, move:
        case "hospital_founding", m.ChooseCity(city):
            return cities[city].colour not in position.researched
        case "telegraph_message", m.ChooseCard(card) if play.cards:
            return cities[card].colour == cities[play.cards[0]].colour and card > play.cards[0]
        case "telegraph_message", m.ChooseCard(card):
            return cities[card].colour not in position.researched
        case "telegraph_message", m.ChoosePlayer(seat):
            return _collects(position, seat, play.cards[0])
        case "mail_correspondence", m.ChooseCard(card) if play.cards:
            return _collects(position, position.holder(card), play.cards[0])
        case "travel_day_and_night" | "ships_arrive", m.ChooseCity(city):
            held = any(city in player.hand for player in position.players)
            full = any(cubes.get(city, 0) > 2 for cubes in position.cubes.values())
            return held or full or city in position.hospitals.values()
    return True


def _collects(position: Position, seat: int, card: str) -> bool:
    """Whether the seat has two cards of that colour, and no fewer than the card's holder would have left."""
    city = position.box.cities.get(card)
    if city is None or city.colour in position.researched:
        return False
    held, left = (len(position.city_cards(who, city.colour)) for who in (seat, position.holder(card)))
    return held >= max(2, left - 2)
