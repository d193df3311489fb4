"""The picture of Notre Dame's board."""

from render.notredame.picture.board import draw_board

__all__ = ["draw_board"]
