"""A simple team that plays to win, since random play never researches a disease.

It has no memory and no chance, and decides from one seat's view and legal moves alone.
"""

from functools import cache

from rules import GAMES
from rules.iberia import moves as m
from rules.iberia.components import CARDS_TO_RESEARCH, COLOURS, CUBES_IN_A_CITY, components

BOX = components()

#: By player count, a seed and options with which `team` wins. `winning_seed` finds new ones.
WINS = {
    2: (25, {}),
    3: (25, {"consent": "ask"}),
    4: (341, {"pauses": "always"}),
    5: (174, {"roles": "chosen"}),
}

BEST_ROLES = ("politician", "sailor", "rural_doctor", "nurse", "railwayman")
PLAYED_AT_ONCE = (
    "good_season",
    "new_rails",
    "one_more_day",
    "overseas_migration",
    "purify_water",
    "ring_railroads",
    "science_triumph",
)


def team(game, state):
    """The next seat to move and its move."""
    seat = game.waiting(state)[0]
    moves = [move for move in game.moves(state, seat) if not move.aside]
    plan = Plan(game.view(state, seat).position, seat)
    return seat, max(moves, key=plan.worth)


def winning_seed(players, options):
    game = GAMES["iberia"]
    for seed in range(10_000):
        state = game.setup(players, seed, **options)
        while game.waiting(state):
            game.apply(state, *team(game, state))
        if game.result(state).winners:
            return seed
    raise LookupError("The team wins no game with these options.")


@cache
def distances(origin, sailor):
    steps = {origin: 0}
    reached = [origin]
    for city in reached:
        by_sea = BOX.ports if sailor and city in BOX.ports else ()
        for other in (*BOX.neighbours[city], *by_sea):
            if other not in steps:
                steps[other] = steps[city] + 1
                reached.append(other)
    return steps


def colour_of(card):
    return BOX.cities[card].colour if card in BOX.cities else None


class Plan:
    """Each colour is collected by whoever holds most of it. The others build its hospital and hand over."""

    def __init__(self, position, seat):
        self.position = position
        self.seat = seat
        self.me = position.players[seat]
        seats = range(len(position.players))
        self.held = {
            colour: [len(position.city_cards(other, colour)) for other in seats]
            for colour in COLOURS
            if colour not in position.researched
        }
        self.collector = {colour: held.index(max(held)) for colour, held in self.held.items()}
        self.goals = list(self._goals())

    def worth(self, move):
        here = self.me.city
        match move:
            case m.ChooseRole(role):
                return -BEST_ROLES.index(role) if role in BEST_ROLES else -len(BEST_ROLES)
            case m.Research():
                return 1000
            case m.PlayEvent(card):
                return 900 if self._worth_playing(card) else -1000
            case m.Give(receiver):
                return 800 if self._wanted_by(here, self.seat) == receiver else -1
            case m.Take(giver):
                return 800 if self._wanted_by(here, giver) == self.seat else -1
            case m.BuildHospital():
                return 700 if self._builds_with(here) else -1
            case m.Exchange(card, discarded):
                return 600 if self._keep(discarded) > self._keep(card) + 1 else -1
            case m.Treat(colour, also):
                return 4 * self.position.cubes[colour][here] ** 2 + bool(also)
            case m.Ship(_, card) if card and self._keep(card) > 0:
                return -1
            case m.Carriage(city) | m.Train(city) | m.Ship(city):
                return self._pull(city) if self._pull(city) > self._pull(here) else -1
            case m.Purify(region, card):
                return self._danger(region) if self._keep(card) <= 0 else -1
            case m.Discard(card):
                return -self._keep(card)
            case m.StartNurse(region) | m.PlaceNurse(region) | m.ChooseRegion(region):
                return self._danger(region)
            case m.ChooseCube(city, colour):
                return self.position.cubes[colour][city]
            case m.ChooseCity(city):
                return self._site(city)
            case m.ChooseCard(card):
                return self._gift(card)
            case m.ChoosePlayer(receiver):
                return receiver == self.collector.get(colour_of(self.position.pending[-1].cards[0]))
            case m.EndTurn() | m.Continue() | m.Agree():
                return 0
        return -1

    def _worth_playing(self, card):
        if card == "telegraph_message":
            return any(self._gift(held) > 2 for player in self.position.players for held in player.hand)
        if card == "hospital_founding":
            return any(colour not in self.position.hospitals for colour in self.held)
        return card in PLAYED_AT_ONCE

    def _wanted_by(self, card, holder):
        """The seat that should be given the card, if any."""
        colour = colour_of(card)
        collector = self.collector.get(colour)
        if collector in (None, holder):
            return None
        needed = CARDS_TO_RESEARCH + (colour not in self.position.hospitals)
        return collector if self.held[colour][collector] < needed else None

    def _gift(self, card):
        receiver = self._wanted_by(card, self.position.holder(card))
        return -1 if receiver is None else self.held[colour_of(card)][receiver]

    def _builds_with(self, card):
        colour = colour_of(card)
        if colour not in self.held or colour in self.position.hospitals:
            return False
        return self.collector[colour] != self.seat or self.held[colour][self.seat] >= CARDS_TO_RESEARCH

    def _keep(self, card):
        colour = colour_of(card)
        if colour not in self.held:
            return 0
        return self.held[colour][self.seat] + (self.collector[colour] == self.seat)

    def _site(self, city):
        """For Hospital Founding: a colour with no hospital, near its collector."""
        colour = colour_of(city)
        if colour not in self.held or colour in self.position.hospitals:
            return -100
        collector = self.collector[colour]
        return (
            10 * self.held[colour][collector] - distances(city, False)[self.position.players[collector].city]
        )

    def _danger(self, region):
        return sum(sum(self.position.cubes_in(city).values()) for city in BOX.regions[region])

    def _goals(self):
        """The cities worth going to, and how much."""
        position = self.position
        # A hospital holds a fourth cube while its patients flee.
        for cities in position.cubes.values():
            yield from ((city, (0, 2, 8, 30)[min(cubes, CUBES_IN_A_CITY)]) for city, cubes in cities.items())
        for colour, held in self.held.items():
            if held[self.seat] >= CARDS_TO_RESEARCH and colour in position.hospitals:
                yield position.hospitals[colour], 200
        for holder, player in enumerate(position.players):
            for card in position.city_cards(holder):
                most = max(self.held.get(colour_of(card), [0]))
                receiver = self._wanted_by(card, holder)
                if holder == self.seat and self._builds_with(card):
                    yield card, 4 * most**2
                elif holder == self.seat and receiver is not None:
                    yield card, 3 * most**2
                elif receiver == self.seat:
                    yield card, (6 if player.city == card else 1) * most**2

    def _pull(self, city):
        away = distances(city, self.me.role == "sailor")
        return max((worth / (away[goal] + 1) for goal, worth in self.goals), default=0)
