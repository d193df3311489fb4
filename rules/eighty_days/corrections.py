"""The operator's corrections to the components that are stand-ins."""

from collections import Counter
from typing import get_args

from msgspec.structs import replace

from rules.corrections import table
from rules.eighty_days.components import GREY_CARDS, STOPS, Components, Fare, Kind

_ROOT = "80days"
_LEGS = {
    f"{STOPS[leg]}_{STOPS[leg + 1]}": leg
    for leg in map(STOPS.index, ("suez", "calcutta", "hong_kong", "yokohama"))
}
#: The rulebook gives this leg two routes, and each of the others one.
_FORKED = STOPS.index("hong_kong")
#: The rules are written for one of each of these.
_SINGLE = (*GREY_CARDS, "princess")
_LONGEST_FARE = 3


def corrected(box: Components, corrections: object) -> Components:
    """Raises ValueError, naming the key and the cause."""
    tables = table(_ROOT, corrections, ("legs", "events"))
    legs = list(box.legs)
    for name, routes in table(f"{_ROOT}.legs", tables.get("legs", {}), _LEGS).items():
        legs[_LEGS[name]] = _routes(f"{_ROOT}.legs.{name}", routes, 2 if _LEGS[name] == _FORKED else 1)

    open_to_doubt = [card for card, _ in box.event_cards if card not in _SINGLE]
    counts = table(f"{_ROOT}.events", tables.get("events", {}), open_to_doubt)
    for card, copies in counts.items():
        if type(copies) is not int or copies < 1:
            raise ValueError(f"{_ROOT}.events.{card}: expected a whole number from 1 up, not {copies!r}.")
    deck = tuple((card, counts.get(card, copies)) for card, copies in box.event_cards)
    size, wanted = (sum(copies for _, copies in cards) for cards in (deck, box.event_cards))
    if size != wanted:
        keys = ", ".join(f"{_ROOT}.events.{card}" for card in counts)
        raise ValueError(f"{keys}: the event deck must have {wanted} cards, and this makes {size}.")
    return replace(box, legs=tuple(legs), event_cards=deck)


def _routes(key: str, value: object, count: int) -> tuple[Fare, ...]:
    if count == 1:
        return (_fare(key, value),)
    if not isinstance(value, list | tuple) or len(value) != count or any(isinstance(r, str) for r in value):
        raise ValueError(f'{key}: expected two routes, such as [["ship", "train"], ["ship", "ship"]].')
    fares = tuple(_fare(key, route) for route in value)
    if len(set(fares)) < count:
        raise ValueError(f"{key}: the two routes must ask for different cards.")
    return fares


def _fare(key: str, value: object) -> Fare:
    if not isinstance(value, list | tuple) or not all(kind in get_args(Kind) for kind in value):
        raise ValueError(f'{key}: expected a list of "ship" and "train", not {value!r}.')
    if not 1 <= len(value) <= _LONGEST_FARE:
        raise ValueError(f"{key}: a route takes 1 to {_LONGEST_FARE} cards, not {len(value)}.")
    if max(Counter(value).values()) > 2:
        raise ValueError(f"{key}: a route takes at most two of a kind, as no rule covers three equal cards.")
    return tuple(sorted(value))
