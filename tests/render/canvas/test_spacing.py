import pytest

from render.canvas.spacing import Rect, distance_to_line


@pytest.mark.parametrize(
    ("other", "gap"),
    [
        (Rect(30, 0, 20, 20), 10),
        (Rect(15, 0, 20, 20), -5),
        (Rect(23, 24, 20, 20), 5),
        (Rect.circle((16, 18), 4), 6),
    ],
)
def test_the_gap_is_from_edge_to_edge(other, gap):
    square = Rect(0, 0, 20, 20)
    assert square.gap(other) == other.gap(square) == gap


def test_a_line_stops_at_its_ends():
    assert distance_to_line((5, 4), (0, 0), (10, 0)) == 4
    assert distance_to_line((13, 4), (0, 0), (10, 0)) == 5
