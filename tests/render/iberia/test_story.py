import re

from render import PRESENTERS
from render.iberia import effects, names, refusals
from render.refusals import SHARED
from rules.iberia.components import EPIDEMIC, EVENT_CARDS, ROLES
from rules.iberia.events import Answered, IberiaEvent
from rules.iberia.moves import Carriage, Decline, EndTurn, Flee, Give, PlaceNurse, Research, Treat
from rules.iberia.objections import Reason
from tests.render.scenes import scene_of
from tests.rules.conformance.playthroughs import played
from tests.rules.iberia.positions import IBERIA, cards, play, position, seat
from tests.rules.iberia.stages import infect


def story(state, events):
    lines = PRESENTERS["iberia"].story(scene_of(IBERIA, state, None), events)
    return [line.replace("\N{NO-BREAK SPACE}", " ") for line in lines]


def test_the_rulebooks_infection_example_is_told_card_by_card():
    state = position(
        seat("gijon"),
        epidemics=3,
        tokens={17: 1},
        cubes={"valladolid": 1, "cuenca": 3, "valencia": 3},
        draws=["porto", "vigo"],
        infections=["toledo", "valladolid", "cuenca"],
    )
    assert story(state, play(state, EndTurn())) == [
        "Ana left 4 actions unused.",
        "Ana drew 🔵 Porto and 🔵 Vigo.",
        "🔳 The infection card is Toledo. A token from region 17 stops a cube in Toledo.",
        "🔺 Valladolid is infected and has 2 cubes.",
        "🔶 The infection card is Cuenca.",
        (
            "💥 **Outbreak 1 of 8:** yellow fever breaks out of Cuenca. "
            "That brings the yellow cubes to 1 in Albacete, 1 in Madrid and 1 in Teruel."
        ),
        (
            "💥 **Outbreak 2 of 8:** yellow fever breaks out of Valencia. That brings the yellow cubes to 2 "
            "in Albacete, 1 in Alicante, 1 in Palma de Mallorca and 1 in Tarragona."
        ),
    ]


def test_a_walk_and_repeated_treatment_are_one_sentence_each():
    state = position(seat("huesca", role="nurse"), cubes={"madrid": 3})
    moves = (
        Carriage("zaragoza"),
        PlaceNurse(8),
        Carriage("madrid"),
        PlaceNurse(12),
        Treat("red"),
        Treat("red"),
    )
    assert story(state, play(state, *moves)) == [
        (
            "Ana went to Madrid by way of Zaragoza. The Nurse guards region 12 (Madrid, Salamanca, "
            "Valladolid). Ana removed 2 red cubes from Madrid."
        )
    ]


def test_an_epidemic_names_its_city_and_what_stopped_its_cubes():
    state = position(seat("gijon"), tokens={34: 2}, draws=[EPIDEMIC, "porto"], bottom=["almeria"])
    assert story(state, play(state, EndTurn()))[2] == (
        "☣️ **Epidemic in Almería!** The infection rate is 2. "
        "2 tokens from region 34 stop 2 cubes in Almería. That brings the black cubes to 1 in Almería."
    )


def test_patients_who_find_no_room_are_accounted_for():
    cubes = {"girona": 3, "barcelona": 3, "andorra_la_vella": 2}
    state, _ = infect("girona", cubes=cubes, hospitals=["girona"], patients=True)
    flight = map(Flee, ("barcelona", "andorra_la_vella", "andorra_la_vella"))
    assert story(state, play(state, *flight))[0] == (
        "A patient fled to Barcelona. 3 patients fled to Andorra la Vella. 3 found no room, and their cubes "
        "went back to the supply. That counts as **outbreak 1 of 8**."
    )


def test_a_pause_before_the_patients_says_that_they_come_next():
    holder = seat("vigo", "good_season")
    state = position(holder, cubes={"teruel": 1}, hospitals=["cuenca"], patients=True, pauses="always")
    play(state, EndTurn())
    prompt = PRESENTERS["iberia"].menu(scene_of(IBERIA, state, None)).prompt
    assert prompt.startswith("The patients are about to move.")


def test_every_kind_of_event_is_told():
    told = set()
    for players in IBERIA.players:
        for step in (step for game in played("iberia", players) for step in game.steps):
            told |= {type(e) for e in step.events if type(e) not in told and story(step.after, [e])}
    assert told >= set(IberiaEvent.__subclasses__())


def test_every_role_event_card_and_refusal_is_explained():
    assert set(effects.ROLES) == set(ROLES)
    assert set(effects.EVENT_CARDS) == set(EVENT_CARDS)
    assert {*refusals.REFUSALS, *SHARED} == set(Reason.__args__)


def test_research_names_its_five_cards():
    hand = cards("blue", 5)
    state = position(seat("vigo", *hand), hospitals=["vigo"])
    (line,) = story(state, play(state, Research(tuple(hand))))
    assert line.endswith("It took 🔵 " + ", ".join(names.CARDS[card] for card in hand) + ".")


def test_a_declined_request_is_told_with_what_was_asked():
    state = position(seat("vigo", "vigo"), seat("vigo"), consent="ask")
    play(state, Give(1))
    assert story(state, play(state, Decline())) == ["Ana asked to give 🔵 Vigo to Ben. Ben declined."]
    assert story(state, [Answered(1, agreed=False)]) == ["Ben declined."]


def test_the_set_up_tells_the_nine_cities_and_each_players_role_and_cards():
    state = IBERIA.setup(4, 1)
    cubes, *players, first = PRESENTERS["iberia"].set_up(scene_of(IBERIA, state, None))
    assert re.findall(r"\d", cubes) == list("333222111")
    assert first.endswith(" goes first.")
    for line, player in zip(players, state.position.players, strict=True):
        assert all(name in line for name in (names.ROLES[player.role], *map(names.CARDS.get, player.hand)))
