"""The picture of Iberia's board."""

from render.iberia.picture.board import draw_board

__all__ = ["draw_board"]
