"""Phases and rounds: the depots are filled, the dice are rolled and the mines pay."""

from rules.burgundy import scoring
from rules.burgundy.components import BLACK_DEPOT, BLACK_DEPOT_TILES, FACES, MINE, PHASES, ROUNDS_IN_A_PHASE
from rules.burgundy.events import GameEnded, MinesPaid, PhaseBegan, RoundBegan
from rules.burgundy.knowledge_tiles import MINES_PAY_WORKERS
from rules.burgundy.position import Position
from rules.burgundy.state import State
from rules.contract import Event, TurnBegan


def begin_phase(state: State, log: list[Event]) -> None:
    """Tiles left in the depots leave the game, and goods stay."""
    position, supplies = state.position, state.supplies
    players = len(position.players)
    position.removed += tuple(tile for depot in position.depots for tile in depot if tile)
    position.depots[BLACK_DEPOT] = tuple(supplies["black"].pop() for _ in range(BLACK_DEPOT_TILES[players]))
    for depot in FACES:
        kinds = position.box.depot_spaces(depot, players, position.phase)
        position.depots[depot] = tuple(supplies[kind].pop() for kind in kinds)
    position.goods_to_come = tuple(state.goods.pop() for _ in range(ROUNDS_IN_A_PHASE))
    position.round = 0
    log.append(PhaseBegan(position.phase))
    _begin_round(state, log)


def end_turn(state: State, log: list[Event]) -> None:
    position = state.position
    if later := position.order[position.order.index(position.current) + 1 :]:
        _begin_turn(position, later[0], log)
    elif position.round < ROUNDS_IN_A_PHASE:
        _begin_round(state, log)
    else:
        _end_phase(state, log)


def skip_to_turn(position: Position, seat: int) -> bool:
    """Only within the round, since the next one has other dice."""
    order = position.order
    if position.stage != "playing" or order.index(seat) <= order.index(position.current):
        return False
    position.chain = ()
    _begin_turn(position, seat, [])
    return True


def _begin_round(state: State, log: list[Event]) -> None:
    position = state.position
    position.round += 1
    position.order = position.track
    white, *faces = state.chance.rolls(1 + 2 * len(position.players))
    for player in position.players:
        player.rolled = player.dice = faces.pop(), faces.pop()
    good, position.goods_to_come = position.goods_to_come[0], position.goods_to_come[1:]
    position.white_die = white
    position.depot_goods[white] = tuple(sorted((*position.depot_goods[white], good)))
    dice = tuple([player.rolled for player in position.players])
    log.append(RoundBegan(position.phase, position.round, position.order, dice, good, white))
    _begin_turn(position, position.order[0], log)


def _begin_turn(position: Position, seat: int, log: list[Event]) -> None:
    position.current, position.bought = seat, False
    position.turn += 1
    log.append(TurnBegan(seat, position.turn))


def _end_phase(state: State, log: list[Event]) -> None:
    position = state.position
    for seat, player in enumerate(position.players):
        if mines := player.spaces.count(MINE):
            workers = mines if MINES_PAY_WORKERS in player.knowledge else 0
            player.silver += mines
            player.workers += workers
            log.append(MinesPaid(seat, mines, workers))
    if position.phase + 1 < len(PHASES):
        position.phase += 1
        begin_phase(state, log)
    else:
        position.stage = "over"
        log.append(GameEnded(tuple(map(scoring.tally, position.players))))
