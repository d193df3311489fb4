"""The components that a game was played with, and the corrections that made them so."""

from collections.abc import Callable
from typing import Any

import msgspec

from rules.eighty_days import components as eighty_days
from rules.eighty_days.position import View as EightyDaysView
from rules.notredame.position import View as NotreDameView


def components_of(view: Any) -> Any:
    """As plain JSON data."""
    return _plain(view.position.box) if hasattr(view, "position") else {}


def corrections_of(game: str, view: Any) -> Any:
    """As the corrections file would give them, so that `setup` makes the same components again."""
    found = _CORRECTIONS[game](view) if game in _CORRECTIONS else {}
    return _plain({key: value for key, value in found.items() if value})


def _plain(value: object) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value))


def _notredame(view: NotreDameView) -> dict[str, object]:
    corrections = view.position.corrections
    return {"rats": dict(corrections.rats), "streets": corrections.streets}


def _eighty_days(view: EightyDaysView) -> dict[str, object]:
    box, shipped, stops = view.position.box, eighty_days.components(), eighty_days.STOPS
    legs = {
        f"{stops[leg]}_{stops[leg + 1]}": routes[0] if len(routes) == 1 else routes
        for leg, routes in enumerate(box.legs)
        if routes != shipped.legs[leg]
    }
    return {"legs": legs, "events": dict(c for c in box.event_cards if c not in shipped.event_cards)}


_CORRECTIONS: dict[str, Callable[[Any], dict[str, object]]] = {
    "notredame": _notredame,
    "80days": _eighty_days,
}
