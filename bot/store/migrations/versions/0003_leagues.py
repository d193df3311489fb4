"""Leagues, their entrants and their matches."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    _league_columns_of_tables()
    _leagues()
    _entrants()
    _matches()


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
