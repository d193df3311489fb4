"""How long the DM that calls a player is, in English, over whole games of four.

    python -m benchmarks.words [--seeds 10]

A computer with a small budget plays every seat. A word is anything between spaces, outside the controls, that
has a letter or a digit in it. The targets are a median of 90 and a most of 180.
"""

from argparse import ArgumentParser
from statistics import median

from tests.render.calls import lengths

GAMES = {
    "Iberia": ("iberia", {}),
    "Iberia with both challenges": ("iberia", {"patients": True, "diseases": 2}),
    "Notre Dame": ("notredame", {}),
    "Notre Dame with the new persons": ("notredame", {"new_persons": True}),
    "80 Days": ("80days", {}),
}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=10)
    seeds = range(parser.parse_args().seeds)
    for name, (key, options) in GAMES.items():
        counts = lengths(key, seeds, **options)
        print(f"{name}: {len(counts)} calls, median {median(counts):.0f} words, most {max(counts)}")


if __name__ == "__main__":
    main()
