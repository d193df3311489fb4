"""Ratings, worked out afresh from the finished games, so that nothing about a person is kept for them."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from openskill.models import PlackettLuce, PlackettLuceRating

from bot.records.results import Placing, Result
from render.records.statistics import Rating
from rules.contract import Game

#: A team is rated against the board. Its skill is the game's for that difficulty, or else a newcomer's.
_BOARD_SKILL = 25.0
_BOARD_UNCERTAINTY = 1.0
#: Points are the model's lower bound on skill, which is 0 for a newcomer, on this scale.
_START, _POINTS = 1000, 20


def ratings(game: Game[Any, Any], results: Iterable[Result]) -> list[Rating]:
    """The best first. Only people who played one seat by themselves from start to end, or resigned, count."""
    model = PlackettLuce()
    skills: defaultdict[int, PlackettLuceRating] = defaultdict(model.rating)
    games: defaultdict[int, list[Placing]] = defaultdict(list)
    for result in results:
        rated = [placing for placing in result.placings if placing.rated]
        if game.team:
            skill = _BOARD_SKILL if result.difficulty is None else game.difficulties[result.difficulty]
            for placing in rated:
                board = model.rating(skill, _BOARD_UNCERTAINTY)
                sides = [[skills[placing.person]], [board]]
                skills[placing.person] = model.rate(sides, ranks=[1, 2] if placing.won else [2, 1])[0][0]
        elif len(rated) + len(result.stayed) > 1:
            ranks = {placing.person: placing.rank for placing in rated} | dict.fromkeys(result.stayed, 1)
            after = model.rate([[skills[person]] for person in ranks], ranks=[*ranks.values()])
            # Those who stayed have won nothing yet, so their ratings stand.
            skills.update((placing.person, side[0]) for placing, side in zip(rated, after, strict=False))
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
