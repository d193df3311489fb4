"""One player's card, hire or plague, tried out on copies of all that it can change.

The rules for these are generators that yield each question and are sent its answer. A generator cannot
be saved, so the state keeps the answers, and they are replayed from the start.
"""

from collections.abc import Generator, Sequence
from typing import Literal, TypeVar, cast

from msgspec import Struct
from msgspec.structs import replace

from rules.contract import Event
from rules.notredame.components import SECTORS, Reward, Sector
from rules.notredame.events import Gained, PiecesMoved, Whence
from rules.notredame.moves import Choice, ChooseSector, Decline
from rules.notredame.position import Card, Player, Position, Secrets, Source, Takings

Topic = Literal[
    "card", "hire", "hire_again", "cube", "friend", "drive", "bonus", "donation", "lift", "destination",
    "act_there", "act", "new_cube", "fill", "repeat", "benefactor", "travellers", "lose_cube",
]  # fmt: skip


class Question(Struct, frozen=True, gc=False):
    topic: Topic
    options: tuple[Choice, ...]
    #: The carriage's steps, or the bonuses still to take.
    count: int = 0


DECLINE = Decline()
_SECTORS = {sector: ChooseSector(sector) for sector in SECTORS}
C = TypeVar("C", bound=Choice)
T = TypeVar("T")
Asking = Generator[Question, Choice, T]


def ask(topic: Topic, options: Sequence[C], count: int = 0) -> Asking[C]:
    """A question with one answer is not asked."""
    if len(options) == 1:
        return options[0]
    return cast("C", (yield Question(topic, tuple(options), count)))


def offer(topic: Topic, options: Sequence[C], count: int = 0) -> Asking[C | None]:
    """A question that can be declined."""
    if not options:
        return None
    choice = yield Question(topic, (*options, DECLINE), count)
    return None if type(choice) is Decline else cast("C", choice)


def ask_sector(topic: Topic, sectors: Sequence[Sector]) -> Asking[Sector]:
    return (yield from ask(topic, [*map(_SECTORS.__getitem__, sectors)])).sector


class Turn(Struct, gc=False):
    """A new one shares the state's own objects, so only a `fork` may be changed."""

    #: Only for what the turn cannot change.
    position: Position
    seat: int
    player: Player
    #: These three are replaced, never changed, so a fork can share them.
    secrets: Secrets
    hand: tuple[Card, ...]
    messages: dict[int, Reward]
    log: list[Event] = []
    takings: Takings = Takings()

    def fork(self) -> "Turn":
        """A fresh turn from where this one stands."""
        return Turn(self.position, self.seat, self.player.copy(), self.secrets, self.hand, self.messages)

    def sectors(self, *, fewest: int = 0, most: int = 99) -> list[Sector]:
        """Those holding that many pieces."""
        return [sector for sector in SECTORS if fewest <= self.player.pieces(sector) <= most]

    def gain(
        self,
        prestige: int = 0,
        source: Source = "persons",
        *,
        coins: int = 0,
        cubes: int = 0,
        rats: int = 0,
        secret: bool = False,
    ) -> None:
        """Cubes come from what is left, the rat stops at 0, and the park adds to any prestige."""
        player, sofar = self.player, self.takings
        park = prestige and player.pieces("park") // 2
        cubes, rats = cubes and min(cubes, player.supply), rats and min(rats, player.rat)
        if prestige:
            self.score(source, prestige)
        if park:
            self.score("park", park)
        player.coins += coins
        player.cubes += cubes
        player.supply -= cubes
        player.rat -= rats
        self.takings = Takings(
            sofar.prestige + prestige,
            sofar.park + park,
            sofar.coins + coins,
            sofar.cubes + cubes,
            sofar.rats + rats,
        )
        if prestige or coins or cubes or rats:
            audience = (self.seat,) if secret else None
            self.log.append(Gained(self.seat, prestige, park, coins, cubes, rats, audience=audience))

    def score(self, source: Source, prestige: int) -> None:
        """A loss takes what there is."""
        tally = self.secrets.prestige
        if prestige < 0:
            prestige = max(prestige, -self.secrets.total)
        if prestige:
            self.secrets = replace(self.secrets, prestige=tally | {source: tally.get(source, 0) + prestige})

    def move(self, source: Whence, target: Whence, cubes: int = 1, *, friend: bool = False) -> None:
        self._add(source, -cubes)
        self._add(target, cubes)
        if friend:
            self.player.friend = cast("Sector", target)
        self.log.append(PiecesMoved(self.seat, source, target, cubes, friend))

    def _add(self, place: Whence, cubes: int) -> None:
        if place == "hand":
            self.player.cubes += cubes
        elif place == "supply":
            self.player.supply += cubes
        elif place == "notre_dame":
            self.player.cathedral += cubes
        else:
            self.player.sectors[place] += cubes
