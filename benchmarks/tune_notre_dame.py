"""Finds the weights of Notre Dame's computer player by self-play. It needs NumPy: `pip install numpy`.

    python -m benchmarks.tune_notre_dame [--generations 40] [--games 400] [--resume] [--out FILE]

Each generation plays games between quick copies of the player, on models, and then fits the network so that
its evaluation of a borough matches the next round's gain plus its evaluation after that round. Now and then
a borough is perturbed between rounds, so that the network also learns about those it would not have built.
"""

import json
from argparse import ArgumentParser
from pathlib import Path
from random import Random
from statistics import mean
from time import process_time

import numpy as np
from msgspec.structs import replace

from bot.ai.notredame import network
from bot.ai.notredame.carriage import Carriage
from bot.ai.notredame.context import CARDS_A_ROUND, RoundContext
from bot.ai.notredame.model import (
    EVERY_SECTOR,
    PARK,
    Model,
    added,
    leave_cathedral,
    lifts,
    model_of,
    plague,
    score,
    take_cubes,
)
from bot.ai.notredame.network import CONTEXT, COUNTS, MIDDLE_ROUND, SCALE, UNITS, Network, Weights
from bot.ai.notredame.search import Budget, Hands, Search
from rules.notredame.components import ACTIONS, LAST_RAT_SPACE, ROUNDS, ROUNDS_IN_A_PERIOD, Reward
from rules.notredame.draft import DRAWN
from rules.notredame.game import NotreDame
from rules.notredame.rounds import turn_of

WEIGHTS = Path(network.__file__).with_name("weights.json")
PLAYER_COUNTS = (2, 2, 3, 3, 4, 4, 4, 5)
#: About a round's prestige. It is taken off every gain, to keep the network's answers near 0.
BASELINE = 7
PERTURBATION_CHANCE = 0.25
#: The generations whose games are learnt from.
REPLAY_GENERATIONS = 30
BATCH = 512
DECAY = 0.02
#: The drift is learnt in this many rounds, to be of a size with the weights.
DRIFT_ROUNDS = 4

COLUMNS = np.repeat(np.arange(len(COUNTS)), list(COUNTS.values()))
THRESHOLDS = np.concatenate([np.arange(most) for most in COUNTS.values()]).astype(np.uint8)
ROUND_COLUMN = list(COUNTS).index("round")
SIGNS = np.resize(np.float32([1, -1]), UNITS)

#: A borough's counts, the next round's gain, and its counts after that round: all 0 after the last.
Sample = tuple[bytes, float, bytes]


def counts_of(me: Model, context: RoundContext) -> bytes:
    if context.round == ROUNDS:
        return bytes(len(COUNTS))
    known = network.context_counts(context)
    borough = [*me.pieces, me.cubes, me.supply, me.coins, me.rat, me.cathedral]
    borough.append(me.prestige if "manager soon" in known else 0)
    friend = [me.friend == sector for sector in EVERY_SECTOR]
    return bytes([*borough, *friend, *me.carriage.counts, *[known.get(name, 0) for name in CONTEXT]])


def earned(me: Model, context: RoundContext) -> float:
    """The part of a borough's worth that the search adds to the network's."""
    return me.prestige + (context.shares()[me.cathedral] + me.pieces[PARK] // 2 if me.cathedral else 0)


def perturbed(me: Model, favourite: int, random: Random) -> Model:
    for _ in range(random.randint(1, 3)):
        kind, step = random.randrange(6), random.choice((-2, -1, 1, 2))
        if kind == 0:
            me = replace(me, coins=max(me.coins + step, 0))
        elif kind == 1:
            me = replace(me, rat=min(max(me.rat + step, 0), LAST_RAT_SPACE))
        elif kind == 2:
            me = take_cubes(me, max(step, -me.cubes))
        elif sources := lifts(me, favourite) + [replace(me, cubes=me.cubes - 1)] * bool(me.cubes):
            me = random.choice(sources)
            sector = random.choice((favourite, favourite, random.choice(EVERY_SECTOR)))
            me = replace(me, pieces=added(me.pieces, sector))
    return me


def with_messages(me: Model, messages: dict[int, Reward]) -> Model:
    carriage = me.carriage
    if carriage.messages is messages:
        return me
    return replace(
        me,
        carriage=Carriage(
            carriage.streets, carriage.home, carriage.stands_at, carriage.colours, messages, carriage.held
        ),
    )


def self_play(
    current: Network, random: Random, samples: list[Sample], perturbation_chance: float
) -> list[int]:
    """One game's scores. A seat plays both its cards and hires in one go."""
    count = random.choice(PLAYER_COUNTS)
    options = {"new_persons": random.random() < 0.4, "english_2017": random.random() < 0.2}
    state = NotreDame().setup(count, random.randrange(1_000_000), **options)
    box, messages, seats = state.position.box, state.position.messages, range(count)
    greys = [state.position.persons[-1], *state.grey]
    boroughs = [model_of(turn_of(state, seat)) for seat in seats]
    favourites = [random.choice(EVERY_SECTOR) for _ in seats]
    last: dict[int, tuple[bytes, float]] = {}
    for number in range(1, ROUNDS + 1):
        if number % ROUNDS_IN_A_PERIOD == 1:
            brown = random.sample(box.brown, len(box.brown))
            decks = [random.sample(ACTIONS, len(ACTIONS)) for _ in seats]
        persons = (brown.pop(), brown.pop(), greys[number - 1])
        grey = tuple(
            tuple(greys[max(first, number) : first + ROUNDS_IN_A_PERIOD])
            for first in range(0, ROUNDS, ROUNDS_IN_A_PERIOD)
        )
        shared = RoundContext(
            box, options["english_2017"], count, number, persons, tuple(brown), grey, (), 0, 0
        )
        packs = [[deck.pop() for _ in range(DRAWN)] for deck in decks]
        cubes = sum(me.cathedral for me in boroughs)
        contexts = [
            replace(
                shared,
                undrawn=tuple(decks[seat]),
                rival_cubes=cubes - boroughs[seat].cathedral,
                rival_cards=CARDS_A_ROUND * (count - 1),
            )
            for seat in seats
        ]
        searches = [Search(current, context, Budget(0)) for context in contexts]
        hands = [Hands(searches[seat], with_messages(boroughs[seat], messages), 1) for seat in seats]
        firsts = [hands[seat].first_pick(packs[seat]) for seat in seats]
        for seat in seats:
            packs[seat].remove(firsts[seat])
        seconds = [hands[seat].second_pick(firsts[seat], packs[seat - 1]) for seat in seats]
        for seat in seats:
            packs[seat - 1].remove(seconds[seat])
        dealt = messages
        for seat in random.sample(seats, count):
            if messages is not dealt:
                hands[seat] = Hands(searches[seat], with_messages(boroughs[seat], messages), 1)
            ending = hands[seat].ending(firsts[seat], seconds[seat], packs[seat - 2][0])
            me = boroughs[seat] = plague(ending.model, shared.rats)
            messages = me.carriage.messages
            # A borough is evaluated as the search sees it, before the rivals' cards have been played.
            if seat in last:
                before, had = last[seat]
                samples.append(
                    (before, earned(me, contexts[seat]) - had - BASELINE, counts_of(me, contexts[seat]))
                )
            if number < ROUNDS and random.random() < perturbation_chance:
                me = boroughs[seat] = perturbed(me, favourites[seat], random)
            last[seat] = counts_of(me, contexts[seat]), earned(me, contexts[seat])
        if not shared.rounds_to_scoring:
            each = box.cathedral[count] // max(sum(me.cathedral for me in boroughs), 1)
            for seat, me in enumerate(boroughs):
                boroughs[seat] = leave_cathedral(score(me, each * me.cathedral))
                last[seat] = last[seat][0], boroughs[seat].prestige
    return [me.prestige for me in boroughs]


def inputs_of(counts: np.ndarray) -> np.ndarray:
    on = (counts[:, COLUMNS] > THRESHOLDS).astype(np.float32)
    drift = (counts[:, [ROUND_COLUMN]].astype(np.float32) - MIDDLE_ROUND) / DRIFT_ROUNDS
    return np.hstack([on, on * drift])


class Learner:
    """Adam with weight decay. The weights that play are an average of the latest."""

    def __init__(self, weights: np.ndarray, generator: np.random.Generator) -> None:
        self.weights, self.average = weights, weights.copy()
        self.momentum, self.variance = np.zeros_like(weights), np.ones_like(weights)
        self.generator = generator

    def fit(
        self, before: np.ndarray, gains: np.ndarray, after: np.ndarray, batches: int, rate: float
    ) -> float:
        """The root mean square of the error."""
        squares = []
        for _ in range(batches):
            chosen = self.generator.integers(len(gains), size=BATCH)
            wanted = gains[chosen] + np.maximum(inputs_of(after[chosen]) @ self.average, 0) @ SIGNS
            inputs = inputs_of(before[chosen])
            units = inputs @ self.weights
            errors = np.maximum(units, 0) @ SIGNS - wanted
            slope = inputs.T @ ((units > 0) * SIGNS * errors[:, None]) / BATCH
            self.momentum += 0.1 * (slope - self.momentum) + 1e-20
            self.variance += 0.01 * (slope**2 - self.variance) + 1e-20
            self.weights -= rate * (self.momentum / (np.sqrt(self.variance) + 0.01) + DECAY * self.weights)
            self.average += 0.02 * (self.weights - self.average)
            squares.append(float(np.mean(errors**2)))
        return mean(squares) ** 0.5


def exported(weights: np.ndarray) -> Weights:
    steady, drift = np.split(weights, 2)
    rows = iter(np.rint(np.hstack([steady, drift / DRIFT_ROUNDS]) * SCALE).astype(int).tolist())
    return {name: [next(rows) for _ in range(most)] for name, most in COUNTS.items()}


def imported(weights: Weights) -> np.ndarray:
    rows = np.float32([row for name in COUNTS for row in weights[name]]) / SCALE
    return np.vstack([rows[:, :UNITS], rows[:, UNITS:] * DRIFT_ROUNDS])


def save(weights: Weights, path: Path) -> None:
    lines = [f'"{name}":{json.dumps(rows, separators=(",", ":"))}' for name, rows in weights.items()]
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n")


def main() -> None:
    parser = ArgumentParser(description="Tune Notre Dame's computer player by self-play.")
    parser.add_argument("--generations", type=int, default=40)
    parser.add_argument(
        "--games", type=int, default=400, help="in the last generation; earlier ones have fewer"
    )
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--resume", action="store_true", help="start from the present weights")
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    given = parser.parse_args()
    random, generator = Random(given.seed), np.random.default_rng(given.seed)
    fresh = generator.normal(0, 0.03, (2 * len(COLUMNS), UNITS)).astype(np.float32)
    learner = Learner(imported(json.loads(WEIGHTS.read_text())) if given.resume else fresh, generator)
    replay: list[list[Sample]] = []
    for generation in range(1, given.generations + 1):
        progress = generation / given.generations
        current, samples = Network(exported(learner.average)), []
        games = round(given.games * (0.2 + 0.8 * progress))
        scores = [mean(self_play(current, random, samples, PERTURBATION_CHANCE)) for _ in range(games)]
        replay = [*replay, samples][-min(REPLAY_GENERATIONS, generation // 2 + 1) :]
        before, gains, after = zip(*(sample for samples in replay for sample in samples), strict=True)
        before, after = (
            np.frombuffer(b"".join(c), np.uint8).reshape(len(gains), -1) for c in (before, after)
        )
        error = learner.fit(before, np.float32(gains), after, 500, 0.003 * (1.15 - progress))
        save(exported(learner.average), given.out)
        print(
            f"Generation {generation}: {mean(scores):.1f} prestige a seat, error {error:.2f} "
            f"on {len(gains)} rounds, {process_time():.0f} s",
            flush=True,
        )


if __name__ == "__main__":
    main()
