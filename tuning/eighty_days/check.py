"""Checks that the compiled player makes the moves of the plain one: python -m tuning.eighty_days.check"""

import sys
from random import Random

from bot.ai import PLAYERS
from bot.ai.match import Entrant, Lineup
from bot.ai.player import Brief
from rules import GAMES
from tuning.eighty_days import compile_player

GAME, PLAYER = GAMES["80days"], PLAYERS["80days"]
_ONE_DECISION_IN = 12


def main() -> None:
    views = []
    for players in GAME.players:
        state = GAME.setup(players, players)
        lineup = Lineup(GAME, [Entrant(PLAYER, "casual", 1)] * players, 0)
        while GAME.waiting(state):
            seat, move = lineup.next_move(state)
            views.append(GAME.view(state, seat))
            GAME.apply(state, seat, move)

    def decisions() -> list[object]:
        briefs = (Brief("strong", PLAYER.budgets["strong"], Random(seed)) for seed in range(len(views)))
        # The generator's next number shows that both took as many deals.
        return [
            (PLAYER.decide(view, brief), brief.random.random())
            for view, brief in zip(views[::_ONE_DECISION_IN], briefs, strict=False)
        ]

    plain = decisions()
    compile_player()
    differing = sum(one != other for one, other in zip(plain, decisions(), strict=True))
    print(f"{differing} of {len(plain)} decisions differ.")
    sys.exit(bool(differing))


if __name__ == "__main__":
    main()
