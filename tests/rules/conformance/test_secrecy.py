from random import Random

from tests.rules.conformance.playthroughs import varied
from tests.rules.conformance.secrecy import check_reveals, check_secrecy, scrambled


def test_a_scramble_is_another_sound_deal_of_the_same_components(game, players, audit, steps):
    random = Random(0)
    twin = scrambled(game, steps[0].before, 0, random)
    twin.chance = steps[0].before.chance
    assert twin != steps[0].before
    for step in varied(steps, 3):
        twin = scrambled(game, step.before, random.choice([*range(players), None]), random)
        assert audit.census(twin) == audit.census(step.before)
        audit.check(twin)


def test_nobody_can_tell_a_state_from_its_scramble(game, players, steps):
    random = Random(0)
    moves = [step.move for step in varied(steps, 3)]
    for seed, step in enumerate(varied(steps, 12)):
        check_secrecy(game, step.before, players, seed=seed, probes=[step.move, random.choice(moves)])


def test_no_undo_crosses_a_reveal(game, players, steps):
    for seed, step in enumerate(varied(steps, 15)):
        check_reveals(game, step, players, seed=seed)
