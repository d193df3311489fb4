"""Checks that the compiled player makes the same moves as a table's: `python -m tuning.iberia.check`."""

from bot.ai import PLAYERS
from bot.ai.match import Entrant, Lineup
from rules import GAMES
from rules.contract import Move
from tuning.iberia import compile_player

_TABLES = ({"difficulty": "heroic"}, {"patients": True, "diseases": 4})
_PLAYERS = 4


def moves_of(seed: int, options: dict[str, object]) -> list[Move]:
    game, player = GAMES["iberia"], PLAYERS["iberia"]
    lineup = Lineup(game, [Entrant(player, "strong", player.budgets["strong"])] * _PLAYERS, seed)
    state, moves = game.setup(_PLAYERS, seed, **options), []
    while game.waiting(state):
        seat, move = lineup.next_move(state)
        game.apply(state, seat, move)
        moves.append(move)
    seconds = sum(effort.seconds for effort in lineup.efforts) / state.position.turn
    print(f"{options}: {len(moves)} moves, {seconds:.2f} CPU seconds a turn", flush=True)
    return moves


def main() -> None:
    plain = [moves_of(seed, options) for seed, options in enumerate(_TABLES)]
    compile_player()
    if plain != [moves_of(seed, options) for seed, options in enumerate(_TABLES)]:
        raise SystemExit("The compiled player made other moves.")
    print("Both made the same moves.")


if __name__ == "__main__":
    main()
