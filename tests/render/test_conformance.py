"""What holds for the screens of every game, along the games that the rules' suite plays."""

import re
from dataclasses import replace
from gettext import NullTranslations
from io import BytesIO
from itertools import cycle

import pytest
from PIL import Image

import render
from cogs.api import custom_id
from render import PRESENTERS
from render.menu import Menu, Spot
from render.presenter import Presenter
from render.screen import Select, Verb
from render.screens import play
from render.text.language import Language, languages
from render.text.markup import length
from rules import GAMES
from scripts.catalogue.faults import english_in, in_latin_script
from scripts.catalogue.template import messages
from tests.render.scenes import scene_of
from tests.rules.conformance.auditing import AUDITED
from tests.rules.conformance.playthroughs import played, varied
from tests.rules.conformance.secrecy import check_secrecy
from tests.simulator.pilot import path_to

pytestmark = pytest.mark.usefixtures("toy")
every_game = pytest.mark.parametrize("key", AUDITED)
#: As long as Discord allows, and all of characters that are escaped.
LONGEST_NAMES = [f"{seat}" + "*" * 31 for seat in range(6)]


def samples(key, each=2):
    """A few steps for each kind of move, at the fewest and the most players."""
    game = AUDITED[key]
    for players in (game.players[0], game.players[-1]):
        steps = [step for one in played(key, players) for step in one.steps]
        yield from ((game, players, step) for step in varied(steps, each))


def in_turn(cases):
    """Each case with a language, by turns: all of them in every language would take three times as long."""
    return zip(cases, cycle(languages().values()))


def controls(screen):
    return [part for row in screen.rows for part in (row.options if isinstance(row, Select) else row)]


def walk(scene):
    """Every screen that the seat can press its way to."""
    seen, spots = {Spot()}, [Spot()]
    for spot in spots:
        screen = play.hand(scene, spot)
        yield spot, screen
        opened = {Spot.parse(c.act.argument) for c in controls(screen) if c.act.verb is Verb.OPEN}
        spots += opened - seen
        seen |= opened


def observed(game, state, seat):
    scene = scene_of(game, state, seat)
    return (play.board if seat is None else play.dm)(scene), play.menu_of(scene)


def test_every_game_has_a_presenter():
    assert PRESENTERS.keys() == GAMES.keys()


@every_game
def test_every_difficulty_has_a_label(key):
    assert PRESENTERS[key].difficulty_labels.keys() == GAMES[key].difficulties.keys()


@every_game
def test_the_seats_are_counted_from_a_view_by_the_presenter_and_by_default(key):
    game, presenter = GAMES[key], PRESENTERS[key]
    for players in game.players:
        view = game.view(game.setup(players, 0), None)
        assert presenter.seats(view) == Presenter.seats(presenter, view) == players


@every_game
def test_every_legal_move_is_in_the_menu_and_every_pick_is_legal(key):
    for game, _, step in samples(key):
        picks = list(play.menu_of(scene_of(game, step.before, step.seat)).picks())
        for pick in picks:
            state = game.copy(step.before)
            for move in pick.moves:
                game.apply(state, step.seat, move)
        direct = {pick.moves[0] for pick in picks if len(pick.moves) == 1}
        for move in set(game.moves(step.before, step.seat)) - direct:
            assert path_to(game, step.before, step.seat, move)


@every_game
def test_every_pick_can_be_pressed_within_discords_limits_and_every_menu_has_a_way_back(key):
    for (game, _, step), say in in_turn(list(samples(key, each=1))[::2]):
        scene = scene_of(
            game, step.before, step.seat, step.events, names=LONGEST_NAMES, plan="*" * 100, say=say
        )
        top = play.menu_of(scene)
        pressed = set()
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(play, "menu_of", lambda _, top=top: top)
            screens = list(walk(scene))
        for spot, screen in screens:
            check_limits(screen)
            pressed |= {c.act.argument for c in controls(screen) if c.act.verb is Verb.MOVE}
            assert not spot.path or screen.rows[-1][-1].label == say("Back")
        assert pressed == {pick.digest for pick in top.picks()}


def check_limits(screen):
    assert length(screen.text) <= 2000
    assert sum(map(length, screen.panels)) <= 6000
    assert not any(panel.endswith("…") for panel in screen.panels), "A panel was cut."
    assert len(screen.rows) <= 5
    assert all(0 < len(r.options) <= 25 if isinstance(r, Select) else 0 < len(r) <= 5 for r in screen.rows)
    for row in screen.rows:
        labels = [control.label for control in (row.options if isinstance(row, Select) else row)]
        assert all(0 < length(label) <= (100 if isinstance(row, Select) else 80) for label in labels), labels
    ids = [custom_id.encode(10**8, control.act) for control in controls(screen)]
    assert len(set(ids)) == len(ids)
    assert all(len(text) <= 100 and custom_id.decode(text, []) for text in ids)


@every_game
def test_a_story_of_any_length_is_told_in_full(key):
    game = AUDITED[key]
    steps = max((one.steps for one in played(key, game.players[-1])), key=len)
    for count, say in in_turn((*range(1, len(steps), 9), len(steps))):
        events = [event for step in steps[:count] for event in step.events]
        scene = scene_of(
            game, steps[count - 1].after, None, events, names=LONGEST_NAMES, plan="*" * 100, say=say
        )
        check_limits(play.board(scene))
        check_limits(screen := play.watching(scene))
        told = "\n".join([screen.text, *screen.panels, screen.overflow])
        # Apart from the assert, since pytest takes minutes to compare texts this long.
        whole = "\n".join(PRESENTERS[key].story(scene, scene.recap)) in told
        assert whole


@every_game
def test_no_screen_depends_on_what_its_viewer_may_not_know(key):
    for game, players, step in samples(key, each=1):
        check_secrecy(game, step.before, players, observed)


def test_a_leak_into_a_screen_is_caught(toy):
    def leaky(game, state, seat):
        return play.board(replace(scene_of(game, state, None), view=game.view(state, 0)))

    with pytest.raises(AssertionError, match="observed leaks"):
        check_secrecy(toy, toy.setup(3, 1), 3, leaky)


class Brackets(NullTranslations):
    def __init__(self):
        super().__init__()
        self.asked = set()

    def gettext(self, message):
        self.asked.add(message)
        return f"⟦{message}⟧"

    def ngettext(self, one, many, count):
        return self.gettext(one)

    def pgettext(self, context, message):
        """A list stays open, so that its items are seen."""
        return " ".join(re.findall(r"\{\w+\}", message)) if context == "list" else f"⟦{message}⟧"


def words_of(menu):
    yield menu.prompt
    for entry in menu.entries:
        yield from (entry.label, entry.note, getattr(entry, "reason", ""))
        if isinstance(entry, Menu):
            yield from words_of(entry)


def every_word(say, cases):
    for game, _, step in cases:
        for viewer in (None, step.seat):
            scene = scene_of(game, step.after, viewer, step.events, names="123456", say=say)
            screen = play.board(scene)
            labels = [control.label for control in controls(screen)]
            yield "\n".join(
                [screen.text, *screen.panels, screen.picture.alt, *labels, *words_of(play.menu_of(scene))]
            )


@pytest.mark.parametrize("key", list(GAMES))
def test_every_word_comes_from_the_catalogue(key):
    catalogue = Brackets()
    for text in every_word(Language("ko", catalogue), samples(key)):
        bare, found = text, 1
        while found:
            # A label that was cut short has lost its closing bracket.
            bare, found = re.subn(r"(?m)⟦[^⟦⟧\n]*(?=…$)|⟦[^⟦⟧]*⟧", "", bare)
        assert not re.findall("[A-Za-z]+", re.sub(r"\b[A-E]\d?\b", "", bare))
    assert not [message for message in catalogue.asked if message not in messages()]


@pytest.mark.parametrize("key", list(GAMES))
def test_no_english_is_left_and_no_particle_is_in_doubt(key):
    """Brackets cannot show this: English may come as a value, inside a translated sentence."""
    foreign = [say for code, say in languages().items() if not in_latin_script(code)]
    for start, say in enumerate(foreign):
        for text in every_word(say, list(samples(key, each=1))[start :: len(foreign)]):
            assert not english_in(re.sub(r"https://\S+", "", text)), text
            assert not re.search(r"이\(가\)|은\(는\)|을\(를\)|과\(와\)|\(으\)로", text), text


@pytest.mark.parametrize("key", list(GAMES))
def test_the_public_call_draws_a_view(key):
    game = GAMES[key]
    picture = render.board(key, game.view(game.setup(game.players[-1], 1), None))
    assert len(picture) <= 250 * 1024
    assert Image.open(BytesIO(picture)).width >= 1100


def test_the_public_call_names_an_unknown_game():
    with pytest.raises(ValueError, match="no game 'chess'"):
        render.board("chess", None)
