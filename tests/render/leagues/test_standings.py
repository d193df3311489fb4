"""The standings fit Discord's limits at any size, and typed options are read in any language."""

from dataclasses import replace

import pytest

from render.leagues import rule_options, screens
from render.leagues.info import Entry, LeagueInfo, Standings
from render.screen import ALL_PANELS_LIMIT, PANEL_LIMIT, TEXT_LIMIT
from render.text.language import language, languages
from render.text.markup import length
from rules import GAMES

LEAGUE = LeagueInfo(1, "notredame", {}, "_" * 40, 1, 1, 1, "en", "running", "mixed", 20, 20, 4, 48, 7)
NAMES = ("*" * 32, "김민준", "さくら🌸", "محمد الأمين", "สมชาย", "🎲🎲", "Zoë", "")


def standings(people, league=LEAGUE, names=NAMES):
    entries = [
        Entry(n, names[n % len(names)], n % 7 != 3, n, 2000 - 9 * n, 20, 12, n % 3, 1234, 7)
        for n in range(1, people + 1)
    ]
    return Standings(league, entries, 50, 3)


@pytest.mark.parametrize("code", languages())
def test_every_screen_fits_and_every_page_has_the_readers_line(code):
    say, many = language(code), standings(200, names=NAMES[:1])
    pages = [screens.page(many, number, 100, say) for number in range(17)]
    for place in range(1, 201):
        assert sum(f"**{place}. " in page.panels[0] for page in pages) == (17 if place == 100 else 1)
    others = [
        *(screens.announcement(replace(many, league=replace(LEAGUE, round=n)), say) for n in (0, 1)),
        *(screens.rules_page(replace(LEAGUE, game=key), say) for key in GAMES),
    ]
    for screen in (*pages, *others):
        sizes = list(map(length, screen.panels))
        assert length(screen.text) <= TEXT_LIMIT
        assert max(sizes) <= PANEL_LIMIT
        assert sum(sizes) <= ALL_PANELS_LIMIT
    assert len(screens.page(standings(200), 0, 200, say).picture.draw()) < 250 * 1024


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("", {}),
        (" Heroic ", {"difficulty": "heroic"}),
        (
            "difficulty=standard; patients, danger: off",
            {"difficulty": "standard", "patients": True, "danger": False},
        ),
        ("diseases: malaria, typhus, roles: chosen", {"diseases": "malaria, typhus", "roles": "chosen"}),
        ("diseases：２", {"diseases": 2}),
        ("patients: maybe", None),
        ("diseases: 9", None),
        ("corrections: 1", None),
    ],
)
def test_typed_options(text, options):
    assert rule_options.read(GAMES["iberia"], text, dict) == options


@pytest.mark.parametrize("code", languages())
def test_every_suggestion_is_understood_and_can_be_added_to(code):
    say = language(code)
    for game in GAMES.values():
        first = rule_options.complete(game, "", dict, say)
        assert {name for line in first for name in rule_options.read(game, line, dict)} == {
            *game.options.__struct_fields__
        }
        for line in first[:1]:
            same, *more = rule_options.complete(game, line, dict, say)
            assert same == line
            assert all(len(rule_options.read(game, longer, dict)) == 2 for longer in more)
