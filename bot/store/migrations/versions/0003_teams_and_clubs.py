"""Tried turns, takebacks, lobbies that fill themselves, leavers, servers' settings and leagues."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    _older_messages()
    _tried_turns()
    _takebacks()
    _lobbies()
    _leavers()
    _resignations()
    _removals()
    _servers()
    _subscriptions()
    _league_columns_of_tables()
    _leagues()
    _entrants()
    _matches()


def _older_messages() -> None:
    for name in ("older_channel_id", "older_message_id"):
        op.add_column("posts", sa.Column(name, sa.BigInteger(), nullable=True))


def _tried_turns() -> None:
    op.add_column("tables", sa.Column("teaching", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("tables", sa.Column("suggestions", sa.LargeBinary(), nullable=True))
    op.add_column("seats", sa.Column("tried", sa.LargeBinary(), nullable=True))
    op.add_column("seats", sa.Column("ready", sa.LargeBinary(), nullable=True))
    op.add_column("steps", sa.Column("left_at", sa.Integer(), nullable=True))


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


def _league_columns_of_tables() -> None:
    op.add_column("tables", sa.Column("league_id", sa.Integer(), nullable=True))
    op.add_column("tables", sa.Column("sealed", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.create_index("ix_tables_league_id", "tables", ["league_id"])


def _leagues() -> None:
    op.create_table(
        "leagues",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("game", sa.String(), nullable=False),
        sa.Column("options", sa.JSON(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column(
            "organiser_id", sa.BigInteger(), sa.ForeignKey("people.id", ondelete="SET NULL"), index=True
        ),
        sa.Column("guild_id", sa.BigInteger(), nullable=False, index=True),
        sa.Column("guild_name", sa.String(), nullable=False),
        sa.Column("channel_id", sa.BigInteger(), nullable=False, index=True),
        sa.Column("locale", sa.String(), nullable=False),
        sa.Column("status", sa.String(), nullable=False),
        sa.Column("pairing", sa.String(), nullable=False),
        sa.Column("rounds", sa.Integer(), nullable=False),
        sa.Column("seats", sa.Integer(), nullable=False),
        sa.Column("clock", sa.Integer(), nullable=False),
        sa.Column("holiday", sa.Integer(), nullable=False),
        sa.Column("round", sa.Integer(), nullable=False),
        sa.Column("active_at", sa.DateTime(), nullable=False),
        sa.Column("barred_at", sa.DateTime(), nullable=True),
        sa.Column("message_id", sa.BigInteger(), nullable=True),
        sa.Column("announced", sa.String(), nullable=False),
        sa.Column("shown", sa.String(), nullable=False),
        sqlite_autoincrement=True,
    )


def _entrants() -> None:
    op.create_table(
        "entrants",
        sa.Column(
            "league_id", sa.Integer(), sa.ForeignKey("leagues.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("number", sa.Integer(), primary_key=True),
        sa.Column("person_id", sa.BigInteger(), sa.ForeignKey("people.id", ondelete="SET NULL"), index=True),
        sa.Column("active", sa.Boolean(), nullable=False),
        sa.Column("holiday_used", sa.Integer(), nullable=False),
    )


def _matches() -> None:
    op.create_table(
        "matches",
        sa.Column(
            "league_id", sa.Integer(), sa.ForeignKey("leagues.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("round", sa.Integer(), primary_key=True),
        sa.Column("number", sa.Integer(), primary_key=True),
        sa.Column("entrants", sa.JSON(), nullable=False),
        sa.Column("seed", sa.String(), nullable=False),
        sa.Column("retry_at", sa.DateTime(), nullable=True),
        sa.Column("thread_id", sa.BigInteger(), nullable=True),
        sa.Column("table_id", sa.Integer(), sa.ForeignKey("tables.id", ondelete="CASCADE"), index=True),
        sa.Column("result", sa.JSON(none_as_null=True), nullable=True),
    )


def _person_key() -> sa.Column[Any]:
    person = sa.ForeignKey("people.id", ondelete="CASCADE")
    return sa.Column("person_id", sa.BigInteger(), person, primary_key=True, index=True)
