"""Why a move is made, as a motive. Each is drawn from what the whole table can see."""

from collections.abc import Iterator

from bot.ai.iberia.inputs import survey as s
from bot.ai.iberia.inputs.errands import meeting
from bot.ai.iberia.inputs.surveying import revise
from bot.ai.iberia.inputs.transport import NEARNESS
from bot.ai.iberia.model import actions as a
from bot.ai.iberia.model import board as b
from bot.ai.iberia.model.actions import Action
from bot.ai.iberia.model.bitboard import (
    CARDS,
    CITIES,
    COLOUR_OF,
    COLOUR_SETS,
    NOWHERE,
    REGION_NAMES,
    REGIONS,
    lowest,
    members,
)
from bot.ai.iberia.model.board import Board
from bot.ai.iberia.model.hands import count
from bot.ai.iberia.model.travel import from_pawn
from bot.ai.iberia.planner import Planner
from bot.ai.iberia.search import Plan
from render.motive import Motive
from rules.contract import Move
from rules.iberia import moves as m
from rules.iberia.components import ACTIONS, CARDS_TO_RESEARCH, COLOURS
from rules.iberia.pending import Playing


def of_plan(planner: Planner, plan: Plan) -> Motive:
    """The plan's first action, or what the pawn is placed for once the turn has no action left."""
    root, purpose = planner.root, plan.purpose
    if purpose.kind >= a.PLAY:
        return _of_event(planner, plan)
    if plan.first.kind == a.LOOK:
        return Motive("look")
    if purpose.kind <= a.SHIP or purpose.kind == a.LOOK:
        return of_standing(planner, plan.board)
    code, subjects = _of_action(planner, purpose)
    there = plan.first == purpose and purpose.city == root[b.PAWNS + planner.seat]
    return Motive(code if there else f"to_{code}", (CITIES[purpose.city], *subjects))


def _of_action(planner: Planner, action: Action) -> tuple[str, tuple[str | int, ...]]:
    kind, city, first, second = action
    colour = COLOURS[COLOUR_OF[city]]
    match kind:
        case a.RESEARCH:
            return "research", (colour,)
        case a.HOSPITAL:
            return "move_hospital" if colour in planner.position.hospitals else "hospital", (colour,)
        case a.TREAT:
            return "treat", (COLOURS[first],)
        case a.GIVE | a.TAKE:
            return "give" if kind == a.GIVE else "take", (colour, first)
        case a.EXCHANGE:
            return "swap", (COLOURS[COLOUR_OF[second]],)
        case a.PURIFY | a.IRRIGATE:
            return "purify", (_most_at_risk(planner, REGIONS[first]),)
        case a.RAILWAY:
            return "railway", (CITIES[first if second == NOWHERE else second],)
    return "lift", (CITIES[first], second)


def of_standing(planner: Planner, board: Board) -> Motive:
    """What the seat's pawn is where it is on this board for."""
    seat = planner.seat
    here, end = planner.root[b.PAWNS + seat], board[b.PAWNS + seat]
    before, after = from_pawn(planner.root, seat), from_pawn(board, seat)
    aims = [aim for aim in _aims(planner, board) if end == here or after[aim[1]] < before[aim[1]]]
    if aims:
        return max(aims, key=lambda aim: aim[0])[2]
    return Motive("stay" if end == here else "to_stand", (CITIES[end],))


def _aims(planner: Planner, board: Board) -> Iterator[tuple[float, int, Motive]]:
    """What the seat could do in its next turn or two: how much each matters, and where."""
    seat, survey = planner.seat, planner.survey
    revise(survey, board)
    own, here = survey.away[seat], board[b.PAWNS + seat]
    stays = here == planner.root[b.PAWNS + seat]
    # The casual level plans no meeting, so it must not claim one.
    meets = planner.brief.level == "strong"
    for number in members(a.ALL_RESEARCHED & ~board[b.RESEARCHED]):
        collector, held = survey.notes[s.COLLECTOR + number], survey.notes[s.HELD + number]
        colour, hospital = COLOURS[number], board[b.HOSPITALS + number]
        if count(board, seat, number) >= CARDS_TO_RESEARCH and hospital != NOWHERE:
            code = "next_research" if stays and here == hospital else "to_research"
            yield 100, hospital, Motive(code, (CITIES[hospital], colour))
        for holder in range(board[b.PLAYERS]):
            for card in members(board[b.HANDS + holder] & COLOUR_SETS[number]):
                if own[card] >= ACTIONS:
                    continue
                if meets and holder != collector and seat in (holder, collector) and held < CARDS_TO_RESEARCH:
                    code = "wait" if stays and here == card else "to_meet"
                    walks, turn, _ = meeting(survey, board, collector, holder, card)
                    yield (
                        NEARNESS[walks] * held / (2 if turn <= board[b.PLAYERS] else 6),
                        card,
                        Motive(code, (CITIES[card], colour, holder + collector - seat)),
                    )
                if holder == seat and hospital == NOWHERE and (seat != collector or held > CARDS_TO_RESEARCH):
                    code = "next_hospital" if stays and here == card else "to_hospital"
                    yield held**2 / 10 * NEARNESS[own[card]], card, Motive(code, (CITIES[card], colour))
    for city in members(survey.notes[s.THREATENED]):
        if own[city] < ACTIONS:
            worth = survey.risks[s.URGENCY + city] * NEARNESS[own[city]]
            yield worth, city, Motive("watch" if stays else "to_watch", (CITIES[city],))


def _most_at_risk(planner: Planner, cities: int) -> str:
    def risk(city: int) -> float:
        draws, cubes = planner.survey.forecast.cities[city], b.cubes_in(planner.root, COLOUR_OF[city], city)
        return (0.05 + draws.now + draws.soon) * (1 + cubes * cubes)

    return CITIES[max(members(cities), key=risk)]


def _of_event(planner: Planner, plan: Plan) -> Motive:
    """By what the card and the plan that follows it change, the weightiest first."""
    before, after, step = planner.root, plan.board, planner.position.pending[-1]
    if plan.purpose.kind == a.PLAY:
        card, effect = CARDS[plan.purpose.first], CARDS[plan.purpose.second]
    else:
        assert isinstance(step, Playing)
        card, effect = step.card, step.effect
    if researched := after[b.RESEARCHED] ^ before[b.RESEARCHED]:
        return Motive("event_research", (card, COLOURS[lowest(researched)]))
    eased = purified = 0
    for place in range(b.CUBES, b.TOKEN_SUPPLY):
        eased |= before[place] & ~after[place]
    for region, cities in enumerate(REGIONS):
        purified |= cities if after[b.TOKENS + region] > before[b.TOKENS + region] else 0
    helped = {"overseas_migration": eased, "science_triumph": eased, "purify_water": purified}.get(effect)
    if helped:
        return Motive("event_protect", (card, _most_at_risk(planner, helped)))
    return Motive(_PURPOSES.get(effect, "event"), (card,))


_PURPOSES = {
    "good_season": "event_calm",
    "government_mobilization": "event_pawns",
    "hospital_founding": "event_hospital",
    "mail_correspondence": "event_cards",
    "new_rails": "event_rails",
    "one_more_day": "event_actions",
    "ring_railroads": "event_rails",
    "second_chance": "event_recover",
    "ships_arrive": "event_pawns",
    "telegraph_message": "event_cards",
    "travel_day_and_night": "event_pawns",
}


def of_choice(planner: Planner, move: Move) -> Motive:
    match move:
        case m.StartAt(city):
            return Motive("start", (city,))
        case m.StartNurse(region) | m.PlaceNurse(region):
            return Motive("guard", (_most_at_risk(planner, REGIONS[REGION_NAMES.index(region)]),))
        case m.SpendToken(city):
            return Motive("token", (city,))
        case m.MovePatient(city=city) | m.Flee(city):
            return Motive("patient", (city,))
        case m.ChooseRole():
            return Motive("role")
        case m.Reorder():
            # It names no card, since only she has seen them.
            return Motive("reorder")
    return Motive("mobilized")
