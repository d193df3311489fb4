from collections import Counter
from itertools import combinations

from bot.ai import choose
from rules.iberia.components import EPIDEMIC, EVENT_CARDS
from rules.iberia.pending import Acting, Looking, Spreading
from tests.rules.conformance.auditing import Auditor, every_combination
from tests.rules.iberia.team import WINS, team


def face_up_cards(position):
    return [*position.discards, *(card for player in position.players for card in player.hand)]


def census(state):
    position = state.position
    cards = face_up_cards(position) + state.player_deck
    # Which events are in the game is hidden, so only their number is counted.
    count = Counter("event cards" if card in EVENT_CARDS else card for card in cards)
    count["different event cards"] = len(set(cards) & set(EVENT_CARDS))
    count[EPIDEMIC] += position.epidemics_drawn
    count.update(("infection", city) for city in state.infection_deck + position.infection_discards)
    for colour, cities in position.cubes.items():
        count[colour] = sum(cities.values()) + position.cube_supply[colour]
    count["tokens"] = sum(position.tokens.values()) + position.token_supply
    if position.options.patients:
        count["tokens"] += 2 * (4 - len(position.hospitals))
    return count


def cut(deck, sizes):
    assert sum(sizes) == len(deck)
    cards = iter(deck)
    return [[next(cards) for _ in range(size)] for size in sizes]


def overrun(position, city, colour):
    """Only a hospital whose patients have yet to flee holds a fourth cube, and a loss can leave it there."""
    in_chain = any(
        isinstance(step, Spreading) and step.colour == colour and city in step.chain
        for step in position.pending
    )
    lost = position.ending in ("outbreaks", "cubes")
    return position.options.patients and city in position.hospitals.values() and (in_chain or lost)


def check(state):
    position = state.position
    box = position.box
    for colour, cities in position.cubes.items():
        assert all(1 <= cubes <= 3 + overrun(position, city, colour) for city, cubes in cities.items())
    assert all(tokens > 0 for tokens in position.tokens.values())
    assert min(position.token_supply, position.actions, *position.cube_supply.values()) >= 0
    assert len(position.railways) == len(set(position.railways) & set(box.solid)) <= 20
    assert all(box.cities[city].colour == colour for colour, city in position.hospitals.items())
    for player in position.players:
        assert {player.spare, *player.offered} <= {None, *player.hand}
        if position.pending == [Acting()]:
            assert len(player.hand) <= 7
            assert player.role != "nurse" or player.city in box.regions[position.nurse_region]

    known, *piles = cut(state.player_deck, [len(position.foreseen), *(pile.cards for pile in position.piles)])
    assert known == position.foreseen
    assert [pile.count(EPIDEMIC) for pile in piles] == [pile.epidemic for pile in position.piles]
    layers = cut(state.infection_deck, [len(layer) for layer in position.layers])
    assert [tuple(sorted(layer)) for layer in layers] == position.layers


def scramble(state, seat, random):
    position = state.position
    layers = cut(state.infection_deck, [len(layer) for layer in position.layers])
    state.infection_deck = [city for layer in layers for city in random.sample(layer, len(layer))]

    deck = state.player_deck
    looking = seat == position.current and Looking() in position.pending
    known = min(3, len(deck)) if looking else len(position.foreseen)
    seen = face_up_cards(position) + deck[:known]
    events = [card for card in EVENT_CARDS if card not in seen]
    random.shuffle(events)
    plain = [events.pop() if card in EVENT_CARDS else card for card in deck[known:] if card != EPIDEMIC]
    random.shuffle(plain)
    deck[known:] = [card if card == EPIDEMIC else plain.pop() for card in deck[known:]]
    end = len(position.foreseen)
    for pile in position.piles:
        start, end = max(end, known), end + pile.cards
        deck[start:end] = random.sample(deck[start:end], len(deck[start:end]))


def computer(game, state):
    """It reaches late positions with the challenges, which the simple team does not."""
    seat = game.waiting(state)[0]
    return seat, choose("iberia", game.view(state, seat), 0, "casual").move


DISEASES = ("cholera", "typhus", "malaria", "yellow_fever")
#: Heroic games are the shortest.
CHALLENGES = every_combination(
    difficulty=("heroic",),
    patients=(False, True),
    diseases=[named for count in range(5) for named in combinations(DISEASES, count)],
)

AUDITOR = Auditor(
    every_combination(
        difficulty=("introductory", "standard", "heroic"),
        roles=("random", "chosen"),
        pauses=("smart", "always"),
        consent=("assumed", "ask"),
    )
    + CHALLENGES,
    census,
    check,
    scramble,
    guided=[(players, seed, options, team) for players, (seed, options) in WINS.items()]
    + [(3, 1, {"patients": True, "diseases": 2}, computer)],
)
