"""What is stored. A change here needs a migration."""

from bot.store.schema.base import Row
from bot.store.schema.history import HandoverRow, ReportRow, SnapshotRow, StepRow, TakebackRow
from bot.store.schema.jobs import JobRow, OutageRow
from bot.store.schema.leagues import EntrantRow, LeagueRow, MatchRow
from bot.store.schema.messages import LeaseRow, NoticeRow, PostRow
from bot.store.schema.people import MemberRow, NoteRow, PersonRow, SubscriptionRow
from bot.store.schema.reviews import ReviewRow
from bot.store.schema.settings import FactRow, ServerRow
from bot.store.schema.tables import IS_OPEN, InvitationRow, RemovalRow, SeatRow, TableRow

__all__ = [
    "IS_OPEN",
    "EntrantRow",
    "FactRow",
    "HandoverRow",
    "InvitationRow",
    "JobRow",
    "LeagueRow",
    "LeaseRow",
    "MatchRow",
    "MemberRow",
    "NoteRow",
    "NoticeRow",
    "OutageRow",
    "PersonRow",
    "PostRow",
    "RemovalRow",
    "ReportRow",
    "ReviewRow",
    "Row",
    "SeatRow",
    "ServerRow",
    "SnapshotRow",
    "StepRow",
    "SubscriptionRow",
    "TableRow",
    "TakebackRow",
]
