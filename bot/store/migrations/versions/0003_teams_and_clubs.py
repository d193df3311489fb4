"""Tried turns and takebacks."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    _tried_turns()
    _takebacks()


def _tried_turns() -> None:
    op.add_column("tables", sa.Column("teaching", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("tables", sa.Column("suggestions", sa.LargeBinary(), nullable=True))
    op.add_column("seats", sa.Column("tried", sa.LargeBinary(), nullable=True))
    op.add_column("seats", sa.Column("ready", sa.LargeBinary(), nullable=True))


def _takebacks() -> None:
    op.add_column("tables", sa.Column("takebacks", sa.Boolean(), nullable=False, server_default=sa.true()))
    for name in ("takebacks_asked", "taken_back"):
        op.add_column("tables", sa.Column(name, sa.Integer(), nullable=False, server_default="0"))
    op.create_table(
        "takebacks",
        sa.Column("table_id", sa.Integer(), sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("number", sa.Integer(), primary_key=True),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("seat", sa.Integer(), nullable=False),
        sa.Column("token", sa.String(), nullable=False),
        sa.Column("standing", sa.String(), nullable=False),
        sa.Column("declined_by", sa.Integer(), nullable=True),
        sa.Column("record", sa.LargeBinary(), nullable=True),
    )
