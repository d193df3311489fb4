"""Tries, suggestions, turns left ready, and tables for teaching."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    _tables()
    _seats()


def _tables() -> None:
    op.add_column("tables", sa.Column("teaching", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("tables", sa.Column("suggestions", sa.LargeBinary(), nullable=True))


def _seats() -> None:
    op.add_column("seats", sa.Column("tried", sa.LargeBinary(), nullable=True))
    op.add_column("seats", sa.Column("ready", sa.LargeBinary(), nullable=True))
