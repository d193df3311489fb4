"""The query on reviews."""

from bot.store.repository import Repository
from bot.store.schema import ReviewRow


async def review_row(repository: Repository, table: int, person: int) -> ReviewRow | None:
    return await repository.session.get(ReviewRow, (table, person))
