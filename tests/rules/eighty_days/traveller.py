"""Policies that play with a purpose, so that their games are short."""

from rules.eighty_days import fares
from rules.eighty_days import moves as m


def traveller(game, state):
    """Takes a card that the next legs need, travels whenever it can, and flies only in the first round."""
    position = state.position
    seat = position.current
    moves = game.moves(state, seat)
    if ways := [move for move in moves if isinstance(move, m.Travel)]:
        return seat, min(
            ways, key=lambda way: (fares.flies(way) != (position.round == 1), fares.days(way).average)
        )
    if m.Reroll() in moves:
        return seat, m.Reroll()
    if takes := [move for move in moves if isinstance(move, m.Take)]:
        wanted = [kind for leg in position.box.legs[position.player.stop :] if leg for kind in leg[0]]
        for card in state.hands[seat].cards:
            if card.kind in wanted:
                wanted.remove(card.kind)
        return seat, min(takes, key=lambda take: ([position.row[take.space].kind] != wanted[:1], take.space))
    return seat, next((move for move in (m.Distract(), m.EndTurn()) if move in moves), moves[0])


def collector(game, state):
    """Gathers event cards and plays them late, which gives the longest lists of ways to travel."""
    seat = state.position.current
    moves = game.moves(state, seat)
    for move in (m.Buy("event"), m.Take(2), m.Take(0), m.Connect()):
        if move in moves:
            return seat, move
    return traveller(game, state)
