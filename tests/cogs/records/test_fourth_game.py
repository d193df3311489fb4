"""A game that the host has never heard of, through the real bot."""

import json
from types import MappingProxyType
from typing import Literal

import pytest
from discord import Interaction, app_commands
from msgspec import Struct

from bot import app
from bot.records.check import check
from bot.records.export import read_export
from cogs.kit.game_cog import GameCog
from render import PRESENTERS
from render.canvas.palette import SEATS
from render.canvas.seats import seats
from render.records.chart_image import ChartImage, seat_sign
from render.screen import Picture
from rules import GAMES
from rules.contract import Outcome
from tests.cogs.records.test_commands import play
from tests.toy.rules import NAMES, Keep, State, Toy
from tests.toy.table import ToyPresenter

PAR = 30


class Options(Struct, frozen=True):
    course: Literal["flat", "hilly"] = "flat"


class Golf(Toy):
    """Everyone holds the cards worth 1, 2 and 3. The team wins if together they stay within par."""

    key = "golf"
    players = range(2, 8)
    options = Options
    team = True
    low_score_wins = True
    difficulties = MappingProxyType({"flat": 10.0, "hilly": 40.0})
    difficulty_option = "course"

    def _set_up(self, players, chance, options, corrections):
        return State([list(NAMES[:3]) for _ in range(players)], [None] * players, [], [0] * players, chance)

    def result(self, state):
        if not state.over:
            return None
        count, total = len(state.totals), sum(state.totals)
        return Outcome(tuple(range(count)) if total <= PAR else (), (1,) * count, (total,) * count, "par")

    def components_of(self, view):
        return {"par": PAR}


def _draw(names, say):
    image = ChartImage(200, "Golf")
    for number, seat in enumerate(seats(names, say)):
        image.put(seat_sign(number, 40), (100 + 60 * number, 150))
        image.sketch.disc((100 + 60 * number, 185), 8, seat.colour)
    return image.png(SEATS)


class GolfPresenter(ToyPresenter):
    title = "Golf"
    best_scores = "Fewest strokes: {scores}."
    difficulty_labels = MappingProxyType({"flat": "Flat", "hilly": "Hilly"})

    def chart(self, seen_by, names, say):
        return Picture.of(f"Strokes: {seen_by(None)[-1].view.totals}", _draw, names, say=say)

    def chapter(self, view, say):
        return f"Hole {len(view.shown)}"


class GolfCommands(GameCog, name="golf", description="A test game"):
    game = "golf"

    @app_commands.command(description="Open a table")
    @app_commands.describe(course="How hard it is")
    async def start(self, interaction: Interaction, course: str | None = None):
        await self.open_table(interaction, {"course": course} if course else {})


@pytest.fixture
def golf(monkeypatch):
    monkeypatch.setitem(GAMES, "golf", Golf())
    monkeypatch.setitem(PRESENTERS, "golf", GolfPresenter())
    monkeypatch.setattr(app, "COGS", (*app.COGS, GolfCommands))


async def play_round(room, people, card, **options):
    """With the lowest cards each takes 1 + 2 strokes, and with the highest 3 + 2."""
    game = GAMES["golf"]
    await room.begin(people, "golf", **options)
    while waiting := game.waiting(state := room.state):
        moves = game.moves(state, waiting[0])
        await play(room, people, [(waiting[0], Keep() if Keep() in moves else moves[card])])
    await people[0].slash("game board")


async def test_it_gets_its_own_chart_statistics_ratings_and_export(golf, room):
    seven = [room.person(f"Golfer {letter}") for letter in "ABCDEFG"]
    pair, last = [room.person("Yan"), room.person("Zed")], seven[-1]
    await play_round(room, pair, 0)
    await play_round(room, seven, -1, course="hilly")
    await play_round(room, seven, 0, course="hilly")

    shown = await last.slash("game replay")
    assert "Hole 0" in (await last.press(shown, "Next")).content
    assert (await last.press(shown, "The end")).file("chart.png").startswith(b"\x89PNG")

    own, _, server = (await last.slash("stats")).text.partition("This server's record")
    assert "2 games, 1 won (50%)\n- Hilly: 2 games, 1 won (50%)\nFewest strokes: 21." in own
    assert "3 games, 2 won (67%)\n- Flat: 1 game, 1 won (100%)\n- Hilly: 2 games, 1 won (50%)" in server
    assert "Fewest strokes: 6, 21." in server
    # One win in two against a far stronger board is worth more than a win against a far weaker one.
    assert "place 1 of 9" in own
    assert "**8. Zed:**" in server

    data = (await last.slash("game export")).file("golf-3.json")
    export = json.loads(data)
    assert (export["players"], export["options"], export["components"]) == (
        7,
        {"course": "hilly"},
        {"par": 30},
    )
    assert check(read_export(data)) == 2 * 7 * 2


async def test_with_no_computer_player_it_has_no_hints_and_a_seat_handed_over_plays_on(toy, room):
    ana, ben, cho = await room.begin(3, "toy")
    room.query("UPDATE tables SET hints = 1")
    assert "no hint to give" in (await ana.slash("game hint")).content
    await ben.slash("game replace", seat=ben.mention, computer="casual")
    await cho.press(await cho.slash("settings forget"), "Delete my data")
    game = GAMES["toy"]
    while waiting := game.waiting(state := room.state):
        assert waiting == [0]
        move = game.moves(state, 0)[0]
        await ana.slash("toy choose", choice=move.card if state.current is None else "Roll")
    assert room.query("SELECT status FROM tables") == [("finished",)]
