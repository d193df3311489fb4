"""`/server setup`: a server's settings, and what keeps them from working."""

from collections.abc import Sequence
from dataclasses import dataclass

from render.screen import Act, Option, Screen, Select, Verb
from render.screens.settings import language_name
from render.text.language import N_, Language
from render.text.markup import plain
from render.text.times import span

#: By the name of its option, the control that puts a setting back.
_RESETS = {
    "channel": N_("Open tables where they are started"),
    "language": N_("Have no default language"),
    "clock": N_("Have no default clock"),
    "role": N_("Tell no role of new lobbies"),
    "starters": N_("Let anybody start tables"),
}


@dataclass(frozen=True)
class Setup:
    """None is a setting that has not been chosen. A role is given by its name."""

    channel: int | None
    language: str | None
    clock: int | None
    role: str | None
    starters: str | None


def overview(setup: Setup, problems: Sequence[str], say: Language, *, saved: bool) -> Screen:
    settings = [
        say("Each table opens in a thread of its own under {channel}.", channel=f"<#{setup.channel}>")
        if setup.channel
        else say("A table opens where it is started."),
        say("A new table's language is {language}.", language=language_name(setup.language))
        if setup.language
        else say("There is no default language."),
        say("A new table has a clock of {time}.", time=span(setup.clock, say))
        if setup.clock
        else say("There is no default clock."),
        say("I tell the role {role} of new lobbies, at most once an hour.", role=f"**{plain(setup.role)}**")
        if setup.role
        else say("No role is told of new lobbies."),
        say(
            "Only the role {role} and the server's managers can start tables.",
            role=f"**{plain(setup.starters)}**",
        )
        if setup.starters
        else say("Anybody can start tables."),
    ]
    lines = [
        say("**Saved.** Tables that are open already stay as they are.")
        if saved
        else say("**This server's settings**"),
        *(f"- {setting}" for setting in settings),
        *(
            [f"⚠️ {problem}" for problem in problems]
            or ["✅ " + say("I have every permission that I need there.")]
        ),
    ]
    resets = tuple(
        Option(say(label), Act(Verb.SERVER, name)) for name, label in _RESETS.items() if getattr(setup, name)
    )
    return Screen("\n".join(lines), rows=(Select(say("Reset a setting…"), resets),) if resets else ())
