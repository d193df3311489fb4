"""One player's card, hire or plague, tried out on copies of all that it can change.

The rules for these are generators that yield each question and are sent its answer. No game ever
stops inside one: the state keeps the answers, and they are replayed from the start.
"""

from collections.abc import Generator, Sequence
from typing import Literal, Self, TypeVar, cast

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


class Question(Struct, frozen=True):
    topic: Topic
    options: tuple[Choice, ...]
    #: The carriage's steps, or the bonuses still to take.
    count: int = 0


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
    choices: list[Choice] = [*options, Decline()]
    choice = yield from ask(topic, choices, count)
    return None if isinstance(choice, Decline) else cast("C", choice)


def ask_sector(topic: Topic, sectors: Sequence[Sector]) -> Asking[Sector]:
    return (yield from ask(topic, [ChooseSector(sector) for sector in sectors])).sector


class Turn:
    def __init__(
        self,
        position: Position,
        seat: int,
        player: Player,
        secrets: Secrets,
        hand: tuple[Card, ...],
        messages: dict[int, Reward],
    ) -> None:
        #: Only for what the turn cannot change.
        self.position = position
        self.seat = seat
        self.player = player.copy()
        self.secrets = secrets
        self.hand = hand
        self.messages = messages.copy()
        self.log: list[Event] = []
        self.takings = Takings()

    @classmethod
    def at(cls, position: Position, seat: int, secrets: Secrets, hand: tuple[Card, ...]) -> Self:
        return cls(position, seat, position.players[seat], secrets, hand, position.messages)

    def fork(self) -> Self:
        """A fresh turn from where this one stands."""
        return type(self)(self.position, self.seat, self.player, self.secrets, self.hand, self.messages)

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
        park = player.pieces("park") // 2 if prestige else 0
        cubes, rats = min(cubes, player.supply), min(rats, player.rat)
        self.score(source, prestige)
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
        if prestige := max(prestige, -self.secrets.total):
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
