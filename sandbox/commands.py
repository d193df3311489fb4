"""The bot's slash commands as the command box lists them, and what is typed into their options."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping

from discord import AppCommandOptionType as Kind

from render.text.language import N_
from sandbox.chat import Payload, Person, Refused
from sandbox.simulator import Simulator

_GROUPS = (Kind.subcommand.value, Kind.subcommand_group.value)
#: Discord's limit, where an option sets none.
_LONGEST_TEXT = 6000


def listed(server: Simulator, person: Person, channel: int) -> list[Payload]:
    """Each has a `name` that the bot knows, and a `label` in the person's language."""
    named = _named(server)
    return [
        {
            "name": " ".join(part["name"] for part in path),
            "label": " ".join(localised(part, "name", person) for part in path),
            "description": localised(path[-1], "description", person),
            "options": [_option(option, person, named) for option in path[-1].get("options", ())],
        }
        for path in _paths(server.commands(person.id, channel))
    ]


def localised(part: Payload, field: str, person: Person) -> str:
    return str((part.get(f"{field}_localizations") or {}).get(person.locale) or part[field])


def read_options(
    server: Simulator,
    person: Person,
    channel: int,
    name: str,
    typed: Mapping[str, str],
    *,
    partial: bool = False,
) -> Payload:
    """The values that Discord would send. Raises Refused, unless `partial`: that leaves out what is wrong."""
    paths = _paths(server.commands(person.id, channel))
    path = next((path for path in paths if " ".join(part["name"] for part in path) == name), None)
    if path is None:
        raise Refused(N_("There is no such command here. Type / to see them all."))
    values = {}
    for option in path[-1].get("options", ()):
        try:
            if text := typed.get(option["name"], "").strip():
                values[option["name"]] = _value(server, person, option, text)
            elif option.get("required"):
                raise Refused(
                    N_("Fill in this option first: {option}"), option=localised(option, "name", person)
                )
        except Refused:
            if not partial:
                raise
    return values


def _paths(commands: Iterable[Payload], above: tuple[Payload, ...] = ()) -> Iterator[tuple[Payload, ...]]:
    for command in commands:
        if inner := [option for option in command.get("options", ()) if option["type"] in _GROUPS]:
            yield from _paths(inner, (*above, command))
        else:
            yield (*above, command)


def _named(server: Simulator) -> dict[Kind, dict[int, tuple[str, object]]]:
    """What the options that name a part of the server can choose from: by id, a name and a value."""
    people = {one.id: (one.name, server.member(one.id)) for one in server.people.values()}
    return {Kind.user: people, Kind.channel: server.text_channels(), Kind.role: server.roles()}


def _option(option: Payload, person: Person, named: Mapping[Kind, dict[int, tuple[str, object]]]) -> Payload:
    choices = [
        {"label": localised(choice, "name", person), "value": str(choice["value"])}
        for choice in option.get("choices", ())
    ]
    if option["type"] == Kind.boolean.value:
        choices = [{"label": str(value), "value": str(value)} for value in (True, False)]
    elif (kind := Kind(option["type"])) in named:
        choices = [{"label": name, "value": str(key)} for key, (name, _) in named[kind].items()]
    return {
        "name": option["name"],
        "label": localised(option, "name", person),
        "description": localised(option, "description", person),
        "required": bool(option.get("required")),
        "choices": choices,
        "suggests": bool(option.get("autocomplete")),
        "number": option["type"] == Kind.integer.value,
    }


def _value(server: Simulator, person: Person, option: Payload, text: str) -> object:
    label, kind = localised(option, "name", person), Kind(option["type"])
    choices: dict[str, object] = {
        str(choice["value"]): choice["value"] for choice in option.get("choices", ())
    }
    if kind is Kind.boolean:
        choices = {"True": True, "False": False}
    elif kind in (named := _named(server)):
        choices = {str(key): value for key, (_, value) in named[kind].items()}
    if choices:
        if text not in choices:
            raise Refused(N_("Choose from the list for this option: {option}"), option=label)
        return choices[text]
    if kind is Kind.integer:
        least, most = option.get("min_value", 1 - 2**53), option.get("max_value", 2**53 - 1)
        digits = unicodedata.normalize("NFKC", text)
        if not (re.fullmatch(r"[-+]?[0-9]{1,16}", digits) and least <= int(digits) <= most):
            raise Refused(
                N_("The option {option} takes a whole number from {least} to {most}."),
                option=label,
                least=least,
                most=most,
            )
        return int(digits)
    if len(text) > (most := option.get("max_length", _LONGEST_TEXT)):
        raise Refused(N_("The option {option} takes at most {most} characters."), option=label, most=most)
    return text
