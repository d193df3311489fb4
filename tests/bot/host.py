"""The services of one bot process, without Discord and with no scheduler running."""

from datetime import UTC, datetime

from bot.jobs.locks import TableLocks
from bot.jobs.outbox import Outbox
from bot.jobs.queue import JobQueue
from bot.store.database import Database
from bot.store.transactions import Transactions
from bot.tables.forgetting import Forgetting
from bot.tables.people import People
from bot.tables.service import Tables


class Host:
    def __init__(self, url, now=lambda: datetime.now(UTC)):
        self.now = now
        self.database = Database(url)
        self.transactions = Transactions(self.database, lambda: self.now())  # noqa: PLW0108 - tests replace it
        self.tables = Tables(self.transactions)
        self.people = People(self.transactions, self.tables)
        self.forgetting = Forgetting(self.transactions, self.tables)
        self.queue = JobQueue(self.transactions)
        self.locks = TableLocks(self.transactions)
        self.outbox = Outbox(self.transactions)
