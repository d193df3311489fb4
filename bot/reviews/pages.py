"""Puts a stored review into scenes and words. All of it is made from the seat's view of the time."""

from dataclasses import replace

from bot.reviews.review import Moment, Review
from bot.tables.loaded import LoadedTable
from bot.tables.scenes import scene_of
from bot.tables.tried import Tried
from bot.tables.tried_scenes import Checked, scene_in, told
from render.records.review import Line, ReviewPage, Summary
from render.scene import Occupant
from render.text.language import Language
from rules import GAMES
from rules.trial import Trial


def summary_of(review: Review) -> Summary:
    unjudged = sum(finding.loss is None for finding in review.findings)
    return Summary(len(review.moments), len(review.findings) - unjudged, unjudged + review.lost)


def page_of(loaded: LoadedTable, moment: Moment, say: Language, *, text_only: bool) -> ReviewPage:
    game, seat, table = GAMES[loaded.game], moment.played.seat, loaded.info(say)
    for step, handover in reversed(loaded.handovers(say)):
        if step > moment.step:
            table = table.with_name(handover.seat, handover.before)
    # Names alone, since who holds a seat now and what they plan are not of that time.
    table = replace(table, status="playing", occupants=tuple(Occupant(one.name) for one in table.occupants))
    origin = game.load(moment.played.origin)
    scene = replace(scene_of(table, origin, seat, say), text_only=text_only)

    def line(stored: Tried) -> Line:
        trial = Trial(game, origin, seat, seat)
        trial.follow(stored.pressed(game))
        after = replace(scene_in(scene, trial, trial.state), recap=trial.events)
        return Line(told(scene, Checked(stored, trial, trial, None)), after)

    return ReviewPage(scene, line(moment.played), line(moment.advised), moment.turn, moment.ready)
