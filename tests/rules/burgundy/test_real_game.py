"""A real game for two, with every total that its log gave. The record is not part of the project."""

import json
import os
from pathlib import Path

import pytest

from rules.burgundy import events as e
from rules.burgundy import moves as m
from rules.burgundy.components import Tile
from rules.burgundy.estates import CELLS
from rules.burgundy.scoring import tally
from tests.rules.burgundy.positions import GAME, moves, play

BESIDE_THE_PROJECT = Path(__file__).parents[4] / "shared/games/burgundy-real-game.json"
RECORD = Path(os.environ.get("BURGUNDY_REAL_GAME", BESIDE_THE_PROJECT))
SEATS = "AB"
#: The event whose points each of the log's entries gives.
GAINS = {
    "sale": e.SoldGoods,
    "animals": e.ScoredAnimals,
    "watchtower": e.Gained,
    "region": e.FilledArea,
    "bonus": e.WonBonus,
}


def tile(text):
    kind, *parts = text.split(":")
    number = int(parts.pop()) if parts and parts[-1].isdigit() else 0
    return Tile(kind, "".join(parts), number)


class RecordedDice:
    uses = 0

    def __init__(self, record):
        self._rounds = iter([one for phase in record["phases"] for one in phase["rounds"]])

    def rolls(self, dice):
        one = next(self._rounds)
        return [one["white"], *one["dice"]["B"], *one["dice"]["A"]]


def set_up(record):
    """The supplies are stacked so that the rules themselves lay out the recorded depots and goods."""
    state = GAME.setup(2, 0, estates="advanced")
    drawn = {supply: [] for supply in state.supplies}
    drawn["castle"] += [Tile("castle")] * 2
    for phase in record["phases"]:
        for depot, tiles in phase["depots"].items():
            for one in map(tile, tiles):
                drawn["black" if depot == "black" else one.kind].append(one)
    for supply, tiles in drawn.items():
        # This fails if the real box had a tile that ours lacks.
        for one in tiles:
            state.supplies[supply].remove(one)
        state.supplies[supply] += reversed(tiles)
    state.goods = [good for phase in record["phases"] for good in phase["goods"]][::-1]
    state.chance = RecordedDice(record)
    state.position.track = (0, 1)
    for seat, (player, given) in enumerate(
        zip(state.position.players, record["players"].values(), strict=True)
    ):
        start = given["start"]
        player.sides, player.goods, player.workers = (
            (given["board"],),
            tuple(start["goods"]),
            start["workers"],
        )
        GAME.apply(state, seat, m.ChooseEstate(given["board"], CELLS.index(tuple(start["castle"]))))
    return state


def move_of(action):
    die, depot = action.get("die"), 0 if action.get("depot") == "black" else action.get("depot")
    match action["do"]:
        case "take":
            return m.TakeTile(die, depot, tile(action["tile"]))
        case "place":
            return m.PlaceTile(die, tile(action["tile"]), CELLS.index(tuple(action["space"])))
        case "sell":
            return m.SellGoods(die, action["goods"][0])
        case "workers":
            return m.TakeWorkers(die)
        case "buy":
            return m.Buy(depot, tile(action["tile"]))
        case "load":
            return m.Load((depot,), tuple(sorted(set(action["goods"]))))


def totals(state, seat):
    player = state.position.players[seat]
    place = state.position.track.index(seat) + 1
    return {name: getattr(player, name) for name in ("points", "silver", "workers")} | {
        "track": player.ships,
        "order": place,
    }


def check_totals(state, logged):
    for name, expected in logged.items():
        assert expected.items() <= totals(state, SEATS.index(name)).items()


def decline_effects(state):
    """The log has no line for an effect that was not used."""
    while m.Decline() in moves(state):
        play(state, m.Decline())


def play_action(state, action):
    if "by" not in action:
        decline_effects(state)
    events = play(state, move_of(action))
    if "die" in action:
        assert events[0].paid == (action["die"], action.get("workers_spent", 0))
    gained = {name: event.points for event in events for name, kind in GAINS.items() if type(event) is kind}
    found = {name: points for name, points in gained.items() if points}
    logged = action.get("log", {})
    assert found.items() <= logged.items() <= (found | totals(state, state.position.current)).items(), action


@pytest.mark.skipif(not RECORD.exists(), reason="BURGUNDY_REAL_GAME names no record of the game.")
def test_the_real_game_replays_to_its_scores():
    record = json.loads(RECORD.read_text())
    state = set_up(record)
    for phase in record["phases"]:
        laid_out = [sorted(map(tile, phase["depots"][name])) for name in ("black", *"123456")]
        assert [sorted(depot) for depot in state.position.depots] == laid_out
        for turn in (turn for one in phase["rounds"] for turn in one["turns"]):
            assert GAME.waiting(state) == [SEATS.index(turn["player"])]
            for action in turn["actions"]:
                play_action(state, action)
            decline_effects(state)
            check_totals(state, turn["after"])
            play(state, m.EndTurn())
        check_totals(state, phase["after_mines"])
    for player, final in zip(state.position.players, record["final"].values(), strict=True):
        parts = ("during_game", "unsold_goods", "silver", "workers", "knowledge")
        assert tally(player) == tuple(final[part] for part in parts)
    assert (GAME.result(state).scores, GAME.result(state).winners) == ((221, 143), (0,))
