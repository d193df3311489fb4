"""All that a round holds for one player, besides their own pieces."""

from functools import cache
from math import comb

from msgspec import Struct

from rules.notredame.components import ACTIONS, ROUNDS_IN_A_PERIOD, Action, Components
from rules.notredame.draft import DRAWN, first_place
from rules.notredame.position import Stage, View

#: The chance that a card played by a rival puts a cube in Notre Dame.
DONATION_CHANCE = 0.1
CARDS_A_ROUND = 2


class RoundContext(Struct, frozen=True):
    box: Components
    english_2017: bool
    players: int
    round: int
    persons: tuple[str, ...]
    #: The persons still face down: the brown ones of this period, and the grey ones by period.
    brown: tuple[str, ...]
    grey: tuple[tuple[str, ...], ...]
    #: The player's own cards for the period's later rounds.
    undrawn: tuple[Action, ...]
    #: The rivals' cubes in Notre Dame, and the cards that they have yet to play this round.
    rival_cubes: int
    rival_cards: int

    @property
    def rats(self) -> int:
        return sum(self.box.rats[person] for person in self.persons)

    @property
    def rounds_to_scoring(self) -> int:
        return -self.round % ROUNDS_IN_A_PERIOD

    def coming(self) -> tuple[tuple[str, ...], tuple[str, ...], tuple[str, ...]]:
        """The brown and grey persons who could appear next round, and the grey ones of later periods."""
        soon, *later = (*self.grey[self.round // ROUNDS_IN_A_PERIOD :], ())
        return self.brown or self.box.brown, soon, sum(later, ())

    def shares(self) -> tuple[float, ...]:
        """What each number of cubes in Notre Dame can be expected to gain on the average rival."""
        cards = self.rival_cards + CARDS_A_ROUND * (self.players - 1) * self.rounds_to_scoring
        return _shares(
            self.box.cathedral[self.players], self.players, self.rival_cubes, cards, self.box.cubes
        )


def context_of(view: View, seat: int) -> RoundContext:
    """As the viewer sees it for any seat. Of a rival's deck, only what the viewer has seen is ruled out."""
    position = view.position
    rivals = [player for other, player in enumerate(position.players) if other != seat]
    drawn = [action for seen in view.seen if seen.owner == seat for action in seen.actions]
    drawn += [card.action for card in position.played if card.owner == seat]
    undrawn = tuple(action for action in ACTIONS if action not in drawn)
    return RoundContext(
        position.box,
        position.options.english_2017,
        len(position.players),
        position.round,
        position.persons,
        position.brown,
        position.grey,
        undrawn[: len(ACTIONS) - first_place(position) - DRAWN],
        sum(rival.cathedral for rival in rivals),
        sum(max(Stage.HIRE - rival.stage, 0) for rival in rivals),
    )


@cache
def _shares(prestige: int, players: int, rival_cubes: int, cards: int, most: int) -> tuple[float, ...]:
    def gain(mine: int, theirs: int) -> float:
        each = prestige // (mine + theirs)
        lost = theirs * (prestige // theirs - each) if theirs else 0
        return mine * each + lost / (players - 1)

    chances = [
        comb(cards, more) * DONATION_CHANCE**more * (1 - DONATION_CHANCE) ** (cards - more)
        for more in range(cards + 1)
    ]
    return 0, *(
        sum(chance * gain(mine, rival_cubes + more) for more, chance in enumerate(chances))
        for mine in range(1, most + 1)
    )
