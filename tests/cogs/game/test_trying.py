"""Try it, suggestions and a computer's suggestion, through the real bot."""

from random import Random

import pytest

from render.text.language import language
from rules import GAMES
from rules.iberia.components import EPIDEMIC
from scripts.catalogue.faults import english_in
from tests.cogs.turns import end_turn
from tests.rules.conformance.secrecy import scrambled
from tests.rules.eighty_days import positions as race
from tests.rules.iberia.positions import position, seat
from tests.simulator.locales import Locales


def sure_outbreak(**options):
    """Zaragoza is on top of the infection deck and has three cubes, so it is sure to break out."""
    state = position(
        seat("madrid", "soria", role="sailor"),
        seat("lisboa", "porto"),
        seat("vigo"),
        cubes={"zaragoza": 3, "madrid": 1},
        infections=["zaragoza"],
        **options,
    )
    rest = tuple(sorted(state.infection_deck[1:]))
    state.position.layers = [("zaragoza",), rest]
    return state


async def tried(person, message, *labels):
    page = await person.press(message, "Try it")
    for label in labels:
        page = await person.press(page, label)
    return page


async def test_a_turn_is_tried_suggested_and_played_as_one_undo_step(room):
    ana, ben, _ = await room.start_at(sure_outbreak())
    before, mark = room.state, room.mark
    page = await tried(ben, room.board, "Zaragoza")
    assert page.private
    assert "Outbreak: 100%." in page.content
    await room.restart()
    page = await ben.press(await ben.press(page, "Remove 3"), "End turn")
    assert "Outbreak: 100% → " in page.content
    assert "what comes next is hidden" in page.text
    assert "Play it" not in page.labels
    assert (room.state, room.requests(path="/channels/*", since=mark)) == (before, [])

    await ben.press(page, "Suggest")
    await room.restart()
    line = "💡 Ben suggests: go to Zaragoza, treat yellow ×3, end the turn. Outbreak: 100% → "
    assert line in room.board.content
    assert line in ana.dm.content
    assert room.pings(ana, mark) == []
    assert "Only Ana" in (await ben.press(room.board, "Play it")).content

    play_it = ana.dm.control("Play it")
    await ana.use(ana.dm, play_it)
    assert (room.state.position.cubes_in("zaragoza"), room.state.position.current) == ({}, 0)
    assert "suggests" not in room.board.content
    assert "has been played" in (await ana.use(ana.dm, play_it)).content
    await ana.press(ana.turn, "Undo")
    assert room.state == before
    assert line in room.board.content
    await end_turn(ana)
    assert "suggests" not in room.board.content
    assert room.query("SELECT suggestions FROM tables") == [(None,)]


async def test_a_suggestion_follows_the_mover_and_names_the_step_that_has_become_illegal(room):
    ana, ben, cho = await room.start_at(sure_outbreak(danger=False))
    answer = await ben.press(await tried(ben, ben.dm, "Treat", "Zaragoza"), "Suggest")
    assert "is on the board.\n💡 Ben suggests: treat red, go to Zaragoza." in answer.content
    assert "Withdraw" in (await ben.press(answer, "See it")).labels
    await cho.press(await tried(cho, cho.dm, "Toledo", "Railway to Madrid", "Undo", "Ciudad Real"), "Suggest")
    assert "Outbreak" not in room.board.content
    await ana.press(room.board, "Treat")
    assert "**1** Ben suggests: go to Zaragoza." in room.board.content
    second = room.board.control("Play 2")
    await ana.press(room.board, "Zaragoza")
    assert "Ben suggests" not in room.board.content
    assert "“go to Toledo” is no longer possible." in room.board.content
    assert "Play it" not in room.board.labels
    before = room.state
    assert "step 1, “go to Toledo”, is no longer possible" in (await ana.use(room.board, second)).content
    assert room.state == before
    await cho.press(await cho.press(room.board, "See it"), "Withdraw")
    assert "suggests" not in room.board.content


async def test_the_latest_three_are_shown_and_leave_with_their_authors(room):
    seats = [seat("madrid", role="sailor"), *(seat(city) for city in ("vigo", "leon", "cadiz", "porto"))]
    ana, *others = await room.start_at(position(*seats, danger=False))
    for person, city in zip(others, ("Toledo", "Cuenca", "Zaragoza", "Salamanca"), strict=True):
        await person.press(await tried(person, room.board, city), "Suggest")
    assert [line[8:11] for line in ana.dm.content.splitlines() if "💡" in line] == ["Cho", "Dee", "Eli"]
    seen = await ana.press(await ana.press(ana.dm, "See them"), "The suggestion of Ben")
    own = await ana.press(await ana.press(seen, "Try it from here"), "Ciudad Real")
    assert "go to Toledo, go to Ciudad Real" in own.content
    await others[3].press(await others[3].slash("settings forget"), "Delete my data")
    assert "Salamanca" not in room.board.content
    assert room.query("SELECT tried FROM seats WHERE number = 4") == [(None,)]
    await ana.press(own, "Play it")
    assert room.state.position.players[0].city == "ciudad_real"


async def test_ones_next_turn_is_tried_ahead_and_waits_to_be_played(room):
    ana, ben, _ = await room.start_at(sure_outbreak(danger=False))
    page = await tried(ben, ben.dm, "Try my own turn")
    first = page.control("Coimbra")
    page = await ben.use(page, first)
    assert "your next turn" in page.content
    assert not {"Play it", "Suggest", "Leave it ready"} & set(page.labels)
    assert "out of date" in (await ben.use(page, first)).content
    await end_turn(ana)
    await ben.press(await ben.press(ben.dm, "Try it"), "Play it")
    assert (room.state.position.players[1].city, room.state.position.actions) == ("coimbra", 3)


async def test_the_scientists_look_ends_a_try_and_her_cards_stay_hers(room):
    state = position(seat("madrid", role="scientist"), draws=["teruel", "huesca", "girona"], danger=False)
    ana, ben = await room.start_at(state)
    page = await tried(ana, room.board, "Look at the next")
    assert "what comes next is hidden" in page.text
    await ana.press(page, "Play it")
    page = await tried(ben, room.board)
    assert "your next turn" in page.content
    assert "Teruel" not in page.text
    page = await tried(ana, room.board, "Teruel → Huesca")
    assert ("Play it" in page.labels, "Suggest" in page.labels) == (True, False)


async def test_a_computers_suggestion_has_the_same_form_with_a_reason_and_costs_the_rating(room):
    ana, ben, _ = await room.start_at(sure_outbreak())
    await ben.press(await tried(ben, room.board, "Ask a computer"), "Suggest")
    (line,) = (line for line in room.board.content.splitlines() if "💡" in line)
    assert line.startswith("💡 A computer suggests: go to Zaragoza, treat yellow")
    assert "Heading to Zaragoza to treat yellow fever. Outbreak: 100% → " in line
    assert line.endswith("Following it is not rated.")
    await ana.press(room.board, "Zaragoza")
    assert room.query("SELECT number FROM seats WHERE assisted") == [(0,)]
    await ana.slash("game options", hints=False)
    assert "Ask a computer" not in (await tried(ana, room.board)).labels


def on_the_road():
    seats = race.seat("london", "s4 t3 submarine"), race.seat("london", "s5 t2")
    return race.position(*seats, players=2, row="t4 s6 t5")


@pytest.mark.parametrize("teaching", [False, True])
async def test_a_rival_is_advised_only_at_a_teaching_table_and_from_what_is_public(room, teaching):
    ana, ben = await room.begin(2, "80days", state=on_the_road(), teaching=teaching, hints=True)
    assert "Suggest" not in (await tried(ana, room.board, "🚂4 and")).labels
    page = await tried(ben, room.board)
    assert ("Try the turn of Ana" in page.labels) == teaching
    assert room.query("SELECT rated FROM tables") == [(not teaching,)]
    if teaching:
        page = await ben.press(page, "Try the turn of Ana")
        assert "Ask a computer" not in page.labels
        page = await ben.press(page, "🚂4 and")
        assert page.labels == ["Suggest", "Undo", "My hand"]
        assert "Your cards" not in page.text
        assert "You hold" not in page.alt
        await ben.press(page, "Suggest")
        await ana.press(room.board, "Play it")
        assert room.state.position.players[0].gold == 2


async def test_a_game_that_declares_nothing_can_be_tried_and_no_die_is_shown(toy, room):
    ana, ben = await room.begin(2, "toy")
    for person, hand in zip((ana, ben), room.state.hands, strict=True):
        await person.press(await tried(person, room.board, hand[0]), "Play it")
    assert "no turn to try" in (await tried(ben, room.board)).content
    page = await tried(ana, room.board, "Roll")
    assert "what comes next is hidden" in page.text
    assert f"Totals: {tuple(room.state.totals)}" in page.text


@pytest.mark.parametrize("code", ["ko", "ja"])
async def test_it_all_works_by_ear_in_another_language_with_closed_dms(room, monkeypatch, code):
    say, people = language(code), [room.person(name) for name in "123"]
    for person in people:
        person.close_dms()
    await room.begin(people, state=sure_outbreak())
    Locales(monkeypatch, code)
    room.query("UPDATE people SET text_only = 1")
    page = await people[1].press(room.board, "Try it")
    page = await people[1].use(page, next(c for c in page.controls if say("Zaragoza") in c.label))
    assert not page.picture
    assert say("{name} went to {city}.", name="1", city=say("Zaragoza")) in page.text
    looked = await people[1].press(await people[1].press(page, say("Look")), say("Latest moves"))
    assert say("{name} went to {city}.", name="1", city=say("Zaragoza")) in looked.text
    await people[1].press(await people[1].press(looked, say("Back")), say("Suggest"))
    hand = await people[0].press(room.board, "My hand")
    assert say("go to {city}", city=say("Zaragoza")) in hand.content
    seen = await people[0].press(hand, say("See it"))
    assert not english_in(seen.text + page.text + "".join(seen.labels + page.labels))
    looked = await people[0].press(await people[0].press(seen, say("Look")), say("Latest moves"))
    assert say("{name} went to {city}.", name="1", city=say("Zaragoza")) in looked.text
    await people[0].press(await people[0].press(looked, say("Back")), say("Play it"))
    assert room.state.position.players[0].city == "zaragoza"


async def test_a_stored_try_that_cannot_be_read_costs_the_game_nothing(room):
    ana, _, _ = await room.start_at(sure_outbreak(danger=False))
    room.query("UPDATE seats SET tried = x'c1', ready = x'91'")
    room.query("UPDATE tables SET suggestions = x'00'")
    await ana.press(await tried(ana, room.board, "Treat"), "Play it")
    assert room.state.position.actions == 3


@pytest.mark.parametrize("key", GAMES)
async def test_no_screen_of_a_try_depends_on_what_its_player_may_not_know(room, key):
    game, people = GAMES[key], await room.begin(2, key, teaching=True)
    real, judged = room.state, 0
    for number, person in enumerate(people):
        page = await person.press(room.board, "Try it")
        for _ in range(3):
            if moves := [control for control in page.controls if ":trymove:" in control.id]:
                page, judged = await person.use(page, moves[0]), judged + 1
        seen = []
        for state in (scrambled(game, real, number, Random(0)), real):
            room.query("UPDATE tables SET state = ?", game.dump(state))
            page = await person.press(room.board, "Try it")
            seen.append((page.text, page.controls, page.picture and page.alt))
        assert seen[0] == seen[1]
    assert judged


async def test_a_hint_for_ones_next_turn_costs_the_rating_even_after_an_answer_out_of_turn(room):
    seats = seat("madrid", "madrid", role="sailor"), seat("madrid")
    ana, ben = await room.start_at(position(*seats, cubes={"zaragoza": 3}, danger=False, consent="ask"))
    await tried(ben, room.board, "Try my own turn", "Ask a computer")
    await ana.slash("iberia share", player="ben")
    await ben.press(room.board, "Agree")
    await end_turn(ana)
    await ben.press(await tried(ben, room.board), "Play it")
    assert room.query("SELECT number FROM seats WHERE assisted") == [(1,)]


async def test_where_several_are_to_move_a_suggestion_says_for_whom(room):
    ana, ben = await room.begin(2, seats=2)
    page = await tried(ben, room.board, "Try the turn of Ana")
    await ben.press(await ben.use(page, city := page.controls[0]), "Suggest")
    assert f"💡 For Ana (1): Ben (3) suggests: start in {city.label}." in room.board.content
    assert "trying the turn of Ana (1)" in (await tried(ana, room.board)).content


async def test_a_computer_pings_each_person_whose_event_card_would_serve(room):
    later = seat("soria", "new_rails"), seat("jaen", "science_triumph")
    seats = seat("leon", "overseas_migration"), seat("vigo"), *later
    state = position(*seats, current=1, actions=0, draws=[EPIDEMIC], bottom=["cadiz"], outbreaks=7)
    people = await room.begin(3, state=state, computers=1)
    assert GAMES["iberia"].waiting(room.state) == [0, 3]
    assert [len(room.pings(person)) for person in people] == [1, 0, 1]
