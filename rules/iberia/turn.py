"""A turn's order: actions, two player cards with their epidemics, infection, the next player."""

from rules.contract import TurnBegan
from rules.iberia import decks, diseases, hands
from rules.iberia.components import ACTIONS, CUBES_IN_A_CITY, EPIDEMIC, EVENT_CARDS
from rules.iberia.events import (
    ActionsEnded,
    CardsDrawn,
    DiseaseSpread,
    EpidemicStruck,
    InfectionDrawn,
    Intensified,
)
from rules.iberia.pending import (
    Acting,
    BetweenInfections,
    Drawing,
    Epidemic,
    Infecting,
    Intensifying,
    MovingPatients,
    PassingTurn,
    Pause,
    PauseCause,
    Spreading,
)
from rules.iberia.phase import GameOver, Log, Phase
from rules.iberia.position import Position
from rules.iberia.state import State

CARDS_DRAWN = 2
SMART_PAUSES: tuple[PauseCause, ...] = ("event", "epidemic", "outbreak", "overrun")


def begin_turn(position: Position, seat: int, log: Log) -> None:
    position.current = seat
    position.turn += 1
    position.actions = ACTIONS
    position.built_double = False
    position.asks_first = position.refusals = ()
    position.pending.append(Acting())
    log.append(TurnBegan(seat, position.turn))


def skip_to_turn(position: Position, seat: int) -> bool:
    """No card is drawn or turned on the way. There is no turn to skip to during set-up."""
    if not position.turn:
        return False
    position.pending, position.good_season = [], False
    begin_turn(position, seat, [])
    return True


def end_actions(position: Position, log: Log) -> None:
    log.append(ActionsEnded(position.current, position.actions))
    position.actions = 0
    position.pending[-1:] = [PassingTurn(), Infecting(), Drawing()]
    if position.options.patients:
        position.pending.append(MovingPatients(position.outbreaks))
    pause(position, "actions")


def pause(position: Position, cause: PauseCause) -> None:
    if position.options.pauses == "always" or cause in SMART_PAUSES:
        position.pending.append(Pause(cause))


def cubes_for_card(position: Position, city: str, *, epidemic: bool) -> Spreading:
    count = CUBES_IN_A_CITY if epidemic else 1 + diseases.malaria_doubles(position, city)
    return Spreading(position.box.cities[city].colour, (city,) * count)


class DrawPhase(Phase[Drawing]):
    def proceed(self, state: State, step: Drawing, log: Log) -> bool:
        position = state.position
        position.pending.pop()
        if len(state.player_deck) < CARDS_DRAWN:
            raise GameOver("cards")
        cards = tuple([decks.draw_player_card(state) for _ in range(CARDS_DRAWN)])
        log.append(CardsDrawn(position.current, cards))
        epidemics = cards.count(EPIDEMIC)
        position.epidemics_drawn += epidemics

        # Stacked in reverse: each epidemic comes first, then the hand limit, then the pause.
        drew_event = not set(cards).isdisjoint(EVENT_CARDS)
        pause(position, "epidemic" if epidemics else "event" if drew_event else "draw")
        for card in cards:
            if card != EPIDEMIC:
                hands.receive(position, position.current, card)
        for number in range(epidemics):
            if number:
                pause(position, "epidemic")
            position.pending.append(Epidemic())
        return True


class EpidemicPhase(Phase[Epidemic]):
    def proceed(self, state: State, step: Epidemic, log: Log) -> bool:
        position = state.position
        position.rate_space += 1
        city = decks.turn_infection_card(state, bottom=True)
        log.append(EpidemicStruck(city, position.rate))
        position.pending[-1:] = [Intensifying(), cubes_for_card(position, city, epidemic=True)]
        return True


class IntensifyPhase(Phase[Intensifying]):
    def proceed(self, state: State, step: Intensifying, log: Log) -> bool:
        state.position.pending.pop()
        log.append(Intensified(len(state.position.infection_discards)))
        decks.intensify(state)
        return True


class InfectionPhase(Phase[Infecting]):
    def proceed(self, state: State, step: Infecting, log: Log) -> bool:
        position = state.position
        position.pending.pop()
        good_season = step.cards is None and position.good_season
        if good_season:
            position.good_season = False
        cards = 1 if good_season else step.cards or position.rate
        if cards > 1:
            position.pending += [Infecting(cards - 1), BetweenInfections(position.outbreaks)]
        city = decks.turn_infection_card(state, bottom=good_season)
        log.append(InfectionDrawn(city, good_season))
        if diseases.malaria_doubles(position, city):
            log.append(DiseaseSpread("black", (city,)))
        position.pending.append(cubes_for_card(position, city, epidemic=False))
        return True


class BetweenInfectionsPhase(Phase[BetweenInfections]):
    def proceed(self, state: State, step: BetweenInfections, log: Log) -> bool:
        position = state.position
        position.pending.pop()
        pause(position, "outbreak" if position.outbreaks > step.outbreaks else "infection")
        return True


class NextTurnPhase(Phase[PassingTurn]):
    def proceed(self, state: State, step: PassingTurn, log: Log) -> bool:
        position = state.position
        position.pending.pop()
        begin_turn(position, (position.current + 1) % len(position.players), log)
        return True
