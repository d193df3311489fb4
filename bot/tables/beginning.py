"""Beginning a lobby's game: when somebody asks, or by itself once it is full."""

import secrets
from datetime import timedelta

from bot.corrections import Corrections
from bot.store import lobbies
from bot.store.schema import SnapshotRow
from bot.tables import waiting
from bot.tables.change import Change
from bot.tables.errors import Refusal, require_status
from bot.tables.lobby import require_starter
from bot.tables.types import Person
from render.screens.lobby import ANYONE_BEGINS_AFTER
from render.text.language import N_

#: How long a game may stand unused before its players are warned.
WARN_AFTER = timedelta(days=83)
CHECK_MEMBERS_EVERY = timedelta(days=1)


async def begin(change: Change, person: Person, corrections: Corrections, *, moderator: bool = False) -> None:
    table, game = change.table, change.game
    require_status(table.status, "lobby")
    if not (moderator or person.id == table.starter_id):
        await _require_starter_overdue(change, person)
    if len(table.seats) < game.players[0]:
        raise Refusal(
            N_(
                "This game needs at least {fewest} players. Ask a friend to press **Join**, or add a "
                "computer."
            ),
            fewest=game.players[0],
        )
    await start_game(change, corrections)


async def settle(change: Change, corrections: Corrections) -> Change:
    """After each change to a lobby: notes whether it has enough players, and begins it if it is full."""
    table = change.table
    if table.status != "lobby":
        return change
    enough = len(table.seats) >= change.game.players[0]
    table.ready_at = (table.ready_at or change.now) if enough else None
    if table.players and len(table.seats) >= table.players:
        await start_game(change, corrections)
    return change


async def start_game(change: Change, corrections: Corrections) -> None:
    """With those who are seated. Invitations that have no answer lapse."""
    table, game, repository = change.table, change.game, change.repository
    seed = int(table.seed, 16) if table.seed else secrets.randbits(128)
    state = game.setup(len(table.seats), seed, corrections=corrections.get(table.game), **table.options)
    table.status, table.begun_at = "playing", change.now
    table.seed, table.revision, table.state = f"{seed:x}", game.revision, game.dump(state)
    for seat in table.humans:
        assert seat.person_id is not None
        # A seat that this same change has added does not know its person's quiet hours yet.
        await repository.load_occupant(seat)
        seat.votes = []
        seat.newcomer = not await repository.has_played(seat.person_id, table.game)
    await lobbies.clear(repository, table.id)
    repository.add(SnapshotRow(table_id=table.id, step=0, state=table.state))
    change.cancel("lobby_full", "all_answered", "may_begin")
    change.logged.append(f"has begun: seats {len(table.seats)}, people {len(table.people)}")
    await set_going(change)


async def set_going(change: Change) -> None:
    """Starts the waits and the timers of a game that begins, or comes back from the shelf."""
    change.schedule("idle", change.now + WARN_AFTER)
    change.schedule("check_members", change.now + CHECK_MEMBERS_EVERY)
    await waiting.start(change)


async def _require_starter_overdue(change: Change, person: Person) -> None:
    """The others may begin in the starter's place, but not against what the starter has asked for."""
    table = change.table
    asked_for_more = table.players or await change.repository.invited(table.id)
    if asked_for_more or person.id not in table.people or table.ready_at is None:
        require_starter(table, person, N_("Only {name}, who started this table, can begin the game."))
    elif change.now < (when := table.ready_at + ANYONE_BEGINS_AFTER):
        message = N_("Only {name}, who started this table, can begin the game before {when}.")
        require_starter(table, person, message, when=when)
