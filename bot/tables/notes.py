"""What players write at a table: a plan for the team, and private notes."""

from bot.store.schema import NoteRow
from bot.tables.change import Change, require_seat
from bot.tables.errors import Refusal, require_status
from bot.tables.types import Person
from render.screens.forms import NOTES_LENGTH, PLAN_LENGTH
from render.text.language import N_
from render.text.markup import one_line


async def set_plan(change: Change, person: Person, plan: str) -> None:
    require_status(change.table.status, "playing")
    seat = require_seat(change.table, person)
    plan = one_line(plan)
    if len(plan) > PLAN_LENGTH:
        raise Refusal(N_("A plan can be at most {most} characters long."), most=PLAN_LENGTH)
    for own in change.table.seats_of(person.id):
        own.plan = plan if own is seat else ""


async def write_notes(change: Change, person: Person, text: str, *, append: bool) -> None:
    """Also after the game has ended, and while a computer keeps their seat."""
    repository, table = change.repository, change.table
    if not table.seats_kept_for(person.id):
        require_seat(table, person)
    change.nothing_to_deliver = True
    old = await repository.note(table.id, person.id)
    lines = [*([old.text] if old and append else []), *map(one_line, text.splitlines())]
    notes = "\n".join(lines).strip()
    if len(notes) > NOTES_LENGTH:
        raise Refusal(
            N_(
                "Your notes would be {length} characters long, and can be at most {most}. They are unchanged."
            ),
            length=len(notes),
            most=NOTES_LENGTH,
        )
    if await repository.people.hold(person.id):
        await repository.upsert(NoteRow(table_id=table.id, person_id=person.id, text=notes))
