from collections import Counter

from rules.burgundy.estates import NEIGHBOURS
from rules.burgundy.position import Start
from tests.rules.conformance.auditing import Auditor, every_combination

CORRECTED = {"routes": {"card_4": ["1_market", "2_city_hall", "pink_market"]}}


def census(state):
    position = state.position
    count = Counter(position.removed)
    for tiles in (*state.supplies.values(), *position.depots):
        count.update(filter(None, tiles))
    for goods in (state.goods, position.goods_to_come, *position.depot_goods):
        count.update(goods)
    for player in position.players:
        count.update([*filter(None, player.spaces), *player.storage, *player.goods, *player.sold])
    return count


def check(state):
    position = state.position
    assert not position.depot_goods[0]
    ships = [position.players[seat].ships for seat in position.track]
    assert ships == sorted(ships, reverse=True)
    assert max(Counter(kind for one in position.players for kind, _ in one.bonuses).values(), default=0) <= 2
    for seat, player in enumerate(position.players):
        estate = position.estate_of(player)
        filled = {space: tile for space, tile in enumerate(player.spaces) if tile}
        assert all(tile.kind == estate.kinds[space] for space, tile in filled.items())
        touching = {other for space in filled for other in NEIGHBOURS[space]}
        assert list(player.open_spaces) == sorted(touching - set(filled))
        assert list(player.knowledge) == sorted(t.number for t in filled.values() if t.kind == "knowledge")
        assert player.ships == sum(tile.kind == "ship" for tile in filled.values())
        towns = Counter((estate.area_of[s], t) for s, t in filled.items() if t.kind == "building")
        assert 1 in player.knowledge or set(towns.values()) <= {1}
        assert len(player.storage) <= 3 + (seat == position.current)
        assert len(set(player.goods)) <= 3
        assert min(player.silver, player.workers) >= 0
        assert not Counter(player.dice) - Counter(player.rolled)


def scramble(state, seat, random):
    for pile in (*state.supplies.values(), state.goods):
        random.shuffle(pile)
    position = state.position
    for other in state.starts.keys() - {seat}:
        side = random.choice(position.players[other].sides)
        initials = "".join(position.box.estates[side - 1])
        state.starts[other] = Start(side, random.choice([s for s, c in enumerate(initials) if c == "C"]))


AUDITOR = Auditor(
    [
        *every_combination(trade_routes=(False, True), estates=("standard", "advanced")),
        {"trade_routes": True, "corrections": CORRECTED},
    ],
    census,
    check,
    scramble,
    random_games=5,
)
