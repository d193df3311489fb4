"""Presses and commands that arrive in the same instant."""

from contextlib import suppress

import pytest

from render.iberia.phrases import Phrases
from render.notredame.names import ACTIONS
from render.text.language import language
from rules import GAMES
from tests.loopback.harness import ANA, BEN, PEOPLE
from tests.loopback.process import until
from tests.rules.iberia.positions import position, seat

IBERIA = GAMES["iberia"]


def ana_in_madrid():
    return position(seat("madrid", "madrid", role="sailor"), cubes={"madrid": 3})


@pytest.mark.parametrize("second", ["Treat", "Hospital"])
async def test_two_presses_make_one_move_and_the_other_gets_the_present_choices(harness, server, second):
    await harness.begin(ana_in_madrid())
    board = harness.board
    presses = await harness.at_once(server.press(ANA, board, "Treat"), server.press(ANA, board, second))
    assert (harness.steps, harness.position.actions) == (1, 3)
    [answer] = [answer for press in presses for answer in press.answers]
    assert answer.private
    assert "out of date" in answer.text
    assert "3 actions left" in answer.text
    await harness.act(server.press(ANA, answer, "Treat"))
    assert harness.position.actions == 2


async def test_the_board_and_the_dm_pressed_at_once_make_one_move(harness, server):
    await harness.begin(ana_in_madrid())
    board, letter = harness.board, server.dms(ANA)[-1]
    await harness.at_once(server.press(ANA, board, "Treat"), server.press(ANA, letter, "Treat"))
    assert (harness.steps, harness.position.cubes["red"]) == (1, {"madrid": 2})
    assert "3 actions left" in board.text
    assert letter.control("Treat") == board.control("Treat")


async def test_joins_never_overfill_a_table(harness, server):
    await harness.lobby(1)
    presses = await harness.at_once(*(server.press(person, harness.board, "Join") for person in PEOPLE[1:]))
    seats = dict(harness.rows("SELECT number, person_id FROM seats"))
    assert sorted(seats) == [0, 1, 2, 3, 4]
    for person, press in zip(PEOPLE[1:], presses, strict=True):
        seated = int(person["id"]) in seats.values()
        assert (f"<@{person['id']}>" in harness.board.text) == seated
        assert ["is full" in answer.text for answer in press.answers] == ([] if seated else [True])


async def test_two_starts_open_one_table(harness, server):
    starts = await harness.at_once(server.slash(ANA, "iberia start"), server.slash(BEN, "iberia start"))
    assert len(harness.rows("SELECT 1 FROM tables")) == 1
    assert len(server.public()) == 1
    opened, refused = sorted((start.original.text for start in starts), reverse=True)
    assert "Your table is open" in opened
    assert "already has a table" in refused


async def test_opening_picks_made_together_all_land(harness, server):
    def has_just_a_city_to_pick(state):
        players = state.position.players
        return len(IBERIA.waiting(state)) == len(players) and all(p.role != "nurse" for p in players)

    state = next(filter(has_just_a_city_to_pick, (IBERIA.setup(4, seed) for seed in range(100))))
    await harness.begin(state)
    cities = [state.position.city_cards(number)[-1] for number in range(4)]
    words = Phrases(state.position, language("en"))
    picks = zip(PEOPLE[:4], map(words.name, cities), strict=True)
    await harness.at_once(*(server.press(person, server.dms(person)[-1], city) for person, city in picks))
    assert [player.city for player in harness.position.players] == cities
    first = int(PEOPLE[harness.position.current]["id"])
    assert [
        message.pinged
        for message in server.messages.values()
        if "your turn" in message.first_text and message.pinged
    ] == [[first]]


async def test_a_slow_edit_never_overwrites_a_newer_board(harness, server):
    await harness.begin(ana_in_madrid())
    board = harness.board
    slow = server.trap("PATCH", "/webhooks/*", "hold", times=1)
    first = await server.press(ANA, board, "Treat")
    await until(lambda: slow.caught)
    second = await server.slash(ANA, "iberia treat")
    await until(lambda: harness.steps == 2)
    # A second writer, if there were one, gets time to overtake. The right outcome does not depend on it.
    with suppress(TimeoutError):
        await until(lambda: "2 actions left" in board.text, patience=1.5)
    slow.lift()
    await harness.finished(first, second)
    await harness.delivered()
    assert harness.board is board
    assert "2 actions left" in board.text
    assert board.picture == second.original.picture is not None


async def test_five_players_draft_in_the_same_instant(harness, server):
    await harness.begin(GAMES["notredame"].setup(5, 1), "notredame")
    for picks in (1, 2):
        kept = [GAMES["notredame"].view(harness.state, seat).pack[0] for seat in range(5)]
        letters = [server.dms(person)[-1] for person in PEOPLE[:5]]
        await harness.at_once(*map(server.press, PEOPLE, letters, (ACTIONS[card] for card in kept)))
        assert [player.picks for player in harness.position.players] == [picks] * 5
        assert [
            GAMES["notredame"].view(harness.state, seat).hand[picks - 1].action for seat in range(5)
        ] == kept
    assert all("Which card do you play first?" in server.dms(person)[-1].text for person in PEOPLE[:5])
