import os
import signal
from functools import partial
from itertools import islice

from bot import drawing_process
from bot.drawing_process import DrawingProcess
from render import PRESENTERS
from render.text.language import language
from rules import GAMES
from tests.loopback.process import until
from tests.render.scenes import NAMES
from tests.simulator.script import PLAYERS, lines


def is_running(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True


async def test_it_draws_each_game_as_the_bot_would():
    process = DrawingProcess()
    for key, game in GAMES.items():
        [line] = islice(lines(key, PLAYERS, 1), 12, 13)
        picture = PRESENTERS[key].picture(game.view(line.before, 1), NAMES[:PLAYERS], (), language("ko"))
        assert await process.draw(picture.draw) == picture.draw(), key


async def test_a_picture_that_fails_or_cannot_be_sent_and_a_killed_process_cost_only_one_answer(capfd):
    process = DrawingProcess()
    first = await process.draw(os.getpid)
    assert await process.draw(lambda: b"a closure") is None
    assert await process.draw(os.getpid) == first != os.getpid()

    assert await process.draw(partial(int, "a secret card")) is None
    os.kill(second := await process.draw(os.getpid), signal.SIGKILL)
    assert await process.draw(os.getpid) is None
    assert await process.draw(os.getpid) not in (None, first, second)
    assert "secret" not in capfd.readouterr().err


async def test_it_ends_when_there_is_nothing_to_draw_and_starts_again(monkeypatch):
    monkeypatch.setattr(drawing_process, "IDLE", 0)
    process = DrawingProcess()
    first = await process.draw(os.getpid)

    await until(lambda: not is_running(first))
    assert await process.draw(os.getpid) not in (None, first)
