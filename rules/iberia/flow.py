"""The loop that runs the stack of pending steps, and the consent that a move may need first."""

from typing import Any

from msgspec.structs import replace

from rules.contract import Move
from rules.iberia import (
    actions,
    consent,
    event_play,
    hands,
    infection,
    patients,
    pending,
    setup,
    travel,
    turn,
)
from rules.iberia.events import Answered, AsksFirst, EventReturned, GameEnded
from rules.iberia.moves import Agree, AskFirst, Decline, MarkDiscard, MarkEvent, PlayEvent, Request
from rules.iberia.pending import Playing, Requesting
from rules.iberia.phase import GameOver, Log, Phase
from rules.iberia.position import Position
from rules.iberia.state import State


class ConsentPhase(Phase[Requesting]):
    def waiting(self, position: Position, step: Requesting) -> list[int]:
        return list(step.asked)

    def moves(self, state: State, step: Requesting, seat: int) -> list[Move]:
        return [Agree(), Decline()]

    def play(self, state: State, step: Requesting, seat: int, move: Move, log: Log) -> None:
        position = state.position
        agreed = isinstance(move, Agree)
        log.append(Answered(seat, agreed, None if agreed else consent.proposal(position, step)))
        position.pending.pop()
        beneath = position.pending[-1]
        if isinstance(move, Decline):
            position.refusals += ((step.seat, seat),)
            if isinstance(beneath, Playing) and not beneath.done:
                _return_card(position, beneath, log)
        elif others := tuple(other for other in step.asked if other != seat):
            position.pending.append(replace(step, asked=others))
        else:
            PHASES[type(beneath)].play(state, beneath, step.seat, step.move, log)


def _return_card(position: Position, play: Playing, log: Log) -> None:
    """An event refused before it did anything is not spent, or a refusal could leave no way on."""
    position.pending.pop()
    position.discards.remove(play.card)
    hands.receive(position, play.holder, play.card)
    if play.seat != play.holder:
        position.players[play.holder].offered += (play.card,)
    log.append(EventReturned(play.holder, play.card))


PHASES: dict[type, Phase[Any]] = {
    pending.SettingUp: setup.SetUpPhase(),
    pending.Acting: actions.ActionPhase(),
    pending.PlacingNurse: travel.NursePhase(),
    pending.Looking: actions.LookPhase(),
    pending.Discarding: hands.HandLimitPhase(),
    pending.MovingPatients: patients.PatientPhase(),
    pending.Drawing: turn.DrawPhase(),
    pending.Epidemic: turn.EpidemicPhase(),
    pending.Intensifying: turn.IntensifyPhase(),
    pending.Infecting: turn.InfectionPhase(),
    pending.Spreading: infection.SpreadPhase(),
    pending.BetweenInfections: turn.BetweenInfectionsPhase(),
    pending.Pause: event_play.PausePhase(),
    pending.Playing: event_play.EventPhase(),
    pending.Requesting: ConsentPhase(),
    pending.PassingTurn: turn.NextTurnPhase(),
}


def waiting(position: Position) -> list[int]:
    if position.ending:
        return []
    step = position.pending[-1]
    return PHASES[type(step)].waiting(position, step)


def open_to_events(position: Position) -> bool:
    return not position.ending and PHASES[type(position.pending[-1])].open_to_events


def legal_moves(state: State, seat: int) -> list[Move]:
    position = state.position
    if position.ending or not 0 <= seat < len(position.players):
        return []
    step = position.pending[-1]
    phase = PHASES[type(step)]
    moves = phase.moves(state, step, seat) if seat in phase.waiting(position, step) else []
    plays = event_play.plays(position, seat) if phase.open_to_events else []
    moves += plays
    if position.turn:
        moves += hands.marks(position, seat)
        moves += consent.promises(position, seat, plays)
    return moves


def is_legal(state: State, seat: int, move: Move) -> bool:
    """The same as looking in `legal_moves`, but most moves need only their own kind listed."""
    position = state.position
    if position.ending or move.aside or not 0 <= seat < len(position.players):
        return move in legal_moves(state, seat)
    step = position.pending[-1]
    phase = PHASES[type(step)]
    if type(move) is PlayEvent:
        return phase.open_to_events and move in event_play.plays(position, seat)
    return seat in phase.waiting(position, step) and phase.allows(state, step, seat, move)


def perform(state: State, seat: int, move: Move) -> Log:
    log: Log = []
    try:
        _make(state, seat, move, log)
        run_forced_steps(state, log)
    except GameOver as over:
        state.position.ending = over.ending
        state.position.pending.clear()
        log.append(GameEnded(over.ending))
    return log


def _make(state: State, seat: int, move: Move, log: Log) -> None:
    position = state.position
    step = position.pending[-1]
    phase = PHASES[type(step)]
    if type(move) is PlayEvent:
        event_play.play_event(position, seat, move.card, log)
    elif move.aside:
        _instruct(position, seat, move, log)
    elif consent.anyone_asks(position) and (
        asked := consent.to_ask(position, seat, phase.concerned(position, step, move))
    ):
        assert isinstance(move, Request)
        position.pending.append(Requesting(seat, move, asked))
    else:
        phase.play(state, step, seat, move, log)


def _instruct(position: Position, seat: int, move: Move, log: Log) -> None:
    if isinstance(move, AskFirst):
        position.asks_first += ((seat, move.seat),)
        log.append(AsksFirst(seat, move.seat))
    else:
        assert isinstance(move, MarkDiscard | MarkEvent)
        hands.mark(position, seat, move, log)


def run_forced_steps(state: State, log: Log) -> None:
    steps = state.position.pending
    while PHASES[type(step := steps[-1])].proceed(state, step, log):
        pass
