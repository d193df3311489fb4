"""Plays an exported game again by today's rules, and compares every step with its history."""

from itertools import zip_longest
from typing import Any

import msgspec

from bot.records.export import Export, exported_components
from bot.records.history import Step
from rules import GAMES, IllegalMove
from rules.contract import Event, Game


class Mismatch(Exception):
    """The history differs from the rules at that step. Step 0 is the set-up."""

    def __init__(self, step: int, cause: str) -> None:
        super().__init__(f"step {step}: {cause}" if step else f"the set-up: {cause}")
        self.step = step
        self.cause = cause


def revisions(export: Export) -> list[int]:
    """Those that it was played under. There are several if the bot was updated in mid-game."""
    steps = [*export.history, *(step for takeback in export.takebacks for step in takeback.undone)]
    return sorted({export.revision, *(step.revision for step in export.steps(steps))})


def checkable(export: Export) -> bool:
    return revisions(export) == [GAMES[export.game].revision]


def check(export: Export) -> int:
    """Returns the number of moves, those taken back among them, or raises Mismatch.

    The rules never run on a state from the file.
    """
    history = export.as_history()
    game, moves = history.game, 0
    try:
        options = export.options | {"corrections": export.corrections}
        if clash := options.keys() & {"players", "seed", "self"}:
            raise ValueError(f"{clash.pop()} is not an option")
        state = game.setup(export.players, int(export.seed, 16), **options)
    except ValueError as error:
        raise Mismatch(0, str(error).rstrip(".")) from None
    # An older export may list components that its game does not declare. The state holds them too.
    if components := exported_components(game, game.view(state, None)):
        _compare(0, "components", export.components, components)
    _compare(0, "state", game.load(history.setup), state)
    points = {takeback.kept for takeback in export.takebacks}
    saved = {0: game.copy(state)}
    for takeback, (kept, steps) in enumerate(_as_played(export), 1):
        state = game.copy(saved[kept])
        for number, step in enumerate(steps, kept + 1):
            try:
                moves += _repeat(game, state, step, number)
            except Mismatch as error:
                if takeback > len(export.takebacks):
                    raise
                raise Mismatch(number, f"before takeback {takeback}, {error.cause}") from None
            if number in points:
                saved[number] = game.copy(state)
    _compare(len(history.steps), "outcome", export.outcome, game.result(state))
    return moves


def _as_played(export: Export) -> list[tuple[int, list[Step]]]:
    """The steps made before each takeback and after the last, each run with the number that it follows."""
    steps, runs = export.steps(export.history), []
    for takeback in reversed(export.takebacks):
        runs.append((takeback.kept, steps[takeback.kept :]))
        steps = [*steps[: takeback.kept], *export.steps(takeback.undone)]
    return [(0, steps), *reversed(runs)]


def _repeat(game: Game[Any, Any], state: Any, step: Step, number: int) -> int:
    try:
        moves = game.move_codec.load(step.moves)
    except ValueError as error:
        raise Mismatch(number, f"its moves cannot be read: {error}") from None
    events = []
    for move in moves:
        try:
            events += game.apply(state, step.seat, move)
        except IllegalMove as illegal:
            raise Mismatch(number, f"seat {step.seat} may not make {move!r} ({illegal.reason})") from None
    recorded = game.event_codec.load(step.events)
    events[: len(recorded)] = map(as_recorded, events, recorded)
    _compare(number, "events", recorded, events)
    if step.state:
        _compare(number, "state", game.load(step.state), state)
    return len(moves)


def as_recorded(ruled: Event, recorded: Event) -> Event:
    """Without the optional fields that the record lacks."""
    lacking = [name for name in ruled.optional if getattr(recorded, name, None) is None]
    return msgspec.structs.replace(ruled, **dict.fromkeys(lacking))


def _compare(step: int, name: str, recorded: object, ruled: object) -> None:
    if recorded != ruled:
        raise Mismatch(step, _difference(name, msgspec.to_builtins(recorded), msgspec.to_builtins(ruled)))


def _difference(path: str, recorded: Any, ruled: Any) -> str:
    """The first place at which two unequal values differ."""
    parts: list[tuple[str, Any, Any]] = []
    if isinstance(recorded, dict) and isinstance(ruled, dict):
        parts = [(f"{path}.{key}", recorded.get(key), ruled.get(key)) for key in ruled | recorded]
    elif isinstance(recorded, list | tuple) and isinstance(ruled, list | tuple):
        parts = [(f"{path}[{index}]", *pair) for index, pair in enumerate(zip_longest(recorded, ruled))]
    if part := next((part for part in parts if part[1] != part[2]), None):
        return _difference(*part)
    return f"{path} is {_brief(recorded)} in the file, and {_brief(ruled)} by the rules"


def _brief(value: object) -> str:
    text = "absent" if value is None else msgspec.json.encode(value).decode()
    return text if len(text) <= 80 else f"{text[:80]}..."
