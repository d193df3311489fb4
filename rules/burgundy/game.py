"""The Castles of Burgundy behind the engine contract."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from rules.burgundy import knowledge, rounds, scoring, setup, turn
from rules.burgundy.corrections import as_written, read_corrections
from rules.burgundy.events import BurgundyEvent
from rules.burgundy.moves import BurgundyMove, ChooseEstate, EndTurn
from rules.burgundy.objections import objection
from rules.burgundy.position import Options, View
from rules.burgundy.state import State
from rules.chance import Chance
from rules.codec import Codec
from rules.contract import Event, Game, Move, Outcome, Revealed, TurnBegan, check_viewer, list_of


class Burgundy(Game[State, View]):
    key = "burgundy"
    players = range(2, 5)
    revision = 1
    options = Options
    stand_ins = True
    open_hands = True
    state_codec: Codec[State] = Codec(State)
    move_codec: Codec[Sequence[Move]] = Codec(list_of(BurgundyMove))
    event_codec: Codec[Sequence[Event]] = Codec(list_of(BurgundyEvent, TurnBegan, Revealed))

    def waiting(self, state: State) -> list[int]:
        return state.position.waiting

    def moves(self, state: State, seat: int) -> list[Move]:
        position = state.position
        if position.stage == "playing":
            return turn.legal_moves(position) if seat == position.current else []
        return setup.choices(position, seat) if seat in position.waiting else []

    def view(self, state: State, seat: int | None) -> View:
        check_viewer(seat, len(state.position.players))
        return knowledge.view_of(state, seat)

    def preview(self, view: View, move: Move) -> tuple[Event, ...]:
        """The move's events. Choosing an estate and ending a turn give their maker nothing."""
        return () if isinstance(move, ChooseEstate | EndTurn) else tuple(turn.tried(view.position, move)[1])

    def imagine(self, view: View, seed: int) -> State:
        return knowledge.imagine(view, Chance.seeded(seed))

    def result(self, state: State) -> Outcome | None:
        return scoring.outcome(state.position) if state.position.stage == "over" else None

    def copy(self, state: State) -> State:
        return State(
            state.position.copy(),
            {name: tiles.copy() for name, tiles in state.supplies.items()},
            state.goods.copy(),
            state.starts.copy(),
            state.chance.copy(),
        )

    def has_secrets(self, view: View) -> bool:
        return view.position.stage == "choosing"

    def skip_to_turn(self, state: State, seat: int) -> bool:
        return rounds.skip_to_turn(state.position, seat)

    def components_of(self, view: View) -> object:
        return replace(view.position.box, route_cards=tuple(view.position.route_cards.values()))

    def corrections_of(self, view: View) -> Mapping[str, object]:
        return as_written(view.position.corrections)

    def _set_up(
        self, players: int, chance: Chance, options: Options, corrections: Mapping[str, object]
    ) -> State:
        return setup.new_game(players, chance, options, read_corrections(corrections))

    def _is_legal(self, state: State, seat: int, move: Move) -> bool:
        position = state.position
        if position.stage == "playing":
            return seat == position.current and turn.is_legal(position, move)
        return move in self.moves(state, seat)

    def _perform(self, state: State, seat: int, move: Move) -> list[Event]:
        if type(move) is EndTurn:
            log: list[Event] = []
            rounds.end_turn(state, log)
            return log
        if type(move) is ChooseEstate:
            return setup.choose(state, seat, move)
        return turn.perform(state.position, move)

    def _objection(self, state: State, seat: int, move: Move) -> str:
        return objection(state.position, seat, move)
