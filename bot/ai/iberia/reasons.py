"""Why a move is made, as a motive. Each is drawn from what the whole table can see."""

from collections.abc import Iterator

from bot.ai.iberia.bitboard import CITIES, COLOUR_SETS, NOWHERE, REGION_NAMES, REGIONS, SIZE
from bot.ai.iberia.evaluation import Evaluator
from bot.ai.iberia.model import Model
from bot.ai.iberia.search import Plan
from render.motive import Motive
from rules.contract import Move
from rules.iberia import moves as m
from rules.iberia.components import ACTIONS, CARDS_TO_RESEARCH, COLOURS
from rules.iberia.pending import Playing


def of_plan(evaluator: Evaluator, seat: int, plan: Plan) -> Motive:
    """The plan's first action, or what the pawn is placed for once the turn has no action left."""
    here = evaluator.root.pawns[seat]
    for action in plan.actions:
        if motive := _of_action(evaluator, CITIES[action.city], action.move, there=action.city == here):
            return motive
    end = plan.model.pawns[seat]
    before, after = (evaluator.team.away(model.pawns)[seat] for model in (evaluator.root, plan.model))
    aims = [
        (worth, motive)
        for worth, city, motive in _aims(evaluator, seat, plan.model)
        if end == here or after[city] < before[city]
    ]
    if aims:
        return max(aims, key=lambda aim: aim[0])[1]
    return Motive("stay" if end == here else "to_stand", (CITIES[end],))


def _of_action(evaluator: Evaluator, city: str, move: Move | None, *, there: bool) -> Motive | None:
    """None for a journey of one's own, which is explained by what follows it."""
    colour = evaluator.position.box.cities[city].colour
    code: str
    subjects: tuple[str | int, ...]
    match move:
        case m.Research():
            code, subjects = "research", (city, colour)
        case m.BuildHospital():
            code, subjects = (
                "move_hospital" if colour in evaluator.position.hospitals else "hospital",
                (city, colour),
            )
        case m.Treat(treated):
            code, subjects = "treat", (city, treated)
        case m.Give(seat):
            code, subjects = "give", (city, colour, seat)
        case m.Take(seat):
            code, subjects = "take", (city, colour, seat)
        case m.Exchange(_, card):
            code, subjects = "swap", (city, evaluator.position.box.cities[card].colour)
        case m.Purify(region) | m.Irrigate(region):
            code, subjects = "purify", (city, _most_at_risk(evaluator, region))
        case m.BuildRailway(to, then):
            code, subjects = "railway", (city, then or to)
        case m.Train(to, int(seat)) | m.Ship(to, _, int(seat)):
            code, subjects = "lift", (city, to, seat)
        case m.Look():
            return Motive("look") if there else None
        case _:
            return None
    return Motive(code if there else f"to_{code}", subjects)


def _aims(evaluator: Evaluator, seat: int, model: Model) -> Iterator[tuple[float, int, Motive]]:
    """What the seat could do in its next turn or two: how much each matters, and where."""
    away, here = evaluator.team.away(model.pawns), model.pawns[seat]
    own, stays = away[seat], here == evaluator.root.pawns[seat]
    for number, colour in enumerate(COLOURS):
        if model.researched >> number & 1:
            continue
        collector = max(
            evaluator.research.collectors(model, number),
            key=lambda one: evaluator.research.value_with_pawns(one, away),
        )
        hospital = collector.hospital
        if (model.hands[seat] & COLOUR_SETS[number]).bit_count() >= CARDS_TO_RESEARCH and hospital != NOWHERE:
            code = "next_research" if stays and here == hospital else "to_research"
            yield 100, hospital, Motive(code, (CITIES[hospital], colour))
        for (holder, card), chance in zip(
            collector.wanted, evaluator.research.meetings(collector, away), strict=True
        ):
            if seat in (holder, collector.seat) and collector.gain and own[card] < ACTIONS:
                mate = holder + collector.seat - seat
                code = "wait" if stays and here == card else "to_meet"
                yield chance * collector.gain, card, Motive(code, (CITIES[card], colour, mate))
        for holder, card in collector.sites if hospital == NOWHERE else ():
            if holder == seat and own[card] < ACTIONS:
                code = "next_hospital" if stays and here == card else "to_hospital"
                yield collector.held**2 / (4 + 2 * own[card]), card, Motive(code, (CITIES[card], colour))
    for cost, city in evaluator.disease.costs(model).worst:
        if own[city] < ACTIONS:
            yield (
                cost * evaluator.disease_weight / (3 + own[city]),
                city,
                Motive("watch" if stays else "to_watch", (CITIES[city],)),
            )


def _most_at_risk(evaluator: Evaluator, region: int) -> str:
    short_term, ever = evaluator.disease.costs(evaluator.root).short_term, evaluator.disease.ever
    return CITIES[
        max(REGIONS[REGION_NAMES.index(region)], key=lambda city: short_term.get(city, 0) + ever[city])
    ]


def of_event(evaluator: Evaluator, card: str, plan: Plan) -> Motive:
    """By what the card and the plan that follows it change, the weightiest first."""
    before, after = evaluator.root, plan.model
    for number, colour in enumerate(COLOURS):
        if (after.researched ^ before.researched) >> number & 1:
            return Motive("event_research", (card, colour))
    if after.good_season != before.good_season:
        return Motive("event_calm", (card,))
    step = evaluator.position.pending[-1]
    effect = step.effect if isinstance(step, Playing) else card
    eased = [spot for spot, count in enumerate(before.cubes) if after.cubes[spot] < count]
    if eased and effect in ("overseas_migration", "science_triumph"):
        return Motive("event_protect", (card, CITIES[max(eased, key=before.cubes.__getitem__) % SIZE]))
    purified = [region for region, count in enumerate(before.tokens) if after.tokens[region] > count]
    if purified and effect == "purify_water":
        return Motive("event_protect", (card, _most_at_risk(evaluator, REGION_NAMES[purified[0]])))
    return Motive(_PURPOSES.get(effect, "event"), (card,))


_PURPOSES = {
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


def of_choice(evaluator: Evaluator, move: Move) -> Motive:
    match move:
        case m.StartAt(city):
            return Motive("start", (city,))
        case m.StartNurse(region) | m.PlaceNurse(region):
            return Motive("guard", (_most_at_risk(evaluator, region),))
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
