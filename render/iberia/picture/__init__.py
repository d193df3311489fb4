"""The picture of Iberia's board."""

from render.iberia.picture.board import draw_board, draw_board_with_routes

__all__ = ["draw_board", "draw_board_with_routes"]
