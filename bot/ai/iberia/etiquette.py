"""How a computer treats the people at its table: when it asks first, and what it leaves to them."""

from collections.abc import Collection

from bot.ai.iberia import ACTION
from bot.ai.iberia.model import actions as a
from bot.ai.iberia.model import board as b
from bot.ai.iberia.model import hands
from bot.ai.iberia.model.bitboard import COLOUR_COUNT, COLOUR_OF, members
from bot.ai.iberia.model.board import Board
from bot.ai.iberia.search import Plan
from rules.iberia.position import Position

#: A plan no further than this behind the best costs nothing that the network can tell.
_NO_COST = ACTION / 2
#: With fewer cards of a colour, nobody is collecting it yet.
_COLLECTING = 3


def add_manners(board: Board, position: Position, seat: int, humans: Collection[int]) -> None:
    """A person who wants a hint is bound only by the table's own rule of consent."""
    board[b.PEOPLE] = 0 if seat in humans else sum(1 << human for human in set(humans))
    for asker, other in position.refusals:
        board[b.UNWILLING] |= (asker == seat) << other


def people_researching(board: Board) -> dict[int, int]:
    """By colour, the person who holds more of its cards than any computer does."""
    found = {}
    for colour in range(COLOUR_COUNT):
        counts = [hands.count(board, seat, colour) for seat in range(board[b.PLAYERS])]
        leaders = [seat for seat, count in enumerate(counts) if count == max(counts) >= _COLLECTING]
        people = members(board[b.PEOPLE])
        if leaders and set(leaders) <= set(people) and not board[b.RESEARCHED] >> colour & 1:
            found[colour] = leaders[0]
    return found


def courteous(plans: list[Plan]) -> tuple[Plan, tuple[int, int] | None]:
    """Of the plans that are about as good as the first, the one that leaves people the most research.

    If its next action hands them a card, or stands in for taking one or for researching, the colour and
    the person come with it.
    """
    best = plans[0]
    if not best.board[b.PEOPLE] or best.board[b.ENDING]:
        return best, None
    close = [plan for plan in plans if plan.value >= best.value - _NO_COST]
    chosen = max(close, key=lambda plan: len(people_researching(plan.board)))
    anyway, now = people_researching(best.board), people_researching(chosen.board)
    for action, kinds in ((chosen.purpose, (a.GIVE,)), (best.purpose, (a.TAKE, a.RESEARCH))):
        colour = COLOUR_OF[action.city]
        if action.kind in kinds and chosen.purpose != best.purpose and colour in now.keys() - anyway.keys():
            return chosen, (colour, now[colour])
    return chosen, None
