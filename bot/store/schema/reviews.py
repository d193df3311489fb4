"""Reviews after a game."""

from sqlalchemy.orm import Mapped

from bot.store.schema.base import Row, owner_key, table_key


class ReviewRow(Row):
    """One person's review of one game, as far as it has been worked out."""

    __tablename__ = "reviews"

    table_id: Mapped[int] = table_key(primary_key=True)
    person_id: Mapped[int] = owner_key(primary_key=True, index=True)
    #: A `bot.reviews.review.Review`.
    data: Mapped[bytes]
