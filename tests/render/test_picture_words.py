"""In every language, each word on a picture is translated, has its glyphs and fits whole."""

import re
from itertools import cycle

import pytest
from msgspec.structs import replace
from PIL import Image

from render.canvas import sprite_cache, text
from render.canvas.background import Background
from render.canvas.fonts import drawable
from render.canvas.press import Press
from render.eighty_days import chart as race_chart
from render.eighty_days import names as race_names
from render.iberia import chart as iberia_chart
from render.iberia import danger
from render.iberia import names as iberia_names
from render.iberia.picture.team import ENDINGS
from render.leagues import picture as standings
from render.notredame import chart as paris_chart
from render.notredame import names as paris_names
from render.notredame.picture import close_up
from render.records import chart_image
from render.text.language import Language, codes, language
from rules.eighty_days import events
from rules.eighty_days.components import HOME
from rules.eighty_days.position import Hand, Player, Roll
from rules.iberia import position as iberia_position
from rules.iberia.components import COLOURS, ROLES
from rules.iberia.pending import Drawing
from rules.notredame.position import Card, Stage
from scripts.catalogue.template import forms, messages
from tests.render.burgundy import test_picture as burgundy
from tests.render.eighty_days import test_picture as race
from tests.render.iberia import test_danger_map
from tests.render.iberia import test_picture as iberia
from tests.render.notredame import test_picture as paris

#: The first is cut wherever it stands, and must leave room for the words around it.
NAMES = ["ヴォルフガング・アマデウス・モーツァルト", "민준", "桜", "海", "空", "山"]
DRAWS = re.compile(r"/(?:picture|chart\.py|records/(?:animation|chart_image)\.py)")


class Noting(Language):
    def __init__(self, code):
        super().__init__(code, language(code).catalogue)
        self.said, self.sheets = set(), set()

    def __call__(self, message, /, **values):
        self.said.add(message.rpartition("\x04")[2])
        return super().__call__(message, **values)

    def plural(self, one, many, count, /, **values):
        self.said.add(one)
        return super().plural(one, many, count, **values)


def iberia_pictures(say):
    """Five full hands, which are the narrowest."""
    cards, roles = [*iberia_names.CITIES, *iberia_names.EVENT_CARDS], cycle((*ROLES, None))
    challenges = {"diseases": COLOURS, "options": iberia_position.Options(patients=True), "good_season": True}
    built = {"hospitals": dict(zip(COLOURS, ("vigo", "leon", "jaen", "cuenca"), strict=True))}
    hands = [cards[seat::10] for seat in range(10)]
    teams = cycle(
        [iberia_position.Player(hand, next(roles), "vigo") for hand in half]
        for half in (hands[:5], hands[5:])
    )
    for waiting, changed in (
        ([0], challenges),
        ([0], challenges | built | {"pending": [Drawing()]}),
        ([0], {"current": 1}),
        ([0, 1], {"turn": 0}),
        *(([], {"ending": ending}) for ending in ENDINGS),
    ):
        iberia.draw_board(iberia.quiet(players=next(teams), **changed), NAMES[:5], waiting, [], say)
    danger.exhibit(test_danger_map.after_an_epidemic().position, say).picture.draw()


def paris_pictures(say):
    persons, actions = list(paris_names.PERSONS), cycle(paris_names.ACTIONS)
    turns = cycle(
        [*(([0], {"stage": stage}) for stage in Stage if Stage.FIRST_CARD <= stage <= Stage.PLAGUE)]
        + [(waiting, {"picks": picks}) for waiting in ([], [0], [0, 1, 2, 3]) for picks in (0, 2)]
    )
    for first, (waiting, player) in zip(range(0, len(persons), 3), turns, strict=False):
        position = paris.quiet(4, persons=tuple(persons[first : first + 3]))
        position.players[:] = [replace(each, **player) for each in position.players]
        hand, pack = (Card(0, 0, next(actions)),), (next(actions), next(actions))
        for draw in (paris.draw_board, close_up.draw_close_up):
            draw(paris.View(1, position, hand=hand, pack=pack), NAMES[:4], waiting, [], say)
    english = replace(position.options, english_2017=True)
    for lead in (0, 1):
        final = ({"park": 100 + lead}, *[{"park": 100}] * 4)
        paris.draw_board(paris.View(None, paris.quiet(5, final=final)), NAMES[:5], [], [], say)
    position = paris.quiet(5, options=english, persons=("benefactor", "fool", "monk"))
    paris.draw_board(paris.View(3, position), NAMES[:5], [0, 1, 2, 3, 4], [], say)


def race_pictures(say):
    cards = list(race_names.EVENT_CARDS)
    turns = cycle(
        [{"phase": phase} for phase in ("take", "detective", "exchange", "travel", "discard")]
        + [{"phase": "travel", "balloon": True}, {"phase": "travel", "legs": 1}]
        + [{"phase": "roll", "roll": Roll(12, 6), "late": True}]
    )
    for index, (card, turn) in enumerate(zip(cards, turns, strict=False)):
        players = [Player((index + seat) % HOME) for seat in range(5)] + [Player(HOME)]
        grey = card in ("storm", "delay")
        position = race.quiet(players=players, arrivals=[5], event_discards=[card] * (not grey), **turn)
        changes = [events.Rolled(0, 6), *[events.GreyCardDrawn(0, card)] * grey]
        # Seven cards are the most that show their reminders; then come all that one hand could ever hold.
        hand = {0: Hand((), tuple(cards[:7])), 1: Hand((), tuple(cards[6:])), 2: race.fullest_hand()}.get(
            index
        )
        race.draw_board(race.View(hand and 0, position, hand or Hand()), NAMES, [0], changes, say)
    for players in (
        [Player(HOME, 70), Player(HOME, 71), *[Player(9, 60)] * 4],
        [Player(HOME, 70), Player(HOME, 70), Player(9, 60)],
        [Player(HOME, 90), Player(HOME, 85), Player(9, 60)],
        [Player(HOME, 70), Player(9, 60)],
        [Player(HOME, 70, gold=2), Player(HOME, 70)],
        [Player(HOME, 70), Player(HOME, 70)],
    ):
        arrivals = [seat for seat, player in enumerate(players) if player.home]
        position = race.quiet(players=players, arrivals=arrivals, phase="over")
        race.draw_board(race.View(None, position, Hand()), NAMES[: len(players)], [], [], say)


def charts(say):
    """Each with its alt text and its replay's heading. An animation is only boards and a chart."""
    turns = [
        iberia_chart.BoardCounts(dict.fromkeys(COLOURS, 3), turn, turn, COLOURS[:turn]) for turn in range(2)
    ]
    iberia_chart._draw(turns, 24, 8, say)
    iberia_chart._alt(turns, say)
    iberia_chart.chapter(iberia_position.View(None, iberia.quiet()), say)

    careers = [paris_chart.Career(0, 0, [0, 70], dict.fromkeys(paris_names.SOURCES, 10))]
    paris_chart._draw(careers, NAMES, say)
    paris_chart._alt(careers, NAMES, say)
    paris_chart.chapter(paris.View(None, paris.quiet(2)), say)

    # Cards are narrowest three abreast, and a day count can have three figures.
    journeys = [race_chart.Journey(gap % 6, gap + 1, [(100, HOME - gap)]) for gap in range(HOME + 1)]
    race_chart._draw(journeys, NAMES, True, say)
    race_chart._alt(journeys, NAMES, say)

    standings.draw_standings(
        "", "", [standings.Line(200, NAMES[0], (2000, 20, 20, 20, 1234), True, True)], say
    )


def only_words(background, collage, say, _=None):
    """It is quicker to lay the sheet's words down beyond its edge. Asking for the marks lays every part."""
    if background not in say.sheets and background._print_words:
        say.sheets.add(background)
        background._print_words(Image.new("RGB", (1, 2000)), say)
    return collage.marks


@pytest.mark.parametrize("code", [pytest.param("en", marks=pytest.mark.long), *codes()[1:]])
def test_every_word_of_every_picture_is_translated_and_whole(code, monkeypatch):
    printed, cut, fit = set(), set(), text.fit

    def noting_cuts(words, *room):
        fitted, size = fit(words, *room)
        cut.update([words] * (fitted != drawable(words)))
        return fitted, size

    monkeypatch.setattr(text, "fit", noting_cuts)
    monkeypatch.setattr(text, "drawable", lambda words: printed.add(words) or drawable(words))
    monkeypatch.setattr(Press, "png", lambda *_: b"")
    monkeypatch.setattr(Background, "png", only_words)
    monkeypatch.setattr(chart_image.ChartImage, "png", lambda *_: b"")
    # These would hide the words that an earlier test has drawn.
    sprite_cache.READY.clear()
    sprite_cache.PACKED.clear()
    say = Noting(code)
    for pictures in (iberia_pictures, paris_pictures, race_pictures, charts):
        pictures(say)
    burgundy.every_word(say, NAMES)

    of_pictures = [each for each in messages() if any(DRAWS.search(path) for path, _ in each.locations)]
    assert len(of_pictures) > 100
    assert {forms(message.id)[0] for message in of_pictures} - say.said == set()
    assert cut == {NAMES[0]}
    assert bool([words for words in printed if re.search("[A-Za-z]{2}", words)]) == (code == "en")


@pytest.mark.parametrize("code", codes()[1:])
def test_the_fonts_have_every_character_that_a_translation_brings(code):
    """Emoji are the English message's own, and no picture has any."""
    catalogue, brought = language(code).catalogue, set()
    for message in filter(lambda message: message.id, messages()):
        english = forms(message.id)
        if message.pluralizable:
            translated = catalogue.ngettext(*english, 1) + catalogue.ngettext(*english, 2)
        else:
            translated = (
                catalogue.pgettext(message.context, *english)
                if message.context
                else catalogue.gettext(*english)
            )
        brought |= set("".join(translated.split())) - set("".join(english))
    assert brought
    assert [character for character in brought if drawable(character) != character] == []
