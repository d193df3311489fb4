"""Everything that lies face up, and what one seat knows besides."""

from copy import copy
from typing import Literal, NamedTuple, Self

from msgspec import Struct

from rules.burgundy.components import (
    EDITION,
    FACES,
    STORAGE_SPACES,
    Bonus,
    Components,
    Kind,
    RouteCard,
    RouteSpace,
    Supply,
    Tile,
    components,
)
from rules.burgundy.estates import SPACES, STANDARD_ESTATE, Estate, estate


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    trade_routes: bool = False
    estates: Literal["standard", "advanced"] = "standard"


class Start(NamedTuple):
    """A side of a player board, and the space of its starting castle."""

    estate: int
    space: int


class Effect(NamedTuple):
    """What a placed tile, or a route's space that copies it, still has to give."""

    of: Literal[Bonus, "ship"]
    from_route: bool = False


class Player(Struct, kw_only=True, gc=False):
    """No field can be changed in place, so a shallow copy is a whole one."""

    estate: int = STANDARD_ESTATE
    #: In the advanced set-up: the estates on the board dealt, and whether a side has been chosen.
    sides: tuple[int, ...] = ()
    has_chosen: bool = True
    spaces: tuple[Tile | None, ...] = (None,) * len(SPACES)
    #: These two follow from `spaces`, in order, and are kept because every list of moves needs them: the
    #: empty spaces that touch a filled one, and the numbers of the knowledge tiles placed.
    open_spaces: tuple[int, ...] = ()
    knowledge: tuple[int, ...] = ()
    #: Oldest first. A fourth tile is one just taken, for which another must be discarded.
    storage: tuple[Tile, ...] = ()
    #: The colours of the goods in the hold, in order.
    goods: tuple[int, ...] = ()
    #: In the order sold, so the first of them lie on the route's spaces.
    sold: tuple[int, ...] = ()
    route: tuple[RouteSpace, ...] = ()
    #: Each colour bonus won, with its points.
    bonuses: tuple[tuple[Kind, int], ...] = ()
    silver: int = 1
    workers: int
    points: int = 0
    #: The marker's steps along the turn order track.
    ships: int = 0
    #: This round's roll, and those of its dice that are not spent yet.
    rolled: tuple[int, ...] = ()
    dice: tuple[int, ...] = ()

    @property
    def placed(self) -> list[Tile]:
        return [tile for tile in self.spaces if tile]

    @property
    def must_discard(self) -> bool:
        return len(self.storage) > STORAGE_SPACES


class Position(Struct, kw_only=True, gc=False):
    edition: str = EDITION
    options: Options
    #: The route cards that the operator has corrected, by number.
    corrections: tuple[tuple[int, RouteCard], ...] = ()
    players: list[Player]
    #: These two are by depot, the black one first. A space whose tile was taken is None.
    depots: list[tuple[Tile | None, ...]]
    depot_goods: list[tuple[int, ...]]
    #: This phase's goods for its later rounds, the next one first.
    goods_to_come: tuple[int, ...] = ()
    #: The tiles that have left the game.
    removed: tuple[Tile, ...] = ()
    #: The seats as the turn order track has them now, and as it had them when this round began.
    track: tuple[int, ...]
    order: tuple[int, ...]

    stage: Literal["choosing", "playing", "over"] = "playing"
    #: An index into `PHASES`, and the round in that phase from 1.
    phase: int = 0
    round: int = 0
    white_die: int = 0
    turn: int = 0
    current: int
    #: Whether this turn's purchase is made.
    bought: bool = False
    #: The effects that the present action has set off and that are not resolved. The last is next.
    chain: tuple[Effect, ...] = ()

    @property
    def box(self) -> Components:
        return components(self.edition)

    @property
    def player(self) -> Player:
        return self.players[self.current]

    @property
    def waiting(self) -> list[int]:
        if self.stage == "playing":
            return [self.current]
        return [seat for seat, player in enumerate(self.players) if not player.has_chosen]

    @property
    def route_cards(self) -> dict[int, RouteCard]:
        return dict(enumerate(self.box.route_cards, 1)) | dict(self.corrections)

    @property
    def stand_in_cards(self) -> list[int]:
        """The route cards that are still guesses."""
        known = (*self.box.confirmed_route_cards, *dict(self.corrections))
        return [number for number in self.route_cards if number not in known]

    @property
    def numbered_depots(self) -> list[tuple[int, tuple[Tile | None, ...]]]:
        return list(zip(FACES, self.depots[1:], strict=True))

    def estate_of(self, player: Player) -> Estate:
        return estate(self.edition, player.estate)

    def copy(self) -> Self:
        twin = copy(self)
        twin.players = [copy(player) for player in self.players]
        twin.depots = self.depots.copy()
        twin.depot_goods = self.depot_goods.copy()
        return twin


class View(Struct, frozen=True):
    """What one seat knows. A spectator's `seat` is None."""

    seat: int | None
    position: Position
    #: What has not been seen yet, sorted. Some of these goods are in no phase's stack.
    supplies: dict[Supply, tuple[Tile, ...]]
    unseen_goods: tuple[int, ...]
    #: The seat's secret choice, until everybody has made one.
    start: Start | None = None
