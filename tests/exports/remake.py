"""Write a small export of each game that has none under its present rules: `python -m tests.exports.remake`.

Exports of earlier revisions are kept, since they must go on opening.
"""

from pathlib import Path

from bot.records.check import checkable
from bot.records.export import read_export, write_export
from rules import GAMES
from tests.bot.records.histories import whole_game

#: Of the first forty seeds, the one whose random game is shortest is kept.
SEEDS = range(40)

if __name__ == "__main__":
    folder = Path(__file__).parent
    exports = [read_export(path.read_bytes()) for path in folder.glob("*.json")]
    for key in GAMES.keys() - {export.game for export in exports if checkable(export)}:
        shortest = min((write_export(whole_game(key, 2, seed)) for seed in SEEDS), key=len)
        (folder / f"{key}-revision-{GAMES[key].revision}.json").write_bytes(shortest)
