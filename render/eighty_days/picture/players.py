"""The banner that says whose turn it is, the dice just rolled, and the players' panels."""

from collections.abc import Sequence

from render.canvas.collage import Collage
from render.canvas.palette import FRESH, INK, PAPER, SEPIA
from render.canvas.panels import (
    HEADER,
    columns,
    lay_banner,
    lay_cartouche,
    lay_panel,
)
from render.canvas.seats import Seat, pawn
from render.canvas.spacing import Rect
from render.canvas.sprite_cache import cached_sprite
from render.canvas.sprites import Sprite, plate, row
from render.canvas.text import fit, lettering
from render.eighty_days import names
from render.eighty_days.picture import pieces
from render.eighty_days.picture.layout import BANNER, DICE, HEADLINE_NAME, PANELS
from render.eighty_days.picture.news import News
from render.text.language import N_, Language
from rules.eighty_days.components import STOPS
from rules.eighty_days.position import Phase, Position

TASKS: dict[Phase, str] = {
    "take": N_("Take a card"),
    "detective": N_("Move the detective"),
    "exchange": N_("Exchange cards"),
    "travel": N_("Travel or stay"),
    "roll": N_("Keep the roll or roll again"),
    "discard": N_("Discard down to six cards"),
}
#: How many throws of a run fit beside the last.
SPENT_DICE = 2


def draw_players(
    collage: Collage,
    position: Position,
    seats: Sequence[Seat],
    waiting: Sequence[int],
    news: News,
    say: Language,
) -> None:
    if position.phase != "over":
        _banner(collage, position, seats, say)
    _dice(collage, position, seats, news, say)
    for seat, spot in enumerate(columns(PANELS, len(seats))):
        where = _whereabouts(position, seat, say)
        lay_panel(collage, spot, seats[seat], where, (), waited_on=seat in waiting)
        _holdings(collage, spot, position, seat, news, say)


def _banner(collage: Collage, position: Position, seats: Sequence[Seat], say: Language) -> None:
    seat, task = seats[position.current], TASKS[position.phase]
    if position.phase == "travel" and position.legs > position.connected:
        task = N_("Ending the turn")
    elif position.phase == "travel" and position.balloon:
        task = N_("Travel or stay: balloon ready")
    headline = say("{name}’s turn", name=fit(seat.name, 52, HEADLINE_NAME)[0])
    lay_banner(collage, BANNER, seat, seat.colour, headline, say(task))


def _dice(collage: Collage, position: Position, seats: Sequence[Seat], news: News, say: Language) -> None:
    throws = [roll.pips for roll in news.rolls]
    if position.roll:
        seat = seats[position.current]
        if not news.rolls or (news.rolls[-1].seat, throws[-1]) != (position.current, position.roll.pips):
            throws = [position.roll.pips]
        caption = say.plural("This leg: {count} day", "This leg: {count} days", sum(position.roll))
    elif throws:
        seat = seats[news.rolls[-1].seat]
        caption = say("{name} rolled {pips}", name=fit(seat.name, 26, 150)[0], pips=throws[-1])
    else:
        return
    spent = [pieces.die(pips, 48, spent=True) for pips in throws[-1 - SPENT_DICE : -1]]
    lay_cartouche(collage, DICE)
    dice = row([pawn(seat.letter, seat.colour, 72), *spent, pieces.die(throws[-1], 76)], 9)
    collage.ground(dice, (DICE.x, DICE.y - 18))
    collage.ground(lettering(caption, 26, width=round(DICE.width) - 28), (DICE.x, DICE.y + 42))


def _whereabouts(position: Position, seat: int, say: Language) -> str:
    if seat in position.arrivals:
        return say("Home, no. {place}", place=position.arrivals.index(seat) + 1)
    return say(names.CITIES[STOPS[position.players[seat].stop]])


def _holdings(collage: Collage, spot: Rect, position: Position, seat: int, news: News, say: Language) -> None:
    """Days on the left; gold and the start marker over the hand on the right."""
    player, y = position.players[seat], spot.y + HEADER / 2
    left = spot.x - min(spot.width, 300) / 2 + 2
    days, column = left + 50, left + (98 if spot.width < 300 else 120)
    collage.ground(_days(player.days, fresh=news.days[seat] > 0), (days, y - 13))
    collage.ground(lettering(say.plural("day", "days", player.days), 24, SEPIA, width=84), (days, y + 31))
    collage.ground(_gold(player.gold, fresh=seat in news.gold), (column, y - 23), "left")
    collage.ground(_hand(player.cards, player.events, fresh=seat in news.hands), (column, y + 23), "left")
    if position.marker == seat:
        collage.ground(_start_marker(fresh=news.marker), (column + 120, y - 23))


@cached_sprite
def _days(days: int, *, fresh: bool) -> Sprite:
    return _lit(lettering(str(days), 56, width=78), 60, fresh=fresh)


@cached_sprite
def _gold(gold: int, *, fresh: bool) -> Sprite:
    return _lit(row([pieces.coin(34), lettering(str(gold), 34, width=42)], 4), 44, fresh=fresh)


@cached_sprite
def _hand(cards: int, events: int, *, fresh: bool) -> Sprite:
    hand = [pieces.small_card(36, "travel"), lettering(str(cards), 34, width=36)]
    hand += [pieces.small_card(36, "event"), lettering(str(events), 34, width=36)] * bool(events)
    return _lit(row(hand, 4), 44, fresh=fresh)


@cached_sprite
def _start_marker(*, fresh: bool) -> Sprite:
    return _lit(pieces.watch(42), 44, fresh=fresh)


def _lit(sprite: Sprite, height: int, *, fresh: bool) -> Sprite:
    width = sprite.width + 10
    return pieces.mounted(
        plate(width, height, FRESH, 8, INK, 1) if fresh else plate(width, height, PAPER, 8), sprite
    )
