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
        (["שרה", "Pia"], "1P"),
        (["محمد", "เก่ง", "احمد"], "مกح"),
    ],
)
def test_a_pawn_has_an_initial_or_else_its_seat_number(names, letters):
    assert "".join(seat.letter for seat in seats(names, say)) == letters


@pytest.mark.parametrize("name", ["", " ", "🎲🎲", "שרה", "שרה 7", "राम x", "\u3164", "..."])
def test_a_name_that_cannot_be_drawn_falls_back_to_the_seat(name):
    assert [seat.name for seat in seats(["Ana 🎲", name], say)] == ["Ana", "Player 2"]


@pytest.mark.parametrize("name", ["محمد", "مُحَمَّد 7", "پریسا", "สมชาย x", "น้ำผึ้ง"])
def test_arabic_and_thai_names_are_kept_whole(name):
    assert seats([name], say)[0].name == name
