"""Go to…: the cities in reach, and the ways there that are worth asking about."""

from collections.abc import Mapping, Sequence

from render.iberia.menus.context import MenuContext
from render.menu import Barred, Entry, Menu, Pick
from render.screen import OPTIONS_IN_A_LIST
from render.text.language import N_
from render.text.spelling import alphabetical
from render.text.typed import in_every_language
from rules.iberia.components import CUBES_IN_A_CITY
from rules.iberia.journeys import Journey, journeys, moves_of
from rules.iberia.moves import Carriage, Ship, Train, Travel
from rules.iberia.pending import Acting

_MEANS = {Carriage: N_("carriage"), Train: N_("train"), Ship: N_("ship")}


def go_to(context: MenuContext) -> Menu | Barred:
    position, say = context.position, context.say
    direct = _direct(context)
    if not direct or not isinstance(position.pending[-1], Acting):
        return context.barred(Carriage(context.here), key="move")
    reach = journeys(position, context.seat, position.actions)
    entries: list[Entry] = []
    spare: list[Entry] = []
    for city in _in_order(context, reach):
        ways = reach[city].copy()
        for move in direct.get(city, ()):
            journey = Journey((move,), move.card if isinstance(move, Ship) else None)
            if _passenger(move) is not None:
                ways.append(journey)
            elif journey.card and journey not in ways:
                spare.append(_needless_ship(context, journey))
        entries.append(_destination(context, context.seat, city, ways))
    if spare:
        prompt = say("These ships save no action, but do put a card in the discards.")
        entries.append(Menu(key="ships", label=say("Other ships…"), prompt=prompt, entries=spare, ask=True))
    if context.private:
        entries += _out_of_reach(context, set(reach))
    return Menu(
        key="move", label=say("Go to…"), prompt=say("Where to?"), entries=entries, place="list", ask=True
    )


def _in_order(context: MenuContext, reach: Mapping[str, Sequence[Journey]]) -> list[str]:
    """Nearest first, and free before paid. Those that matter least are left over from a full list."""
    position = context.position
    wanted = {*position.hospitals.values(), *position.players[context.seat].hand}
    wanted |= {player.city for player in position.players}

    def nearness(city: str) -> tuple[bool, int, str]:
        way = reach[city][0]
        return bool(way.card), len(way.legs), alphabetical(context.phrases.name(city))

    def need(city: str) -> tuple[bool, bool, int, bool]:
        cubes = max(position.cubes_in(city).values(), default=0)
        return cubes >= CUBES_IN_A_CITY, city in position.box.neighbours[context.here], cubes, city in wanted

    nearest = sorted(reach, key=nearness)
    # The list's last place is for the option that shows the rest.
    shown = sorted(nearest, key=need, reverse=True)[: OPTIONS_IN_A_LIST - 1]
    return sorted(nearest, key=lambda city: city not in shown)


def one_move(context: MenuContext, pawn: int) -> list[Entry]:
    """The single moves on offer for that pawn, by city."""
    entries: list[Entry] = []
    for city, moves in sorted(_direct(context).items()):
        free = [Journey((move,)) for move in moves if not (isinstance(move, Ship) and move.card)]
        paid = [Journey((move,), move.card) for move in moves if isinstance(move, Ship) and move.card]
        entries.append(_destination(context, pawn, city, free[:1] + paid, costs_actions=False))
    return entries


def _direct(context: MenuContext) -> dict[str, list[Travel]]:
    by_city: dict[str, list[Travel]] = {}
    moves: list[Travel] = [*context.of(Carriage), *context.of(Train), *context.of(Ship)]
    for move in moves:
        by_city.setdefault(move.city, []).append(move)
    return by_city


def _passenger(move: Travel) -> int | None:
    return None if isinstance(move, Carriage) else move.passenger


def _means(context: MenuContext, journey: Journey) -> str:
    return context.say.all_of(dict.fromkeys(context.say(_MEANS[type(leg)]) for leg in journey.legs))


def _cost(context: MenuContext, journey: Journey) -> str:
    return context.say.plural(
        "{count} action, by {means}",
        "{count} actions, by {means}",
        len(journey.legs),
        means=_means(context, journey),
    )


def _destination(
    context: MenuContext, pawn: int, city: str, ways: Sequence[Journey], *, costs_actions: bool = True
) -> Menu:
    say, phrases = context.say, context.phrases
    first = ways[0]
    cost = _cost(context, first) if costs_actions else say("by {means}", means=_means(context, first))
    if len({type(leg) for leg in first.legs}) == len(_MEANS):
        # Naming all three would make the label too long.
        cost = say.plural("{count} action", "{count} actions", len(first.legs))
    facts = [phrases.cubes(city)]
    if first.card:
        facts.append(say("costs a card"))
    elif any(way.card for way in ways) and costs_actions:
        facts.append(say("quicker for a card"))
    if city in context.position.hospitals.values():
        facts.append(say("hospital"))
    facts += [
        context.scene.label(seat)
        for seat, player in enumerate(context.position.players)
        if player.city == city
    ]
    return Menu(
        key=city,
        label=say("{city}: {cost}", city=phrases.name(city), cost=cost),
        note=say.series(filter(None, facts)),
        emoji=phrases.shape(city),
        names=phrases.typed(city),
        prompt=say("How will you get to {city}?", city=phrases.name(city)),
        entries=[_way(context, pawn, way, costs_actions=costs_actions) for way in ways],
        ask=first.card is not None,
    )


def _way(context: MenuContext, pawn: int, journey: Journey, *, costs_actions: bool) -> Pick:
    say, phrases = context.say, context.phrases
    moves = moves_of(context.position, pawn, journey)
    cost = _cost(context, journey) if costs_actions else say("by {means}", means=_means(context, journey))
    if journey.card:
        label = say("Spend {card}: {cost}", card=phrases.name(journey.card), cost=cost)
        return Pick(
            label=label, emoji=phrases.shape(journey.card), names=phrases.typed(journey.card), moves=moves
        )
    if (passenger := _passenger(journey.legs[0])) is not None:
        name = context.scene.label(passenger)
        label = say("Take {name} along: {cost}", name=name, cost=cost)
        return Pick(label=label, note=context.waits(moves[0]), moves=moves)
    means = [name for leg in journey.legs for name in in_every_language(_MEANS[type(leg)], say)]
    label = say("No card, alone: {cost}", cost=cost)
    return Pick(label=label, names=(label, *means), moves=moves)


def _needless_ship(context: MenuContext, journey: Journey) -> Pick:
    assert journey.card
    phrases = context.phrases
    label = context.say(
        "Spend {card} to sail to {city}", card=phrases.name(journey.card), city=phrases.name(journey.city)
    )
    return Pick(label=label, emoji=phrases.shape(journey.card), moves=journey.legs)


def _out_of_reach(context: MenuContext, reach: set[str]) -> list[Barred]:
    """Every other city is known by name, so that one out of reach is never taken for a typo."""
    say, phrases = context.say, context.phrases
    barred = []
    for city in context.position.box.cities:
        if city == context.here:
            reason = say("You are in {city} already.", city=phrases.name(city))
        elif city not in reach:
            reason = say.plural(
                "{city} is out of reach with your last action. **Go to…** lists the cities in reach.",
                "{city} is out of reach with {count} actions. **Go to…** lists the cities in reach.",
                context.position.actions,
                city=phrases.name(city),
            )
        else:
            continue
        barred.append(Barred(label=phrases.name(city), names=phrases.typed(city), reason=reason))
    return barred
