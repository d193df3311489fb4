"""`/game replay`, `/game export` and `/stats` through the real bot."""

import asyncio
import threading
from io import BytesIO

import pytest
from PIL import Image

from bot.records.animation_worker import animate_history
from bot.records.check import check
from bot.records.export import read_export
from bot.records.service import Records
from bot.tables.errors import Refusal
from bot.tables.service import Tables
from bot.tables.types import Person
from bot.types import DeliveryClaim
from cogs.records import animator
from render.text.language import language
from rules import GAMES
from tests.bot.records.histories import steps_of
from tests.simulator import limits


async def play(room, people, moves):
    """Straight to the host, since the boards between are not what is tested here."""
    tables = room.env.bot.services[Tables]
    [(table,)] = room.query("SELECT max(id) FROM tables")
    for seat, move in moves:
        await tables.get(table, DeliveryClaim()).play(Person(people[seat].id, people[seat].name), move)


async def finish_toy(room, people):
    game = GAMES["toy"]
    while waiting := game.waiting(state := room.state):
        await play(room, people, [(waiting[0], game.moves(state, waiting[0])[0])])


@pytest.mark.parametrize(
    ("key", "seed"),
    [("iberia", 1), *(pytest.param(key, 1, marks=pytest.mark.long) for key in GAMES if key != "iberia")],
)
async def test_a_finished_game_is_replayed_charted_exported_and_counted(room, key, seed):
    ana, ben = people = await room.begin(2, key, seed=seed)
    records, steps = room.env.bot.services[Records], steps_of(key, 2, seed)
    assert await records.chart(1, language("en"), ["Ana", "Ben"]) is None
    assert "Only a finished game" in (await ana.slash("game export")).content
    await play(room, people, [(step.seat, step.move) for step in steps])

    shown = await ana.slash("game replay")
    assert shown.private
    assert "The set-up** (1 of" in shown.content
    shown = await ana.press(shown, "The end")
    assert shown.picture
    assert shown.file("chart.png") == (await records.chart(1, language("en"), ["Ana", "Ben"])).make()
    assert not (await ana.press(shown, "Previous")).file("chart.png")

    room.query("UPDATE people SET text_only = 1 WHERE id = ?", ben.id)
    words = await ben.press(await ben.slash_in_dm("game replay"), "Previous")
    assert "A chart of" in words.text
    assert not words.stored.attachments
    assert "Animation" not in words.labels

    data = (await room.person().slash("game export")).file(f"{key}-1.json")
    assert check(read_export(data)) == len(steps)
    for private in (ana.id, ben.id, "Ana", "Ben", room.channel.id, room.guild.id, "Game Night"):
        assert str(private).encode() not in data

    stats = await ana.slash("stats")
    assert "1 game, " in stats.text
    assert "Your rating here is" in stats.text
    assert "This server" not in (await ana.slash_in_dm("stats", game=key)).text
    other = await ana.press(stats, "Notre Dame" if key == "iberia" else "Iberia")
    assert (other.id, other.text.count("No game has been finished")) == (stats.id, 2)


@pytest.mark.long
@pytest.mark.parametrize("key", GAMES)
async def test_a_real_game_is_animated(room, key, monkeypatch):
    monkeypatch.setattr(limits, "PICTURE_BYTES", 10 * 1024**2)
    room.env.settle_timeout = 300
    people, steps = await room.begin(2, key), steps_of(key)
    await play(room, people, [(step.seat, step.move) for step in steps])
    shown = await people[0].slash("game replay")
    count = int(shown.content.partition("(1 of ")[2].partition(")")[0])
    gif = (await people[0].press(shown, "Animation")).file("replay.gif")
    assert Image.open(BytesIO(gif)).n_frames == count + 1


async def test_during_play_each_sees_their_own_share_across_a_restart_and_an_undo(toy, room):
    ana, ben = await room.begin(2, "toy")
    hands = room.state.hands
    await ana.slash("toy choose", choice=hands[0][0])
    own, watched = await ana.slash("game replay"), await room.person().slash("game replay")
    assert f"Your pick was {hands[0][0]}" in own.content
    assert "Ana picked." in watched.content
    assert not [card for hand in hands for card in hand if card in watched.text + watched.alt]
    assert "Animation" not in own.labels

    await room.restart()
    first = await ana.press(own, "Previous")
    assert (first.id, first.alt) == (own.id, f"(0, 0) {' '.join(hands[0])}")
    await ana.slash("game undo")
    assert "(1 of 1)" in (await ana.press(first, "Next")).content
    assert hands[0][0] not in (await ben.slash("game replay")).alt


async def test_an_earlier_game_is_named_by_the_option_and_shown_only_here_or_to_its_players(
    toy, room, monkeypatch
):
    # Another process would not know the toy game.
    monkeypatch.setattr(animator, "animate_in_subprocess", animate_history)
    ana, ben = people = await room.lobby(2, "toy")
    assert "No game has been played here" in (await ana.slash("game replay")).content
    await ana.press(room.board, "Begin")
    await finish_toy(room, people)
    await ana.slash("game board")
    cho, dee = await room.begin(2, "toy")

    running, finished = await cho.suggestions("game replay", "table", "")
    assert running["name"].endswith("#games, unfinished: Cho, Dee")
    assert await cho.suggestions("game export", "table", "") == [finished]
    assert await cho.suggestions("game replay", "table", "BEN toy") == [finished]
    assert "(1 of 1)" in (await ana.slash("game replay")).content
    assert "fits several" in (await cho.slash("game replay", table="toy")).content
    shown = await cho.slash("game replay", table="ben")
    assert "Animation" in shown.labels

    room.query("UPDATE tables SET guild_id = 5, channel_id = 6 WHERE id = 1")
    refusal = (await cho.slash("game replay", table="table-77")).content
    assert "no such game" in refusal
    assert (await cho.press(shown, "Next")).content == refusal
    assert (await cho.press(shown, "Animation")).content == refusal
    assert (await dee.slash("game export", table=finished["value"])).content == refusal
    assert await dee.suggestions("game export", "table", "") == []

    animated = await ben.press(await ben.slash("game replay", table=finished["value"]), "Animation")
    assert Image.open(BytesIO(animated.file("replay.gif"))).n_frames > 2
    assert not (await ben.press(animated, "Turn by turn")).file("replay.gif")


async def test_animations_are_drawn_one_at_a_time_off_the_loop_and_one_for_each_person(monkeypatch):
    class Table:
        def __init__(self, table):
            self.table = self.history = table

    drawing, release, begun = animator.Animator(), threading.Event(), []

    def draw(table, *_):
        begun.append(table)
        assert release.wait(30)
        return table

    async def ask(person, table):
        with drawing.queueing(person):
            return await drawing.gif(Table(table), "AB", language("en"))

    monkeypatch.setattr(animator, "animate_in_subprocess", draw)
    monkeypatch.setattr(animator, "LONGEST_QUEUE", 3)
    asked = asyncio.gather(ask(1, "a"), ask(2, "a"), ask(3, "b"))
    await asyncio.sleep(0.02)
    for person, cause in ((1, "still drawing"), (4, "many animations")):
        with pytest.raises(Refusal, match=cause):
            await ask(person, "c")
    assert "b" not in begun
    release.set()
    assert (await asked, begun) == (["a", "a", "b"], ["a", "b"])
    assert await ask(1, "c") == "c"
