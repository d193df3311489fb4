"""Counting the Notre Dame cards. Each deck has one a period, so those seen tell who can still donate."""

from statistics import fmean

from bot.ai.notredame.borough import NOTRE_DAME, has, size
from bot.ai.notredame.inputs import CARD_COUNT
from bot.ai.notredame.seat import drawn_by
from rules.notredame.draft import DRAWN, first_place
from rules.notredame.position import Stage, View


def likelihood_now(view: View) -> float:
    """That a card in a rival's hand is Notre Dame, as a multiple of the usual one in nine."""
    position, expected, held = view.position, 0.0, 0
    for seat, player in enumerate(position.players):
        earlier, drawn = drawn_by(view, seat, first_place(position)), drawn_by(view, seat)
        if not has(drawn, NOTRE_DAME):
            expected += (DRAWN - size(drawn & ~earlier)) / (CARD_COUNT - size(drawn))
        elif not has(earlier, NOTRE_DAME):
            gone = [card.action for card in (*position.played, *view.hand) if card.owner == seat]
            expected += "notre_dame" not in (*gone, *view.pack)
        if seat != view.seat:
            held += DRAWN - min(player.stage, Stage.HIRE)
    return CARD_COUNT * expected / held


def likelihood_later(view: View) -> float:
    """Likewise for a card drawn later in the period."""
    decks = [drawn_by(view, seat) for seat in range(len(view.position.players))]
    return fmean(0 if has(drawn, NOTRE_DAME) else CARD_COUNT / (CARD_COUNT - size(drawn)) for drawn in decks)
