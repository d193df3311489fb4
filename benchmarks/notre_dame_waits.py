"""How often a round of Notre Dame waits on a person, with plans and without.

    python -m benchmarks.notre_dame_waits [--seeds 200] [--players 4]

A wait is one period in which the game can go no further until someone comes back. Everyone with
something to do comes back in that period and does all they can, but sees nothing of what the others
do in it until the next. Nobody looks in again to mend a plan before it stops.
"""

from argparse import ArgumentParser
from collections import Counter
from random import Random
from statistics import mean

from rules.contract import Move
from rules.notredame import plans
from rules.notredame.components import MESSAGE_PRESTIGE, ROUNDS
from rules.notredame.events import Drove, PlanStopped
from rules.notredame.game import NotreDame, Preview, tried_now, turn_in
from rules.notredame.moves import ConfirmPlan, Drive, Hire, Pick, Play
from rules.notredame.position import View
from rules.notredame.state import State
from rules.notredame.turn import Question

GAME = NotreDame()
#: Roughly what the answer to a question will add, in prestige.
PROSPECTS = {"friend": 3, "donation": 2, "bonus": 1, "new_cube": 2, "lift": 1, "act_there": 1, "cube": 1}


def next_question(view: View, move: Move) -> Question:
    """A card in the draft is taken as played now."""
    rehearsal = (
        tried_now(view, Play(move.card)) if isinstance(move, Pick) else plans.extended(turn_in(view), move)
    )
    assert rehearsal.question is not None
    return rehearsal.question


def worth(view: View, move: Move, preview: Preview) -> float:
    assert view.seat is not None
    player, gives = view.position.players[view.seat], preview.gives
    value = gives.prestige + gives.park + gives.rats * player.rat / 3
    value += gives.coins * (2.5 if player.coins < 2 else 1) + gives.cubes * (2.5 if player.cubes < 2 else 1)
    if preview.topic == "drive":
        drives = next_question(view, move).options
        markets = [drive.market for drive in drives if isinstance(drive, Drive) and drive.collect]
        value += max((MESSAGE_PRESTIGE[view.position.messages[market]] for market in markets), default=0)
    elif preview.topic:
        value += PROSPECTS.get(preview.topic, 0)
    return value - isinstance(move, Hire)


def visit(state: State, seat: int, random: Random, *, planning: bool) -> list[tuple[Move, Preview]]:
    """What a greedy player does on coming back, with what each move promised. Nobody else moves meanwhile."""
    state = GAME.copy(state)
    made = []
    while planning or seat in GAME.waiting(state):
        moves = [move for move in GAME.moves(state, seat) if not move.aside]
        if not moves:
            break
        view = GAME.view(state, seat)
        if ConfirmPlan() in moves and len(moves) > 1:
            moves.remove(ConfirmPlan())
        previews = [(move, GAME.preview(view, move)) for move in moves]
        made.append(max(previews, key=lambda option: worth(view, *option) + random.random() / 2))
        GAME.apply(state, seat, made[-1][0])
    return made


def measure(seed: int, players: int = 4, *, planning: bool) -> Counter[str]:
    """One game's waits, stopped plans and messages collected."""
    state, random = GAME.setup(players, seed), Random(seed)
    count: Counter[str] = Counter()
    while GAME.waiting(state):
        count["waits"] += 1
        visits = [(seat, visit(state, seat, random, planning=planning)) for seat in range(players)]
        for seat, made in random.sample(visits, players):
            for move, promised in made:
                legal = move in GAME.moves(state, seat)
                if not legal or GAME.preview(GAME.view(state, seat), move).gives != promised.gives:
                    # Overtaken within the period. The rest is lost too, which a stored plan's would not be.
                    count["stops"] += 1
                    break
                for event in GAME.apply(state, seat, move):
                    count["stops"] += isinstance(event, PlanStopped)
                    count["messages"] += isinstance(event, Drove) and event.message is not None
    return count


def main() -> None:
    parser = ArgumentParser(description="Measure the waits in a round of Notre Dame.")
    parser.add_argument("--seeds", type=int, default=200)
    parser.add_argument("--players", type=int, default=4, choices=GAME.players)
    given = parser.parse_args()
    print(f"{given.players} players, {given.seeds} games each way")
    for name, planning in (("All plan", True), ("Nobody plans", False)):
        games = [measure(seed, given.players, planning=planning) for seed in range(given.seeds)]
        waits = [game["waits"] / ROUNDS for game in games]
        stops = mean(game["stops"] for game in games) / ROUNDS
        print(
            f"{name}: {mean(waits):.2f} waits a round (games from {min(waits):.2f} to {max(waits):.2f}), "
            f"{mean(game['messages'] for game in games):.1f} messages collected a game"
        )
        if planning:
            print(f"  {stops:.2f} stops a round, or {stops / given.players:.1%} of plans")


if __name__ == "__main__":
    main()
