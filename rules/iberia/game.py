"""Iberia behind the engine contract."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from msgspec import Struct

from rules.chance import Chance
from rules.codec import Codec
from rules.contract import Event, Game, Move, Outcome, Revealed, TurnBegan, check_viewer, list_of
from rules.iberia import flow, knowledge, turn
from rules.iberia.events import IberiaEvent, Passed
from rules.iberia.moves import Continue, IberiaMove
from rules.iberia.objections import objection
from rules.iberia.pending import Looking, Pause
from rules.iberia.position import Options, View
from rules.iberia.setup import new_game
from rules.iberia.state import State


class Preview(Struct, frozen=True):
    """What is sure to follow a move: its events up to the first reveal, and who must then answer."""

    events: tuple[Event, ...]
    #: None if a face-down card or a shuffle comes first, or if it depends on others who are asked too.
    waiting: tuple[int, ...] | None


class Iberia(Game[State, View]):
    key = "iberia"
    players = range(2, 6)
    revision = 2
    options = Options
    team = True
    open_hands = True
    low_score_wins = False
    winning_scores_vary = False
    difficulties = MappingProxyType({"introductory": 20.0, "standard": 25.0, "heroic": 30.0})
    state_codec: Codec[State] = Codec(State)
    move_codec: Codec[Sequence[Move]] = Codec(list_of(IberiaMove))
    event_codec: Codec[Sequence[Event]] = Codec(list_of(IberiaEvent, TurnBegan, Revealed))

    moves = staticmethod(flow.legal_moves)
    _is_legal = staticmethod(flow.is_legal)
    _perform = staticmethod(flow.perform)

    def waiting(self, state: State) -> list[int]:
        return flow.waiting(state.position)

    def view(self, state: State, seat: int | None) -> View:
        check_viewer(seat, len(state.position.players))
        return knowledge.view_of(state, seat)

    def preview(self, view: View, move: Move) -> Preview:
        """A spectator's view previews the move of the first seat that is waited for."""
        seat = view.seat
        if seat is None:
            seat = next(iter(flow.waiting(view.position)), view.position.current)
        step = view.position.pending[-1]
        if isinstance(move, Continue) and isinstance(step, Pause) and step.holders:
            return Preview((Passed(seat),), None)
        events, after = self._certain(view, seat, move)
        return Preview(events, None if after is None else tuple(flow.waiting(after.position)))

    def imagine(self, view: View, seed: int) -> State:
        return knowledge.imagine(view, Chance.seeded(seed))

    def result(self, state: State) -> Outcome | None:
        """The team shares one rank, and scores the diseases it researched."""
        position = state.position
        if not position.ending:
            return None
        seats = range(len(position.players))
        winners = tuple(seats) if position.ending == "researched" else ()
        return Outcome(winners, (1,) * len(seats), (len(position.researched),) * len(seats), position.ending)

    def copy(self, state: State) -> State:
        return State(
            state.position.copy(), state.player_deck.copy(), state.infection_deck.copy(), state.chance.copy()
        )

    def has_secrets(self, view: View) -> bool:
        return Looking() in view.position.pending

    def skip_to_turn(self, state: State, seat: int) -> bool:
        return turn.skip_to_turn(state.position, seat)

    def components_of(self, view: View) -> object:
        return view.position.box

    def _set_up(
        self, players: int, chance: Chance, options: Options, corrections: Mapping[str, object]
    ) -> State:
        state = new_game(players, chance, options)
        flow.run_forced_steps(state, [])
        return state

    def _objection(self, state: State, seat: int, move: Move) -> str:
        return objection(state.position, seat, move)
