"""Go to…: the cities in reach, and the ways there that are worth asking about."""

from collections.abc import Sequence

from render.iberia.menus.offer import Offer
from render.menu import Barred, Entry, Menu, Pick
from render.text.language import N_
from render.text.typed import in_every_language
from rules.iberia.journeys import Journey, journeys, moves_of
from rules.iberia.moves import Carriage, Ship, Train, Travel
from rules.iberia.pending import Acting

_MEANS = {Carriage: N_("carriage"), Train: N_("train"), Ship: N_("ship")}


def go_to(offer: Offer) -> Menu | Barred:
    position, say = offer.position, offer.say
    direct = _direct(offer)
    if not direct or not isinstance(position.pending[-1], Acting):
        return offer.barred(Carriage(offer.here), key="move")
    reach = journeys(position, offer.seat, position.actions)
    entries: list[Entry] = []
    spare: list[Entry] = []
    # Nearest first, but the many ports that cost a card must not push a short walk off the list.
    for city in sorted(reach, key=lambda city: (bool(reach[city][0].card), len(reach[city][0].legs), city)):
        ways = reach[city].copy()
        for move in direct.get(city, ()):
            journey = Journey((move,), move.card if isinstance(move, Ship) else None)
            if _passenger(move) is not None:
                ways.append(journey)
            elif journey.card and journey not in ways:
                spare.append(_needless_ship(offer, journey))
        entries.append(_destination(offer, offer.seat, city, ways))
    if spare:
        prompt = say("These ships save no action, but do put a card in the discards.")
        entries.append(Menu(key="ships", label=say("Other ships…"), prompt=prompt, entries=spare, ask=True))
    if offer.private:
        entries += _out_of_reach(offer, set(reach))
    return Menu(
        key="move", label=say("Go to…"), prompt=say("Where to?"), entries=entries, place="list", ask=True
    )


def one_move(offer: Offer, pawn: int) -> list[Entry]:
    """The single moves on offer for that pawn, by city."""
    entries: list[Entry] = []
    for city, moves in sorted(_direct(offer).items()):
        free = [Journey((move,)) for move in moves if not (isinstance(move, Ship) and move.card)]
        paid = [Journey((move,), move.card) for move in moves if isinstance(move, Ship) and move.card]
        entries.append(_destination(offer, pawn, city, free[:1] + paid, costs_actions=False))
    return entries


def _direct(offer: Offer) -> dict[str, list[Travel]]:
    by_city: dict[str, list[Travel]] = {}
    moves: list[Travel] = [*offer.of(Carriage), *offer.of(Train), *offer.of(Ship)]
    for move in moves:
        by_city.setdefault(move.city, []).append(move)
    return by_city


def _passenger(move: Travel) -> int | None:
    return None if isinstance(move, Carriage) else move.passenger


def _means(offer: Offer, journey: Journey) -> str:
    return offer.say.all_of(dict.fromkeys(offer.say(_MEANS[type(leg)]) for leg in journey.legs))


def _cost(offer: Offer, journey: Journey) -> str:
    return offer.say.plural(
        "{count} action, by {means}",
        "{count} actions, by {means}",
        len(journey.legs),
        means=_means(offer, journey),
    )


def _destination(
    offer: Offer, pawn: int, city: str, ways: Sequence[Journey], *, costs_actions: bool = True
) -> Menu:
    say, words = offer.say, offer.words
    first = ways[0]
    cost = _cost(offer, first) if costs_actions else say("by {means}", means=_means(offer, first))
    facts = [words.cubes(city)]
    if first.card:
        facts.append(say("costs a card"))
    elif any(way.card for way in ways) and costs_actions:
        facts.append(say("quicker for a card"))
    if city in offer.position.hospitals.values():
        facts.append(say("hospital"))
    facts += [
        offer.scene.label(seat) for seat, player in enumerate(offer.position.players) if player.city == city
    ]
    return Menu(
        key=city,
        label=say("{city}: {cost}", city=words.name(city), cost=cost),
        note=say.series(filter(None, facts)),
        emoji=words.shape(city),
        names=words.typed(city),
        prompt=say("How will you get to {city}?", city=words.name(city)),
        entries=[_way(offer, pawn, way, costs_actions=costs_actions) for way in ways],
        ask=first.card is not None,
    )


def _way(offer: Offer, pawn: int, journey: Journey, *, costs_actions: bool) -> Pick:
    say, words = offer.say, offer.words
    moves = moves_of(offer.position, pawn, journey)
    cost = _cost(offer, journey) if costs_actions else say("by {means}", means=_means(offer, journey))
    if journey.card:
        label = say("Spend {card}: {cost}", card=words.name(journey.card), cost=cost)
        return Pick(
            label=label, emoji=words.shape(journey.card), names=words.typed(journey.card), moves=moves
        )
    if (passenger := _passenger(journey.legs[0])) is not None:
        name = offer.scene.label(passenger)
        label = say("Take {name} along: {cost}", name=name, cost=cost)
        return Pick(label=label, note=offer.waits(moves[0]), moves=moves)
    means = [name for leg in journey.legs for name in in_every_language(_MEANS[type(leg)], say)]
    label = say("No card, alone: {cost}", cost=cost)
    return Pick(label=label, names=(label, *means), moves=moves)


def _needless_ship(offer: Offer, journey: Journey) -> Pick:
    assert journey.card
    words = offer.words
    label = offer.say(
        "Spend {card} to sail to {city}", card=words.name(journey.card), city=words.name(journey.city)
    )
    return Pick(label=label, emoji=words.shape(journey.card), moves=journey.legs)


def _out_of_reach(offer: Offer, reach: set[str]) -> list[Barred]:
    """Every other city is known by name, so that one out of reach is never taken for a typo."""
    say, words = offer.say, offer.words
    barred = []
    for city in offer.position.box.cities:
        if city == offer.here:
            reason = say("You are in {city} already.", city=words.name(city))
        elif city not in reach:
            reason = say.plural(
                "{city} is out of reach with your last action. **Go to…** lists the cities in reach.",
                "{city} is out of reach with {count} actions. **Go to…** lists the cities in reach.",
                offer.position.actions,
                city=words.name(city),
            )
        else:
            continue
        barred.append(Barred(label=words.name(city), names=words.typed(city), reason=reason))
    return barred
