"""The base of every cog, and the decorators that make its methods handlers."""

from collections.abc import Awaitable, Callable, Coroutine, Iterator, Mapping
from functools import wraps
from inspect import get_annotations, getmembers, isfunction
from typing import Any, Concatenate, ParamSpec, TypeVar

from discord import Interaction
from discord.ext import commands

from cogs.api.custom_id import Press
from cogs.api.suggestions import Suggestions
from cogs.interactions.dispatcher import Dispatcher
from cogs.interactions.request import Request
from render.screen import Verb

P = ParamSpec("P")
C = TypeVar("C", bound="BaseCog")
Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])
Route = Callable[[Request, Press], Awaitable[None]]


class BaseCog(commands.Cog):
    """A cog declares each service that it uses as an annotated attribute, and is given only those."""

    _dispatcher: Dispatcher

    def __init__(self, services: Mapping[Any, object]) -> None:
        for kind in type(self).__mro__:
            for name, wanted in get_annotations(kind).items():
                if wanted in services:
                    setattr(self, name, services[wanted])

    def routes(self) -> Iterator[tuple[Verb, Route]]:
        for name, method in getmembers(type(self), isfunction):
            if verb := getattr(method, "verb", None):
                yield verb, getattr(self, name)


def on_press(verb: Verb) -> Callable[[Handler], Handler]:
    """Marks a method of a request and a press as the one that answers controls with this verb."""

    def mark(handler: Any) -> Any:
        handler.verb = verb
        return handler

    return mark


def dispatched(
    handler: Callable[Concatenate[C, Request, P], Awaitable[None]],
) -> Callable[Concatenate[C, Interaction, P], Coroutine[Any, Any, None]]:
    """Makes a slash command's callback of a method that takes a request in place of the interaction."""

    @wraps(handler)
    async def callback(cog: C, interaction: Interaction, /, *args: P.args, **options: P.kwargs) -> None:
        await cog._dispatcher.serve_command(
            interaction, lambda request: handler(cog, request, *args, **options)
        )

    return callback


def suggesting(
    handler: Callable[[C, Request, str], Awaitable[Suggestions]],
) -> Callable[[C, Interaction, str], Coroutine[Any, Any, Suggestions]]:
    """The same for autocomplete. Discord does not limit half-typed text, so it is cut here."""

    @wraps(handler)
    async def callback(cog: C, interaction: Interaction, text: str) -> Suggestions:
        request = Request(interaction)
        return await cog._dispatcher.suggest(request, lambda: handler(cog, request, text[:100]))

    return callback
