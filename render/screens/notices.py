"""Short messages beside the board: calls, reminders, closed DMs and abandoning."""

from collections.abc import Iterable
from typing import Literal

from render import PRESENTERS
from render.language import N_, Language
from render.scene import Setting
from render.screen import Act, Button, Link, Screen, Verb

Prod = Literal["call", "remind", "half_done"]

_PRODS: dict[Prod, str] = {
    "call": N_("{names}, you have a choice to make in {game}."),
    "remind": N_("{names}, {game} is still waiting for you."),
    "half_done": N_("{names}, your turn in {game} is not finished, and the others are waiting."),
}
VOTE, WITHDRAW = "yes", "no"


def prod(setting: Setting, kind: Prod, seats: Iterable[int], say: Language) -> Screen:
    names = say.all_of(setting.occupants[seat].called for seat in seats)
    return _with_hand(say(_PRODS[kind], names=names, game=say(PRESENTERS[setting.game].title)), setting, say)


def dms_closed(setting: Setting, seat: int, say: Language) -> Screen:
    text = say(
        "{name}, I can't send you DMs. You can play the whole game here: **My hand** shows your cards and "
        "choices to you alone. To get DMs, allow them in this server's privacy settings.",
        name=setting.occupants[seat].called,
    )
    return _with_hand(text, setting, say)


def _with_hand(text: str, setting: Setting, say: Language) -> Screen:
    row = (Button(say("My hand"), Act(Verb.HAND), "main"), Link(say("Go to the board"), setting.url))
    return Screen(text, rows=(row,), table=setting.table)


def confirm_abandon(setting: Setting, say: Language, *, moderator: bool) -> Screen:
    if moderator or setting.majority == 1:
        text = say("Abandon this game for everyone? It cannot be resumed.")
    else:
        text = say(
            "Vote to abandon this game? It ends for good at {needed} votes, and has {votes} so far.",
            needed=setting.majority,
            votes=setting.votes,
        )
    row = (
        Button(say("Abandon"), Act(Verb.ABANDON, VOTE), "grave"),
        Button(say("Keep playing"), Act(Verb.ABANDON, WITHDRAW)),
    )
    return Screen(text, rows=(row,), table=setting.table)
