"""One number for how well the team stands. Its unit is about one action."""

from math import exp

from msgspec.structs import replace

from bot.ai.iberia.atlas import NOWHERE, SIZE, SUITS, members, networks, shortcut
from bot.ai.iberia.forecast import infection_begun
from bot.ai.iberia.prospects import Prospects
from bot.ai.iberia.sickness import Burden, Sickness
from bot.ai.iberia.sketch import Sketch, put, sketch_of
from bot.ai.iberia.team import Team
from bot.ai.iberia.weights import Weights, fading
from rules.iberia.components import HAND_LIMIT
from rules.iberia.position import Position

WON = 10_000.0
ALL_RESEARCHED = (1 << len(SUITS)) - 1
#: About as many as a game has.
_TURNS = 24


class Judge:
    """Weighs sketches of what could come of one position, and counts them: each is a step of the budget."""

    def __init__(self, position: Position, weights: Weights) -> None:
        self.steps = 0
        self.position = position
        self.weights = w = weights
        self.root = root = sketch_of(position)
        self.team = team = Team(position, root)
        self.sickness = Sickness(position, team, weights)
        self.prospects = Prospects(root, team, weights, position.cards_left)

        time = team.turns_left / _TURNS
        unresearched = [colour for colour in range(len(SUITS)) if not root.researched >> colour & 1]
        lateness = min(3, len(unresearched) / len(SUITS) * _TURNS / (team.turns_left + 1))
        #: Cubes count for more after outbreaks, and for less when research is running out of time.
        self.alarm: float = w.sick_n ** (len(root.pawns) - 3) * exp(
            w.alarm * (root.outbreaks - 2) + w.early * (2 * time - 1) - w.hurry * (lateness - 1)
        )
        self._rail_life: float = time**w.rail_ageing
        self._wanted = sum(root.hands) & sum(SUITS[colour] for colour in unresearched)
        self._wards = sum(1 << root.hospitals[c] for c in unresearched if root.hospitals[c] != NOWHERE)
        cover = fading(w.cover, w.cover_fade, w.cover_far)
        self._cover = [
            [share * w.cover_wait ** (wait - 1) * (turns > 0) for share in cover]
            for wait, turns in zip(team.waits, team.turns, strict=True)
        ]
        #: Played later, Good Season would only wait for the next turn.
        self._season_open = not (root.good_season or infection_begun(position))
        self._railways: dict[int, float] = {}
        self._places: dict[tuple[int, ...], tuple[float, dict[int, float]]] = {}

    def value(self, sketch: Sketch) -> float:
        self.steps += 1
        if sketch.researched == ALL_RESEARCHED:
            # The quickest win, with no event card played for the sake of it.
            return WON + sketch.actions + 3 * (sum(sketch.hands) >> SIZE).bit_count()
        w, pawns = self.weights, sketch.pawns
        burden = self.sickness.burden(sketch)
        placing, watch = self._places.get(pawns) or self._place(pawns)
        health = -burden.cost
        for cost, city in burden.worst:
            if (share := watch.get(city)) is None:
                away = self.team.away(pawns)
                share = watch[city] = max(
                    [cover[row[city]] for cover, row in zip(self._cover, away, strict=True)]
                )
            health += cost * share
        if self.team.nurse is not None:
            health += self._nursing(sketch, burden, pawns[self.team.nurse])
        if sketch.good_season and self._season_open:
            health += self.sickness.this_turn(burden)
        health -= w.outbreak * (sketch.outbreaks - self.root.outbreaks)
        worth = health * self.alarm + placing + self.railways(sketch.railways) + self.prospects.value(sketch)
        return worth + w.look if sketch.looked else worth

    def _nursing(self, sketch: Sketch, burden: Burden, city: int) -> float:
        if sketch.nurse == NOWHERE:
            return self.sickness.best_nursing(burden, city)
        return self.sickness.nursing(burden, sketch.nurse)

    def _place(self, pawns: tuple[int, ...]) -> tuple[float, dict[int, float]]:
        """Pawns do best near the middle and each other. How well they watch a city is filled in later."""
        w, away = self.weights, self.team.away(pawns)
        apart = sum([row[city] for seat, row in enumerate(away) for city in pawns[:seat]]) / (len(pawns) - 1)
        self._places[pawns] = -w.central * sum(map(sum, away)) / SIZE - w.apart * apart, {}
        return self._places[pawns]

    def railways(self, railways: int) -> float:
        if (worth := self._railways.get(railways)) is None:
            w, ever = self.weights, self.sickness.ever
            worth = w.rail * railways.bit_count()
            for network in networks(railways):
                worth += w.shortcut * shortcut(network) - w.rail_split
                worth += w.hot_station * sum([ever[city] for city in members(network)])
                worth += w.card_station * (network & self._wanted).bit_count()
                worth += w.ward_station * (network & self._wards).bit_count()
            worth = self._railways[railways] = worth * self._rail_life
        return worth

    def trimmed(self, sketch: Sketch) -> Sketch:
        """With every hand down to the limit, by the discards that cost least."""
        for seat in range(len(sketch.hands)):
            while sketch.hands[seat].bit_count() > HAND_LIMIT:
                options = [spent(sketch, seat, 1 << card) for card in members(sketch.hands[seat])]
                self.steps += len(options)
                sketch = max(options, key=self.prospects.value)
        return sketch


def spent(sketch: Sketch, seat: int, cards: int) -> Sketch:
    return replace(
        sketch, hands=put(sketch.hands, seat, sketch.hands[seat] ^ cards), discards=sketch.discards | cards
    )
