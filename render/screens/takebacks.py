"""Asking for a takeback: the choice of a point, what it would undo, and the table's answer."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from render import name_of
from render.scene import Scene, TableInfo
from render.screen import TEXT_LIMIT, Act, Button, Option, Screen, Select, Verb
from render.screens.notices import called
from render.screens.story import undone_lines
from render.takeback import Point, Takeback, TakebackRequest
from render.text.language import N_, Language
from render.text.markup import length, plain
from rules.contract import Reveal, Revealed

AGREE, DECLINE, DETAILS = "yes", "no", "all"
#: Room for the links that replace commands' names in a public message.
_SPARE = 100
_SEEN: dict[Reveal, str] = {
    "draw": N_("Something hidden was turned face up."),
    "chance": N_("Dice were rolled, or something was shuffled."),
    "picks": N_("A secret choice was shown to another player."),
    "look": N_("A player saw hidden cards, which are not shown to the others here."),
}


def choose_point(table: TableInfo, points: Sequence[Point], say: Language) -> Screen:
    if not points:
        return Screen(say("There is nothing that could be taken back."))
    options = tuple(Option(_label(table, point, say), Act(Verb.TAKEBACK, point.key)) for point in points)
    text = say("How far back? You will see what would be undone before anything happens.")
    return Screen(text, rows=(Select(say("Go back to…"), options),), table=table.id)


def _label(table: TableInfo, point: Point, say: Language) -> str:
    if point.kind == "move":
        return say("Before my last move")
    if point.kind == "game":
        return say("The start of the game")
    if not point.turns_back:
        return say("The start of this turn")
    if point.seat is None:
        return say.plural(
            "{count} turn back: everyone's turn", "{count} turns back: everyone's turn", point.turns_back
        )
    return say.plural(
        "{count} turn back: the turn of {name}",
        "{count} turns back: the turn of {name}",
        point.turns_back,
        name=table.occupants[point.seat].name,
    )


def confirm(scene: Scene[Any], takeback: Takeback, key: str, token: str, *, only_undo: bool) -> Screen:
    """For the asker alone."""
    say, table = scene.say, scene.table
    alone = only_undo or len(table.people) == 1
    if only_undo:
        question = say("These moves are your own and revealed nothing, so nobody has to agree.")
    elif alone:
        question = say("Take these moves back?")
    else:
        question = say("Ask the table to take these moves back? Every other player has to agree.")
    row = (
        Button(
            say("Take them back") if alone else say("Ask the table"), Act(Verb.TAKEBACK, key, token), "main"
        ),
        Button(say("Back"), Act(Verb.TAKEBACK)),
    )
    terms = [] if only_undo else _terms(scene, takeback)
    return replace(_account(scene, f"↩️ {question}", takeback, terms), rows=(row,))


def vote(scene: Scene[Any], number: int, takeback: Takeback) -> Screen:
    """A public scene gives the channel's message, and a seat's adds what that seat saw."""
    say, table = scene.say, scene.table
    question = say.plural(
        "{names}, {name} asks to take back {count} move. Do you agree?",
        "{names}, {name} asks to take back {count} moves. Do you agree?",
        takeback.moves,
        names=called(table, table.takeback.undecided, say),
        name=scene.name(takeback.seat),
    )
    rule = say("It takes everyone's consent, and lapses at the next move.")
    head = f"**{name_of(table, say)}** · {question}"
    row = [
        Button(say("Agree"), Act(Verb.CONSENT, f"{number}/{AGREE}"), "main"),
        Button(say("Decline"), Act(Verb.CONSENT, f"{number}/{DECLINE}")),
    ]
    if scene.viewer is None:
        row.append(Button(say("Details"), Act(Verb.CONSENT, f"{number}/{DETAILS}")))
    elif table.occupants[scene.viewer].person == table.occupants[takeback.seat].person:
        row = [Button(say("Withdraw the request"), Act(Verb.CONSENT, f"{number}/{DECLINE}"))]
    return replace(
        _account(scene, head, takeback, [*_terms(scene, takeback), f"-# {rule}"]), rows=(tuple(row),)
    )


def standing(table: TableInfo, request: TakebackRequest | None, say: Language) -> Screen:
    """How a request stands, in one line."""
    match request and request.standing:
        case "asked":
            names = say.all_of(plain(table.occupants[seat].name) for seat in table.takeback.undecided)
            text = say("The takeback is waiting for the answer of {names}.", names=names)
        case "done":
            text = say("The takeback is done. `/game log` tells what was undone.")
        case "declined" if request and request.declined_by is not None:
            name = plain(table.occupants[request.declined_by].name)
            text = say("{name} declined the takeback, so the game goes on as it stands.", name=name)
        case "withdrawn":
            text = say("The request for a takeback was withdrawn.")
        case _:
            text = say("The request for a takeback has lapsed, since the game has moved on.")
    return Screen(f"**{name_of(table, say)}** · ↩️ {text}")


def _terms(scene: Scene[Any], takeback: Takeback) -> list[str]:
    say = scene.say
    events = [event for run in takeback.runs for event in run.events]
    causes = {event.cause if isinstance(event, Revealed) else event.reveals for event in events}
    if seen := [say(text) for cause, text in _SEEN.items() if cause in causes]:
        lines = ["👁️ " + " ".join([say("**What was seen**, in the marked lines:"), *seen])]
        lines.append(say("Nothing is shuffled again, so the same cards and dice will come."))
    else:
        lines = [say("Nothing hidden was seen in these moves.")]
    lines.append(say("Plans and marks made since then are undone too, and any turn left ready is cancelled."))
    if scene.table.rated:
        lines.append(say("**The game will not be rated.**"))
    return lines


def _account(scene: Scene[Any], head: str, takeback: Takeback, terms: Sequence[str]) -> Screen:
    """If the moves do not fit, a private screen has them in a file, and a public one under Details."""
    say, undone = scene.say, undone_lines(scene, takeback)
    title = say("**This would be undone:**")
    if scene.viewer is None:
        pointer = say("There is more. **Details** shows all of it.")
    else:
        pointer = say("There is more. The attached file has all of it.")
    room, shown = TEXT_LIMIT - _SPARE - length("\n".join([head, title, pointer, *terms])), []
    for line in undone:
        room -= length(line) + 1
        if room < 0:
            break
        shown.append(line)
    cut = len(shown) < len(undone)
    text = "\n".join([head, *[title] * bool(undone), *shown, *[pointer] * cut, *terms])
    overflow = "\n".join(undone) if cut and scene.viewer is not None else ""
    return Screen(text, overflow=overflow, table=scene.table.id)
