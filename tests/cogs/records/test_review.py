"""A review after the game, through the real bot."""

from datetime import timedelta

import pytest

from bot.ai import PLAYERS
from bot.jobs.scheduler import Scheduler
from bot.reviews.analysis import Analysis
from bot.tables.service import Tables
from bot.tables.types import Person
from render import PRESENTERS
from rules import GAMES
from rules.burgundy import moves as m
from scripts.catalogue.faults import english_in
from tests.bot.records.histories import steps_of
from tests.cogs.burgundy.positions import position

#: The watchtower can be taken with the 2 and placed with the 3, for 7 points.
CHANCE = {"dice": (2, 3), "workers": 0, "depots": {2: "watchtower"}}
pytestmark = pytest.mark.settings(computer_effort=0.1)


@pytest.fixture(autouse=True)
def no_chart(monkeypatch):
    """A game that begins in its last round has none."""
    monkeypatch.setattr(PRESENTERS["burgundy"], "chart", lambda *_: None)


async def play(room, person, *moves, table=1):
    await room.unpressed(
        room.env.bot.services[Tables].get(table).play(Person(person.id, person.name), *moves)
    )


async def abandon(room):
    moderator = room.person("Mod", moderator=True)
    await moderator.press(await moderator.slash("game abandon"), "Abandon")


async def take_workers(room, people):
    """One turn of whoever is to move, in one press."""
    now = room.state.position
    await play(room, people[now.current], *map(m.TakeWorkers, now.player.dice), m.EndTurn())


def last_round():
    state = position(phase=4, **CHANCE)
    state.position.round = 5
    return state


async def finished_with_a_slip(room):
    people = await room.start_at(last_round(), "burgundy")
    for _ in people:
        await take_workers(room, people)
    return people


@pytest.fixture
def pieces(monkeypatch):
    done, advance = [], Analysis.advance

    async def counted(analysis, review):
        await advance(analysis, review)
        done.append(review)

    monkeypatch.setattr(Analysis, "advance", counted)
    return done


async def test_each_player_gets_their_own_once_and_nobody_else_does(room, pieces):
    ana, ben = await finished_with_a_slip(room)
    board, last_dm, mark = room.board, ana.dm.text, room.mark
    page = await ana.press(ana.dm, "Review")
    assert "I am preparing your review" in ana.dms[-2].content
    assert page.private
    assert "Your review, 1 of 1: **Phase E, round 5**" in page.content
    assert "**You (Ana):** take 2 workers ×2, end the turn." in page.text
    assert "**The computer:** take Watchtower, place Watchtower on c3, end the turn." in page.text
    assert "You can place this tile in this turn, and fill an area for 3 points." in page.text
    assert "a clearly better move at only 1 of your 2 decisions" in page.content
    assert "a computer's opinion" in page.content
    assert "0 points" in page.text
    assert (ana.turn.text, room.requests(path="/channels/*", since=mark)) == (last_dm, [])

    work, alt = len(pieces), page.alt
    await room.restart()
    assert "7 points" in (await ana.press(page, "After the computer's")).text
    assert "4 workers" in (await ana.press(page, "After yours")).text
    assert (await ana.press(page, "Before")).alt == alt
    replay = await ana.press(page, "Replay")
    assert "Phase E, round 5" in replay.content
    assert "1 of 1" in (await ana.press(replay, "Review")).content
    assert "1 of 1" in (await ana.slash("game review")).content
    assert len(pieces) == work

    assert "found nothing clearly better" in (await ben.press(board, "Review")).content
    watcher = room.person()
    assert "you made none" in (await watcher.press(board, "Review")).content
    assert "Review" not in (await watcher.press(board, "Replay")).labels
    await ana.press(await ana.slash("settings forget"), "Delete my data")
    assert room.query("SELECT person_id FROM reviews") == [(ben.id,)]
    assert "you made none" in (await ana.press(board, "Review")).content


@pytest.mark.parametrize("dms_open", [True, False])
async def test_a_review_outlasts_a_restart_and_closed_dms(room, monkeypatch, dms_open):
    ana, _ = await finished_with_a_slip(room)
    if not dms_open:
        ana.close_dms()
    board, mark = room.board, room.mark
    with monkeypatch.context() as patch:
        patch.setattr(room.env.bot.services[Scheduler], "_running", False)
        waiting = await ana.press(board, "Review")
        job = room.query("SELECT * FROM jobs WHERE kind = 'review'")
        assert "I am preparing" in (await ana.press(waiting, "Is it ready?")).content
        assert (len(job), room.query("SELECT * FROM jobs WHERE kind = 'review'")) == (1, job)
    await room.restart(timedelta(hours=1))
    notice = ana.dm if dms_open else room.messages()[-1]
    assert notice.content.endswith("Your review is ready.")
    assert notice.content in room.pings(ana, mark)
    page = await ana.press(notice, "Review")
    assert (page.private, "Watchtower" in page.content) == (True, True)
    assert room.query("SELECT * FROM jobs") == []


async def test_someone_whose_press_can_no_longer_be_answered_is_told(room, monkeypatch):
    ana, _ = await finished_with_a_slip(room)
    scheduler = room.env.bot.services[Scheduler]
    with monkeypatch.context() as patch:
        patch.setattr(scheduler, "_running", False)
        await ana.press(room.board, "Review")
    room.fail("POST", "/webhooks/*", 401, 50027)
    await room.unpressed(scheduler.start())
    assert ana.dm.content.endswith("Your review is ready.")


async def test_there_is_none_while_the_game_can_go_on_and_an_undone_move_is_not_in_it(room):
    ana, ben = await room.start_at(last_round(), "burgundy")
    await play(room, ana, m.TakeWorkers(2))
    await ana.slash("game undo")
    await ana.press(room.board, "Watchtower")
    await ana.press(await ana.slash("game resign"), "Resign")
    assert "only once the game is over" in (await ana.slash("game review")).content
    await ben.slash("game replace", seat=ben.mention, computer="strong")
    assert room.query("SELECT status FROM tables") == [("shelved",)]
    assert "only once the game is over" in (await ana.slash("game review")).content
    await abandon(room)
    assert "your 1 decision, and found nothing" in (await ana.slash("game review")).content


async def test_a_turn_left_ready_is_judged_on_the_position_that_it_was_left_in(room):
    state = last_round()
    state.position.players[1].dice, state.position.players[1].workers = (2, 3), 0
    ana, ben = await room.start_at(state, "burgundy")
    page = await ben.press(room.board, "Try it")
    for _ in range(2):
        page = await ben.use(page, next(c for c in page.controls if c.label.startswith("Take 2 workers")))
    await ben.press(page, "Leave it ready")
    await ana.press(room.board, "Watchtower")
    await play(room, ana, m.TakeWorkers(3), m.EndTurn())
    page = await ben.press(room.board, "Review")
    # Ana had taken it by the time that his turn was played.
    assert "**The computer:** take Watchtower" in page.text
    assert "You left this turn ready" in page.content


async def test_a_game_without_a_computer_has_none(toy, room):
    ana, _ = await room.begin(2, "toy")
    await abandon(room)
    assert "Review" not in room.board.labels
    assert "no computer player" in (await ana.slash("game review")).content


async def test_a_computer_that_fails_is_reported_and_the_review_says_that_it_could_not_judge(
    room, monkeypatch, logged_errors
):
    ana, _ = await finished_with_a_slip(room)
    monkeypatch.setattr("bot.reviews.analysis.partial", lambda *_: divmod)
    assert "no decision in this game that the computer can judge" in (await ana.slash("game review")).content
    assert logged_errors.pop().startswith("Fault")


@pytest.mark.long
@pytest.mark.settings(computer_effort=0.01)
@pytest.mark.parametrize("key", PLAYERS)
async def test_every_games_review_has_pictures_words_and_three_languages(room, key):
    steps = steps_of(key)[:40]
    ana, ben = people = await room.begin(2, key, state=GAMES[key].copy(steps[0].before))
    for step in steps:
        await play(room, people[step.seat], step.move)
    if not GAMES[key].result(room.state):
        await abandon(room)
    page = await ana.slash("game review")
    seen = []
    while page.content not in seen:
        seen.append(page.content)
        assert page.picture
        assert page.alt
        assert "…" not in page.content
        assert "💡" in page.content
        page = await ana.press(page, "Next") if "Next" in page.labels else page
    assert f"Your review, 1 of {len(seen)}:" in page.content

    await ana.slash("settings board", style="text")
    page = await ana.slash("game review")
    assert page.picture is None
    in_words = page.content
    look = await ana.press(await ana.press(page, "Look"), "Latest moves")
    assert "as you saw it" in look.content
    assert (await ana.press(look, "Back")).content == in_words
    for code in ("ko", "ja"):
        await ana.slash("settings language", language=code)
        assert not english_in(
            (await ana.slash("game review")).text.replace(ana.name, "").replace(ben.name, "")
        )
