"""The rats at the end of a round."""

from rules.notredame.components import LAST_RAT_SPACE, SECTORS, Sector
from rules.notredame.events import PlagueStruck
from rules.notredame.position import Player
from rules.notredame.turn import Asking, Turn, ask_sector

PENALTY = 2


def plague(turn: Turn) -> Asking[None]:
    """Past the last space costs prestige, and a cube from the fullest sector that has one."""
    player, rats = turn.player, turn.position.rats
    before, after = player.rat, player.rat_after(rats)
    overrun = after > LAST_RAT_SPACE
    player.rat = LAST_RAT_SPACE if overrun else after
    turn.log.append(PlagueStruck(turn.seat, before, player.rat, overrun))
    if not overrun:
        return
    turn.score("plague", -PENALTY)
    if fullest := _fullest(player):
        turn.move((yield from ask_sector("lose_cube", fullest)), "supply")


def _fullest(player: Player) -> list[Sector]:
    """Of the sectors that have a cube."""
    fullest, most = [], 0
    for sector in SECTORS:
        if player.sectors[sector]:
            pieces = player.pieces(sector)
            if pieces > most:
                fullest, most = [sector], pieces
            elif pieces == most:
                fullest.append(sector)
    return fullest
