"""Write one small export of each game again: `python -m tests.exports.remake`.

After a release, give the new files new names, since the old ones must go on opening.
"""

from pathlib import Path

from bot.records.export import write_export
from rules import GAMES
from tests.bot.records.histories import whole_game

#: Of the first forty seeds, the one whose random game is shortest is kept.
SEEDS = range(40)

if __name__ == "__main__":
    for key in GAMES:
        shortest = min((write_export(whole_game(key, 2, seed)) for seed in SEEDS), key=len)
        Path(__file__).with_name(f"{key}.json").write_bytes(shortest)
