"""What only one seat may see."""

from functools import lru_cache

from msgspec.structs import replace

from render import PRESENTERS
from render.menu import Pick
from render.text.language import language
from rules import GAMES
from tests.render.scenes import scene_of
from tests.toy.rules import NAMES


@lru_cache(maxsize=16)
def private_lines(table, code):
    """By seat, the lines of its position that a spectator's lacks: its cards, its prestige and the like."""

    game = GAMES[table.game]

    def lines(seat):
        # With names that nobody has, so that a public line about one seat is not taken for another's own.
        scene = scene_of(game, table.state, seat, names="123456", say=language(code))
        text = f"{PRESENTERS[table.game].summary(scene)}\n{PRESENTERS[table.game].brief(scene)}"
        return set(text.replace("\N{NO-BREAK SPACE}", " ").split("\n"))

    def knows_more(seat):
        return replace(game.view(table.state, seat), seat=None) != game.view(table.state, None)

    public = lines(None) | {""}
    return [lines(seat.number) - public if knows_more(seat.number) else set() for seat in table.seats]


@lru_cache(maxsize=4)
def secret_moves(table):
    """By seat, what the controls of its secret moves carry."""
    by_seat = (GAMES[table.game].moves(table.state, seat.number) for seat in table.seats)
    return [{Pick(label="", moves=(move,)).digest for move in moves if move.secret} for moves in by_seat]


def hidden_toy_cards(table, seat):
    """Those that the seat, or a spectator for None, may not know."""
    view = GAMES["toy"].view(table.state, seat and seat.number)
    return set(NAMES) - {*view.hand, *(card for cards in view.shown for card in cards)}
