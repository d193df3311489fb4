"""Set-up, and the order of a round: persons, draft, two cards each, hiring, plague, a period's end."""

from msgspec.structs import replace

from rules.chance import Chance
from rules.contract import Event, TurnBegan
from rules.notredame import actions, draft, persons, plans
from rules.notredame.components import (
    ACTIONS,
    EDITION,
    MARKETS,
    MESSAGE_PRESTIGE,
    ROUNDS,
    ROUNDS_IN_A_PERIOD,
    SECTORS,
    Action,
    Corrections,
    components,
)
from rules.notredame.events import CathedralScored, GameEnded, PlanRan, PlanStopped, RoundBegan, Spied
from rules.notredame.moves import Choice
from rules.notredame.position import PICKS, Options, Player, Position, Secrets, Stage
from rules.notredame.state import State
from rules.notredame.turn import DECLINE, Turn

Log = list[Event]
#: Where the game stands: the round, the stage unless it is the draft, and whose turn it is unless everyone's.
Stop = tuple[int, Stage | None, int | None]

_CARDS = (Stage.FIRST_CARD, Stage.SECOND_CARD)
_IN_TURN = (*_CARDS, Stage.HIRE)
#: The seats in order, by the number of players and the start player.
_CLOCKWISE = [[(*range(start, count), *range(start)) for start in range(count)] for count in range(6)]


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
    grey = list(position.grey)
    grey[position.period] = tuple(
        [person for person in grey[position.period] if person not in position.persons]
    )
    position.grey = tuple(grey)
    for player in position.players:
        player.picks, player.stage, player.doctor = 0, Stage.FIRST_CARD, False
    log.append(RoundBegan(position.round, position.persons, position.rats))


def stop(position: Position) -> Stop:
    """The draft and the plague are for all at once; cards and hires go clockwise from the start player."""
    players, seat = position.players, position.start
    stage = players[seat].stage
    for other in _CLOCKWISE[len(players)][seat]:
        player = players[other]
        if player.picks < PICKS:
            return position.round, None, None
        if player.stage < stage:
            seat, stage = other, player.stage
    return position.round, stage, seat if stage in _IN_TURN else None


def waiting(position: Position) -> list[int]:
    _, stage, seat = stop(position)
    if seat is not None:
        return [seat]
    players = position.players
    if stage is None:
        return draft.waiting(position)
    order = _CLOCKWISE[len(players)][position.start]
    return [] if position.final else [seat for seat in order if players[seat].stage == stage]


def turn_of(state: State, seat: int) -> Turn:
    position, player = state.position, state.position.players[seat]
    hand = draft.hand(state, seat) if player.stage in _IN_TURN else ()
    return Turn(position, seat, player, state.secrets[seat], hand, position.messages)


def outlook_of(state: State, seat: int) -> tuple[Turn, list[plans.Rehearsal]]:
    """The seat as it stands, and its `plans.outlook`.

    A half-made stage goes on from its last choice, unless the plan or the messages have been replaced.
    Nothing else that it depends on can change before the seat's next choice.
    """
    if seat in state.outlooks:
        then, _ = outlook = state.outlooks[seat]
        if then.secrets is state.secrets[seat] and then.messages is state.position.messages:
            return outlook
    now = turn_of(state, seat)
    return now, plans.outlook(now)


def undecided(state: State, seat: int) -> bool:
    """Whether the seat has a card or a person to choose and no plan, which takes no rehearsal to tell."""
    player = state.position.players[seat]
    return not state.secrets[seat].plan and player.stage in (_IN_TURN if player.coins else _CARDS)


def may_plan_round(state: State, seat: int) -> bool:
    """Only when the next card chosen would be played at once. At other times it is planned anyway."""
    secrets = state.secrets[seat]
    if secrets.plan or secrets.paused or state.position.players[seat].stage not in _CARDS:
        return False
    _, _, whose = stop(state.position)
    return whose == seat


def first_options(state: State, seat: int) -> tuple[Choice, ...]:
    """The cards or the persons that an `undecided` seat chooses among."""
    player = state.position.players[seat]
    if player.stage in _CARDS:
        return actions.which_card(draft.hand(state, seat)).options
    return *persons.hires(player, state.position.persons), DECLINE


def pick(state: State, seat: int, card: Action) -> Log:
    """The draft's last pick opens the first card's turn."""
    log: Log = []
    draft.pick(state, seat, card, log)
    if state.position.players[seat].picks == PICKS and not state.position.drafting:
        advance(state, seat, (state.position.round, None, None), log)
    return log


def choose(state: State, seat: int, choice: Choice) -> Log | None:
    """Add to the seat's plan, or carry the stage out if it is now whole and the game waits for it.

    None if the choice does not answer the seat's open question.
    """
    if not draft.has_all_cards(state.position, seat):
        return None
    now, stages = outlook_of(state, seat)
    if not (stages and stages[-1].offers(choice)):
        return None
    log: Log = []
    rehearsal = stages[-1]
    rehearsal.answer(choice)
    state.outlooks.pop(seat, None)
    if rehearsal.question is None and not plans.pauses(now.secrets, rehearsal.stage):
        _, stage, whose = was = stop(state.position)
        if stage == rehearsal.stage and whose in (seat, None):
            _carry_out(state, now, rehearsal, log)
            if whose == seat or stop(state.position) != was:
                advance(state, seat, was, log)
            return log
    now.secrets = state.secrets[seat] = plans.including(now.secrets, rehearsal.intent)
    if rehearsal.question:
        state.outlooks[seat] = now, stages
    return log


def confirm(state: State, seat: int, log: Log) -> None:
    state.secrets[seat] = plans.confirmed(turn_of(state, seat))
    if seat in waiting(state.position):
        advance(state, seat, stop(state.position), log)


def advance(state: State, mover: int, was: Stop, log: Log) -> None:
    """Carry out all that is planned or forced, until someone has to decide."""
    position = state.position
    while True:
        _, stage, seat = now = stop(position)
        if stage is None:
            break
        if seat is not None:
            if not _act(state, seat, mover, log):
                break
        elif stage == Stage.DONE:
            _end_round(state, log)
            if position.final:
                return
        elif False in [_act(state, other, mover, log) for other in waiting(position)]:
            break
    if now != was:
        position.turn += 1
        log.append(TurnBegan(seat, position.turn))


def _act(state: State, seat: int, mover: int, log: Log) -> bool:
    """False if the seat has a question to answer or a plan to confirm."""
    if undecided(state, seat) or state.secrets[seat].paused:
        return False
    now = turn_of(state, seat)
    intent = plans.intent_for(now)
    rehearsal = plans.rehearse(now, intent.choices) if intent else plans.afresh(now)
    if rehearsal is None or (intent and intent != rehearsal.intent):
        # The step stays in the plan until it is chosen again, so that its player can be shown it.
        log.append(PlanStopped(seat, illegal=rehearsal is None, audience=(seat,)))
        intent, rehearsal = None, plans.afresh(now)
    if rehearsal.question:
        state.outlooks[seat] = now, [rehearsal]
        return False
    if intent and seat != mover:
        log.append(PlanRan(seat, audience=(seat,)))
    _carry_out(state, now, rehearsal, log)
    return True


def _without(secrets: Secrets, stage: Stage) -> Secrets:
    if not secrets.plan:
        return secrets
    return replace(secrets, plan=tuple([intent for intent in secrets.plan if intent.stage != stage]))


def _carry_out(state: State, before: Turn, rehearsal: plans.Rehearsal, log: Log) -> None:
    turn = rehearsal.turn
    turn.secrets = _without(turn.secrets, rehearsal.stage)
    _commit(state, turn, log)
    for card in before.hand:
        if card not in turn.hand:
            state.position.played += (card,)
    if turn.secrets.spied and not before.secrets.spied:
        log.append(Spied(turn.seat, tuple(state.grey), audience=(turn.seat,)))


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
        if not player.cathedral:
            continue
        turn = turn_of(state, seat).fork()
        turn.gain(each * player.cathedral, "cathedral")
        turn.player.supply += player.cathedral
        turn.player.cathedral = 0
        _commit(state, turn, log)
