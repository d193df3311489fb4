"""The third step of a turn: paying for a leg, the die, and what waits in the next city."""

from rules.contract import Event
from rules.eighty_days import event_cards, fares, hands, rounds
from rules.eighty_days import events as e
from rules.eighty_days.components import ChipColour
from rules.eighty_days.days import lose_days
from rules.eighty_days.moves import Travel
from rules.eighty_days.position import Position, Roll
from rules.eighty_days.state import State


def may_travel(position: Position) -> bool:
    return position.legs < (2 if position.connected else 1)


def set_out(state: State, way: Travel, log: list[Event]) -> None:
    position = state.position
    for played in way.events:
        event_cards.play(state, played, log)
    if way.tickets:
        hands.spend(state, position.current, [ticket.card for ticket in way.tickets])
        log.append(e.Paid(position.current, way.tickets))
    if fares.flies(way):
        position.balloon = False
    days = fares.days(way)
    if days.die:
        _roll(state, days.fixed, log, again=False)
    else:
        _arrive(state, days.fixed, log)


def reroll(state: State, log: list[Event]) -> None:
    position = state.position
    assert position.roll is not None
    position.player.gold -= 1
    _roll(state, position.roll.fixed, log, again=True)


def _roll(state: State, fixed: int, log: list[Event], *, again: bool) -> None:
    position = state.position
    position.phase, position.roll = "roll", Roll(fixed, state.chance.roll())
    log.append(e.Rolled(position.current, position.roll.pips, again))
    # Any event card might be an Elephant to sell for one more roll, and going on would show that it is not.
    if not position.player.gold and not position.player.events:
        keep_roll(state, log)


def keep_roll(state: State, log: list[Event]) -> None:
    position = state.position
    assert position.roll is not None
    days = position.roll.fixed + position.roll.pips
    position.phase, position.roll = "travel", None
    _arrive(state, days, log)


def _arrive(state: State, days: int, log: list[Event]) -> None:
    position = state.position
    seat, player = position.current, position.player
    chip = chip_ahead(position)
    player.stop += 1
    player.days += days
    position.legs += 1
    log.append(e.Arrived(seat, player.stop, days, player.days))
    if player.home:
        position.arrivals.append(seat)
        hands.hand_in(state, seat, log)
        rounds.next_turn(state, log)
    elif chip:
        _take_chip(state, chip, log)


def chip_ahead(position: Position) -> ChipColour | None:
    """The chip that the current player would get in the next city: red if first there, blue if last."""
    return chip_at(position, position.player.stop + 1)


def chip_at(position: Position, stop: int) -> ChipColour | None:
    """For a traveller who has not been there, if they came now."""
    if stop in position.red_chips:
        return "red"
    still_to_come = sum(player.stop < stop for player in position.players)
    return "blue" if still_to_come == 1 and stop in position.blue_chips else None


def _take_chip(state: State, colour: ChipColour, log: list[Event]) -> None:
    position = state.position
    seat, stop = position.current, position.player.stop
    chip = position.chips(colour).pop(stop)
    log.append(e.ChipTaken(seat, stop, colour, chip))
    match chip:
        case "gold":
            hands.gain_gold(position, seat, log)
        case "travel" | "event":
            hands.draw(state, seat, chip, log)
        case "delay":
            lose_days(position, [other for other in position.travelling if other != seat], 1, "chip", log)
