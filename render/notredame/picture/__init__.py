"""The picture of Notre Dame's board."""

from render.notredame.picture.board import draw_board
from render.notredame.picture.close_up import draw_close_up

__all__ = ["draw_board", "draw_close_up"]
