"""Restart turn and `/game takeback`."""

import pytest

from bot.jobs.scheduler import Scheduler
from bot.records.check import check
from bot.records.export import read_export
from rules import GAMES
from tests.cogs.notredame.test_plans import choose, dealt
from tests.cogs.turns import DAY, HOUR, begin, end_turn
from tests.rules.iberia.positions import position, seat
from tests.simulator.locales import Locales


async def preview(person, point):
    return await person.press(await person.slash("game takeback"), point)


async def ask(person, point="Before my last move"):
    shown = await preview(person, point)
    return await person.use(shown, shown.controls[0])


async def at_madrid(room, players=2, **options):
    """Ana will draw Vigo and Cádiz."""
    seats = [seat("madrid", "soria", role="sailor"), seat("lisboa", "porto"), seat("leon")]
    state = position(*seats[:players], cubes={"madrid": 3}, draws=("vigo", "cadiz"))
    return await room.begin(players, state=state, **options)


async def test_restart_turn_undoes_all_that_can_be_undone_and_no_more(room):
    ana, ben = await begin(room, clock=24)
    start = room.state
    await ana.press(room.board, "Treat")
    assert "Restart turn" not in room.board.labels
    await ana.press(room.board, "Treat")
    old = room.board.control("Restart turn")
    await ana.press(room.board, "Treat")
    assert "out of date" in (await ana.use(room.board, old)).content
    assert "no move to undo" in (await ben.press(room.board, "Restart turn")).content
    await room.restart()
    await ana.press(room.board, "Restart turn")
    assert room.state == start
    assert not {"Undo", "Restart turn"} & {*room.board.labels}
    assert len(room.pings(ana)) == 1

    await end_turn(ana)
    start = room.state
    await ben.slash("settings board", style="text")
    for city in ("Évora", "Lisboa"):
        hand = await ben.slash("iberia move", city=city)
    await ben.press(hand, "Restart turn")
    assert room.state == start
    refusal = await ana.slash("game undo")
    assert "turned cards face up.\n`/game takeback` goes further" in refusal.content


async def test_a_takeback_tells_what_was_seen_needs_everyone_and_is_told_afterwards(room):
    ana, ben, cho = await at_madrid(room, 3, clock=24)
    cho.close_dms()
    await ana.slash("iberia treat")
    before = room.state
    await end_turn(ana)
    ended = room.state
    await ben.slash("iberia move", city="Évora")
    stale = ben.dm.control("End turn")
    await room.wait(5 * HOUR)
    assert (await ana.slash("game takeback")).labels == [
        "Before my last move",
        "The start of this turn",
        "The start of the game",
    ]
    assert "waiting for the answer of Ben and Cho" in (await ask(ana)).content
    vote = room.last("Do you agree?")
    assert [room.pings(person)[-1] for person in (ben, cho)] == [vote.content] * 2
    [drew] = [line for line in vote.content.split("\n") if "Ana drew" in line]
    assert ("👁️" in drew, "Vigo" in drew, "Cádiz" in drew) == (True, True, True)
    assert "\n> Ben went to Évora." in vote.content
    assert ("take back 2 moves" in vote.content, "will not be rated" in vote.content) == (True, True)
    assert "not playing" in (await room.person().press(vote, "Agree")).content

    await room.restart()
    await ben.press(vote, "Agree")
    assert (ben.mention in vote.content, room.state == before) == (False, False)
    assert "waiting for the answer of Cho" in room.board.text
    agree = vote.control("Agree")
    await cho.press(await cho.slash("game takeback"), "Agree")
    assert room.state == before
    assert ("is done" in vote.content, vote.labels) == (True, [])
    assert "settled already" in (await ben.use(vote, agree)).content
    assert "2 moves were taken back, as Ana asked." in room.pings(ana)[-1]
    assert "not your move" in ben.turn.content
    await ben.use(ben.turn, stale)
    assert "cannot be undone" in (await ana.slash("game undo")).content
    assert "not rated" in (await ana.slash("game options")).content
    for command in ("game log", "game catchup", "game replay"):
        told = (await ben.slash(command)).text
        assert told.index("Ana removed") < told.index("taken back") < told.index("> Ben went to Évora")

    # Her clock is full again, and the same cards come.
    await room.wait(23 * HOUR)
    assert room.query("SELECT sum(overdue) FROM seats") == [(0,)]
    await end_turn(ana)
    assert room.state == ended


@pytest.mark.long
async def test_a_request_ends_at_a_refusal_a_withdrawal_a_move_or_a_handover(room):
    ana, ben, cho = await at_madrid(room, 3)
    await end_turn(ana)
    shown = await preview(ana, "Before my last move")
    await ask(ana)
    assert "Another takeback" in (await ana.press(shown, "Ask the table")).content
    ana.close_dms()
    await ben.press(vote := room.last("Do you agree?"), "Decline")
    assert ("Ben declined" in vote.content, "Ben declined" in room.pings(ana)[-1]) == (True, True)
    assert "declined already" in (await ask(ana)).content

    await ben.slash("iberia move", city="Évora")
    assert "has moved on" in (await ana.press(shown, "Ask the table")).content
    await ask(ana)
    vote = room.last("Do you agree?")
    await ana.press(await ana.slash("game takeback"), "Withdraw the request")
    assert "was withdrawn" in vote.content
    for move_on in (
        lambda: ben.slash("iberia move", city="Lisboa"),
        lambda: cho.slash("game replace", seat="Cho", computer="casual"),
    ):
        await ask(ana)
        vote = room.last("Do you agree?")
        await move_on()
        assert ("has lapsed" in vote.content, vote.labels) == (True, [])
    assert room.state.position.current == 1
    assert "Nobody is rated on" in (await ana.slash("game options")).content


async def test_going_no_further_than_undo_asks_nobody_and_a_table_can_turn_takebacks_off(room):
    ana, ben = await begin(room)
    start = room.state
    assert "nothing that could be" in (await ana.slash("game takeback")).content
    await ana.slash("iberia treat")
    await ask(ana)
    assert (room.state, room.pings(ben)) == (start, [])
    assert "Nobody is rated on" in (await ana.slash("game options")).content

    await end_turn(ana)
    await ask(ana)
    vote = room.last("Do you agree?")
    assert "Takebacks are off" in (await ana.slash("game options", takebacks=False)).content
    assert "has lapsed" in vote.content
    assert "Takebacks are off" in (await ana.slash("game takeback")).content
    assert "takeback" not in (await ana.slash("game undo")).content
    assert "only before a game begins" in (await ana.slash("game options", takebacks=True)).content
    room.channel = room.guild.create_text_channel("strict")
    await ana.slash("iberia start", takebacks=False)
    assert "Takebacks are off" in room.board.text


@pytest.mark.long
async def test_computers_are_not_asked_and_one_that_is_due_makes_no_move_afterwards(room, monkeypatch):
    (ana,) = await begin(room, 1, computers=1)
    start = room.state
    await end_turn(ana)
    assert "Computer 2 plans" in room.board.text
    assert "Computer 2" not in "".join((await ana.slash("game takeback")).labels)
    assert "is done" in (await ask(ana)).content
    assert (room.state, "Computer 2 plans" in room.board.text) == (start, False)

    with monkeypatch.context() as patch:
        patch.setattr(room.env.bot.services[Scheduler], "_running", False)
        await end_turn(ana)
        await ask(ana)
    await room.restart()
    assert room.state == start


@pytest.mark.long
async def test_undone_moves_stay_their_makers_and_an_absent_players_are_not_undone(room):
    ana, ben, cho = await at_madrid(room, 3)
    await end_turn(ana)
    await ben.slash("iberia move", city="Évora")
    dee = room.person()
    await ben.slash("game replace", seat="Ben", newcomer=dee.member)
    await dee.press(room.last("will you take"), "Take the seat")
    await dee.slash("iberia move", city="Lisboa")
    await ask(ana)
    for person in (cho, dee):
        await person.press(room.last("Do you agree?"), "Agree")
    await end_turn(ana)
    log = (await cho.slash("game log")).content
    told = ("Dee took over from Ben", "> Ben went to Évora", "> Dee went to Lisboa", "\nAna drew")
    assert sorted(told, key=log.index) == [*told]

    await ana.slash("game replace", seat="Ana", computer="casual")
    await dee.slash("iberia move", city="Évora")
    assert (await cho.slash("game takeback")).labels == ["The start of this turn"]


@pytest.mark.long
async def test_a_voter_in_their_quiet_hours_is_asked_when_those_end(room):
    ana, ben = await begin(room, reminders=0)
    await ben.slash("settings timezone", zone="UTC")
    await ben.slash("settings quiet", hours="22-8")
    await end_turn(ana)
    await ask(ana)
    assert room.pings(ben) == []
    await room.wait(DAY / 2)
    [question] = [dm for dm in ben.dms if "Do you agree?" in dm.content]
    assert not question.silent
    await ben.press(question, "Agree")
    assert ("is done" in question.content, room.state.position.current) == (True, 0)


async def test_a_voter_with_closed_dms_is_pinged_in_the_channel_when_their_quiet_hours_end(room):
    ana, ben = room.person(), room.person()
    ben.close_dms()
    await begin(room, [ana, ben], reminders=0)
    await ben.slash("settings timezone", zone="UTC")
    await ben.slash("settings quiet", hours="22-8")
    await end_turn(ana)
    await ask(ana)
    await room.wait(DAY / 2)
    assert sum("Do you agree?" in ping for ping in room.pings(ben)) == 1
    first, second = (message for message in room.messages() if "Do you agree?" in message.content)
    await ben.press(first, "Agree")
    assert ("is done" in second.content, second.labels) == (True, [])


async def test_no_secret_is_shown_and_the_game_is_exported_checked_and_not_rated(toy, room):
    ana, ben = people = await room.begin(2, "toy")
    await ana.use(ana.dm, ana.dm.controls[0])
    secret = room.state.picks[0]
    assert secret in (await preview(ana, "The start of the game")).content
    await ask(ben, "The start of the game")
    vote = room.last("Do you agree?")
    assert secret in (await ana.press(vote, "Details")).content
    shown = [(await ben.press(vote, "Details")).content, vote.content]
    await ana.press(vote, "Agree")
    shown += [(await ben.slash(command)).text for command in ("game log", "game catchup", "game replay")]
    assert all("Ana picked" in text and secret not in text for text in shown)
    assert secret in (await ana.slash("game log")).content

    async def play(steps):
        for _ in range(steps):
            person = people[GAMES["toy"].waiting(room.state)[0]]
            await person.use(hand := await person.slash("game hand"), hand.controls[0])

    await play(3)
    await ask(ben, "1 turn back")
    vote = room.last("Do you agree?")
    assert "Dice were rolled" in vote.content
    await ana.press(vote, "Agree")
    await play(6)
    assert "finished game cannot" in (await ana.slash("game takeback")).content
    export = read_export((await ana.slash("game export")).file("toy-1.json"))
    assert [(one.kept, one.seat, len(one.undone)) for one in export.takebacks] == [(0, 1, 1), (2, 1, 1)]
    assert check(export) == 8 + 2
    stats = (await ana.slash("stats")).text
    assert ("1 game" in stats, "Ratings" in stats) == (True, False)
    await ana.press(room.board, "Rematch")
    assert "Nobody is rated on" in room.board.text


async def test_a_secret_plan_neither_ends_a_request_nor_shows_in_it(room):
    ana, ben, cho = await room.start_at(dealt(), "notredame")
    start = room.state
    await choose(ana, "Bank")
    await ask(ana)
    vote, mark = room.last("Do you agree?"), room.mark
    state, (plan, *_) = room.state, cho.turn.controls
    await cho.use(cho.turn, plan)
    assert (room.state != state, room.requests("*", "/channels/*", mark)) == (True, [])
    await ben.slash("settings board", style="text")
    assert "> Seen: Ana played" in (await ben.press(vote, "Details")).content
    for person in (ben, cho):
        await person.press(vote, "Agree")
    assert (room.state, "1 move was taken back" in room.board.text) == (start, True)


@pytest.mark.long
async def test_a_takeback_is_asked_and_told_in_each_readers_language(room, monkeypatch):
    locales = Locales(monkeypatch, "ko")
    ana, ben = await room.lobby(1, language="ko") + [room.person()]
    locales.people[ben.id] = "ja"
    await ben.press(room.board, "참가")
    await ana.press(room.board, "게임 시작")
    while not room.state.position.players[0].city or not room.state.position.players[1].city:
        person = (ana, ben)[GAMES["iberia"].waiting(room.state)[0]]
        await person.use(person.dm, person.dm.controls[0])
    await ask(ana, "게임 처음")
    vote = room.messages()[-1]
    assert "동의하시나요" in vote.content
    assert "同意しますか" in (await ben.press(vote, "자세히")).content
    await ben.press(vote, "동의")
    assert "巻き戻されました" in (await ben.slash("game log")).content
