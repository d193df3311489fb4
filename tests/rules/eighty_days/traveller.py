"""Policies that play with a purpose, so that their games are short."""

from rules.eighty_days import fares
from rules.eighty_days import moves as m


def traveller(game, state):
    """Takes a card that the next legs need, travels whenever it can, and pays to re-roll a 4 or more."""
    position = state.position
    seat = position.current
    moves = game.moves(state, seat)
    if ways := [move for move in moves if isinstance(move, m.Travel)]:
        return seat, min(ways, key=lambda way: fares.days(way).average)
    if m.Reroll() in moves and position.roll.pips > 3:
        return seat, m.Reroll()
    if takes := [move for move in moves if isinstance(move, m.Take)]:
        wanted = [kind for leg in position.box.legs[position.player.stop :] if leg for kind in leg[0]]
        for card in state.hands[seat].cards:
            if card.kind in wanted:
                wanted.remove(card.kind)
        return seat, min(takes, key=lambda take: _liking(position.row[take.space], wanted))
    return seat, next((move for move in (m.Distract(), m.EndTurn()) if move in moves), moves[0])


def _liking(card, wanted):
    return [card.kind] != wanted[:1], card.days


def collector(game, state):
    """Gathers event cards and plays them late, which gives the longest lists of ways to travel."""
    seat = state.position.current
    moves = game.moves(state, seat)
    for move in (m.Buy("event"), m.Take(2), m.Take(0), m.Connect()):
        if move in moves:
            return seat, move
    return traveller(game, state)
