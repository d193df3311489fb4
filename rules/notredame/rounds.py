"""Set-up, and the order of a round: persons, draft, two cards each, hiring, plague, a period's end."""

from msgspec.structs import replace

from rules.chance import Chance
from rules.contract import Event, TurnBegan
from rules.notredame import draft, plans
from rules.notredame.components import (
    ACTIONS,
    EDITION,
    MARKETS,
    MESSAGE_PRESTIGE,
    ROUNDS,
    ROUNDS_IN_A_PERIOD,
    SECTORS,
    Corrections,
    components,
)
from rules.notredame.events import CathedralScored, GameEnded, PlanRan, PlanStopped, RoundBegan, Spied
from rules.notredame.position import Options, Player, Position, Secrets, Stage
from rules.notredame.state import State
from rules.notredame.turn import Turn

Log = list[Event]


def new_game(count: int, chance: Chance, options: Options, corrections: Corrections) -> State:
    box = components(EDITION, corrections)
    boroughs, homes = (4, [0, 2]) if count == 2 else (count, list(range(count)))
    players = [
        Player(
            borough=home,
            cubes=box.starting_cubes,
            supply=box.cubes - box.starting_cubes,
            coins=box.starting_coins,
            carriage=len(MARKETS) * home,
            sectors=dict.fromkeys(SECTORS, 0),
            colours=[0] * boroughs,
        )
        for home in homes
    ]
    messages = {
        len(MARKETS) * borough + corner: reward
        for borough in range(boroughs)
        for corner, reward in enumerate(chance.shuffled([*MESSAGE_PRESTIGE]), start=1)
    }
    grey = [
        chance.shuffled(base + new if options.new_persons else base)[:ROUNDS_IN_A_PERIOD]
        for base, new in zip(box.grey, box.new_grey, strict=True)
    ]
    position = Position(
        edition=EDITION,
        corrections=corrections,
        options=options,
        players=players,
        messages=messages,
        start=chance.below(count),
        turn=1,
        grey=tuple(tuple(sorted(period)) for period in grey),
    )
    state = State(
        position, [Secrets() for _ in players], [], [], [p for period in grey for p in period], chance
    )
    _begin_round(state, [])
    return state


def _begin_round(state: State, log: Log) -> None:
    position = state.position
    if position.round % ROUNDS_IN_A_PERIOD == 0:
        state.brown = state.chance.shuffled(position.box.brown)
        state.decks = [state.chance.shuffled(ACTIONS) for _ in position.players]
        position.played = ()
    position.round += 1
    position.persons = (state.brown.pop(0), state.brown.pop(0), state.grey.pop(0))
    position.brown = tuple(sorted(state.brown))
    position.grey = tuple(tuple(p for p in period if p not in position.persons) for period in position.grey)
    for player in position.players:
        player.picks, player.stage, player.doctor = 0, Stage.FIRST_CARD, False
    log.append(RoundBegan(position.round, position.persons, position.rats))


def waiting(position: Position) -> list[int]:
    """The draft and the plague are for all at once; cards and hires go clockwise from the start player."""
    if position.final:
        return []
    players = position.players
    if position.drafting:
        return [seat for seat in range(len(players)) if draft.must_pick(position, seat)]
    stage = position.stage
    order = [(position.start + step) % len(players) for step in range(len(players))]
    behind = [seat for seat in order if players[seat].stage == stage]
    return behind if stage == Stage.PLAGUE else behind[:1]


def turn_of(state: State, seat: int) -> Turn:
    return Turn.at(state.position, seat, state.secrets[seat], draft.hand(state, seat))


def stop(position: Position) -> tuple[int, int | None, int | None]:
    """Where the game stands: the round, the stage, and whose turn it is unless it is everyone's."""
    if position.drafting or position.final:
        return position.round, None, None
    return position.round, position.stage, None if position.stage == Stage.PLAGUE else waiting(position)[0]


def advance(state: State, mover: int, was: tuple[int, int | None, int | None], log: Log) -> None:
    """Carry out all that is planned or forced, until someone has to decide."""
    position = state.position
    while not (position.final or position.drafting):
        if position.stage == Stage.DONE:
            _end_round(state, log)
        elif not any(_act(state, seat, mover, log) for seat in waiting(position)):
            break
    if not position.final and (now := stop(position)) != was:
        position.turn += 1
        log.append(TurnBegan(now[2], position.turn))


def _act(state: State, seat: int, mover: int, log: Log) -> bool:
    """False if the seat has a question to answer."""
    now = turn_of(state, seat)
    intent = plans.intent_for(now)
    rehearsal = plans.rehearse(now, intent.choices if intent else ())
    holds = rehearsal is not None and intent in (None, rehearsal.intent)
    if holds and rehearsal and rehearsal.question:
        return False
    rest = tuple(other for other in now.secrets.plan if other != intent)
    if rehearsal is None or not holds:
        state.secrets[seat] = replace(now.secrets, plan=rest)
        log.append(PlanStopped(seat, illegal=rehearsal is None, audience=(seat,)))
        return True
    if intent and seat != mover:
        log.append(PlanRan(seat, audience=(seat,)))
    _commit(state, rehearsal.turn, log)
    state.secrets[seat] = replace(state.secrets[seat], plan=rest)
    state.position.played += tuple(card for card in now.hand if card not in rehearsal.turn.hand)
    if rehearsal.turn.secrets.spied and not now.secrets.spied:
        log.append(Spied(seat, tuple(state.grey), audience=(seat,)))
    return True


def _commit(state: State, turn: Turn, log: Log) -> None:
    state.position.players[turn.seat] = turn.player
    state.position.messages = turn.messages
    state.secrets[turn.seat] = turn.secrets
    log += turn.log


def _end_round(state: State, log: Log) -> None:
    position = state.position
    if position.round % ROUNDS_IN_A_PERIOD == 0:
        _score_cathedral(state, log)
    if position.round == ROUNDS:
        position.final = tuple(secrets.prestige for secrets in state.secrets)
        log.append(GameEnded())
    else:
        position.start = (position.start + 1) % len(position.players)
        _begin_round(state, log)


def _score_cathedral(state: State, log: Log) -> None:
    """Its prestige is shared by the cubes in it, rounded down, and they go back to the general supply."""
    position = state.position
    cubes = sum(player.cathedral for player in position.players)
    each = position.box.cathedral[len(position.players)] // cubes if cubes else 0
    log.append(CathedralScored(cubes, each))
    for seat, player in enumerate(position.players):
        turn = turn_of(state, seat)
        turn.gain(each * player.cathedral, "cathedral")
        turn.player.supply += player.cathedral
        turn.player.cathedral = 0
        _commit(state, turn, log)
