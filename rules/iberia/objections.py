"""Which rule an illegal move breaks. The list of legal moves decides; this only explains."""

from typing import Literal

from rules.contract import Move
from rules.iberia import flow, moves, travel
from rules.iberia.actions import TOKENS_PURIFIED, second_cubes
from rules.iberia.components import EVENT_CARDS, route
from rules.iberia.pending import Acting
from rules.iberia.position import Position

Reason = Literal[
    "game_over",
    "not_your_turn",
    "decision_pending",
    "no_actions_left",
    "not_adjacent",
    "no_railway_there",
    "not_between_ports",
    "ship_needs_card",
    "no_passenger",
    "no_railways_left",
    "route_dashed",
    "route_has_railway",
    "no_double_railway",
    "hospital_already_here",
    "hospital_needs_card",
    "no_such_cube",
    "no_second_cube",
    "typhus_takes_two",
    "share_needs_meeting",
    "research_needs_hospital",
    "already_researched",
    "research_needs_cards",
    "no_tokens_left",
    "region_not_adjacent",
    "purify_needs_card",
    "other_role",
    "exchange_needs_city",
    "deck_empty",
    "event_not_held",
    "event_not_now",
    "event_does_nothing",
    "not_on_offer",
]

_ACTIONS = (
    moves.Travel
    | moves.BuildRailway
    | moves.BuildHospital
    | moves.Treat
    | moves.Give
    | moves.Take
    | moves.Research
    | moves.Purify
    | moves.Irrigate
    | moves.Exchange
    | moves.Look
)


def objection(position: Position, seat: int, move: Move) -> Reason:
    if position.ending:
        return "game_over"
    if isinstance(move, moves.PlayEvent) and seat in range(len(position.players)):
        return _to_event(position, seat, move.card)
    if seat not in flow.waiting(position) and not move.aside:
        return "not_your_turn"
    if not isinstance(move, _ACTIONS | moves.EndTurn):
        return "not_on_offer"
    if not isinstance(position.pending[-1], Acting):
        return "decision_pending"
    if not position.actions:
        return "no_actions_left"
    if isinstance(move, moves.Travel):
        return _to_travel(position, seat, move)
    return _to_action(position, seat, move)


def _to_event(position: Position, seat: int, card: str) -> Reason:
    held = card in position.players[seat].hand or any(card in player.offered for player in position.players)
    if card not in EVENT_CARDS or not held:
        return "event_not_held"
    too_late = card == "one_more_day" and not isinstance(position.pending[0], Acting)
    return "event_does_nothing" if flow.open_to_events(position) and not too_late else "event_not_now"


def _to_travel(position: Position, seat: int, move: moves.Travel) -> Reason:
    here = position.players[seat].city
    if isinstance(move, moves.Carriage):
        return "not_adjacent"
    if isinstance(move, moves.Train):
        return "no_passenger" if move.city in travel.stations(position, here) else "no_railway_there"
    if here == move.city or not {here, move.city} <= set(position.box.ports):
        return "not_between_ports"
    if move.passenger is not None:
        return "no_passenger"
    return "not_on_offer" if position.players[seat].role == "sailor" else "ship_needs_card"


def _to_action(position: Position, seat: int, move: Move) -> Reason:
    player = position.players[seat]
    here = player.city
    box = position.box
    match move:
        case moves.BuildRailway(city):
            if not position.railway_supply:
                return "no_railways_left"
            if city not in box.neighbours[here]:
                return "not_adjacent"
            if city not in box.solid_neighbours[here]:
                return "route_dashed"
            return "route_has_railway" if route(here, city) in position.railways else "no_double_railway"
        case moves.BuildHospital():
            return "hospital_already_here" if here in position.hospitals.values() else "hospital_needs_card"
        case moves.Treat(colour):
            if colour not in position.cubes_in(here):
                return "no_such_cube"
            seconds = second_cubes(position, here, colour) if player.role == "rural_doctor" else []
            return "no_second_cube" if move.also and move not in seconds else "typhus_takes_two"
        case moves.Give() | moves.Take():
            return "share_needs_meeting"
        case moves.Research():
            if here not in position.hospitals.values():
                return "research_needs_hospital"
            researched = box.cities[here].colour in position.researched
            return "already_researched" if researched else "research_needs_cards"
        case moves.Irrigate() | moves.Purify(extra=True) if player.role != "agronomist":
            return "other_role"
        case moves.Purify(extra=True) if position.token_supply <= TOKENS_PURIFIED:
            return "no_tokens_left"
        case moves.Purify(region) | moves.Irrigate(region):
            if not position.token_supply:
                return "no_tokens_left"
            return "purify_needs_card" if region in box.regions_at[here] else "region_not_adjacent"
        case moves.Exchange():
            return "exchange_needs_city" if player.role == "politician" else "other_role"
        case moves.Look():
            return "deck_empty" if player.role == "scientist" else "other_role"
    return "not_on_offer"
