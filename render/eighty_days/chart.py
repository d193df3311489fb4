"""The chart of a finished game: the race, as a railway timetable draws it."""

from collections.abc import Sequence
from typing import NamedTuple

from render.canvas.palette import DANGER, FRESH, INK, PARCHMENT, SEATS, SEPIA
from render.canvas.panels import columns
from render.canvas.seats import Seat, pawn, seats
from render.canvas.spacing import Rect
from render.canvas.sprites import icon, plate, row
from render.canvas.text import lettering
from render.eighty_days.names import CITIES, TITLE
from render.eighty_days.phrases import VERDICTS
from render.records.chart_image import LEFT, RIGHT, SMALL, TOP, ChartImage, Plot, seat_sign, ticks
from render.records.turns import TurnsSeenBy
from render.screen import Picture
from render.text.language import Language
from render.text.markup import clip
from rules.eighty_days.components import HOME, STOPS, WAGER
from rules.eighty_days.events import Arrived, DaysLost
from rules.eighty_days.position import View

_FOOT = 900
_CARD = 104


class Journey(NamedTuple):
    seat: int
    rank: int
    #: The day count and the stop, after each leg and each loss of days.
    path: list[tuple[int, int]]

    @property
    def arrivals(self) -> dict[int, int]:
        """The day on which each stop was reached."""
        return {stop: day for day, stop in reversed(self.path) if stop}


def chapter(view: View, say: Language) -> str:
    return say("Round {number}", number=view.position.round)


def journeys(seen_by: TurnsSeenBy[View]) -> list[Journey]:
    """The winner first."""
    turns = seen_by(None)
    outcome = turns[-1].outcome
    assert outcome is not None
    found = [Journey(seat, rank, [(0, 0)]) for seat, rank in enumerate(outcome.ranks)]
    for event in (event for turn in turns for event in turn.events):
        match event:
            case Arrived(seat, stop, _, total):
                found[seat].path.append((total, stop))
            case DaysLost(losers, days, _):
                for path in (found[seat].path for seat in losers):
                    path.append((path[-1][0] + days, path[-1][1]))
    return sorted(found, key=lambda journey: journey.rank)


def chart(seen_by: TurnsSeenBy[View], names: Sequence[str], say: Language) -> Picture:
    ranked = journeys(seen_by)
    outcome = seen_by(None)[-1].outcome
    all_late = outcome is not None and outcome.reason == "all_late"
    return Picture.of(_alt(ranked, names, say), _draw, ranked, names, all_late, say=say)


def _city(stop: int, say: Language) -> str:
    return say(CITIES[STOPS[stop]])


def _finish(journey: Journey, say: Language) -> str:
    days, stop = journey.path[-1]
    if stop == HOME:
        return say("home on day {days}", days=days)
    return say("{city}, day {days}", city=_city(stop, say), days=days)


def _alt(ranked: Sequence[Journey], names: Sequence[str], say: Language) -> str:
    route = say.series(_city(stop, say) for stop in range(1, HOME + 1))
    parts = [say("A chart of the race by days, through {cities}.", cities=route)]
    for journey in ranked:
        who = {"name": names[journey.seat], "finish": _finish(journey, say)}
        if days := sorted(journey.arrivals.values()):
            parts.append(
                say("{name} arrived on days {days}: {finish}.", days=say.series(map(str, days)), **who)
            )
        else:
            parts.append(say("{name} never set out.", name=names[journey.seat]))
    return " ".join(parts)


def _draw(ranked: Sequence[Journey], names: Sequence[str], all_late: bool, say: Language) -> bytes:
    across = 2 if len(ranked) in (2, 4) else 3
    height = _FOOT + 140 + (_CARD + 10) * -(-len(ranked) // across) + 50 * all_late
    image, seated = ChartImage(height, say(TITLE)), seats(names, say)
    image.panel(TOP, height - 12, say("The race by days"))
    last = max(WAGER, *(journey.path[-1][0] for journey in ranked)) + 3
    plot = Plot(image, (270, TOP + 120, RIGHT - 20, _FOOT), (last, HOME))
    for stop in range(HOME + 1):
        plot.level(stop, _city(stop, say))
    for day in ticks(last, 7):
        if abs(day - WAGER) > last / 12:
            plot.upright(day, str(day))
    plot.upright(WAGER, str(WAGER), DANGER)
    plot.caption(say("day"))
    for journey in reversed(ranked):
        plot.line(journey.path, seated[journey.seat].colour)
        for stop, day in journey.arrivals.items():
            image.put(seat_sign(journey.seat, 30), plot.at(day, stop))
    for journey in reversed(ranked):
        image.put(seat_sign(journey.seat, 52), plot.at(*journey.path[-1]))
    for index, journey in enumerate(ranked):
        top = _FOOT + 116 + (_CARD + 10) * (index // across)
        spot = columns(Rect.bounded(LEFT - 8, top, RIGHT + 8, top + _CARD), across)[index % across]
        _card(image, spot, journey, seated[journey.seat], say)
    if all_late:
        # Otherwise the chart would seem to show the wrong winner.
        why = say(VERDICTS["all_late"], names=clip(seated[ranked[0].seat].name, 12))
        image.put(lettering(why, SMALL, SEPIA, width=RIGHT - LEFT), ((LEFT + RIGHT) / 2, height - 56))
    return image.png(SEATS)


def _card(image: ChartImage, spot: Rect, journey: Journey, who: Seat, say: Language) -> None:
    won, left, room = journey.rank == 1, spot.x - spot.width / 2, round(spot.width) - 84
    image.put(plate(round(spot.width), _CARD, FRESH if won else PARCHMENT, 10), spot.centre)
    image.put(pawn(who.letter, who.colour, 76), (left + 38, spot.y + 2))
    heading = [seat_sign(journey.seat, 40), lettering(who.name, 38, width=room - 44 - 40 * won)]
    image.put(row(heading + [icon("trophy", 36, INK)] * won, 4), (left + 72, spot.y - 22), "left")
    image.put(lettering(_finish(journey, say), SMALL, width=room), (left + 74, spot.y + 24), "left")
