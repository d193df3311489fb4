"""How long the DM that calls a player is, in English, over whole games of four.

    python -m benchmarks.words [--seeds 10] [--suggestions] [game ...]

A computer with a small budget plays every seat. A word is anything between spaces, outside the controls, that
has a letter or a digit in it. The targets are a median of 90 and a most of 180.
"""

from argparse import ArgumentParser
from statistics import median

from rules import GAMES
from tests.render.calls import lengths
from tests.render.suggested import lengths_with_suggestions

#: The options that lengthen a game's calls. It is measured without them and with them.
LONGER = {
    "iberia": {"patients": True, "diseases": 2},
    "notredame": {"new_persons": True},
    "burgundy": {"trade_routes": True, "estates": "advanced"},
}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("keys", nargs="*", metavar="game", default=list(GAMES))
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--suggestions", action="store_true", help="with three on each call")
    given = parser.parse_args()
    for key in given.keys:
        for options in ({}, LONGER[key]) if key in LONGER else ({},):
            measure = lengths_with_suggestions if given.suggestions else lengths
            if not (counts := measure(key, range(given.seeds), **options)):
                continue
            print(
                f"{key} {options}: {len(counts)} calls, median {median(counts):.0f} words, most {max(counts)}"
            )


if __name__ == "__main__":
    main()
