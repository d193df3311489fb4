"""How the game ended: the banner, and the standings that take the place of the card row."""

from collections.abc import Sequence

from render.canvas.collage import Collage
from render.canvas.palette import DANGER, FRESH, GOOD, INK, SEPIA
from render.canvas.panels import cartouche, columns, lay_banner
from render.canvas.seats import Seat, pawn
from render.canvas.sprites import icon, row
from render.canvas.text import fit, lettering
from render.eighty_days.picture.layout import BANNER, HEADLINE_NAME, STANDINGS
from render.eighty_days.picture.pieces import medal
from render.text.language import N_, Language
from rules.eighty_days.components import WAGER
from rules.eighty_days.ending import outcome
from rules.eighty_days.position import Position

#: Where the days alone did not decide it.
VERDICTS = {
    "earlier_arrival": N_("Level on days, but home first"),
    "all_late": N_("All were late; first home wins"),
    "first_home": N_("First back in London"),
    "more_gold": N_("Level on days, with more gold"),
    "shared": N_("Level on days and on gold"),
}


def draw_result(collage: Collage, position: Position, seats: Sequence[Seat], say: Language) -> None:
    result = outcome(position)
    winner, days = seats[result.winners[0]], position.players[result.winners[0]].days
    if result.reason in VERDICTS:
        detail = say(VERDICTS[result.reason])
    else:
        detail = say.plural("Round the world in {count} day", "Round the world in {count} days", days)
    if len(result.winners) > 1:
        colour, headline = GOOD, say("A shared win!")
    else:
        colour, headline = winner.colour, say("{name} wins!", name=fit(winner.name, 52, HEADLINE_NAME)[0])
    lay_banner(collage, BANNER, "trophy", colour, headline, detail)

    order = sorted(range(len(seats)), key=result.ranks.__getitem__)
    for seat, spot in zip(order, columns(STANDINGS, len(seats)), strict=True):
        player, won, room = position.players[seat], seat in result.winners, round(spot.width) - 28
        collage.ground(cartouche(spot, FRESH, INK) if won else cartouche(spot), spot.centre)
        place = icon("trophy", 84, INK) if won else medal(result.ranks[seat], 64)
        collage.ground(
            row([place, pawn(seats[seat].letter, seats[seat].colour, 112)], 12), (spot.x, spot.y - 54)
        )
        collage.ground(lettering(seats[seat].name, 40, width=room), (spot.x, spot.y + 34))
        if player.home:
            score = say.plural("{count} day", "{count} days", player.days)
            words = lettering(score, 44, DANGER if player.days > WAGER else INK, width=room)
        else:
            words = lettering(say("Still travelling"), 32, SEPIA, width=room)
        collage.ground(words, (spot.x, spot.y + 86))
