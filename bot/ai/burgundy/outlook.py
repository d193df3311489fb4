"""What the evaluation needs that stays the same through a turn."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from rules.burgundy.components import KINDS, PHASES, ROUNDS_IN_A_PHASE, Kind
from rules.burgundy.placing import bonuses_left
from rules.burgundy.position import Player, Position

ROUNDS = len(PHASES) * ROUNDS_IN_A_PHASE
#: Each is the name of a weight, and how many times it counts.
Features = Iterator[tuple[str, float]]


def empty_spaces(position: Position, player: Player, kind: Kind) -> int:
    return sum(player.spaces[space] is None for space in position.estate_of(player).spaces_for[kind])


@dataclass(frozen=True, eq=False)
class Outlook:
    players: int
    #: These two leave out the present round.
    rounds_left: int
    rounds_left_in_phase: int
    #: The phase of the player's next turn.
    next_phase: int
    #: How often the mines will still pay.
    paydays: int
    #: By kind: the colour bonuses left, and the fewest empty spaces of a rival who could still win one.
    bonuses: dict[Kind, tuple[int, ...]]
    nearest_rival: dict[Kind, int]

    @classmethod
    def of(cls, position: Position, horizon: int = ROUNDS) -> Self:
        """The current player's, who looks no more than `horizon` rounds ahead."""
        in_phase = ROUNDS_IN_A_PHASE - position.round
        left = min(horizon, in_phase + ROUNDS_IN_A_PHASE * (len(PHASES) - 1 - position.phase))
        rivals = [player for player in position.players if player is not position.player]
        return cls(
            players=len(position.players),
            rounds_left=left,
            rounds_left_in_phase=in_phase,
            next_phase=min(position.phase + (not in_phase), len(PHASES) - 1),
            paydays=1 + max(0, left - in_phase) // ROUNDS_IN_A_PHASE,
            bonuses={kind: bonuses_left(position, kind) for kind in KINDS},
            nearest_rival={
                kind: min(filter(None, (empty_spaces(position, rival, kind) for rival in rivals)), default=0)
                for kind in KINDS
            },
        )
