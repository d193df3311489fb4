"""One stage of a turn's end at a time. A held event card stops the game before the next."""

from rules.iberia.components import EPIDEMIC
from rules.iberia.events import Outbreak
from rules.iberia.moves import Continue, EndTurn
from rules.iberia.pending import Drawing, Infecting, PassingTurn, Pause
from tests.rules.iberia.positions import play, position, seat, told


def _halting(seats, **details):
    return position(seat("gibraltar", "good_season"), *seats, pauses="always", **details)


def move_patients(*seats, **details):
    state = _halting(seats, patients=True, **details)
    return state, play(state, EndTurn(), Continue())


def infect(city, *seats, **details):
    state = _halting(seats, infections=[city], **details)
    state.position.pending = [PassingTurn(), Infecting(), Pause("draw")]
    return state, play(state, Continue())


def epidemic(city, *seats, **details):
    state = _halting(seats, draws=[EPIDEMIC], bottom=[city], **details)
    state.position.pending = [PassingTurn(), Infecting(), Drawing(), Pause("actions")]
    return state, play(state, Continue())


def outbreaks(events):
    return [event.city for event in told(events, Outbreak)]


def one_each(*cities):
    return dict.fromkeys(cities, 1)
