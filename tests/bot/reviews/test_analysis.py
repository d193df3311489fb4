"""Which decisions a review shows, with a computer whose opinions the test gives."""

from dataclasses import replace

import pytest

from bot.ai import PLAYERS
from bot.reviews import pages
from bot.reviews.analysis import Analysis
from bot.reviews.decisions import decisions_of
from bot.reviews.review import Review
from render.motive import Motive
from tests.bot.records.histories import history_of, steps_of
from tests.rules.burgundy.positions import GAME

BUDGET = 100


@pytest.fixture
def decisions():
    """Two in each of eight turns."""
    found, _ = decisions_of(history_of(GAME, 2, steps_of("burgundy")[:80]), 0)
    return [replace(one, turn=at // 2) for at, one in enumerate(found[:16])]


@pytest.fixture
def review_of(decisions, monkeypatch):
    async def review_of(quick, proper=None, same_move=()):
        """The losses by decision at each budget. Returns the decisions shown, and the review."""
        player, views = PLAYERS["burgundy"], [one.view for one in decisions]

        def decide(view, brief):
            at = views.index(view) if view in views else None
            moves = GAME.moves(GAME.imagine(view, 0), 0)
            return next(m for m in moves if at is None or m != decisions[at].move), Motive("build")

        def weigh(view, moves, brief):
            losses = proper if brief.budget == BUDGET and proper is not None else quick
            return None if (loss := losses.get(views.index(view), 0)) is None else [loss, 0]

        async def run(work):
            done = work()
            if isinstance(done, list):
                # The move that it prefers is another at each decision, but for those named.
                ats = [views.index(view) for view, _ in work.args[0]]
                better = [decisions[0 if at in same_move else at].move for at in ats]
                return [replace(one, move=move) for one, move in zip(done, better, strict=True)]
            return done

        monkeypatch.setattr(player, "decide", decide)
        monkeypatch.setattr(player, "weigh", weigh)
        review = Review(GAME.revision)
        while not review.done:
            # As after a restart at every piece.
            review = Review.load(review.dump(), GAME.revision)
            await Analysis("burgundy", decisions, BUDGET, run).advance(review)
        steps = [one.step for one in decisions]
        return [steps.index(moment.step) for moment in review.moments], review

    return review_of


async def test_the_three_worst_are_shown_with_one_from_a_turn(review_of):
    shown, _ = await review_of({0: 5, 4: 9, 5: 8, 9: 3, 12: 7})
    assert shown == [4, 12, 0]


async def test_the_same_move_missed_in_two_turns_running_is_one_slip(review_of):
    shown, _ = await review_of({0: 9, 2: 8, 8: 7, 12: 6}, same_move=(0, 2, 8))
    assert shown == [0, 8, 12]


async def test_what_a_proper_look_finds_is_shown_whatever_the_quick_one_found(review_of):
    tolerance = PLAYERS["burgundy"].tolerance
    shown, review = await review_of({0: 9, 4: 8, 8: 1, 10: None}, {0: tolerance, 4: -2, 8: 4, 2: 3})
    assert shown == [8, 2]
    assert pages.summary_of(review) == pages.Summary(shown=2, judged=15, unjudged=1)


async def test_a_review_that_is_damaged_or_of_other_rules_is_begun_again(review_of):
    _, review = await review_of({})
    assert (review.done, review.moments) == (True, [])
    assert not Review.load(review.dump()[:-3], GAME.revision).done
    assert not Review.load(review.dump(), GAME.revision + 1).done
