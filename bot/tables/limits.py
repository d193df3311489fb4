"""Whether there is room for one more open table: for a person, in a server and in a channel."""

from bot.store.repository import Repository
from bot.tables import league_guards
from bot.tables.errors import Occupied, Refusal
from bot.tables.types import Limits, Place
from bot.types import EVERYONE
from render.text.language import N_
from render.text.markup import address


async def has_room(repository: Repository, limits: Limits, person: int) -> bool:
    return await repository.count_open_of(person) < limits.per_person


async def require_room_for(repository: Repository, limits: Limits, person: int) -> None:
    if not await has_room(repository, limits, person):
        raise Refusal(
            N_("You are at {most} open tables, which is the most allowed. Finish or leave one first."),
            most=limits.per_person,
        )


async def require_room_in(repository: Repository, limits: Limits, guild: int) -> None:
    """DMs belong to no server, so only the person's own limit applies to them."""
    if guild and await repository.count_open_in(guild) >= limits.per_server:
        raise Refusal(
            N_("This server has {most} open tables, which is the most allowed. One has to end first."),
            most=limits.per_server,
        )


async def require_free(repository: Repository, place: Place) -> None:
    """It stays free until the transaction ends."""
    await repository.lock_channel(place.channel_id)
    if await repository.leagues.any_sealed_in(place.channel_id):
        raise Refusal(league_guards.THREAD)
    if table := await repository.open_table_in(place.channel_id):
        post = await repository.post(table, EVERYONE)
        board = post.message_id if post and post.channel_id == place.channel_id else None
        raise Occupied(address(place.guild_id, place.channel_id, board), in_dm=place.kind == "dm")
