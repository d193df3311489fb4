"""Importing this loads the bot and draws each game once, which is most of what a start costs."""

import gc
import os
import signal
import sys
from importlib import import_module

from sqlalchemy.orm import configure_mappers

from render import board
from render.text.language import codes, language
from rules import GAMES
from tests.loopback import launcher


def run(folder, arguments, environment):
    """In a fork, as the launcher would in a new interpreter."""
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    for stream, name in ((sys.stdout, "parlour.out"), (sys.stderr, "parlour.err")):
        os.dup2(os.open(name, os.O_WRONLY | os.O_APPEND), stream.fileno())
    signal.signal(signal.SIGINT, signal.default_int_handler)
    sys.argv[1:] = arguments
    launcher.launch()


for name in ("bot.cli.connect", "aiosqlite", "sqlalchemy.dialects.sqlite.aiosqlite", "loky"):
    import_module(name)
configure_mappers()
for code in codes():
    language(code)
for key, game in GAMES.items():
    for players in game.players[:3]:
        board(key, game.view(game.setup(players, 0), None))
gc.freeze()
