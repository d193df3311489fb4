"""The banner that says whose turn it is, the dice just rolled, and the players' panels."""

from collections.abc import Sequence

from PIL import Image

from render.canvas.palette import FRESH, INK, PAPER, SEPIA
from render.canvas.panels import HEADER, banner, cartouche, columns, player_panel
from render.canvas.seats import Seat, pawn
from render.canvas.spacing import Rect
from render.canvas.sprites import Sprite, plate, put, row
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
    sheet: Image.Image,
    position: Position,
    seats: Sequence[Seat],
    waiting: Sequence[int],
    news: News,
    say: Language,
) -> None:
    if position.phase != "over":
        put(sheet, _banner(position, seats, say), BANNER.centre)
    _dice(sheet, position, seats, news, say)
    for seat, spot in enumerate(columns(PANELS, len(seats))):
        where = _whereabouts(position, seat, say)
        put(sheet, player_panel(spot, seats[seat], where, (), waited_on=seat in waiting), spot.centre)
        _holdings(sheet, spot, position, seat, news, say)


def _banner(position: Position, seats: Sequence[Seat], say: Language) -> Sprite:
    seat, task = seats[position.current], TASKS[position.phase]
    if position.phase == "travel" and position.legs > position.connected:
        task = N_("Ending the turn")
    elif position.phase == "travel" and position.balloon:
        task = N_("Travel or stay: balloon ready")
    headline = say("{name}’s turn", name=fit(seat.name, 52, HEADLINE_NAME)[0])
    return banner(BANNER, seat, seat.colour, headline, say(task))


def _dice(sheet: Image.Image, position: Position, seats: Sequence[Seat], news: News, say: Language) -> None:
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
    put(sheet, cartouche(DICE), DICE.centre)
    dice = row([pawn(seat.letter, seat.colour, 72), *spent, pieces.die(throws[-1], 76)], 9)
    put(sheet, dice, (DICE.x, DICE.y - 18))
    put(sheet, lettering(caption, 26, width=round(DICE.width) - 28), (DICE.x, DICE.y + 42))


def _whereabouts(position: Position, seat: int, say: Language) -> str:
    if seat in position.arrivals:
        return say("Home, no. {place}", place=position.arrivals.index(seat) + 1)
    return say(names.CITIES[STOPS[position.players[seat].stop]])


def _holdings(
    sheet: Image.Image, spot: Rect, position: Position, seat: int, news: News, say: Language
) -> None:
    """Days on the left; gold and the start marker over the hand on the right."""
    player, y = position.players[seat], spot.y + HEADER / 2
    left = spot.x - min(spot.width, 300) / 2 + 2
    days, column = left + 50, left + (98 if spot.width < 300 else 120)
    put(sheet, _lit(lettering(str(player.days), 56, width=78), 60, fresh=news.days[seat] > 0), (days, y - 13))
    put(sheet, lettering(say.plural("day", "days", player.days), 24, SEPIA, width=84), (days, y + 31))
    gold = row([pieces.coin(34), lettering(str(player.gold), 34, width=42)], 4)
    put(sheet, _lit(gold, 44, fresh=seat in news.gold), (column, y - 23), "left")
    hand = [pieces.small_card(36, "travel"), lettering(str(player.cards), 34, width=36)]
    hand += [pieces.small_card(36, "event"), lettering(str(player.events), 34, width=36)] * bool(
        player.events
    )
    put(sheet, _lit(row(hand, 4), 44, fresh=seat in news.hands), (column, y + 23), "left")
    if position.marker == seat:
        put(sheet, _lit(pieces.watch(42), 44, fresh=news.marker), (column + 120, y - 23))


def _lit(sprite: Sprite, height: int, *, fresh: bool) -> Sprite:
    width = sprite.width + 10
    return pieces.mounted(
        plate(width, height, FRESH, 8, INK, 1) if fresh else plate(width, height, PAPER, 8), sprite
    )
