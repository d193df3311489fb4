"""The charts' figures, against the states of the games that they tell of."""

import re
from io import BytesIO
from itertools import pairwise

import pytest
from PIL import Image

from render.eighty_days.chart import journeys
from render.iberia.chart import counts_by_turn
from render.notredame.chart import careers
from render.records import chart_image
from render.records.charts import chart_of
from render.text.language import Language, language, languages
from render.text.markup import length
from rules import GAMES
from rules.iberia.events import Outbreak
from tests.bot.records.histories import steps_of, whole_game
from tests.render.test_conformance import Brackets


def test_iberia_starts_with_eighteen_cubes_and_has_a_tally_for_each_turn():
    steps, turns = steps_of("iberia"), counts_by_turn(whole_game("iberia").seen_by)
    end = steps[-1].after.position
    assert sum(turns[0].cubes.values()) == 18
    assert len(turns) == end.turn + 1
    assert turns[-1].cubes == {colour: 24 - left for colour, left in end.cube_supply.items()}
    struck = [s.before.position.turn for s in steps for event in s.events if isinstance(event, Outbreak)]
    assert struck
    assert [turn.outbreaks for turn in turns] == [sum(at <= n for at in struck) for n in range(len(turns))]


def test_notre_dame_has_each_seats_prestige_as_each_round_ended():
    steps, ranked = steps_of("notredame", 3), careers(whole_game("notredame", 3).seen_by)
    ends = [s.after for s in steps if s.after.position.round > s.before.position.round] + [steps[-1].after]
    assert len(ends) == 9
    assert ranked[0].seat in GAMES["notredame"].result(ends[-1]).winners
    for career in ranked:
        assert career.totals == [0, *(state.secrets[career.seat].total for state in ends)]
        assert sum(career.sources.values()) == career.totals[-1]


def test_each_journey_ends_where_and_when_its_traveller_did():
    players = steps_of("80days", 3)[-1].after.position.players
    for journey in journeys(whole_game("80days", 3).seen_by):
        player = players[journey.seat]
        assert journey.path[-1] == (player.days, player.stop)
        assert sorted(journey.arrivals) == list(range(1, player.stop + 1))
        assert all(a <= b for a, b in pairwise(journey.path))


@pytest.mark.parametrize("key", GAMES)
def test_at_a_full_table_in_every_language_all_is_on_the_sheet_and_in_the_alt_text(key, monkeypatch):
    players, png = GAMES[key].players[-1], chart_image.ChartImage.png

    def checked(self, inks):
        for sprite, (x, _), side in self._sprites:
            left = x - {"left": 0, "centre": 0.5, "right": 1}[side] * sprite.width
            assert 20 <= left <= chart_image.WIDTH - 20 - sprite.width
        return png(self, inks)

    monkeypatch.setattr(chart_image.ChartImage, "png", checked)
    history = whole_game(key, players)
    for say in languages().values():
        assert length(chart_of(key, history.seen_by, ["Alexandra"] * players, say).alt) <= 1024
        chart = chart_of(key, history.seen_by, ["W" * 32] * players, say)
        assert Image.open(BytesIO(chart.make())).width == chart_image.WIDTH


@pytest.mark.parametrize("key", GAMES)
def test_the_alt_text_comes_from_the_catalogue_and_holds_the_scores(key):
    history = whole_game(key)
    text = chart_of(key, history.seen_by, "12", Language("ko", Brackets())).alt
    while "⟦" in text:
        text = re.sub("⟦[^⟦⟧]*⟧", "", text)
    assert not text.strip()
    end = steps_of(key)[-1].after
    figures = [end.position.outbreaks] if key == "iberia" else GAMES[key].result(end).scores
    alt = chart_of(key, history.seen_by, "AB", language("en")).alt
    assert all(f" {figure}." in alt for figure in figures)


def test_crowded_labels_are_spread_within_their_bounds():
    assert chart_image.spread([100, 100, 95, 10], 20, 0, 110) == [90, 110, 70, 10]
