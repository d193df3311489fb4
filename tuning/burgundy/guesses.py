"""Where tuning starts: a feature's points with one round left, and with the whole game left.

The guess for a feature that is not here is 0.
"""

_KNOWLEDGE = {1: 3, 2: 5, 3: 6, 4: 4, 5: 7, 6: 11, 7: 4, 8: 7, 9: 5, 10: 5, 11: 5, 12: 8, 13: 6, 14: 5}
_KNOWLEDGE |= {15: 10, 24: 6, 25: 8, 26: 3}
_BUILDINGS = {"warehouse": 1, "carpenter": 2, "church": 2.3, "market": 2.3, "boarding_house": 2.3}
_BUILDINGS |= {"bank": 2.3, "city_hall": 2, "watchtower": 2}

GUESSES: dict[str, tuple[float, float]] = {
    "tiles placed": (2, 9),
    "open spaces": (0.3, 1),
    "mine income": (0, 4),
    **{f"{kind} spaces": (0, 0) for kind in ("castle", "mine", "ship", "animal", "building", "knowledge")},
    **{f"area points in {n}": (1.5 / n**3, 6.5 * 0.75 ** (n - 1)) for n in range(1, 9)},
    **{f"area points in {n} actions": (3 / n**2, 1.2 / n) for n in range(1, 5)},
    **{f"bonus in {n}": (0.8 / n**3, 3 * 0.7 ** (n - 1)) for n in range(1, 6)},
    **{f"herd with room for {n}": (0.2, 0.8 * n) for n in range(1, 4)},
    **{f"placed knowledge {number}": (0, points) for number, points in _KNOWLEDGE.items()},
    **{f"stored knowledge {number}": (0, 0.6 * points) for number, points in _KNOWLEDGE.items()},
    "placed knowledge for buildings": (0, 2),
    "placed knowledge for buildings scope": (0.3, 3),
    "stored knowledge for buildings": (0, 1),
    "stored knowledge for buildings scope": (0, 2),
    "stored knowledge points": (2, 3),
    "tiles stored": (0.3, 1),
    "storage 3": (0, -1),
    "stored with no space": (0, -0.5),
    **{f"stored with numbers {n}": (-0.3, -1.2 + 0.6 * n) for n in range(2)},
    **{f"stored for area in {n}": (0.5 / n, 1.2 / n) for n in range(1, 5)},
    **{f"stored {name}": (0.8, points) for name, points in _BUILDINGS.items()},
    "stored castle": (1.5, 3),
    "stored ship": (0, 2),
    "stored animals": (1, 1.3),
    "stored animals' herd": (2, 2.8),
    "stored animals' room": (0, 0.8),
    "stored building counted": (2, 3),
    "stored species counted": (2, 3),
    "stored mine income": (0.5, 2.5),
    "workers": (0, 0.8),
    **{f"workers from {n}": (0.8 / n, 1.2 / n) for n in (1, 2, 3, 4)},
    "silver": (0, 1.6),
    "silver from 2": (0.5, 0.3),
    **{f"goods in a lot of {n}": (0.2 * n, 0.4 + 0.35 * n) for n in range(1, 4)},
    "cargo for a ship stored": (0.3, 0.6),
    "first in order": (0.3, 1.5),
    **{f"route bonus at sale {n}": (1 / n**2, 2.5 / n) for n in range(1, 4)},
    "route spaces": (0, 1.5),
}
