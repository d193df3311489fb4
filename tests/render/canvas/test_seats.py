import pytest

from render.canvas.seats import seats
from render.text.language import language

say = language("en")


@pytest.mark.parametrize(
    ("names", "letters"),
    [
        (["ana", "[Ben]", "김민준"], "AB김"),
        (["Ana", "Álvaro", "Ben"], "12B"),
        (["2", "🎲", "Ben"], "12B"),
        (["محمد", "Pia"], "1P"),
    ],
)
def test_a_pawn_has_an_initial_or_else_its_seat_number(names, letters):
    assert "".join(seat.letter for seat in seats(names, say)) == letters


@pytest.mark.parametrize("name", ["", " ", "🎲🎲", "محمد", "محمد 7", "สมชาย x", "\u3164", "..."])
def test_a_name_that_cannot_be_drawn_falls_back_to_the_seat(name):
    assert [seat.name for seat in seats(["Ana 🎲", name], say)] == ["Ana", "Player 2"]
