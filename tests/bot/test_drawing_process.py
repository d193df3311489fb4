import asyncio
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


async def drawn(process, draw):
    return await asyncio.wrap_future(process.submit(draw))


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
        assert await drawn(process, picture.draw) == picture.draw(), key


async def test_a_picture_that_fails_or_cannot_be_sent_and_a_killed_process_cost_only_one_answer(capfd):
    process = DrawingProcess()
    first = await drawn(process, os.getpid)
    assert await drawn(process, lambda: b"a closure") is None
    assert await drawn(process, os.getpid) == first != os.getpid()

    assert await drawn(process, partial(int, "a secret card")) is None
    os.kill(second := await drawn(process, os.getpid), signal.SIGKILL)
    assert await drawn(process, os.getpid) is None
    assert await drawn(process, os.getpid) not in (None, first, second)
    assert "secret" not in capfd.readouterr().err


async def test_each_of_many_gets_its_own_answer_or_none_when_one_among_them_fails():
    process, size = DrawingProcess(), 200_000
    draws = [partial(bytes, size + number) for number in range(12)]
    draws[5] = partial(divmod, 1, 0)

    answers = await asyncio.gather(*(drawn(process, draw) for draw in draws))
    lengths = [answer and len(answer) - size for answer in answers]
    assert all(length in (number, None) for number, length in enumerate(lengths))
    assert (lengths[0], lengths[5], lengths[-1]) == (0, None, 11)


async def test_it_ends_when_there_is_nothing_to_draw_and_starts_again(monkeypatch):
    monkeypatch.setattr(drawing_process, "IDLE", 0)
    process = DrawingProcess()
    first = await drawn(process, os.getpid)

    await until(lambda: not is_running(first))
    assert await drawn(process, os.getpid) not in (None, first)
