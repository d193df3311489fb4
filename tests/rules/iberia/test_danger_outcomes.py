"""Chains, patients and losses in the danger map: worked out by hand, and against every order of the deck."""

import os
import subprocess
import sys
from collections import Counter
from fractions import Fraction as F  # noqa: N817
from itertools import permutations
from random import Random

import pytest

from rules.iberia.components import EPIDEMIC
from rules.iberia.danger import danger, outcomes
from rules.iberia.danger.certainty import SureHarm, sure_harm, sure_to_lose
from rules.iberia.danger.outcomes import Outcomes
from rules.iberia.events import Outbreak, Overrun
from rules.iberia.moves import EndTurn, Flee, MovePatient
from tests.rules.iberia.positions import BOX, IBERIA, cards, play, position, seat, told

#: 24 red cubes, far from Madrid.
ALL_RED = {city: {"red": 3} for city in cards("blue", 8)}


def on_top(*cities, pawn=None, **given):
    """No epidemic comes, and these cities lie on top of the infection deck in an unknown order."""
    state = position(
        pawn or seat("gibraltar"), draws=["porto", "vigo"], foreseen=2, infections=cities, **given
    )
    state.position.layers = [tuple(sorted(cities)), tuple(sorted(state.infection_deck[len(cities) :]))]
    return state


def threats(state):
    return {threat.city: threat for threat in danger(state.position).threats}


def test_a_city_that_cannot_be_drawn_breaks_out_in_its_neighbours_chain():
    state = on_top("girona", "vigo", "jaen", "soria", cubes={"girona": 3, "barcelona": 3, "tarragona": 2})
    barcelona, tarragona = threats(state)["barcelona"], threats(state)["tarragona"]
    assert (barcelona.drawn, barcelona.outbreak, tarragona.outbreak) == (0, F(2, 4), 0)
    assert (danger(state.position).outbreak, danger(state.position).loss) == (F(2, 4), 0)


def test_another_citys_card_can_spend_the_token_first():
    assert {"madrid", "salamanca"} <= set(BOX.regions[12])
    state = on_top("madrid", "salamanca", "girona", cubes={"madrid": 3}, tokens={12: 1})
    # Of six orders, only Salamanca and then Madrid.
    assert threats(state)["madrid"].outbreak == F(1, 6)


def test_yellow_fever_breaks_out_the_next_port():
    state = on_top("alicante", "vigo", "jaen", cubes={"valencia": 3}, diseases="yellow fever")
    assert threats(state)["valencia"].outbreak == F(2, 3)


def test_with_an_empty_supply_the_colours_card_loses():
    state = on_top("madrid", "girona", "jaen", "cadiz", cubes=ALL_RED)
    assert danger(state.position).losses == {"cubes": F(2, 4)}
    assert [threats(state)[city].loses for city in ("madrid", "jaen")] == [F(2, 4), 0]
    assert sure_harm(state.position) is None


def test_a_chain_can_reach_the_eighth_outbreak():
    state = on_top("girona", "vigo", "jaen", cubes={"girona": 3, "barcelona": 3}, outbreaks=6)
    assert danger(state.position).losses == {"outbreaks": F(2, 3)}


def test_a_patient_is_sure_to_overrun_the_hospital():
    state = on_top("vigo", "jaen", cubes={"cuenca": 3, "teruel": 1}, hospitals=["cuenca"], patients=True)
    cuenca = threats(state)["cuenca"]
    assert (cuenca.drawn, cuenca.outbreak, cuenca.before_cards) == (0, 1, True)
    assert sure_harm(state.position) == SureHarm(False, ("cuenca",))
    state.position.outbreaks = 7
    assert (danger(state.position).loss, sure_harm(state.position)) == (1, SureHarm(loss=True))


def test_of_two_overruns_only_the_first_happens_if_it_loses():
    cubes = {"soria": 3, "burgos": 1, "vitoria_gasteiz": 1, "cuenca": 3, "teruel": 1}
    state = on_top("vigo", "jaen", cubes=cubes, hospitals=["soria", "cuenca"], patients=True, outbreaks=7)
    assert danger(state.position).loss == 1
    assert all(0 < threats(state)[city].outbreak < 1 for city in ("soria", "cuenca"))


def test_a_patient_and_then_a_sure_card_overrun_it_too():
    state = on_top("cuenca", "jaen", cubes={"cuenca": 2, "teruel": 1}, hospitals=["cuenca"], patients=True)
    assert sure_harm(state.position) == SureHarm(False, ("cuenca",))


def test_an_overrun_that_a_card_may_miss_is_not_sure():
    state = on_top("cuenca", "jaen", "vigo", cubes={"cuenca": 3}, hospitals=["cuenca"], patients=True)
    assert (threats(state)["cuenca"].outbreak, sure_harm(state.position)) == (F(2, 3), None)


def test_what_only_a_worse_choice_brings_is_remote_but_not_impossible():
    state = on_top("vigo", "jaen", cubes={"cuenca": 3, "teruel": 3}, hospitals=["cuenca"], patients=True)
    state.position.cubes["yellow"]["madrid"], state.position.outbreaks = 3, 6
    assert 0 < danger(state.position).loss < F(1, 1000)
    play(state, EndTurn(), MovePatient("yellow", "teruel", "cuenca"))
    assert sure_to_lose(state.position, Flee("madrid"))
    assert not sure_to_lose(state.position, Flee("valencia"))


def test_an_answer_is_followed_with_and_without_an_epidemic():
    cubes = {"cuenca": 3, "teruel": 1, "madrid": {"yellow": 3}}
    state = position(seat("gibraltar"), cubes=cubes, hospitals=["cuenca"], patients=True, outbreaks=6)
    play(state, EndTurn(), MovePatient("yellow", "teruel", "cuenca"))
    assert 0 < danger(state.position).epidemic < 1
    assert sure_to_lose(state.position, Flee("madrid"))
    assert not sure_to_lose(state.position, Flee("valencia"))


def test_any_two_of_three_cards_may_be_sure_to_lose():
    assert sure_harm(on_top("madrid", "soria", "jaen", cubes=ALL_RED).position) == SureHarm(loss=True)


def test_the_last_turn_is_sure_to_lose():
    state = position(seat("vigo"), cards_left=1)
    assert (danger(state.position).losses, sure_harm(state.position)) == ({"cards": 1}, SureHarm(loss=True))


def crowded(seed):
    """Neighbouring cities near their limit. Five lie on top, or at the bottom with an epidemic to come."""
    random = Random(seed)
    middle = random.choice(sorted(BOX.cities))
    near = sorted({middle, *BOX.nearby[middle], *(c for n in BOX.neighbours[middle] for c in BOX.nearby[n])})
    cities = random.sample(near, 7)
    state = position(
        seat(middle, role="nurse" if seed % 5 == 0 else "sailor"),
        cubes={city: random.choice((1, 2, 3, 3)) for city in random.sample(near, 7)},
        tokens={random.choice(BOX.regions_at[cities[0]]): 1} if seed % 3 == 0 else {},
        outbreaks=random.randint(3, 7),
        epidemics=random.choice((0, 3)) if seed % 2 else 0,
        draws=["porto", "vigo"] if seed % 2 else [EPIDEMIC, "vigo"],
        foreseen=2,
        infection_discards=() if seed % 2 else cities[:2],
        diseases=4 if seed // 2 % 2 else 0,
    )
    known = state.position
    known.cube_supply[BOX.cities[middle].colour] = random.randint(1, 12)
    open_layer = tuple(sorted(cities[2:]))
    rest = tuple(sorted(set(state.infection_deck) - set(open_layer)))
    known.layers = [open_layer, rest] if seed % 2 else [rest, open_layer]
    return state, open_layer, rest


class Stacked:
    """Shuffles the discards into their nth order."""

    uses = 0

    def __init__(self, number):
        self.number = number

    def shuffled(self, items):
        return list(list(permutations(items))[self.number])


def every_deal(seed):
    state, layer, rest = crowded(seed)
    if seed % 2:
        deals = [([*top, *(c for c in layer if c not in top), *rest], 0) for top in permutations(layer, 3)]
    else:
        deals = [([*rest, *(c for c in layer if c != last), last], n) for last in layer for n in range(6)]
    for deck, order in deals:
        dealt = IBERIA.copy(state)
        dealt.infection_deck, dealt.chance = deck, Stacked(order)
        yield dealt, play(dealt, EndTurn())


def test_the_chances_are_those_of_playing_out_every_order_of_the_deck():
    compared = losses = 0
    for seed in range(60):
        deals = list(every_deal(seed))
        if any(state.position.turn == 1 and not state.position.ending for state, _ in deals):
            continue  # The players had a token to choose.
        broken = Counter(
            city for _, events in deals for city in {e.city for e in told(events, Outbreak | Overrun)}
        )
        lost = F(sum(bool(state.position.ending) for state, _ in deals), len(deals))
        known = crowded(seed)[0].position
        said = danger(known)
        assert {t.city: t.outbreak for t in said.threats if t.outbreak} == {
            city: F(count, len(deals)) for city, count in broken.items()
        }
        assert (said.loss, sure_to_lose(known)) == (lost, lost == 1)
        compared, losses = compared + 1, losses + (0 < lost < 1)
    assert compared > 45
    assert losses > 15


def large():
    discards = [*cards("yellow", 7), *cards("red", 7)]
    cubes = dict.fromkeys(discards[::2], 3)
    return position(
        seat("vigo"),
        cubes=cubes,
        outbreaks=4,
        epidemics=2,
        draws=[EPIDEMIC, "vigo"],
        foreseen=2,
        infection_discards=discards,
    ).position


def test_a_sample_is_near_the_exact_chance_and_calls_nothing_impossible(monkeypatch):
    def loss(found):
        return sum(chance for outcome, chance in found.chances.items() if outcome.ending)

    said = danger(large())
    assert said.sampled
    assert all(0 < threat.outbreak < 1 for threat in said.threats)
    monkeypatch.setattr(outcomes, "_EXHAUSTIVE", 10**9)
    exact = Outcomes(large())
    assert exact.complete
    assert sum(exact.chances.values()) == pytest.approx(1)
    assert float(said.loss) == pytest.approx(loss(exact), abs=0.03)


@pytest.mark.long
def test_a_sample_is_the_same_in_another_process():
    code = f"from {__name__} import *; print(danger(large()))"
    for hash_seed in ("1", "2"):
        env = os.environ | {"PYTHONHASHSEED": hash_seed}
        printed = subprocess.run(
            [sys.executable, "-c", code], env=env, capture_output=True, check=True
        ).stdout
        assert printed.decode().strip() == str(danger(large()))
