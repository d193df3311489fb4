"""Builds the bot's services, handing each the others that it uses."""

from typing import Any

import discord

from bot.corrections import read_corrections
from bot.jobs.locks import TableLocks
from bot.jobs.outages import Shards
from bot.jobs.outbox import Outbox
from bot.jobs.queue import JobQueue
from bot.jobs.scheduler import Scheduler
from bot.leagues.opening import Opening
from bot.leagues.rounds import Rounds
from bot.leagues.service import Leagues
from bot.records.service import Records
from bot.reviews.service import Reviews
from bot.settings import Settings
from bot.store.database import Database
from bot.store.transactions import Transactions
from bot.tables.computers import Computers
from bot.tables.forgetting import Forgetting
from bot.tables.people import People
from bot.tables.reports import Reports
from bot.tables.servers import Servers
from bot.tables.service import Tables
from bot.tables.subscriptions import Subscriptions
from bot.tables.types import Limits
from bot.types import Now
from cogs.api.channels import Channels
from cogs.api.command_links import CommandLinks
from cogs.api.members import Members
from cogs.api.threads import Threads
from cogs.delivery.announcer import LobbyAnnouncer
from cogs.delivery.board_sync import BoardSync
from cogs.delivery.direct_messages import DirectMessages
from cogs.delivery.job_runner import JobRunner
from cogs.delivery.leavers import Leavers
from cogs.delivery.message_writer import MessageWriter
from cogs.delivery.notifier import Notifier
from cogs.delivery.recent_messages import RecentMessages
from cogs.delivery.reminders import Reminders
from cogs.delivery.seat_sync import SeatSync
from cogs.interactions.dispatcher import Dispatcher
from cogs.interactions.lookup import TableLookup
from cogs.interactions.replies import Replies
from cogs.interactions.throttle import Throttle
from cogs.leagues.announcer import LeagueAnnouncer
from cogs.leagues.runner import LeagueRunner
from cogs.records.animator import Animator
from cogs.records.reviewer import Reviewer


def build_services(
    client: discord.Client, settings: Settings, database: Database, now: Now
) -> dict[Any, Any]:
    """Those that a cog can ask for, each under its type. The store is not among them."""
    transactions = Transactions(database, now)
    limits = Limits(settings.tables_per_server, settings.tables_per_person)
    tables = Tables(transactions, read_corrections(settings.corrections_file), limits)
    people, reports, records = People(transactions, tables), Reports(transactions), Records(database)
    computers, queue = Computers(reports, settings.computer_effort), JobQueue(transactions, _shards(settings))

    channels, links = Channels(client), CommandLinks()
    recent, dms = RecentMessages(channels), DirectMessages(channels, people)
    writer = MessageWriter(
        tables=tables,
        people=people,
        reports=reports,
        queue=queue,
        locks=TableLocks(transactions),
        outbox=Outbox(transactions),
        channels=channels,
        links=links,
        boards=BoardSync(recent, dms, people, records, reports),
        seats=SeatSync(dms, people, tables),
    )
    runner = JobRunner(
        tables,
        queue,
        writer,
        Notifier(writer, queue, dms, people, Reminders(tables, queue, dms)),
        computers,
        reports,
    )
    leagues = Leagues(transactions)
    threads = Threads(client, settings.discord_token.get_secret_value() if settings.discord_token else None)
    runner.handlers["round"] = LeagueRunner(
        Rounds(transactions, tables),
        Opening(transactions, tables.corrections),
        LeagueAnnouncer(leagues, channels, links, dms, people),
        threads,
        queue,
        now,
    ).run

    servers, subscriptions, members = Servers(transactions), Subscriptions(transactions), Members(client)
    announcer = LobbyAnnouncer(writer, tables, channels, dms, people, servers, subscriptions, members)
    runner.handlers["advert"] = runner.handlers["role_advert"] = announcer.advertise
    runner.handlers["new_lobby"] = announcer.tell_subscriber
    runner.handlers["check_members"] = Leavers(tables, members).check
    reviews = Reviews(transactions, records, computers, reports)
    reviewer = Reviewer(reviews, tables, people, queue)
    runner.handlers["review"] = reviewer.run

    services = (
        *(servers, subscriptions, members, leagues, reviews, reviewer),
        *(settings, tables, people, reports, records, computers, queue, links, recent, writer, runner),
        Forgetting(transactions, tables),
        Scheduler(transactions, queue, runner.run),
        Dispatcher(people, queue, reports, Throttle(settings.presses_per_second)),
        TableLookup(tables),
        Replies(tables, writer, links),
        threads,
        Animator(),
    )
    return {discord.Client: client, Now: now} | {type(service): service for service in services}


def _shards(settings: Settings) -> Shards | None:
    count, ours = settings.shard_count, settings.shard_ids
    return Shards(tuple(ours), count) if count and ours and len(ours) < count else None
