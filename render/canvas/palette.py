"""The colours that all boards share."""

Rgb = tuple[int, int, int]

INK: Rgb = (40, 34, 36)
SEPIA: Rgb = (116, 88, 60)
PAPER: Rgb = (250, 243, 224)
PARCHMENT: Rgb = (238, 224, 190)
WHITE: Rgb = (255, 255, 255)
#: The background around the board.
NIGHT: Rgb = (24, 44, 56)
GOLD: Rgb = (212, 170, 90)
#: Behind whatever is new since the player last looked.
FRESH: Rgb = (255, 214, 92)
DANGER: Rgb = (150, 16, 34)
GOOD: Rgb = (22, 116, 72)

#: Each is dark enough to carry a white letter, and none is a game's red, blue, yellow or black.
SEATS: tuple[Rgb, ...] = (
    (118, 62, 178),
    (20, 132, 78),
    (222, 104, 16),
    (214, 62, 142),
    (10, 122, 140),
    (122, 84, 52),
)


def seat_colour(seat: int) -> Rgb:
    """The colours repeat at a larger table, where letters and shapes tell the seats apart."""
    return SEATS[seat % len(SEATS)]


def mix(colour: Rgb, other: Rgb, share: float) -> Rgb:
    """`colour` blended with that share of `other`."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))
    return red, green, blue
