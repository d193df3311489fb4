"""The banner that says whose turn it is or how the game ended, and the players' panels."""

from collections.abc import Sequence

from PIL import Image

from render.canvas.palette import DANGER, GOOD, NIGHT
from render.canvas.panels import Chip, banner, columns, player_panel
from render.canvas.seats import Seat
from render.canvas.sprites import Sprite, put
from render.canvas.text import fit
from render.iberia import names
from render.iberia.picture.labels import map_name
from render.iberia.picture.layout import BANNER, PANELS
from render.iberia.picture.news import News
from render.iberia.picture.pieces import card_sign
from render.text.language import N_, Language
from rules.iberia.components import ACTIONS, COLOURS
from rules.iberia.events import Ending
from rules.iberia.pending import Acting
from rules.iberia.position import Position

ENDINGS: dict[Ending, str] = {
    "researched": N_("All four diseases researched"),
    "outbreaks": N_("Too many outbreaks"),
    "cubes": N_("A disease ran out of cubes"),
    "cards": N_("The player cards ran out"),
}


def draw_team(
    sheet: Image.Image,
    position: Position,
    seats: Sequence[Seat],
    waiting: Sequence[int],
    news: News,
    say: Language,
) -> None:
    put(sheet, _banner(position, seats, waiting, say), BANNER.centre)
    for index, (player, spot) in enumerate(zip(position.players, columns(PANELS, len(seats)), strict=True)):
        role = say(names.ROLES[player.role]) if player.role else say("No role yet")
        hand = _hand(position, player.hand, news, say)
        put(sheet, player_panel(spot, seats[index], role, hand, waited_on=index in waiting), spot.centre)


def _banner(position: Position, seats: Sequence[Seat], waiting: Sequence[int], say: Language) -> Sprite:
    if position.ending == "researched":
        return banner(BANNER, "trophy", GOOD, say("Victory!"), say(ENDINGS[position.ending]))
    if position.ending:
        return banner(BANNER, "skull", DANGER, say("Defeat"), say(ENDINGS[position.ending]))
    if not position.turn:
        return banner(BANNER, "hourglass", NIGHT, say("Setting up"), _waiting_for(seats, waiting, say))
    seat = seats[position.current]
    # The name is cut first, so that the rest of the phrase never is.
    headline = say("{name}’s turn", name=fit(seat.name, 52, 235)[0])
    if waiting and position.current not in waiting:
        return banner(BANNER, seat, seat.colour, headline, _waiting_for(seats, waiting, say))
    if not any(isinstance(step, Acting) for step in position.pending):
        return banner(BANNER, seat, seat.colour, headline, say("Ending the turn"))
    left = say.plural("{count} action left", "{count} actions left", position.actions)
    return banner(
        BANNER, seat, seat.colour, headline, left, (position.actions, max(position.actions, ACTIONS))
    )


def _waiting_for(seats: Sequence[Seat], waiting: Sequence[int], say: Language) -> str:
    if len(waiting) == 1:
        return say("Waiting for {name}", name=fit(seats[waiting[0]].name, 32, 170)[0])
    return say.plural("Waiting for {count} player", "Waiting for {count} players", len(waiting))


def _hand(position: Position, cards: Sequence[str], news: News, say: Language) -> tuple[Chip, ...]:
    """By colour, since sets of a colour are what players count; events come last."""
    cities = position.box.cities
    chips = [
        Chip(
            map_name(card, say),
            cities[card].colour if card in cities else "event",
            card_sign,
            card in news.cards,
        )
        for card in cards
    ]
    order = [*COLOURS, "event"]
    return tuple(sorted(chips, key=lambda chip: (order.index(chip.kind), chip.text)))
