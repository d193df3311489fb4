"""Catching up, and notes."""

import pytest

from render import PRESENTERS
from rules import GAMES
from tests.cogs.turns import begin, end_turn
from tests.rules.conformance.playthroughs import at_random
from tests.simulator.pilot import by_controls, path_to


async def test_catching_up_tells_all_since_my_last_move_and_marks_it(room, monkeypatch):
    ana, ben, cho = await begin(room, 3)
    await ana.press(room.board, "Treat")
    for person in (ana, ben):
        await end_turn(person)
    await cho.press(room.board, "Braga")
    presenter, marked = PRESENTERS["iberia"], []
    picture = presenter.picture
    monkeypatch.setattr(presenter, "picture", lambda *given: marked.append(given[2]) or picture(*given))

    for missed in (await ana.slash("game catchup"), await ana.press(room.board, "Catch up")):
        assert (missed.private, bool(missed.picture)) == (True, True)
        assert ["treated" in missed.text, "Ana drew" in missed.text] == [False, True]
        assert ["Ben drew" in missed.text, "Cho went to Braga" in missed.text] == [True, True]
        assert {event.seat for event in marked[-1] if type(event).__name__ == "TurnBegan"} == {1, 2}
    assert "Ana drew" not in (await ben.slash("game catchup")).text
    assert "The log" in (await room.person().slash("game catchup")).content


@pytest.mark.parametrize("key", ["notredame", "80days"])
async def test_catching_up_tells_only_what_my_seat_saw(room, key):
    people, game, policy = await room.begin(3, key), GAMES[key], at_random(3, 1)
    for _ in range(6):
        seat, move = policy(game, room.state)
        await by_controls(
            people[seat], await people[seat].slash("game hand"), path_to(game, room.state, seat, move)
        )
    newcomer = room.person()
    await people[2].slash("game replace", seat=people[2].mention, newcomer=newcomer.member)
    await newcomer.press(room.last("will you take"), "Take the seat")
    # A newcomer has made no move, and so has missed the seat's whole log.
    story = (await newcomer.slash("game log")).content.splitlines()[1:]
    assert story[0] == "**The set-up**"
    assert story[3:]
    assert (await newcomer.slash("game catchup")).content.splitlines()[2:] == story[3:]


@pytest.mark.parametrize("key", list(GAMES))
async def test_the_log_and_the_replay_tell_the_set_up(room, key):
    people = await room.begin(2, key)
    position = room.state.position
    first = people[position.start if key == "notredame" else position.current]
    for command in ("game log", "game replay"):
        assert f"{first.name} goes first." in (await room.person().slash(command)).text


async def test_notes_are_private_stay_text_and_outlive_a_restart(room):
    ana, ben = await begin(room)
    mark = room.mark
    await ana.slash("game notes", add="**save** Soria")
    notes = await ana.slash("game notes", add="@everyone")
    assert room.requests(path="/channels/*", since=mark) == []
    await room.restart()
    await ana.press(notes, "Edit")
    assert "**save** Soria\n@everyone" in str(room.requests(path="*/callback")[-1].json).replace("\\n", "\n")
    await ana.fill_in({"notes": "**save** Soria\nfor @everyone"})
    for answer in (await ana.slash("game notes"), await ana.slash("game catchup")):
        assert answer.private
        assert "\\*\\*save\\*\\* Soria\nfor @\u200beveryone" in answer.text
    assert "no notes" in (await ben.slash("game notes")).content
    assert "not playing" in (await room.person().slash("game notes", add="x")).content


async def test_notes_past_their_limit_are_refused_and_the_old_ones_kept(room):
    ana, _ = await begin(room)
    await ana.slash("game notes", add="*" * 995)
    assert "would be 1001 characters" in (await ana.slash("game notes", add="12345")).content
    assert (await ana.slash("game catchup")).text.count("\\*") == 995


async def test_a_newcomer_to_a_game_is_told_its_aim_in_their_first_turn_only(room):
    people = ana, ben = await begin(room)
    assert "🎯" in room.board.text
    await end_turn(ana)
    assert "🎯" in room.board.text
    await end_turn(ben)
    assert "🎯" not in room.board.text
    room.channel = room.guild.create_text_channel("again")
    await begin(room, people)
    assert "🎯" not in room.board.text


async def test_notes_can_be_written_after_the_game_has_ended(room):
    ana, ben = await begin(room)
    await ana.press(await ana.slash("game notes"), "Edit")
    for person in (ben, ana):
        form = ana.form
        await person.press(await person.slash("game abandon"), "Abandon")
        ana.form = form
    assert "next time, purify" in (await ana.fill_in({"notes": "next time, purify"})).text
    assert "purify\nand early" in (await ana.slash("game notes", add="and early")).text


async def test_typed_text_that_is_refused_is_given_back_as_text(room):
    ana, _ = await begin(room)
    await ana.press(await ana.press(room.board, "Try it"), "Plan")
    moderator = room.person(moderator=True)
    await moderator.press(await moderator.slash("game abandon"), "Abandon")
    answer = await ana.fill_in({"plan": "to *Vigo*"})
    assert answer.text.endswith("**This was not saved:**\nto \\*Vigo\\*")
