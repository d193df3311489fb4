"""How many presses a turn takes, against the target of one for each action plus one.

    python -m benchmarks.presses [--games 10] [--budget 300] [game ...]

Four computers play whole games with the default options. Their moves are then made again on the controls
of each seat's own screen, by the fewest presses: opening a menu, turning a page and picking from a list are
one each. A control that makes several moves is used wherever it leads to the same position.

A turn is all that its seat presses from its start to the next one's; where all play at once, each seat has
one. Its actions are what the rulebook counts, and the choices inside one are not:

    Iberia      each action spent, and each event card played
    Notre Dame  each card kept in the draft, each card played, and the hire
    80 Days     the card taken, the detective or exchange that it brings, each leg, purchase and event card
    Burgundy    each die used, each action that an effect gives, and the purchase
"""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import takewhile
from statistics import mean, median
from typing import Any

from bot.ai import PLAYERS
from bot.ai.match import Entrant, Lineup
from render.menu import TOP, Menu, Pick, Spot
from render.scene import Scene
from render.screen import Link, Select, Verb
from render.screens import play
from rules import GAMES
from rules.burgundy import moves as burgundy
from rules.contract import Event, Game, Move, TurnBegan
from rules.eighty_days import moves as eighty_days
from rules.iberia import events as iberia_events
from rules.iberia import moves as iberia
from rules.notredame import moves as notredame
from tests.render.scenes import scene_of

SEATS = 4


@dataclass(frozen=True)
class Step:
    seat: int
    move: Move
    before: Any
    after: Any
    events: list[Event]


def iberia_actions(step: Step) -> int:
    if isinstance(step.move, iberia.PlayEvent):
        return 1
    if any(isinstance(event, TurnBegan | iberia_events.ActionsEnded) for event in step.events):
        return 0
    return max(int(step.before.position.actions - step.after.position.actions), 0)


def notredame_actions(step: Step) -> int:
    return isinstance(step.move, notredame.Pick | notredame.Play | notredame.Hire)


def eighty_days_actions(step: Step) -> int:
    m = eighty_days
    return not isinstance(
        step.move, m.EndTurn | m.Decline | m.KeepRoll | m.Reroll | m.Discard | m.DiscardEvent
    )


def burgundy_actions(step: Step) -> int:
    return isinstance(step.move, burgundy.Action | burgundy.Buy)


ACTIONS: dict[str, Callable[[Step], int]] = {
    "iberia": iberia_actions,
    "notredame": notredame_actions,
    "80days": eighty_days_actions,
    "burgundy": burgundy_actions,
}


def played(game: Game[Any, Any], seed: int, budget: int) -> list[Step]:
    state, steps = game.setup(SEATS, seed), []
    lineup = Lineup(game, [Entrant(PLAYERS[game.key], "strong", budget)] * SEATS, seed)
    while game.waiting(state):
        seat, move = lineup.next_move(state)
        before, state = state, game.copy(state)
        steps.append(Step(seat, move, before, state, game.apply(state, seat, move)))
    return steps


def presses_to(scene: Scene[Any], top: Menu, pick: Pick) -> int:
    """A breadth-first search of the screens that lie on the way to it."""
    path = tuple(entry.key for entry in top.way_to(pick)[:-1])
    presses, spots = {TOP: 1}, [TOP]
    for spot in spots:
        for row in play.hand(scene, spot).rows:
            for control in row.options if isinstance(row, Select) else row:
                if isinstance(control, Link):
                    continue
                if control.act.verb is Verb.MOVE and control.act.argument == pick.digest:
                    return presses[spot]
                opened = Spot.parse(control.act.argument) if control.act.verb is Verb.OPEN else TOP
                if opened not in presses and opened.path == path[: len(opened.path)]:
                    presses[opened] = presses[spot] + 1
                    spots.append(opened)
    raise AssertionError(f"No control makes {pick.moves}.")


def next_pick(game: Game[Any, Any], steps: list[Step]) -> tuple[int, int]:
    """How many of the steps the best control makes, and in how many presses."""
    first = steps[0]
    own = [step.after for step in takewhile(lambda step: step.seat == first.seat, steps)]
    scene = scene_of(game, first.before, first.seat)
    top, fits = play.menu_of(scene), []
    for pick in top.picks():
        state = game.copy(first.before)
        for move in pick.moves:
            game.apply(state, first.seat, move)
        if state in own:
            fits.append((own.index(state) + 1, presses_to(scene, top, pick)))
    return max(fits, key=lambda fit: (fit[0] - fit[1], fit[0]))


def turns(game: Game[Any, Any], steps: list[Step]) -> Iterator[tuple[int, int]]:
    """The presses and the actions of each. Marks and other standing instructions are no part of a turn."""
    presses: Counter[int] = Counter()
    actions: Counter[int] = Counter()
    whose: int | None = None
    while steps:
        seat = steps[0].seat
        count, pressed = (1, 0) if steps[0].move.aside else next_pick(game, steps)
        made, steps = steps[:count], steps[count:]
        presses[seat] += pressed
        actions[seat] += sum(map(ACTIONS[game.key], made))
        begun = [event for step in made for event in step.events if isinstance(event, TurnBegan)]
        if begun or not steps:
            yield from ((presses[s], actions[s]) for s in presses if presses[s] and whose in (None, s))
            presses, actions, whose = Counter(), Counter(), begun[-1].seat if begun else None


def main() -> None:
    parser = ArgumentParser(description="Count the presses of a turn.")
    parser.add_argument("keys", nargs="*", metavar="game", default=list(GAMES))
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--budget", type=int, default=300)
    given = parser.parse_args()
    for key in given.keys:
        game = GAMES[key]
        counted = [
            turn for seed in range(given.games) for turn in turns(game, played(game, seed, given.budget))
        ]
        presses, actions = zip(*counted, strict=True)
        extra = [pressed - acted for pressed, acted in counted]
        print(
            f"{key}: {len(counted)} turns. Presses: median {median(presses):g}, mean {mean(presses):.2f}, "
            f"most {max(presses)}. Actions: median {median(actions):g}. Presses beyond the actions: median "
            f"{median(extra):g}, and at most one in {mean(more <= 1 for more in extra):.0%} of turns."
        )


if __name__ == "__main__":
    main()
