"""A tiny game with what Iberia lacks: secret hands, picks made at once, dice and a single winner.

In each of two rounds everyone picks a card in secret. The picks are shown and scored, then each
player in turn rolls a die to add to the card, or keeps it as it is. The highest total wins.
"""

from copy import deepcopy
from typing import ClassVar

from msgspec import Struct

from rules.chance import Chance
from rules.codec import Codec
from rules.contract import Event, Game, Move, Outcome, Revealed, TurnBegan, check_viewer, list_of

#: Words that no message contains by accident, each worth its place in the list.
NAMES = (
    "aardvark", "bassoon", "cormorant", "dulcimer", "eggplant", "flamingo", "gondola", "harpsichord",
    "iguana", "jackdaw", "kumquat", "lozenge", "marzipan", "narwhal", "obelisk", "pangolin",
)  # fmt: skip
CARDS = {name: value for value, name in enumerate(NAMES, start=1)}
HAND = 3
ROUNDS = 2


class ToyMove(Move, frozen=True):
    pass


class Pick(ToyMove, frozen=True):
    together: ClassVar[bool] = True
    secret: ClassVar[bool] = True
    card: str


class Roll(ToyMove, frozen=True):
    pass


class Keep(ToyMove, frozen=True):
    pass


class ToyEvent(Event, frozen=True):
    pass


class Picked(ToyEvent, frozen=True):
    seat: int


class CardPicked(ToyEvent, frozen=True):
    """For the seat that picked, alone."""

    seat: int
    card: str


class PicksShown(ToyEvent, frozen=True):
    reveals: ClassVar[str] = "picks"
    cards: tuple[str, ...]


class Rolled(ToyEvent, frozen=True):
    seat: int
    pips: int


class Kept(ToyEvent, frozen=True):
    seat: int


class State(Struct):
    #: A picked card stays in its hand until the picks are shown.
    hands: list[list[str]]
    picks: list[str | None]
    #: The cards nobody was dealt.
    box: list[str]
    totals: list[int]
    chance: Chance
    #: By round, then seat.
    shown: list[tuple[str, ...]] = []
    #: None while everyone picks, and once the game is over.
    current: int | None = None
    turn: int = 1
    over: bool = False


class View(Struct, frozen=True):
    seat: int | None
    hand: tuple[str, ...]
    pick: str | None
    #: By seat, whether it has picked.
    picked: tuple[bool, ...]
    totals: tuple[int, ...]
    shown: tuple[tuple[str, ...], ...]
    current: int | None
    turn: int
    over: bool


class Toy(Game[State, View]):
    key = "toy"
    players = range(2, 5)
    revision = 1
    state_codec = Codec(State)
    move_codec = Codec(list_of(ToyMove))
    event_codec = Codec(list_of(ToyEvent, TurnBegan, Revealed))

    def _set_up(self, players, chance, options, corrections):
        cards = chance.shuffled(NAMES)
        hands = [sorted(cards.pop() for _ in range(HAND)) for _ in range(players)]
        return State(hands, [None] * players, cards, [0] * players, chance)

    def waiting(self, state):
        if state.over:
            return []
        if state.current is not None:
            return [state.current]
        return [seat for seat, pick in enumerate(state.picks) if pick is None]

    def moves(self, state, seat):
        if state.over or seat not in range(len(state.hands)):
            return []
        if state.current is None:
            return [Pick(card) for card in state.hands[seat] if card != state.picks[seat]]
        return [Roll(), Keep()] if seat == state.current else []

    def view(self, state, seat):
        check_viewer(seat, len(state.hands))
        return View(
            seat=seat,
            hand=() if seat is None else tuple(state.hands[seat]),
            pick=None if seat is None else state.picks[seat],
            picked=tuple(pick is not None for pick in state.picks),
            totals=tuple(state.totals),
            shown=tuple(state.shown),
            current=state.current,
            turn=state.turn,
            over=state.over,
        )

    def preview(self, view, move):
        """The least and the most points the move would add."""
        if isinstance(move, Pick):
            return (CARDS[move.card], CARDS[move.card])
        return (1, 6) if isinstance(move, Roll) else (0, 0)

    def imagine(self, view, seed):
        chance = Chance.seeded(seed)
        seen = {*view.hand, *(card for cards in view.shown for card in cards)}
        cards = chance.shuffled([card for card in NAMES if card not in seen])
        hands, picks = [], []
        for seat, picked in enumerate(view.picked):
            if seat == view.seat:
                hands.append(list(view.hand))
                picks.append(view.pick)
            else:
                hand = [cards.pop() for _ in range(HAND - len(view.shown))]
                hands.append(sorted(hand))
                picks.append(hand[0] if picked else None)
        return State(
            hands,
            picks,
            cards,
            list(view.totals),
            chance,
            list(view.shown),
            view.current,
            view.turn,
            view.over,
        )

    def result(self, state):
        if not state.over:
            return None
        ranks = tuple(1 + sum(other > total for other in state.totals) for total in state.totals)
        winners = tuple(seat for seat, rank in enumerate(ranks) if rank == 1)
        return Outcome(winners, ranks, tuple(state.totals), "highest")

    def copy(self, state):
        return deepcopy(state)

    def _perform(self, state, seat, move):
        if isinstance(move, Pick):
            state.picks[seat] = move.card
            events = [Picked(seat), CardPicked(seat, move.card, audience=(seat,))]
            return events if None in state.picks else events + _show_picks(state)
        if isinstance(move, Keep):
            return [Kept(seat), *_pass_turn(state)]
        pips = state.chance.roll()
        state.totals[seat] += pips
        return [Rolled(seat, pips), *_pass_turn(state)]

    def _objection(self, state, seat, move):
        if state.over:
            return "game_over"
        if state.current is None:
            return "not_a_new_pick" if isinstance(move, Pick) else "picking"
        return "picks_shown" if isinstance(move, Pick) else "not_your_turn"


def _show_picks(state):
    cards = tuple(state.picks)
    for seat, card in enumerate(cards):
        state.hands[seat].remove(card)
        state.totals[seat] += CARDS[card]
    state.shown.append(cards)
    state.picks = [None] * len(cards)
    return [PicksShown(cards), _begin_turn(state, 0)]


def _pass_turn(state):
    if state.current + 1 < len(state.hands):
        return [_begin_turn(state, state.current + 1)]
    if len(state.shown) < ROUNDS:
        return [_begin_turn(state, None)]
    state.current = None
    state.over = True
    return []


def _begin_turn(state, seat):
    state.current = seat
    state.turn += 1
    return TurnBegan(seat, state.turn)
