"""The search's model of a position: only what a plan can change, quick to copy and to hash."""

from msgspec import Struct

from bot.ai.iberia.bitboard import NOWHERE, NUMBER, REGION_NAMES, ROUTE_BITS, SIZE, as_set
from rules.iberia.components import COLOURS, CUBES_IN_A_CITY
from rules.iberia.decks import CARDS_LOOKED_AT
from rules.iberia.position import Position

#: Stands in for the city of a pawn that is not on the board yet.
_MIDDLE = "madrid"


class Model(Struct, frozen=True, gc=False):
    pawns: tuple[int, ...]
    hands: tuple[int, ...]
    discards: int
    #: A count for each spot, which is `colour * SIZE + city`.
    cubes: bytes
    #: A count for each region.
    tokens: bytes
    #: Her region; `NOWHERE` once she has moved, and will be given the best.
    nurse: int
    hospitals: tuple[int, ...]
    #: A bit for each colour.
    researched: int
    railways: int
    outbreaks: int
    actions_left: int
    built_double: bool
    looked: bool
    good_season: bool


def model_of(position: Position) -> Model:
    cubes, tokens = bytearray(SIZE * len(COLOURS)), bytearray(len(REGION_NAMES))
    for number, colour in enumerate(COLOURS):
        for city, count in position.cubes[colour].items():
            cubes[number * SIZE + NUMBER[city]] = min(count, CUBES_IN_A_CITY)
    for region, count in position.tokens.items():
        tokens[REGION_NAMES.index(region)] = count
    hospitals = position.hospitals
    return Model(
        pawns=tuple([NUMBER[player.city or _MIDDLE] for player in position.players]),
        hands=tuple([as_set(player.hand) for player in position.players]),
        discards=as_set(position.discards),
        cubes=bytes(cubes),
        tokens=bytes(tokens),
        nurse=NOWHERE if position.nurse_region is None else REGION_NAMES.index(position.nurse_region),
        hospitals=tuple(
            [NUMBER[hospitals[colour]] if colour in hospitals else NOWHERE for colour in COLOURS]
        ),
        researched=sum([1 << COLOURS.index(colour) for colour in position.researched]),
        railways=sum(map(ROUTE_BITS.__getitem__, position.railways)),
        outbreaks=position.outbreaks,
        actions_left=position.actions,
        built_double=position.built_double,
        looked=len(position.foreseen) >= CARDS_LOOKED_AT,
        good_season=position.good_season,
    )


def put(values: tuple[int, ...], place: int, value: int) -> tuple[int, ...]:
    return (*values[:place], value, *values[place + 1 :])


def add(counts: bytes, place: int, change: int) -> bytes:
    changed = bytearray(counts)
    changed[place] += change
    return bytes(changed)
