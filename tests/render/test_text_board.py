"""The board in words has all that the picture has, and nothing that its reader may not know."""

import re
from dataclasses import replace

import pytest

from render import PRESENTERS, reference
from render.menu import Spot
from render.screen import Verb
from render.screens import play, text_board
from render.text.language import Language
from rules import GAMES
from rules.burgundy.components import CASTLE, MINE, RouteSpace
from rules.eighty_days.components import Card
from rules.eighty_days.position import Roll
from rules.iberia.components import COLOURS, EVENT_CARDS
from tests.render.scenes import scene_of
from tests.render.test_conformance import LONGEST_NAMES, Brackets, check_limits, controls, words_of
from tests.render.test_reference import Wordy, outside_the_catalogue, text_of
from tests.rules.conformance.auditing import AUDITED
from tests.rules.conformance.playthroughs import played, varied
from tests.rules.conformance.secrecy import check_secrecy
from tests.rules.iberia.positions import position, seat

pytestmark = pytest.mark.usefixtures("toy")
every_game = pytest.mark.parametrize("key", AUDITED)


def heard(game, state, viewer, events=(), **details):
    return replace(scene_of(game, state, viewer, events, **details), text_only=True)


def samples(key):
    """One step for each kind of move, at the most players."""
    game = AUDITED[key]
    return game, varied([step for one in played(key, game.players[-1]) for step in one.steps], 1)


def all_words(scene):
    return "\n".join(line for section in text_board.topics(scene) for line in section.lines)


def walk(scene):
    """Every page that Look leads to, but for the single cities."""
    seen = [""]
    for argument in seen:
        screen = text_board.look(scene, Spot.parse(argument))
        yield screen
        acts = [c.act for c in controls(screen) if c.act.verb is Verb.LOOK and "/" not in c.act.argument]
        seen += [act.argument for act in acts if act.argument not in seen]


def crowded_iberia():
    game = GAMES["iberia"]
    state = game.setup(5, 1, patients=True, diseases=4, difficulty="heroic")
    while not state.position.turn:
        mover = game.waiting(state)[0]
        game.apply(state, mover, game.moves(state, mover)[0])
    board = state.position
    cities = sorted(board.box.cities, key=len, reverse=True)
    for number, player in enumerate(board.players):
        player.city, player.hand = "madrid", [*cities[number:20:5], *EVENT_CARDS[number::5]]
        player.offered, player.spare = tuple(player.hand[4:]), player.hand[0]
    for number, colour in enumerate(COLOURS):
        board.cubes[colour] = dict.fromkeys(cities[number::4], 1) | dict.fromkeys(cities[number:16:4], 3)
    board.hospitals = dict(zip(COLOURS, ("vigo", "madrid", "cadiz", "girona"), strict=True))
    board.railways, board.tokens = list(board.box.solid[:19]), dict.fromkeys(range(1, 15), 1)
    board.discards = cities[20:]
    return game, state, board.current


@pytest.mark.parametrize("say", [None, Language("ko", Wordy())], ids=["english", "wordy"])
@every_game
def test_the_most_crowded_board_is_paged_and_nothing_is_cut(key, say):
    game, steps = samples(key)
    fullest = max(steps, key=lambda step: len(game.dump(step.before)))
    game, state, viewer = crowded_iberia() if key == "iberia" else (game, fullest.before, fullest.seat)
    scene = heard(game, state, viewer, fullest.events, names=LONGEST_NAMES, plan="*" * 100, say=say)
    check_limits(play.dm(scene))
    sections = text_board.topics(scene)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(text_board, "topics", lambda _: sections)
        pages = list(walk(scene))
    for page in pages:
        check_limits(page)
        assert page.rows[-1][-1].act.verb is Verb.HAND
    told = "\n".join(map(text_of, pages))
    assert all(line in told for section in sections for line in section.lines)


def test_look_has_room_beside_the_fullest_action_phase():
    hand = ("madrid", "burgos", "soria", "leon", "gijon", "new_rails")
    state = position(seat("madrid", *hand, role="agronomist"), seat("madrid"), cubes={"madrid": 1})
    screen = play.hand(heard(GAMES["iberia"], state, 0))
    check_limits(screen)
    assert {"Look", "Undo", "Discards", "Mark a card", "Danger"} <= {c.label for c in controls(screen)}


@every_game
def test_every_pick_is_offered_and_no_meaning_is_left_to_an_emoji(key):
    game, steps = samples(key)
    for step in steps:
        scene = heard(game, step.before, step.seat, step.events)
        top, screen = play.menu_of(scene), play.dm(scene)
        seen = play.menu_of(replace(scene, text_only=False))
        assert [pick.moves for pick in top.picks()] == [pick.moves for pick in seen.picks()]
        check_limits(screen)
        assert screen.picture is None
        assert not re.findall("[🔵🔺🔳🔶🚢🚂🎈🕵]", "".join([text_of(screen), *words_of(top)]))


def test_a_colour_that_only_an_emoji_gave_is_said():
    state = position(seat("madrid", "porto", "vigo", "soria"), cubes={"madrid": 1})
    scene = heard(GAMES["iberia"], state, 0)
    labels = [control.label for control in controls(play.hand(scene))]
    assert {"Toledo (black): 1 action, by carriage", "Treat (red)"} <= set(labels)
    assert "You hold 2 blue (Porto, Vigo) and 1 red (Soria)." in text_board.overview(scene)


@every_game
def test_no_page_depends_on_what_its_reader_may_not_know(key):
    def observed(game, state, viewer):
        return text_board.topics(heard(game, state, viewer))

    game = AUDITED[key]
    for players in (2, 3):
        steps = played(key, players)[0].steps
        # Iberia's hands are open, and its pages are the slowest.
        for step in steps[len(steps) // 2 :][:1] if key == "iberia" else varied(steps, 1)[::2]:
            check_secrecy(game, step.before, players, observed)


@pytest.mark.parametrize("key", list(GAMES))
def test_every_word_comes_from_the_catalogue_and_every_page_has_some(key):
    game, say = GAMES[key], Language("ko", Brackets())
    steps = played(key, game.players[-1])[-1].steps
    for state in (steps[0].before, steps[len(steps) // 2].before, steps[-1].after):
        for viewer in (None, 0):
            scene = heard(game, state, viewer, names="123456", say=say)
            for each in reference.every(text_board.topics(scene)):
                assert each.topic.lines, each.address
                assert not outside_the_catalogue(" ".join([each.topic.title, *each.topic.lines]))


def test_a_city_is_told_with_all_that_the_map_shows_of_it():
    state = position(seat("valencia"), seat("barcelona", role="nurse"), cubes={"barcelona": 2})
    board = state.position
    board.railways, board.hospitals = (
        [("barcelona", "zaragoza"), ("madrid", "zaragoza")],
        {"yellow": "barcelona"},
    )
    board.tokens, board.nurse_region = {10: 2, 15: 1, 1: 1}, 21
    assert text_board.look_for(heard(GAMES["iberia"], state, 0), "barcelona").panels[0] == (
        "**Barcelona** is a yellow port. It has 2 yellow cubes. The Nurse guards it. 3 tokens can protect "
        "it. The yellow hospital is in Barcelona. There now: Ben. It is 2 actions from you. Routes lead to "
        "Girona, Tarragona and Zaragoza. Dashed routes, which take no railway, lead to Palma de Mallorca. "
        "It touches regions 10, 15 and 21. A train from here reaches Zaragoza and Madrid."
    )


#: Each thing that the picture shows: its place in the position, and a value that no new game has there.
SHOWN = {
    "iberia": {
        "outbreaks": 5,
        "rate_space": 1,
        "epidemics_drawn": 2,
        "researched": ["red"],
        "hospitals": {"red": "soria"},
        "railways": [("braga", "porto")],
        "tokens": {3: 1},
        "token_supply": 3,
        "nurse_region": 30,
        "good_season": True,
        "diseases": ("red",),
        "discards": ["soria"],
        "infection_discards": ["soria"],
        "cube_supply": dict.fromkeys(COLOURS, 1),
        "1.city": "soria",
        "1.hand": ["soria"],
    },
    "notredame": {
        "round": 2,
        "messages": {1: "coin"},
        "persons": ("monk", "fool", "mayor"),
        "1.coins": 9,
        "1.cubes": 9,
        "1.rat": 4,
        "1.carriage": 3,
        "1.friend": "park",
        "1.cathedral": 2,
        "1.colours": [0, 1, 0],
        "1.doctor": True,
    },
    "80days": {
        "round": 4,
        "detective": 7,
        "red_chips": {},
        "blue_chips": {},
        "row": [None, Card("ship", 4)],
        "event_discards": ["offer"],
        "roll": Roll(3, 4),
        "balloon": True,
        "1.stop": 4,
        "1.days": 33,
        "1.gold": 5,
        "1.cards": 1,
        "1.events": 2,
    },
    "burgundy": {
        "phase": 2,
        "round": 3,
        "depots": [(MINE,)] * 7,
        "depot_goods": [(1, 1)] * 7,
        "goods_to_come": (1,),
        "1.estate": 4,
        "1.spaces": (None, CASTLE, *[None] * 35),
        "1.storage": (MINE,),
        "1.goods": (),
        "1.sold": (2,),
        "1.route": (RouteSpace(1, "bank"),),
        "1.bonuses": (("mine", 6),),
        "1.knowledge": (3,),
        "1.silver": 9,
        "1.workers": 9,
        "1.points": 9,
        "1.ships": 2,
        "1.dice": (1,),
    },
}


@pytest.mark.parametrize("key", list(GAMES))
def test_whatever_changes_on_the_picture_changes_the_words(key):
    game = GAMES[key]
    state = game.setup(3, 1, **({"danger": False} if key == "iberia" else {}))
    scene = heard(game, state, None)
    before = all_words(scene)
    for place, value in SHOWN[key].items():
        view = game.view(game.copy(state), None)
        player, _, field = place.rpartition(".")
        setattr(view.position.players[int(player)] if player else view.position, field, value)
        assert all_words(replace(scene, view=view)) != before, place


def test_a_game_that_says_nothing_more_is_read_from_its_summary(toy):
    scene = heard(toy, toy.setup(3, 1), 0)
    assert text_board.overview(scene) == PRESENTERS["toy"].summary(scene)
    assert [control.label for control in controls(text_board.look(scene))] == [
        "Overview",
        "Latest moves",
        "My hand",
    ]
