"""Around the World in 80 Days behind the engine contract."""

from collections.abc import Mapping, Sequence

from rules.chance import Chance
from rules.codec import Codec
from rules.contract import Event, Game, Move, Outcome, Revealed, TurnBegan, check_viewer, list_of
from rules.eighty_days import ending, fares, knowledge, rounds, travel, turn
from rules.eighty_days.components import STOPS, ChipColour, components
from rules.eighty_days.corrections import corrected
from rules.eighty_days.events import EightyDaysEvent
from rules.eighty_days.moves import EightyDaysMove, Travel
from rules.eighty_days.objections import objection
from rules.eighty_days.position import Hand, View
from rules.eighty_days.setup import new_game
from rules.eighty_days.state import State


class EightyDays(Game[State, View]):
    key = "80days"
    players = range(2, 7)
    revision = 1
    stand_ins = True
    low_score_wins = True
    state_codec: Codec[State] = Codec(State)
    move_codec: Codec[Sequence[Move]] = Codec(list_of(EightyDaysMove))
    event_codec: Codec[Sequence[Event]] = Codec(list_of(EightyDaysEvent, TurnBegan, Revealed))

    def waiting(self, state: State) -> list[int]:
        return state.position.waiting

    def moves(self, state: State, seat: int) -> list[Move]:
        return turn.legal_moves(state.position, state.hands[seat]) if seat == state.position.current else []

    def view(self, state: State, seat: int | None) -> View:
        check_viewer(seat, len(state.position.players))
        return knowledge.view_of(state, seat)

    def preview(self, view: View, move: Move) -> tuple[fares.Days, ChipColour | None] | tuple[Event, ...]:
        """A way to travel's days and chip. For any other move, its events up to the first card or die."""
        if isinstance(move, Travel):
            return fares.days(move), travel.chip_ahead(view.position)
        seat = view.position.current if view.seat is None else view.seat
        return self._certain(view, seat, move)[0]

    def imagine(self, view: View, seed: int) -> State:
        return knowledge.imagine(view, Chance.seeded(seed))

    def result(self, state: State) -> Outcome | None:
        """A score is the days taken, so the lower the better."""
        return ending.outcome(state.position) if state.position.phase == "over" else None

    def copy(self, state: State) -> State:
        return State(
            state.position.copy(),
            state.hands.copy(),
            state.travel_deck.copy(),
            state.event_deck.copy(),
            state.chance.copy(),
        )

    def skip_to_turn(self, state: State, seat: int) -> bool:
        return rounds.skip_to_turn(state, seat)

    def components_of(self, view: View) -> object:
        return view.position.box

    def corrections_of(self, view: View) -> Mapping[str, object]:
        box, shipped = view.position.box, components()
        legs = {
            f"{STOPS[leg]}_{STOPS[leg + 1]}": routes[0] if len(routes) == 1 else routes
            for leg, routes in enumerate(box.legs)
            if routes != shipped.legs[leg]
        }
        return {"legs": legs, "events": dict(c for c in box.event_cards if c not in shipped.event_cards)}

    def _set_up(
        self, players: int, chance: Chance, options: object, corrections: Mapping[str, object]
    ) -> State:
        return new_game(players, corrected(components(), corrections), chance)

    def _is_legal(self, state: State, seat: int, move: Move) -> bool:
        return seat == state.position.current and turn.is_legal(state.position, state.hands[seat], move)

    def _perform(self, state: State, seat: int, move: Move) -> list[Event]:
        return turn.perform(state, move)

    def _objection(self, state: State, seat: int, move: Move) -> str:
        hand = state.hands[seat] if seat == state.position.current else Hand()
        return objection(state.position, hand, seat, move)
