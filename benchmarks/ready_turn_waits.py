"""How many waits on a person are saved by turns left ready.

    python -m benchmarks.ready_turn_waits [--seeds 20] [--players 4] [--game 80days]

A wait is one period in which the game can go no further until someone comes back, as in
`notre_dame_waits`. In it, whoever is waited for plays, and each other player who can leaves a turn ready
from the position as the period began. They play as the game's casual computer does, which takes no
thought for what the players before it may take.
"""

from argparse import ArgumentParser
from collections import Counter
from statistics import mean
from typing import Any, Literal

from bot import ai
from rules import GAMES
from rules.contract import Game, Move, TurnBegan
from rules.trial import Trial, flattened, starting_point

Habit = Literal["never", "once", "mending"]
HABITS: dict[Habit, str] = {
    "never": "Nobody leaves a turn ready",
    "once": "All do, once a turn",
    "mending": "All do, and mend one that has stopped in each period",
}


def choice(game: Game[Any, Any], state: Any, seat: int, seed: int) -> Move:
    move = ai.choose(game.key, game.view(state, seat), seed, "casual").move
    assert move is not None
    return move


def next_turn(game: Game[Any, Any], state: Any, seat: int) -> Any:
    return starting_point(game, game.view(state, seat), seat)


def measure(game: Game[Any, Any], seed: int, players: int, habit: Habit) -> Counter[str]:
    state, count = game.setup(players, seed), Counter[str]()
    ready: dict[int, Trial] = {}

    def make(seat: int, moves: list[Move]) -> None:
        """The moves, and then each turn left ready that follows from them."""
        events = [event for move in moves for event in game.apply(state, seat, move)]
        for began in (event for event in events if isinstance(event, TurnBegan)):
            count["turns"] += 1
            if began.seat is not None and (left := ready.pop(began.seat, None)):
                now, snag = left.again(next_turn(game, state, began.seat))
                count["left"] += 1
                count["stopped"] += bool(snag)
                if not snag:
                    make(began.seat, flattened(now.pressed))

    while waiting := game.waiting(state):
        count["waits"] += 1
        for seat in set(range(players)).difference(waiting) if habit != "never" else ():
            origin = next_turn(game, state, seat)
            broken = habit == "mending" and seat in ready and ready[seat].again(origin)[1]
            if origin is not None and (seat not in ready or broken):
                ready[seat] = trial = Trial(game, origin, seat, seat)
                while not trial.end:
                    trial.add((choice(game, trial.state, seat, seed),))
        for seat in waiting:
            while seat in game.waiting(state):
                make(seat, [choice(game, state, seat, seed)])
    return count


def main() -> None:
    keys = [
        key for key, game in GAMES.items() if type(game).skip_to_turn != Game.skip_to_turn and not game.team
    ]
    parser = ArgumentParser(description="Measure the waits that turns left ready save.")
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--game", choices=keys)
    given = parser.parse_args()
    for key in [given.game] if given.game else keys:
        print(f"{key}, {given.players} players, {given.seeds} games each way")
        for habit, name in HABITS.items():
            games = [measure(GAMES[key], seed, given.players, habit) for seed in range(given.seeds)]
            total, waits = sum(games, Counter[str]()), [game["waits"] for game in games]
            stopped = f"; {total['stopped'] / total['left']:.0%} of ready turns stop" if total["left"] else ""
            print(
                f"  {name}: {mean(waits):.1f} waits a game ({min(waits)} to {max(waits)}), "
                f"{total['waits'] / total['turns']:.2f} a turn{stopped}"
            )


if __name__ == "__main__":
    main()
