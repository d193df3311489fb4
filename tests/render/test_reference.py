"""`/rules` has everything in the box, and says what the rulebooks do."""

import re
from gettext import NullTranslations
from typing import get_args

import pytest

from render import PRESENTERS, reference
from render.burgundy import names as burgundy_names
from render.eighty_days import names as eighty_names
from render.iberia import names as iberia_names
from render.notredame import names as paris_names
from render.screen import Verb
from render.screens.rules import RulesIndex, how_to_play
from render.text.language import Language, language
from rules import GAMES
from rules.eighty_days import components as eighty
from rules.iberia import components as iberia
from rules.notredame import components as paris
from scripts.catalogue.faults import english_in
from tests.render.test_conformance import Brackets, check_limits, controls

EN = language("en")


class Wordy(NullTranslations):
    """Longer than any real translation."""

    def gettext(self, message):
        return message + "長" * (len(message) // 2)

    def ngettext(self, one, many, count):
        return self.gettext(many)


def shelf(near="", say=EN, **corrections):
    views = {
        key: game.view(game.setup(2, 1, corrections=corrections.get(key)), None)
        for key, game in GAMES.items()
    }
    return RulesIndex(views, say, near)


def text_of(screen):
    return "\n".join([screen.text, *screen.panels])


def outside_the_catalogue(text):
    while "⟦" in text:
        text = re.sub("⟦[^⟦⟧]*⟧", "", text)
    return re.findall("[A-Za-z]{2,}", re.sub("`[^`]*`", "", text))


IN_THE_BOX = {
    "iberia": [
        *(iberia_names.ROLES[role] for role in iberia.ROLES),
        *(iberia_names.CARDS[c] for c in (*iberia.EVENT_CARDS, *iberia.components().cities, iberia.EPIDEMIC)),
        *(iberia_names.HISTORICAL[colour] for colour in iberia.COLOURS),
        *("Carriage", "Train", "Ship", "Railway", "Hospital", "Treat", "Share", "Research", "Purify"),
    ],
    "notredame": [
        *(paris_names.ACTIONS[action] for action in paris.ACTIONS),
        *(paris_names.PERSONS[person] for person in paris.components().rats),
    ],
    "80days": [
        *(eighty_names.ACTIONS[action] for action in eighty.ACTIONS),
        *(eighty_names.EVENT_CARDS[card] for card in get_args(eighty.EventCard)),
        *(eighty_names.KINDS[kind] for kind in get_args(eighty.Kind)),
        *(eighty_names.CITIES[stop] for stop in set(eighty.STOPS)),
    ],
    "burgundy": [
        *map(EN, (*burgundy_names.KINDS.values(), *burgundy_names.BUILDINGS.values())),
        *(f"Knowledge {number}" for number in range(1, 27)),
    ],
}


@pytest.mark.parametrize("key", list(GAMES))
def test_everything_in_the_box_has_an_entry_that_its_name_finds(key):
    entries = [each for each in reference.every(shelf(key).books[0].parts) if each.topic.lines]
    for name in IN_THE_BOX[key]:
        found = reference.best(name.lower(), entries, EN)
        assert [each.topic.title for each in found] == [name] * IN_THE_BOX[key].count(name)


@pytest.mark.parametrize("key", list(GAMES))
def test_every_option_has_an_entry_under_the_name_it_has_in_the_start_command(key):
    entries = [each for each in reference.every(shelf(key).books[:1]) if each.topic.lines]
    for option in GAMES[key].options.__struct_fields__:
        assert [each.topic.key for each in reference.best(option, entries, EN)] == [option]


@pytest.mark.parametrize("say", [EN, Language("ko", Wordy())], ids=["english", "wordy"])
def test_browsing_reaches_every_topic_within_discords_limits(say):
    books = shelf(say=say)
    seen = [""]
    for address in seen:
        screen = books.page(tuple(address.split("/")))
        check_limits(screen)
        assert screen.panels
        assert "{" not in text_of(screen)
        assert all(control.act.verb is Verb.RULES for control in controls(screen))
        seen += [c.act.argument for c in controls(screen) if c.act.argument not in seen]
    assert sorted(seen[1:]) == sorted(each.address for each in reference.every(books.books))


def test_every_word_comes_from_the_catalogue():
    books = shelf(say=Language("ko", Brackets()))
    for each in reference.every(books.books):
        assert not outside_the_catalogue(text_of(books.page(each.path))), each.address


@pytest.mark.parametrize(
    ("near", "typed", "said"),
    [
        ("iberia", "railway", "The team has 20 in all."),
        ("iberia", "cure", "discard 5 city cards"),
        ("iberia", "set up", "With 5 players, each is dealt 2 cards, and the game has 8 event cards."),
        ("iberia", "infection rate", "2, 2, 2, 3, 3, 4, 4"),
        ("iberia", "MALAGA", "**Málaga** is a black port."),
        ("iberia", "doctor", "**Rural Doctor**"),
        ("notredame", "doctor", "rats pass you by"),
        ("iberia", "monk", "2 cubes and 1 prestige."),
        ("", "sceintist", "**Royal Academy Scientist**"),
        ("notredame", "mayor", "of rounds 7 to 9"),
        ("notredame", "benefactor", "for each coin you pay"),
        ("80days", "hand limit", "down to 6 cards"),
        ("iberia", "hand limit", "more than 7 cards"),
        ("80days", "new york", "**New York to London** takes two ships and a train."),
        ("80days", "exchange", "only with 5 or more travelling"),
        ("burgundy", "knowledge 17", "4 points for each Watchtower."),
        ("burgundy", "church", "Take a castle, mine or knowledge"),
        ("burgundy", "tie", "more empty spaces"),
        ("iberia", "Balloon (Around the World in 80 Days, Event cards)", "The deck has 2 of them."),
    ],
)
def test_an_entry_says_what_the_rulebook_does(near, typed, said):
    assert said in text_of(shelf(near).search(typed))


def test_a_stand_in_is_named_as_one_until_it_is_corrected():
    assert "adds 3 rats to the plague. That is a stand-in" in text_of(shelf().search("hostess"))
    assert "two ships. That is a stand-in" in text_of(shelf().search("suez"))
    assert "stand-in" not in text_of(shelf().search("brindisi"))
    fixed = shelf(**{"notredame": {"rats": {"hostess": 1}}, "80days": {"legs": {"suez_bombay": ["train"]}}})
    assert text_of(fixed.search("hostess")).endswith("adds 1 rat to the plague.")
    assert "**Suez to Bombay** takes a train.\n" in text_of(fixed.search("suez"))


def test_a_word_of_the_game_at_hand_is_not_taken_for_a_typo_in_another():
    assert shelf("80days").search("cost").text.startswith("No topic is called")
    assert shelf("80days").search("hostoss").text.startswith("**Hostess**")


def test_a_question_is_answered_with_the_topics_that_speak_of_it():
    screen = shelf("iberia").search("can I lay track on a dashed route?")
    assert "these may help" in screen.text
    assert "Railway (Iberia, Actions)" in [control.label for control in controls(screen)]


@pytest.mark.parametrize("key", list(GAMES))
def test_how_to_play_is_read_in_two_minutes_and_a_newcomer_has_one_line(key):
    assert len(text_of(how_to_play(key, EN)).split()) <= 2 * 240
    assert 0 < len(PRESENTERS[key].aim) <= 120


@pytest.mark.parametrize(
    ("code", "near", "typed", "address"),
    [
        ("ko", "iberia", "치료제", "iberia/actions/research"),
        ("ja", "iberia", "治療薬", "iberia/actions/research"),
        ("ko", "notredame", "동점", "notredame/basics/winning"),
        ("ja", "80days", "サイコロ", "80days/basics/die"),
    ],
)
def test_a_topics_other_names_are_translated_too(code, near, typed, address):
    books = shelf(near, language(code))
    assert books.search(typed) == books.page(tuple(address.split("/")))


@pytest.mark.parametrize(
    ("code", "typed"),
    [("ko", "점선에도 철도를 놓을 수 있나요?"), ("ja", "点線の経路に鉄道を敷設できますか？")],
)
def test_a_question_is_understood_in_korean_and_japanese(code, typed):
    offered = [control.act.argument for control in controls(shelf("iberia", language(code)).search(typed))]
    assert "iberia/actions/railway" in offered[:3]


@pytest.mark.parametrize("code", ["ko", "ja"])
def test_no_page_and_no_suggestion_has_english(code):
    say = language(code)
    books = shelf(say=say)
    for each in reference.every(books.books):
        page = books.page(each.path)
        notes = [getattr(control, "note", "") for control in controls(page)]
        assert not english_in(" ".join([text_of(page), each.label(say), *notes])), each.address
