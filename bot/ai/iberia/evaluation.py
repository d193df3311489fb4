"""The evaluation function: how well the team stands, in units of about one action."""

from math import exp

from msgspec.structs import replace

from bot.ai.iberia.bitboard import COLOUR_SETS, NOWHERE, SIZE, members, networks, shortcut
from bot.ai.iberia.disease_cost import CubeCosts, DiseaseCost
from bot.ai.iberia.forecast import infection_begun
from bot.ai.iberia.model import Model, model_of, put
from bot.ai.iberia.research_value import ResearchValue
from bot.ai.iberia.team import Team
from bot.ai.iberia.weights import Weights, fading
from rules.iberia.components import HAND_LIMIT
from rules.iberia.position import Position

WON = 10_000.0
ALL_RESEARCHED = (1 << len(COLOUR_SETS)) - 1
#: About the number of turns in a game.
_TURNS = 24


class Evaluator:
    """Evaluates the models that could follow one position. Each evaluation is a step of the budget."""

    def __init__(self, position: Position, weights: Weights) -> None:
        self.steps = 0
        self.position = position
        self.weights = w = weights
        self.root = root = model_of(position)
        self.team = team = Team(position, root)
        self.disease = DiseaseCost(position, team, weights)
        self.research = ResearchValue(root, team, weights, position.cards_left)

        time = team.turns_left / _TURNS
        unresearched = [colour for colour in range(len(COLOUR_SETS)) if not root.researched >> colour & 1]
        lateness = min(3, len(unresearched) / len(COLOUR_SETS) * _TURNS / (team.turns_left + 1))
        #: Cubes count for more after outbreaks, and for less when research is running out of time.
        self.disease_weight: float = w.disease_n ** (len(root.pawns) - 3) * exp(
            w.per_outbreak * (root.outbreaks - 2) + w.early * (2 * time - 1) - w.hurry * (lateness - 1)
        )
        self._rail_life: float = time**w.rail_ageing
        self._wanted = sum(root.hands) & sum(COLOUR_SETS[colour] for colour in unresearched)
        self._hospitals = sum(1 << root.hospitals[c] for c in unresearched if root.hospitals[c] != NOWHERE)
        cover = fading(w.cover, w.cover_fade, w.cover_far)
        self._cover = [
            [share * w.cover_wait ** (wait - 1) * (turns > 0) for share in cover]
            for wait, turns in zip(team.waits, team.turns, strict=True)
        ]
        #: Played later, Good Season would only wait for the next turn.
        self._season_open = not (root.good_season or infection_begun(position))
        self._railways: dict[int, float] = {}
        self._places: dict[tuple[int, ...], tuple[float, dict[int, float]]] = {}

    def value(self, model: Model) -> float:
        self.steps += 1
        if model.researched == ALL_RESEARCHED:
            # The quickest win, with no event card played for the sake of it.
            return WON + model.actions_left + 3 * (sum(model.hands) >> SIZE).bit_count()
        w, pawns = self.weights, model.pawns
        costs = self.disease.costs(model)
        placing, watch = self._places.get(pawns) or self._place(pawns)
        disease_value = -costs.cost
        for cost, city in costs.worst:
            if (share := watch.get(city)) is None:
                away = self.team.away(pawns)
                share = watch[city] = max(
                    [cover[row[city]] for cover, row in zip(self._cover, away, strict=True)]
                )
            disease_value += cost * share
        if self.team.nurse is not None:
            disease_value += self._nursing(model, costs, pawns[self.team.nurse])
        if model.good_season and self._season_open:
            disease_value += self.disease.this_turn(costs)
        disease_value -= w.outbreak * (model.outbreaks - self.root.outbreaks)
        worth = (
            disease_value * self.disease_weight
            + placing
            + self.railways(model.railways)
            + self.research.value(model)
        )
        return worth + w.look if model.looked else worth

    def _nursing(self, model: Model, costs: CubeCosts, city: int) -> float:
        if model.nurse == NOWHERE:
            return self.disease.best_nursing(costs, city)
        return self.disease.nursing(costs, model.nurse)

    def _place(self, pawns: tuple[int, ...]) -> tuple[float, dict[int, float]]:
        """Pawns do best near the middle and each other. How well they watch a city is filled in later."""
        w, away = self.weights, self.team.away(pawns)
        apart = sum([row[city] for seat, row in enumerate(away) for city in pawns[:seat]]) / (len(pawns) - 1)
        self._places[pawns] = -w.central * sum(map(sum, away)) / SIZE - w.apart * apart, {}
        return self._places[pawns]

    def railways(self, railways: int) -> float:
        if (worth := self._railways.get(railways)) is None:
            w, ever = self.weights, self.disease.ever
            worth = w.rail * railways.bit_count()
            for network in networks(railways):
                worth += w.shortcut * shortcut(network) - w.rail_split
                worth += w.infected_station * sum([ever[city] for city in members(network)])
                worth += w.card_station * (network & self._wanted).bit_count()
                worth += w.hospital_station * (network & self._hospitals).bit_count()
            worth = self._railways[railways] = worth * self._rail_life
        return worth

    def trimmed(self, model: Model) -> Model:
        """With every hand down to the limit, by the discards that cost least."""
        for seat in range(len(model.hands)):
            while model.hands[seat].bit_count() > HAND_LIMIT:
                options = [spent(model, seat, 1 << card) for card in members(model.hands[seat])]
                self.steps += len(options)
                model = max(options, key=self.research.value)
        return model


def spent(model: Model, seat: int, cards: int) -> Model:
    return replace(
        model, hands=put(model.hands, seat, model.hands[seat] ^ cards), discards=model.discards | cards
    )
