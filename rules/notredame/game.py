"""Notre Dame behind the engine contract."""

from collections.abc import Mapping, Sequence
from typing import Literal, cast, get_args

from msgspec import Struct
from msgspec.structs import replace

from rules.chance import Chance
from rules.codec import Codec
from rules.contract import Event, Game, Move, Outcome, Revealed, TurnBegan, check_viewer, list_of
from rules.notredame import draft, knowledge, plans, rounds
from rules.notredame.components import read_corrections
from rules.notredame.events import NotreDameEvent, PiecesMoved
from rules.notredame.moves import (
    Back,
    ChangePick,
    Choice,
    ClearPlan,
    ConfirmPlan,
    Hire,
    NotreDameMove,
    Pick,
    PlanRound,
    Play,
)
from rules.notredame.position import Card, Intent, Options, Stage, Takings, View
from rules.notredame.state import State
from rules.notredame.turn import Topic, Turn

Reason = Literal[
    "game_over", "not_in_pack", "pick_is_final", "still_drafting", "choice_pending", "not_in_hand",
    "cards_played", "cards_first", "no_hire_left", "not_on_offer",
]  # fmt: skip
#: isinstance() with a union of structs is twenty times slower than a look in this.
_CHOICES = frozenset(get_args(Choice))


class Preview(Struct, frozen=True):
    """What a move does to the plan, and what its card or hire gives up to and with it.

    The host compares these to tell whether a control still does what it said after others have moved. So it
    leaves out whose turn it is and the next question's options, which the control does not promise.
    """

    round: int
    #: The steps that the move sets, takes back or confirms. The same card can answer either card's stage.
    steps: tuple[Intent, ...]
    gives: Takings = Takings()
    #: Of the question that would follow in the same stage.
    topic: Topic | None = None
    count: int = 0
    #: Whether it also places a piece or keeps rats away, which pays later.
    lasting: bool = False


def turn_in(view: View) -> Turn:
    assert view.seat is not None
    position = view.position
    return Turn(position, view.seat, position.players[view.seat], view.secrets, view.hand, position.messages)


def has_all_cards(view: View) -> bool:
    position = view.position
    return view.seat is not None and not position.final and draft.has_all_cards(position, view.seat)


def _preview(rehearsal: plans.Rehearsal) -> Preview:
    turn, question = rehearsal.turn, rehearsal.question
    placed = any(isinstance(event, PiecesMoved) for event in turn.log)
    return Preview(
        turn.position.round,
        (rehearsal.intent,),
        turn.takings,
        question.topic if question else None,
        question.count if question else 0,
        placed or (turn.player.doctor and turn.position.rats > 0),
    )


def tried_now(view: View, choice: Play | Hire) -> plans.Rehearsal:
    """Any card, or any of this round's persons, on the seat's position as it stands."""
    turn = turn_in(view).fork()
    if isinstance(choice, Play):
        turn.player.stage, turn.hand = Stage.FIRST_CARD, (Card(turn.seat, 0, choice.card),)
    else:
        turn.player.stage, turn.player.coins, turn.hand = Stage.HIRE, max(turn.player.coins, 1), ()
    turn.player.doctor = False
    rehearsal = plans.rehearse(turn, [choice])
    assert rehearsal is not None
    return rehearsal


def if_done_now(view: View, choice: Play | Hire) -> Preview:
    return _preview(tried_now(view, choice))


def _draft_objection(view: View, move: Pick | ChangePick) -> Reason:
    if view.seat is None or not view.pack:
        return "pick_is_final"
    if draft.must_pick(view.position, view.seat) == isinstance(move, Pick):
        return "not_in_pack"
    return "pick_is_final" if isinstance(move, ChangePick) and view.hand else "not_on_offer"


def objection(view: View, move: Move) -> Reason:
    position = view.position
    if position.final:
        return "game_over"
    if isinstance(move, Pick | ChangePick):
        return _draft_objection(view, move)
    if not has_all_cards(view):
        return "still_drafting"
    stages = plans.outlook(turn_in(view))
    question = stages[-1].question if stages else None
    if not isinstance(move, Play | Hire):
        return "not_on_offer"
    if question and stages[-1].choices:
        return "choice_pending"
    topic = question and question.topic
    if isinstance(move, Play):
        return "not_in_hand" if topic == "card" else "cards_played"
    return "cards_first" if topic == "card" else "not_on_offer" if topic == "hire" else "no_hire_left"


class NotreDame(Game[State, View]):
    key = "notredame"
    players = range(2, 6)
    revision = 2
    options = Options
    stand_ins = True
    state_codec: Codec[State] = Codec(State)
    move_codec: Codec[Sequence[Move]] = Codec(list_of(NotreDameMove))
    event_codec: Codec[Sequence[Event]] = Codec(list_of(NotreDameEvent, TurnBegan, Revealed))

    def waiting(self, state: State) -> list[int]:
        return rounds.waiting(state.position)

    def moves(self, state: State, seat: int) -> list[Move]:
        position = state.position
        if position.final or not 0 <= seat < len(position.players):
            return []
        if not draft.has_all_cards(position, seat):
            return draft.moves(state, seat)
        if rounds.undecided(state, seat) and not state.secrets[seat].paused:
            options = rounds.first_options(state, seat)
            return [*options, PlanRound()] if rounds.may_plan_round(state, seat) else [*options]
        return plans.moves(*rounds.outlook_of(state, seat))

    def view(self, state: State, seat: int | None) -> View:
        check_viewer(seat, len(state.position.players))
        return knowledge.view_of(state, seat)

    def preview(self, view: View, move: Move) -> Preview:
        """A card in the draft is previewed as if it were played now."""
        if isinstance(move, Pick | ChangePick):
            return if_done_now(view, Play(move.card))
        now = turn_in(view)
        if isinstance(move, Choice):
            return _preview(plans.extended(now, move))
        steps = tuple(stage.intent for stage in plans.outlook(now) if stage.choices)
        return Preview(view.position.round, steps[-1:] if isinstance(move, Back) else steps)

    def imagine(self, view: View, seed: int) -> State:
        return knowledge.imagine(view, Chance.seeded(seed))

    def result(self, state: State) -> Outcome | None:
        position = state.position
        if not position.final:
            return None
        ranks = position.ranks()
        winners = tuple(seat for seat, rank in enumerate(ranks) if rank == 1)
        return Outcome(winners, ranks, tuple(sum(tally.values()) for tally in position.final), "prestige")

    def copy(self, state: State) -> State:
        return State(
            state.position.copy(),
            [secrets.copy() for secrets in state.secrets],
            [deck.copy() for deck in state.decks],
            state.brown.copy(),
            state.grey.copy(),
            state.chance.copy(),
        )

    def components_of(self, view: View) -> object:
        return view.position.box

    def corrections_of(self, view: View) -> Mapping[str, object]:
        corrections = view.position.corrections
        return {"rats": dict(corrections.rats), "streets": corrections.streets}

    def _set_up(
        self, players: int, chance: Chance, options: Options, corrections: Mapping[str, object]
    ) -> State:
        return rounds.new_game(players, chance, options, read_corrections(corrections))

    def _perform_if_legal(self, state: State, seat: int, move: Move) -> list[Event] | None:
        """A pick needs no list of moves, and a choice is checked by the rehearsal that it continues."""
        position = state.position
        if position.final or not 0 <= seat < len(position.players):
            return None
        if type(move) is Pick:
            return rounds.pick(state, seat, move.card) if draft.may_pick(state, seat, move.card) else None
        if type(move) in _CHOICES:
            return rounds.choose(state, seat, cast("Choice", move))
        return super()._perform_if_legal(state, seat, move)

    def _perform(self, state: State, seat: int, move: Move) -> list[Event]:
        """The moves that change a pick or a plan. The others are made as they are checked."""
        log: list[Event] = []
        if isinstance(move, ChangePick):
            draft.keep(state, seat, move.card, log)
        elif isinstance(move, Back):
            state.secrets[seat] = plans.taken_back(rounds.turn_of(state, seat))
        elif isinstance(move, ClearPlan):
            state.secrets[seat] = replace(state.secrets[seat], plan=())
        elif isinstance(move, PlanRound):
            state.secrets[seat] = replace(state.secrets[seat], paused=True)
        else:
            assert isinstance(move, ConfirmPlan)
            rounds.confirm(state, seat, log)
        return log

    def _objection(self, state: State, seat: int, move: Move) -> str:
        return objection(self.view(state, seat if seat in range(len(state.secrets)) else None), move)
