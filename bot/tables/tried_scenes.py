"""Puts tried turns into words and scenes. All of it is made from views, and none from the saved state."""

from dataclasses import dataclass, replace
from typing import Any

import msgspec

from bot.store.schema import TableRow
from bot.tables import tried
from bot.tables.scenes import scene_of
from bot.tables.tried import Tried
from render import PRESENTERS
from render.scene import Scene
from render.tried import TriedTurn
from rules import GAMES
from rules.trial import Snag, Step, Trial


@dataclass(frozen=True)
class Checked:
    """A stored turn, tried again on the present position."""

    stored: Tried
    then: Trial
    #: As far as it is legal.
    now: Trial
    snag: Snag | None

    @classmethod
    def of(cls, table: TableRow, state: Any, stored: Tried, *, own: bool) -> "Checked | None":
        """None if its seat has no turn to try."""
        origin, then = stored.present(GAMES[table.game], state, own=own), stored.rest(table)
        return None if origin is None else cls(stored, then, *then.again(origin))

    @property
    def playable(self) -> list[Step]:
        """Of a suggestion. A last step that shows something hidden is left out, so that Undo works."""
        steps = self.now.pressed
        return steps[:-1] if self.now.end == "hidden" and len(self.stored.steps) > 1 else steps


def suggestions(table: TableRow, state: Any) -> list[Checked]:
    """Those with something left to play, oldest first. Only a step that has become illegal stops one."""
    found = []
    for stored in tried.load(table, table.suggestions):
        seat = table.seats[stored.seat]
        waited = not stored.answer and (seat.computer if stored.ahead else seat.waiting_since)
        one = Checked.of(table, state, stored, own=False) if waited else None
        if one and len(one.now.steps) < len(one.then.steps):
            found.append(replace(one, snag=Snag(len(one.now.steps), "")))
        elif one and one.playable:
            found.append(replace(one, snag=None))
    return found


def answered(table: TableRow) -> list[Checked]:
    """The suggestions that computers have answered, each whole and as it was made."""
    turns = [
        one for one in tried.load(table, table.suggestions) if one.answer and table.seats[one.seat].computer
    ]
    trials = [msgspec.structs.replace(one, made=()).rest(table) for one in turns]
    return [Checked(one, trial, trial, None) for one, trial in zip(turns, trials, strict=True)]


def ready(table: TableRow, state: Any, seat: int) -> Checked | None:
    stored = tried.load_one(table, table.seats[seat].ready)
    return Checked.of(table, state, stored, own=True) if stored else None


def with_tried(scene: Scene[Any], table: TableRow, state: Any) -> Scene[Any]:
    """Adds the suggestions, and the viewer's turn left ready."""
    if table.status != "playing":
        return scene
    left = None if scene.viewer is None else ready(table, state, scene.viewer)
    if left and scene.viewer not in scene.waiting:
        # A DM is not edited at the others' turns, so it cannot say whether the turn still holds.
        left = replace(left, now=left.then, snag=None)
    return replace(
        scene,
        suggestions=[told(scene, one) for one in suggestions(table, state)],
        answered=[told(scene, one) for one in answered(table)],
        ready=told(scene, left) if left else None,
    )


def told(real: Scene[Any], checked: Checked) -> TriedTurn:
    """`real` gives the table, the language and the kind of board."""
    stored, now, snag = checked.stored, checked.now, checked.snag
    presenter, worded = PRESENTERS[real.table.game], checked.then if snag else now
    detail = ""
    if snag and snag.reason:
        detail = presenter.refusal(scene_in(real, now, now.state), snag.reason)
    elif snag and snag.reason is None:
        detail = " ".join(presenter.story(scene_in(real, now, now.state), now.steps[snag.index].events))
    return TriedTurn(
        key=stored.key,
        seat=stored.seat,
        steps=[presenter.step(scene_in(real, worded, s.before[0]), s.moves) or "…" for s in worded.steps],
        events=now.events,
        end=now.end,
        stopped=snag.index if snag else None,
        illegal=snag is not None and snag.reason is not None,
        detail=detail,
        author=stored.author,
        motive=stored.motive,
        advised=stored.advised,
        answer=stored.answer,
        # The figures are of the position that it was suggested in.
        danger=stored.danger if now.game.dump(now.origin) == stored.origin else None,
    )


def scene_in(real: Scene[Any], trial: Trial, state: Any, *, public: bool = False) -> Scene[Any]:
    """One of the trial's states, with its seat's moves. `public` shows it as to someone in another seat."""
    table = replace(real.table, status="finished") if trial.game.result(state) else real.table
    scene = scene_of(table, state, None if public else trial.viewer, real.say)
    moves = [move for move in trial.moves(state) if not (public and move.secret)]
    return replace(scene, seat=trial.seat, moves=moves, text_only=real.text_only)
