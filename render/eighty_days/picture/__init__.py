"""The picture of the board of Around the World in 80 Days."""

from render.eighty_days.picture.board import draw_board

__all__ = ["draw_board"]
