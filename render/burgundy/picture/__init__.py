"""The pictures of The Castles of Burgundy."""

from render.burgundy.picture.board import draw_board, draw_estate

__all__ = ["draw_board", "draw_estate"]
