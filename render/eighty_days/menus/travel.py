"""Paying for a leg, the die, and ending the turn."""

from collections.abc import Iterable

from render.eighty_days import names
from render.eighty_days.menus.context import MenuContext
from render.eighty_days.phrases import BALLOON, DETECTIVE
from render.menu import Entry, Menu, Pick
from render.text.language import N_
from rules.contract import Move
from rules.eighty_days import fares
from rules.eighty_days import moves as m
from rules.eighty_days.components import DETECTIVE_DAYS, HOME, OVERLAND
from rules.eighty_days.fares import Days
from rules.eighty_days.position import Position
from rules.eighty_days.travel import chip_ahead, may_travel

_CHIPS = {
    "red": N_("You would be first there, for the red chip: {chip}."),
    "blue": N_("You would be last there, for the blue chip: {chip}."),
}


def _meets_detective(position: Position) -> bool:
    """In the next city, unless a second leg is to follow."""
    return position.player.stop + 1 == position.detective and not _second_leg_follows(position)


def _second_leg_follows(position: Position) -> bool:
    return position.connected and not position.legs


def _ends_turn(position: Position) -> bool:
    """Whether one press both arrives and ends the turn: not if arriving may bring something to decide.

    Everyone sees where play stops, so this depends on nothing but the open position.
    """
    stop, colour = position.player.stop + 1, chip_ahead(position)
    draws_event = colour is not None and position.chips(colour)[stop] == "event"
    may_distract = stop == position.detective and position.player.events > 0
    return not (stop == HOME or draws_event or may_distract or _second_leg_follows(position))


def _with_detective(position: Position, days: Days) -> Days:
    return days._replace(fixed=days.fixed + DETECTIVE_DAYS * _meets_detective(position))


def _cost(way: m.Travel) -> tuple[float, int, int]:
    """A slow card is the one to be rid of, since a quick one saves days later."""
    return fares.days(way).average, len(way.events), -sum(ticket.card.days for ticket in way.tickets)


def ways(context: MenuContext, moves: Iterable[m.Travel], *, then_end: bool = False) -> list[Pick]:
    """The cheapest on average first, and among equals the one that keeps the better cards."""
    picks: list[Pick] = []
    for way in sorted(moves, key=_cost):
        days = _with_detective(context.position, fares.days(way))
        label = f"{context.phrases.days(days)}: {context.phrases.payment(way)}"
        picks.append(
            Pick(
                label=f"{label} + {DETECTIVE}" if _meets_detective(context.position) else label,
                moves=(way, m.EndTurn()) if then_end and not days.die else (way,),
                tone="plain" if picks else "main",
                names=(context.phrases.payment(way, spelt=True), *(() if days.die else (str(days.fixed),))),
            )
        )
    return picks


def travelling(context: MenuContext) -> tuple[str, list[Entry]]:
    say, position = context.say, context.position
    moves = context.of(m.Travel)
    if not moves:
        return _no_way(context), _ending(context)
    stop = position.player.stop
    leg = say(
        "**{origin} to {city}** takes {fare}.",
        origin=context.phrases.city(stop),
        city=context.phrases.city(stop + 1),
        fare=context.phrases.fare(stop),
    )
    ends = _ends_turn(position) and not all(fares.days(way).die for way in moves)
    notes = [*_arrival(context), *_hints(context, moves)]
    how = say("Choose a way, to **travel and end your turn**.") if ends else say("Choose a way to travel.")
    only = Menu(
        label=say("Travel only…"),
        key="travel",
        place="action" if ends else "inline",
        prompt="\n".join(
            [leg, say("Choose a way to travel. Your turn goes on afterwards."), *_arrival(context)]
        ),
        entries=ways(context, moves),
        ask=True,
        ranked=True,
    )
    if ends and context.of(m.Connect):
        notes.append("-# " + say("For two legs, play your Connection first or choose **Travel only**."))
    and_end = ways(context, moves, then_end=True) if ends else []
    return "\n".join([f"{leg} {how}", *notes]), [*and_end, only, *_ending(context)]


def _arrival(context: MenuContext) -> list[str]:
    say, position = context.say, context.position
    stop = position.player.stop + 1
    lines = []
    if _meets_detective(position):
        lines.append(f"{DETECTIVE} " + say("The days include 2 for ending your turn with the detective."))
    if colour := chip_ahead(position):
        lines.append(say(_CHIPS[colour], chip=say(names.CHIPS[position.chips(colour)[stop]])))
    if stop == HOME:
        lines.append(
            say(
                "You are on day {days}. Getting home ends your turn and your journey.",
                days=position.player.days,
            )
        )
    return lines


def _hints(context: MenuContext, moves: list[m.Travel]) -> list[str]:
    say = context.say
    lines = []
    if any(map(fares.flies, moves)):
        lines.append(f"-# {BALLOON} " + say("A balloon spends the card, but takes a die roll for its days."))
    if any(fares.days(way).die for way in moves):
        lines.append("-# " + say("You see the roll before your turn ends, and may roll again for 1 gold."))
    if context.position.balloon and context.position.player.stop == OVERLAND:
        lines.append("-# " + say("No balloon may fly this leg."))
    return lines


def _no_way(context: MenuContext) -> str:
    say, phrases, stop = context.say, context.phrases, context.position.player.stop
    if not may_travel(context.position):
        arrived = say("**You are in {city}.** End your turn when you are ready.", city=phrases.city(stop))
        hint = say("With your Connection you could travel a second leg first.")
        return f"{arrived} {hint}" if context.of(m.Connect) else arrived
    return say(
        "**{origin} to {city}** takes {fare}, which your cards cannot pay. End your turn to stay.",
        origin=phrases.city(stop),
        city=phrases.city(stop + 1),
        fare=phrases.fare(stop),
    )


def _ending(context: MenuContext) -> list[Entry]:
    say, position = context.say, context.position
    caught = position.player.stop == position.detective
    distractions: list[Entry] = [
        Pick(
            label=say(
                "Play {card} and end turn",
                card=context.phrases.played(m.Played("distraction", move.princess)),
            ),
            moves=(move,),
            place="end",
            key=f"distract{move.princess:d}",
            tone="good",
        )
        for move in context.of(m.Distract)
    ]
    doubts = []
    if context.of(m.Travel):
        city = context.phrases.city(position.player.stop)
        doubts.append(say("You could still travel. End your turn and stay in {city}?", city=city))
    if distractions:
        doubts.append(say("You could play Distraction. End your turn and lose 2 days to the detective?"))
    end = Menu(
        label=say("End turn and lose 2 days") if caught else say("End turn"),
        emoji=DETECTIVE if caught else "",
        key="end",
        place="end",
        tone="plain" if doubts else "main",
        prompt="\n".join(doubts),
        entries=[Pick(label=say("Yes, end my turn"), moves=(m.EndTurn(),), names=("yes",))],
        ask=bool(doubts),
    )
    return [*distractions, end]


def rolling(context: MenuContext) -> tuple[str, list[Entry]]:
    say, phrases, position = context.say, context.phrases, context.position
    roll = position.roll
    assert roll is not None
    days = phrases.days(_with_detective(position, Days(roll.fixed + roll.pips)))
    ends = _ends_turn(position)
    keep: tuple[Move, ...] = (m.KeepRoll(), m.EndTurn()) if ends else (m.KeepRoll(),)
    label = say("Keep {days} and end turn", days=days) if ends else say("Keep {days}", days=days)
    entries: list[Entry] = [Pick(label=label, moves=keep, tone="main")]
    entries += [
        Pick(label=say("Roll again for 1 gold"), moves=(move,), emoji="🎲") for move in context.of(m.Reroll)
    ]
    if ends:
        entries.append(
            Pick(label=say("Keep, but go on with my turn"), moves=(m.KeepRoll(),), key="keep", place="action")
        )
    city = phrases.city(position.player.stop + 1)
    lines = [
        say(
            "**The die shows {pips}**, so the leg to {city} takes {days}.",
            pips=roll.pips,
            city=city,
            days=days,
        )
    ]
    if position.player.gold:
        again = phrases.days(_with_detective(position, Days(roll.fixed, die=True)))
        lines.append(say("Another roll replaces this one and gives {days}.", days=again))
    else:
        lines.append(say("Another roll would take 1 gold, and you have none."))
    return "\n".join([*lines, *_arrival(context)]), entries
