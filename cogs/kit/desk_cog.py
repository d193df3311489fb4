"""The base of every cog."""

from collections.abc import Awaitable, Callable
from inspect import getmembers, isfunction
from typing import Any, TypeVar

from discord.ext import commands

from cogs.kit.desk import Desk
from render.screen import Verb

Route = TypeVar("Route", bound=Callable[..., Awaitable[None]])


def answers(verb: Verb) -> Callable[[Route], Route]:
    """Marks a method of a request and a press as the one that answers controls with this verb."""

    def mark(route: Any) -> Any:
        route.verb = verb
        return route

    return mark


class DeskCog(commands.Cog):
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        for name, method in getmembers(type(self), isfunction):
            if verb := getattr(method, "verb", None):
                desk.routes[verb] = getattr(self, name)
