"""Ratings, worked out afresh from the finished games, so that nothing about a person is kept for them."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import groupby

from openskill.models import PlackettLuce, PlackettLuceRating

from bot.store.archive import Placing
from render.records.statistics import Rating

#: A team plays against the board, whose skill is taken as known. A newcomer's is 25.
_BOARD_SKILL = {"introductory": 20.0, "standard": 25.0, "heroic": 30.0}
_BOARD_DOUBT = 1.0
#: What is shown is the skill that the model is sure of, which begins at nothing, on this scale.
_START, _POINTS = 1000, 20


def ratings(placings: Iterable[Placing], *, team: bool) -> list[Rating]:
    """The best first. Only people who played one seat by themselves from start to end are compared."""
    model = PlackettLuce()
    skills: defaultdict[int, PlackettLuceRating] = defaultdict(model.rating)
    games: defaultdict[int, list[Placing]] = defaultdict(list)
    for _, table in groupby(placings, lambda placing: placing.table):
        seated = list(table)
        held = Counter(placing.person for placing in seated)
        # Someone who held several seats knew several hands.
        rated = [placing for placing in seated if placing.rated and held[placing.person] == 1]
        if team:
            for placing in rated:
                board = model.rating(_BOARD_SKILL[placing.difficulty or "introductory"], _BOARD_DOUBT)
                sides = [[skills[placing.person]], [board]]
                skills[placing.person] = model.rate(sides, ranks=[1, 2] if placing.won else [2, 1])[0][0]
        elif len(rated) > 1:
            sides = [[skills[placing.person]] for placing in rated]
            after = model.rate(sides, ranks=[placing.rank for placing in rated])
            skills.update((placing.person, side[0]) for placing, side in zip(rated, after, strict=True))
        else:
            continue
        for placing in rated:
            games[placing.person].append(placing)
    found = [
        Rating(
            person,
            next((placing.name for placing in reversed(played) if placing.name), ""),
            round(_START + _POINTS * skills[person].ordinal()),
            len(played),
            sum(placing.won for placing in played),
        )
        for person, played in games.items()
    ]
    return sorted(found, key=lambda rating: (-rating.points, -rating.plays))
