"""Checks that the compiled player chooses as the plain one does: `python -m tuning.notredame.check`.

It is no test only because compiling takes a minute.
"""

from random import Random

from bot.ai import choose
from rules import GAMES
from rules.notredame.position import View
from tuning.notredame import compile_player

#: Players and options.
_TABLES = ((4, {}), (2, {"new_persons": True, "english_2017": True}))
_DECISIONS_A_GAME = 12
_BUDGET = 30_000


def sampled_views() -> list[View]:
    game, views = GAMES["notredame"], []
    for players, options in _TABLES:
        state, seen = game.setup(players, 0, **options), []
        while waiting := game.waiting(state):
            seen.append(game.view(state, waiting[0]))
            game.apply(state, waiting[0], choose(game.key, seen[-1], 0, "casual").move)
        views += Random(0).sample(seen, _DECISIONS_A_GAME)
    return views


def main() -> None:
    views = sampled_views()
    plain = [choose("notredame", view, 0, budget=_BUDGET) for view in views]
    compile_player()
    if plain != [choose("notredame", view, 0, budget=_BUDGET) for view in views]:
        raise SystemExit("The compiled player chose otherwise.")
    print(f"Both chose alike in {len(views)} decisions.")


if __name__ == "__main__":
    main()
