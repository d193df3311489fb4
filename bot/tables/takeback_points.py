"""The points that a player can ask to go back to, and the record of what going back would undo."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import blake2b

from msgspec import Raw

from bot.store.schema import HandoverRow, StepRow, TableRow
from bot.tables.errors import Refusal
from bot.takebacks import TakenBack, UndoneStep, is_public
from render.screen import OPTIONS_IN_A_LIST
from render.takeback import Point
from render.text.language import N_
from rules import GAMES
from rules.contract import TurnBegan

MOVED_ON = N_("The game has moved on since then, so nothing was done. `/game takeback` starts afresh.")


@dataclass(frozen=True)
class Proposal:
    record: TakenBack
    #: A digest of the public steps that it undoes. Consent is given to those, and no others.
    token: str
    #: Its steps are the asker's own and revealed nothing, so Undo reaches as far and nobody is asked.
    only_undo: bool


def points(table: TableRow, steps: Sequence[StepRow], person: int) -> dict[Point, int]:
    """Each with the number of steps that it keeps, the nearest first. `steps` are all of the game's."""
    game, own = GAMES[table.game], {seat.number for seat in table.seats_of(person)}
    events = [game.event_codec.load(step.events) for step in steps]
    found: dict[Point, int] = {}
    moves = [step for step in steps if step.person_id == person and step.seat in own and not step.aside]
    if moves and can_rebuild(table, steps, moves[-1].number - 1):
        found[Point("move", "move")] = moves[-1].number - 1
    turns = [
        (step.number, began[-1].seat)
        for step, its_events in zip(steps, events, strict=True)
        if (began := [event for event in its_events if isinstance(event, TurnBegan)])
    ]
    for back, (number, seat) in enumerate(reversed(turns)):
        # A computer would only make the same moves again.
        if seat is None or not table.seats[seat].computer:
            found[Point(f"turn{len(turns) - back}", "turn", seat, back)] = number
    found[Point("game", "game")] = 0
    # Somebody whose seat a computer keeps is not there to be asked, so their moves stay.
    absent = {seat.kept_for for seat in table.seats if seat.kept_for}
    earliest = max((step.number for step in steps if step.person_id in absent), default=0)
    # Offering to undo only secret steps would tell that there are some.
    latest = max((step.number for step, its in zip(steps, events, strict=True) if is_public(its)), default=0)
    fitting = [(point, kept) for point, kept in found.items() if earliest <= kept < latest]
    return dict(fitting[:OPTIONS_IN_A_LIST])


def proposal(
    table: TableRow, steps: Sequence[StepRow], handovers: Sequence[HandoverRow], person: int, key: str
) -> Proposal:
    kept = next((kept for point, kept in points(table, steps, person).items() if point.key == key), None)
    if kept is None:
        raise Refusal(MOVED_ON)
    undone, seat = steps[kept:], table.seats_of(person)[0].number
    only_undo = all(step.before is not None and step.person_id == person for step in undone)
    return Proposal(record_of(table, kept, seat, undone, handovers), token_of(table, undone), only_undo)


def record_of(
    table: TableRow, kept: int, seat: int, undone: Sequence[StepRow], handovers: Sequence[HandoverRow]
) -> TakenBack:
    assert table.state is not None
    steps = [
        UndoneStep(
            step.seat,
            step.revision,
            Raw(step.moves),
            Raw(step.events),
            sum(handover.step < step.number for handover in handovers),
        )
        for step in undone
    ]
    return TakenBack(kept, seat, steps, Raw(table.state), len(handovers))


def token_of(table: TableRow, undone: Sequence[StepRow]) -> str:
    """It is put in controls, so it is made of public events alone."""
    codec, digest = GAMES[table.game].event_codec, blake2b(digest_size=8)
    for step in undone:
        if public := [event for event in codec.load(step.events) if event.seen_by(None)]:
            digest.update(codec.dump(public))
    return digest.hexdigest()


def can_rebuild(table: TableRow, steps: Sequence[StepRow], kept: int) -> bool:
    """A position within a turn is played again from the turn's start, which other rules might not repeat."""
    game = GAMES[table.game]
    for step in reversed(steps[:kept]):
        if any(isinstance(event, TurnBegan) for event in game.event_codec.load(step.events)):
            break
        if step.revision != game.revision:
            return False
    return True
