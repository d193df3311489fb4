"""The banner that says whose turn it is or how the game ended, and the players' panels."""

from collections.abc import Sequence
from functools import partial

from render.canvas.collage import Collage
from render.canvas.palette import DANGER, GOOD, NIGHT
from render.canvas.panels import (
    Chip,
    columns,
    lay_banner,
    lay_panel,
)
from render.canvas.seats import Seat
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
    collage: Collage,
    position: Position,
    seats: Sequence[Seat],
    waiting: Sequence[int],
    news: News,
    drop: int,
    say: Language,
) -> None:
    """The panels stand `drop` below their usual place."""
    _banner(collage, position, seats, waiting, say)
    spots = columns(PANELS._replace(y=PANELS.y + drop), len(seats))
    for index, (player, spot) in enumerate(zip(position.players, spots, strict=True)):
        role = say(names.ROLES[player.role]) if player.role else say("No role yet")
        hand = _hand(position, player.hand, news, say)
        lay_panel(collage, spot, seats[index], role, hand, waited_on=index in waiting)


def _banner(
    collage: Collage, position: Position, seats: Sequence[Seat], waiting: Sequence[int], say: Language
) -> None:
    banner = partial(lay_banner, collage, BANNER)
    if position.ending == "researched":
        banner("trophy", GOOD, say("Victory!"), say(ENDINGS[position.ending]))
    elif position.ending:
        banner("skull", DANGER, say("Defeat"), say(ENDINGS[position.ending]))
    elif not position.turn:
        banner("hourglass", NIGHT, say("Setting up"), _waiting_for(seats, waiting, say))
    else:
        seat = seats[position.current]
        # The name is cut first, so that the rest of the phrase never is.
        headline = say("{name}’s turn", name=fit(seat.name, 52, 235)[0])
        if waiting and position.current not in waiting:
            banner(seat, seat.colour, headline, _waiting_for(seats, waiting, say))
        elif not any(isinstance(step, Acting) for step in position.pending):
            banner(seat, seat.colour, headline, say("Ending the turn"))
        else:
            left = say.plural("{count} action left", "{count} actions left", position.actions)
            banner(seat, seat.colour, headline, left, (position.actions, max(position.actions, ACTIONS)))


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
