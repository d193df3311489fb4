"""What goes wrong in other game hosts, and the right result here. Races are in tests/loopback."""

from datetime import timedelta

import pytest

from rules.iberia import actions
from rules.iberia.components import EPIDEMIC
from tests.cogs.turns import MINUTE, begin
from tests.rules.iberia.positions import IBERIA, position, seat


def madrid(**more):
    return position(
        seat("madrid", "soria", role="sailor"), seat("lisboa", "porto"), **{"cubes": {"madrid": 3}} | more
    )


async def end_turn(person, message):
    await person.press(await person.press(message, "End turn"), "Yes")


@pytest.mark.parametrize("second", ["Treat", "Toledo"])
async def test_a_second_press_on_the_same_controls_gets_the_present_choices(room, second):
    ana, _ = await room.start_at(madrid())
    board = room.board
    first, then = board.control("Treat"), board.control(second)
    await ana.use(board, first)
    answer = await ana.use(board, then)
    assert (room.state.position.actions, room.state.position.cubes_in("madrid")) == (3, {"red": 2})
    assert answer.private
    assert "out of date" in answer.content
    await ana.press(answer, second)
    assert room.state.position.actions == 2


async def test_a_repeated_undo_takes_back_one_move(room):
    ana, _ = await room.start_at(madrid())
    await ana.press(room.board, "Treat")
    await ana.press(room.board, "Treat")
    undo = room.board.control("Undo")
    await ana.use(room.board, undo)
    assert "out of date" in (await ana.use(room.board, undo)).content
    assert room.state.position.actions == 3


async def test_controls_sent_before_a_restart_work_after_it(room):
    ana, _ = await room.start_at(madrid())
    await ana.press(room.board, "End turn")
    messages = len(room.messages())
    await room.restart()
    assert len(room.messages()) == messages
    await ana.press(room.board, "Back")
    await ana.press(room.board, "Spend Soria to purify region 12")
    assert room.state.position.tokens == {12: 2}


async def test_a_restart_inside_an_event_card_keeps_its_step(room):
    ana, ben = await room.start_at(position(seat("madrid"), seat("lisboa", "new_rails")))
    panel = await ben.press(await ben.press(room.board, "Event"), "New Rails")
    await ben.press(panel, "Braga – Vigo")
    await room.restart()
    panel = await ben.slash("game hand")
    assert "Where does the next railway go?" in panel.text
    await ben.press(panel, "Braga – Porto")
    assert room.state.position.railways == [("braga", "vigo"), ("braga", "porto")]
    assert f"{ana.mention}, it is your turn" in room.board.content


async def test_a_control_that_this_version_never_wrote_gets_an_answer(room):
    ana, _ = await room.start_at(madrid())
    for foreign, words in (
        ("9:new:format", "don't recognise"),
        ("1:999::hand:", "no longer have that table"),
    ):
        rows = [{"type": 1, "components": [{"type": 2, "style": 1, "label": "Old", "custom_id": foreign}]}]
        answer = await ana.use(room.board, room.board.control("Treat")._replace(id=foreign, rows=rows))
        assert answer.private
        assert words in answer.content


@pytest.mark.parametrize("code", [50007, 50278])
async def test_a_player_with_dms_closed_is_told_once_and_not_tried_again_and_again(room, code):
    people = ana, ben = room.person(), room.person()
    ben.close_dms(code)
    await room.begin(people, state=madrid())
    await end_turn(ana, room.board)
    await end_turn(ben, await ben.press(room.board, "My hand"))
    (notice,) = (message for message in room.messages() if "can't send you DMs" in message.content)
    assert ben.mention in notice.content
    assert "Porto" in (await ben.press(notice, "My hand")).text
    assert len(room.requests("POST", f"/channels/{ben.user.dm_channel.id}/messages")) == 1

    room.mend()
    await room.wait(timedelta(days=3))
    await end_turn(ana, room.board)
    assert "it is your turn" in ben.dm.content


async def test_the_longest_turn_is_told_whole(room):
    chain = ["cadiz", "gibraltar", "sevilla"]
    state = position(
        *(seat(city, city) for city in ("porto", "vigo", "braga", "lisboa", "evora")),
        cubes=dict.fromkeys(chain, 3),
        draws=[EPIDEMIC, EPIDEMIC],
        bottom=["cadiz", "madrid"],
        difficulty="heroic",
    )
    people = [room.person(f"{n}" + "_*" * 15) for n in range(5)]
    await room.begin(people, state=state)
    for person in people:
        await person.press(await person.press(room.board, "Try it"), "Plan")
        await person.fill_in({"plan": "*" * 100})
    await end_turn(people[0], room.board)
    for message in (room.board, people[1].dm):
        assert message.text.count("**Epidemic in") == 2
        assert message.text.count("**Outbreak") == room.state.position.outbreaks > len(chain)


async def test_a_story_too_long_for_any_message_comes_as_a_file(room):
    ana, _ = await room.start_at(position(seat("madrid", "new_rails"), seat("lisboa")))
    panel = await ana.slash("game hand")
    await ana.press(await ana.press(panel, "Mark a card"), "Let the team")
    events = room.query("SELECT events FROM steps")[0][0]
    room.query("UPDATE steps SET events = ?", IBERIA.event_codec.dump(IBERIA.event_codec.load(events) * 200))
    await ana.slash("settings board", style="text")
    await ana.press(ana.dm, "Toledo")
    assert ana.dm.file("what-happened.txt").decode().count("lets the team play") == 200
    assert ana.dm.content.endswith("Ana went to Toledo.")


async def test_more_than_25_cities_can_all_be_reached(room):
    ana, _ = await room.start_at(position(seat("lisboa", role="sailor")))
    assert len(await ana.suggestions("iberia move", "city", "")) == 25
    assert len([control for control in room.board.controls if ", by " in control.label]) == 47
    await ana.press(room.board, "Madrid")
    assert room.state.position.players[0].city == "madrid"


async def test_four_actions_bring_one_ping_and_two_requests_each(room):
    ana, ben = await room.start_at(madrid())
    board = room.board
    for label in ("Treat", "Treat", "Treat", "Toledo"):
        mark = room.mark
        await ana.press(room.board, label)
        assert [request.method for request in room.requests(since=mark)] == ["POST", "PATCH"]
    assert room.board.id == board.id
    assert (len(room.pings(ana)), len(room.pings(ben))) == (1, 0)
    await ana.press(board, "End turn")
    assert (len(room.pings(ana)), len(room.pings(ben))) == (1, 1)


@pytest.mark.parametrize(("status", "code"), [(400, 50083), (429, 30046), (404, 10008)])
async def test_a_board_that_cannot_be_edited_is_posted_again_silently(room, status, code):
    """50083 is an archived thread, which the new post reopens."""
    ana, _ = await room.start_at(madrid())
    old = room.board
    room.fail("PATCH", f"/channels/{room.channel.id}/messages/{old.id}", status, code, times=None)
    await ana.press(ana.dm, "Treat")
    assert room.board.id != old.id
    assert room.board.silent
    await ana.press(room.board, "Treat")
    assert room.state.position.actions == 2


async def test_a_failed_send_neither_loses_the_move_nor_the_ping_and_backs_off(room):
    ana, ben = await room.start_at(madrid())
    ben.close_dms()
    room.fail("POST", f"/channels/{room.channel.id}/messages", 503, times=None)
    mark = room.mark
    await end_turn(ana, ana.dm)
    assert room.state.position.current == 1
    await room.wait(timedelta(hours=5))
    assert 4 < len({id(r) for r in room.requests("POST", f"/channels/{room.channel.id}/messages", mark)}) < 20

    room.mend()
    mark = room.mark
    await room.wait(timedelta(hours=6))
    assert f"{ben.mention}, it is your turn" in room.board.content
    assert len(room.pings(ben, mark)) == 1


async def test_a_rules_fix_during_a_game_leaves_it_playable(room, monkeypatch):
    ana, _ = await room.start_at(madrid())
    await ana.slash("iberia purify", region="12", card="Soria")
    monkeypatch.setattr(actions, "TOKENS_PURIFIED", 1)
    monkeypatch.setattr(IBERIA, "revision", IBERIA.revision + 1)
    await room.restart()
    await ana.press(room.board, "Treat")
    assert room.state.position.tokens == {12: 2}
    assert room.query("SELECT revision FROM steps") == [(IBERIA.revision - 1,), (IBERIA.revision,)]


async def test_a_fault_in_a_move_changes_nothing_and_gives_a_reference(room, monkeypatch, logged_errors):
    ana, _ = await room.start_at(madrid())
    with monkeypatch.context() as patch:
        patch.setattr(actions.pieces, "remove_cube", None)
        answer = await ana.press(room.board, "Treat")
    assert answer.private
    assert answer.content.removesuffix(".").split()[-1] in logged_errors.pop()
    assert room.state.position.actions == 4
    await ana.press(room.board, "Treat")
    assert room.state.position.actions == 3


async def test_a_press_that_could_not_be_acknowledged_does_nothing(room):
    ana, _ = await room.start_at(madrid())
    room.fail("POST", "/interactions/*", 404, 10062)
    with pytest.raises(AssertionError, match="never acknowledged"):
        await ana.press(room.board, "Treat")
    assert room.state.position.actions == 4


async def test_names_and_plans_stay_text(room):
    people = [room.person("@everyone **Al** <@1>"), room.person("'); DROP TABLE seats;--")]
    await room.begin(people, state=madrid())
    await people[1].press(await people[1].press(room.board, "Try it"), "Plan")
    await people[1].fill_in({"plan": "[win](https://x.example)\n# @here"})
    for live in ("@everyone", "@here", "**Al**", "<@1>", "[win](", "://x", "\n#"):
        assert live not in room.board.text
    assert "DROP TABLE seats" in room.board.text


async def test_a_dm_follows_moves_made_on_the_board_with_one_edit_once_they_stop(room):
    ana, _ = await begin(room)
    mark = room.mark
    for _ in range(2):
        await ana.press(room.board, "Treat")
    await room.restart()
    await room.wait(2 * MINUTE)
    assert len(room.requests("*", f"/channels/{ana.user.dm_channel.id}/*", mark)) == 1
    assert "2 actions left" in ana.dm.content
    await ana.press(ana.dm, "Treat")
    assert room.state.position.actions == 1
