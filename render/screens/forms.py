"""The forms that a player types into: a plan, and notes."""

from dataclasses import dataclass

from render.text.language import Language

PLAN_LENGTH = 100
NOTES_LENGTH = 1000


@dataclass(frozen=True)
class Form:
    """It has one field."""

    key: str
    title: str
    label: str
    longest: int
    text: str = ""
    placeholder: str = ""
    multiline: bool = False


def plan(say: Language) -> Form:
    label, empty = say("One line, shown on every board"), say("Leave it empty to clear your plan.")
    return Form("plan", say("Your plan"), label, PLAN_LENGTH, placeholder=empty)


def notes(text: str, say: Language) -> Form:
    return Form("notes", say("Your notes"), say("Only you can read them"), NOTES_LENGTH, text, multiline=True)
