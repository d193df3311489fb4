"""Jobs for people and leagues, one kind of vote, several seats a person, invitations and handovers."""

import secrets
from itertools import groupby, pairwise
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"

#: How format 1 named the threads that the bot made, each with its starter's name for the %.
_THREAD_NAMES = [
    *(f"{game} with %" for game in ("Iberia", "Notre Dame", "Around the World in 80 Days")),
    *(f"% 님의 {game}" for game in ("이베리아", "노트르담", "80일간의 세계일주")),
    *(f"{game}（%の卓）" for game in ("イベリア", "ノートルダム", "八十日間世界一周")),
]


def upgrade() -> None:
    _tables()
    op.add_column("steps", sa.Column("waits_before", sa.LargeBinary(), nullable=True))
    op.add_column("posts", sa.Column("token", sa.String(), nullable=True))
    op.add_column("posts", sa.Column("settings", sa.String(), nullable=True))
    op.add_column("people", _required("pings_in_channel", sa.Boolean(), sa.false()))
    _shuffled_seats()
    _seats()
    _jobs()
    _members()
    _handovers()
    op.create_table(
        "invitations",
        _reference("table_id", "tables", "CASCADE", primary_key=True),
        _reference("person_id", "people", "CASCADE", primary_key=True, index=True),
    )
    op.create_table(
        "notices",
        sa.Column("message_id", sa.BigInteger(), primary_key=True, autoincrement=False),
        _reference("table_id", "tables", "CASCADE", nullable=False, index=True),
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        _reference("person_id", "people", "CASCADE", index=True),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("seat", sa.Integer(), nullable=False),
        sa.Column("offer", sa.String(), nullable=True),
        sa.Column("taken", sa.Integer(), nullable=False),
        sa.Column("calls", sa.JSON(), nullable=False),
        sa.Column("shown", sa.String(), nullable=False),
    )


def _reference(name: str, target: str, on_delete: str, **options: Any) -> sa.Column[int]:
    kind = sa.BigInteger() if target == "people" else sa.Integer()
    return sa.Column(name, kind, sa.ForeignKey(f"{target}.id", ondelete=on_delete), **options)


def _required(name: str, kind: Any, default: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False, server_default=default)


def _tables() -> None:
    # Only columns are added: SQLite would rebuild the table for more, and that deletes the rows of its seats.
    op.add_column("tables", _required("place", sa.String(), "channel"))
    op.add_column("tables", _required("name", sa.String(), ""))
    op.add_column("tables", sa.Column("named_by", sa.BigInteger(), nullable=True))
    op.create_index(op.f("ix_tables_named_by"), "tables", ["named_by"])
    op.add_column("tables", _required("rated", sa.Boolean(), sa.true()))
    op.add_column("tables", _required("public", sa.Boolean(), sa.true()))
    tables = sa.table("tables", sa.column("place", sa.String), name := sa.column("channel_name", sa.String))
    ours = sa.or_(name == "…", *map(name.like, _THREAD_NAMES))
    # Discord allows no space or capital in the name of a text channel.
    thread = sa.or_(ours, name.contains(" "), name != sa.func.lower(name))
    op.execute(tables.update().where(thread).values(place="thread"))
    op.execute(tables.update().where(ours).values(channel_name=""))


def _shuffled_seats() -> None:
    """Format 1's Shuffle could delete a seat, which left a gap in the numbers, or a lobby with no starter."""
    connection = op.get_bind()

    def run(statement: str, **values: object) -> Any:
        return connection.execute(sa.text(statement), values)

    gapped = run(
        """SELECT table_id FROM seats JOIN tables ON tables.id = table_id GROUP BY table_id
        HAVING max(number) >= count(*) OR count(DISTINCT number) < count(*)"""
    )
    for table in gapped.scalars().all():
        seats = run(
            "SELECT id, number FROM seats WHERE table_id = :table ORDER BY id DESC", table=table
        ).all()
        # A seat whose number is in range has been playing that hand, so it keeps it.
        kept = {number: seat for seat, number in seats if number < len(seats)}
        gaps = sorted(set(range(len(seats))) - kept.keys())
        moved = sorted((number, seat) for seat, number in seats if seat not in kept.values())
        for number, (_, seat) in zip(gaps, moved, strict=True):
            run("UPDATE seats SET number = :number WHERE id = :seat", number=number, seat=seat)
            # If nobody is waited for in a running game, the game was waiting for the seat that had no row.
            run(
                """UPDATE seats SET
                    waiting_since = (SELECT active_at FROM tables WHERE id = :table),
                    "call" = (SELECT version FROM tables WHERE id = :table)
                WHERE id = :seat AND EXISTS (SELECT 1 FROM tables WHERE id = :table AND status = 'playing')
                    AND NOT EXISTS (
                        SELECT 1 FROM seats WHERE table_id = :table AND waiting_since IS NOT NULL
                    )""",
                table=table,
                seat=seat,
            )
        run("DELETE FROM posts WHERE table_id = :table AND audience >= :count", table=table, count=len(seats))
        run("DELETE FROM jobs WHERE table_id = :table AND seat >= :count", table=table, count=len(seats))
    seated = "SELECT person_id FROM seats WHERE table_id = tables.id AND person_id IS NOT NULL"
    run(
        f"""UPDATE tables SET starter_id = ({seated} ORDER BY number LIMIT 1)
        WHERE status = 'lobby' AND starter_id NOT IN ({seated})"""
    )
    run("UPDATE tables SET status = 'abandoned' WHERE status = 'lobby' AND starter_id IS NULL")


def _seats() -> None:
    for column in (
        _required("token_step", sa.Integer(), "0"),
        _required("older_tokens", sa.JSON(), "{}"),
        _required("votes", sa.JSON(), "[]"),
        _required("hinted", sa.JSON(), "[]"),
        _required("offer_by_vote", sa.Boolean(), sa.false()),
        _required("assisted", sa.Boolean(), sa.false()),
        sa.Column("remind_at", sa.DateTime(), nullable=True),
        sa.Column("deadline_set_at", sa.DateTime(), nullable=True),
    ):
        op.add_column("seats", column)
    its_job = "FROM jobs WHERE jobs.table_id = seats.table_id AND jobs.seat = seats.number AND kind ="
    op.execute(
        f"""UPDATE seats SET
            token_step = (SELECT steps FROM tables WHERE tables.id = seats.table_id),
            remind_at = (SELECT due_at {its_job} 'remind'),
            deadline_set_at = CASE WHEN deadline IS NOT NULL THEN coalesce(
                (SELECT set_at {its_job} 'deadline'),
                (SELECT paused_at FROM tables WHERE tables.id = seats.table_id),
                waiting_since
            ) END,
            assisted = EXISTS (
                SELECT 1 FROM steps
                WHERE steps.table_id = seats.table_id AND steps.seat = seats.number
                    AND steps.person_id IS NULL
            )"""
    )
    _votes()
    with op.batch_alter_table("seats") as seats:
        seats.drop_constraint(op.f("uq_seats_table_id_person_id"), type_="unique")
        seats.drop_column("votes_to_abandon")
        seats.drop_column("offer_votes")
        seats.create_index(op.f("ix_seats_table_id"), ["table_id"])


def _votes() -> None:
    """A vote used to be kept with the seat that it was about, and is now kept with its voter."""
    seats = sa.table(
        "seats",
        *(sa.column(name, sa.Integer) for name in ("table_id", "number")),
        *(sa.column(name, sa.Boolean) for name in ("votes_to_abandon", "offer_by_vote")),
        sa.column("offer"),
        sa.column("offer_votes"),
        sa.column("votes", sa.JSON),
    )
    connection = op.get_bind()
    # Format 1 did not recount, and a game that was played on must not be closed by the upgrade.
    op.execute(
        """UPDATE seats SET votes_to_abandon = false WHERE table_id IN (
            SELECT table_id FROM seats WHERE person_id IS NOT NULL AND (votes_to_abandon OR NOT overdue)
            GROUP BY table_id HAVING 2 * count(CASE WHEN votes_to_abandon THEN 1 END) > count(*)
        )"""
    )
    # Read as text, so that one damaged list does not stop the migration.
    listed = sa.cast(seats.c.offer_votes, sa.Text)
    voting = sa.select(seats.c.table_id, seats.c.number, seats.c.votes_to_abandon, listed)
    votes: dict[tuple[int, int], list[str]] = {}
    for table, number, abandon, text in connection.execute(
        voting.where(seats.c.votes_to_abandon | seats.c.offer.is_not(None))
    ).all():
        if abandon:
            votes.setdefault((table, number), []).append("abandon")
        if voters := [int(digit) for digit in text if digit.isdecimal()]:
            this = seats.c.table_id == table, seats.c.number == number
            connection.execute(seats.update().where(*this).values(offer_by_vote=True))
        for voter in voters:
            votes.setdefault((table, voter), []).append(f"replace:{number}")
    for (table, number), keys in votes.items():
        connection.execute(
            seats.update().where(seats.c.table_id == table, seats.c.number == number).values(votes=keys)
        )


def _jobs() -> None:
    op.execute("CREATE TABLE old_jobs AS SELECT * FROM jobs")
    op.drop_table("jobs")
    op.create_table(
        "jobs",
        sa.Column("owner", sa.String(), primary_key=True),
        sa.Column("kind", sa.String(), primary_key=True, index=True),
        sa.Column("seat", sa.Integer(), primary_key=True),
        _reference("table_id", "tables", "CASCADE", index=True),
        _reference("person_id", "people", "CASCADE", index=True),
        sa.Column("league_id", sa.Integer(), nullable=True),
        sa.Column("nonce", sa.String(), nullable=False),
        sa.Column("due_at", sa.DateTime(), nullable=False, index=True),
        sa.Column("set_at", sa.DateTime(), nullable=False, index=True),
        sa.Column("failures", sa.Integer(), nullable=False),
        sa.Column("claimed_until", sa.DateTime(), nullable=True),
    )
    claimed = sa.text("claimed_until IS NOT NULL")
    op.create_index("claimed_jobs", "jobs", ["claimed_until"], sqlite_where=claimed, postgresql_where=claimed)
    op.execute(
        sa.text(
            """INSERT INTO jobs (owner, kind, seat, table_id, nonce, due_at, set_at, failures)
            SELECT :prefix || table_id, kind, seat, table_id,
                :salt || table_id || substr(kind, 1, 2) || seat, due_at, set_at, failures
            FROM old_jobs"""
        ).bindparams(prefix="table:", salt=secrets.token_hex(4))
    )
    op.drop_table("old_jobs")


def _members() -> None:
    op.create_table(
        "members",
        _reference("person_id", "people", "CASCADE", primary_key=True),
        sa.Column("guild_id", sa.BigInteger(), primary_key=True),
        sa.Column("name", sa.String(), nullable=False),
    )
    op.execute(
        """INSERT INTO members (person_id, guild_id, name)
        SELECT latest.person, latest.guild_id, seats.name FROM seats JOIN (
            SELECT coalesce(person_id, kept_for) AS person, guild_id, max(seats.id) AS seat
            FROM seats JOIN tables ON tables.id = table_id
            WHERE coalesce(person_id, kept_for) IN (SELECT id FROM people)
            GROUP BY coalesce(person_id, kept_for), guild_id
        ) AS latest ON latest.seat = seats.id"""
    )


def _handovers() -> None:
    """Format 1 kept who made each step, but not their name, so that is taken from their other tables."""
    handovers = op.create_table(
        "handovers",
        _reference("table_id", "tables", "CASCADE", primary_key=True),
        sa.Column("version", sa.Integer(), primary_key=True),
        sa.Column("seat", sa.Integer(), primary_key=True),
        sa.Column("step", sa.Integer(), nullable=False),
        _reference("person_id", "people", "SET NULL", index=True),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("computer", sa.Boolean(), nullable=False),
    )
    steps = op.get_bind().execute(
        sa.text(
            """SELECT steps.table_id, steps.seat, steps.number, steps.person_id,
                seats.person_id AS holder, coalesce(members.name, '') AS name
            FROM seats
            JOIN tables ON tables.id = seats.table_id
            JOIN steps ON steps.table_id = seats.table_id AND steps.seat = seats.number
            LEFT JOIN members ON members.person_id = steps.person_id AND members.guild_id = tables.guild_id
            WHERE seats.taken > 0 ORDER BY steps.table_id, steps.seat, steps.number"""
        )
    )
    rows = [
        {
            "table_id": step.table_id,
            "version": step.number,
            "seat": step.seat,
            "step": step.number,
            "person_id": step.person_id,
            "name": step.name,
            "computer": step.person_id is None,
        }
        for _, of_a_seat in groupby(steps, lambda step: (step.table_id, step.seat))
        for step, following in pairwise([*of_a_seat, None])
        if step and step.person_id != (following.person_id if following else step.holder)
    ]
    op.bulk_insert(handovers, rows)
