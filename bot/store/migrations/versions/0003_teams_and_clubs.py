"""Tried turns, takebacks, lobbies that fill themselves, leavers, servers' settings and leagues."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    _tried_turns()
    _takebacks()
    _lobbies()
    _leavers()
    _resignations()
    _removals()
    _servers()
    _subscriptions()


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


def _lobbies() -> None:
    op.add_column("tables", sa.Column("parent_id", sa.BigInteger(), nullable=True))
    op.add_column("tables", sa.Column("players", sa.Integer(), nullable=True))
    op.add_column("tables", sa.Column("ready_at", sa.DateTime(), nullable=True))
    op.execute(
        """UPDATE tables SET ready_at = active_at
        WHERE status = 'lobby' AND (SELECT count(*) FROM seats WHERE table_id = tables.id) > 1"""
    )


def _leavers() -> None:
    op.add_column("seats", sa.Column("found_gone_at", sa.DateTime(), nullable=True))
    # Each running game has an idle timer. Its time is in the past, so the first check is due at once.
    op.execute(
        """INSERT INTO jobs (owner, kind, seat, table_id, nonce, due_at, set_at, failures)
        SELECT owner, 'check_members', seat, table_id, nonce, set_at, set_at, 0 FROM jobs
        WHERE kind = 'idle' AND table_id IN (SELECT id FROM tables WHERE status = 'playing')"""
    )


def _resignations() -> None:
    op.add_column("handovers", sa.Column("resigned", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.create_index(op.f("ix_handovers_resigned"), "handovers", ["resigned"])


def _removals() -> None:
    op.create_table(
        "removals",
        sa.Column("table_id", sa.Integer(), sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        _person_key(),
        sa.Column("until", sa.DateTime(), nullable=False),
    )


def _servers() -> None:
    op.create_table(
        "servers",
        sa.Column("guild_id", sa.BigInteger(), primary_key=True, autoincrement=False),
        sa.Column("channel_id", sa.BigInteger(), nullable=True),
        sa.Column("language", sa.String(), nullable=True),
        sa.Column("clock", sa.Integer(), nullable=True),
        sa.Column("lobby_role_id", sa.BigInteger(), nullable=True),
        sa.Column("starter_role_id", sa.BigInteger(), nullable=True),
        sa.Column("told_at", sa.DateTime(), nullable=True),
        sa.Column("told_of", sa.Integer(), nullable=True),
    )


def _subscriptions() -> None:
    op.create_table(
        "subscriptions",
        sa.Column("guild_id", sa.BigInteger(), primary_key=True),
        sa.Column("game", sa.String(), primary_key=True),
        _person_key(),
        sa.Column("told_at", sa.DateTime(), nullable=True),
        sa.Column("told_of", sa.Integer(), nullable=True),
    )


def _person_key() -> sa.Column[Any]:
    person = sa.ForeignKey("people.id", ondelete="CASCADE")
    return sa.Column("person_id", sa.BigInteger(), person, primary_key=True, index=True)
