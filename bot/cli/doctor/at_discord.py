"""The doctor's checks of the token, the application and its permissions. They only read."""

import asyncio
import logging
from typing import Any

import discord

from bot.cli.connect import as_one_line, invite_link
from bot.cli.doctor.finding import Finding
from bot.cli.terminal import HOW_TO_GET_A_TOKEN, PORTAL, Failure
from bot.logs import not_about_voice
from bot.settings import Settings
from cogs.api.permissions import missing

_PATIENCE = 20.0
_PAGE = 200
_SERVERS_NAMED = 10
#: Of the day's gateway logins. Discord resets the token of a bot that uses them up.
_FEW_LOGINS = 100


async def application(settings: Settings) -> list[Finding]:
    unchecked = Finding("note", "permissions", "Not checked, for want of an answer from Discord.")
    if settings.discord_token is None:
        return [_problem("token", HOW_TO_GET_A_TOKEN), unchecked]
    logging.getLogger("discord.client").addFilter(not_about_voice)
    findings = []
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        try:
            with as_one_line():
                async with asyncio.timeout(_PATIENCE):
                    await client.login(settings.discord_token.get_secret_value())
                    findings += [
                        Finding("ok", "token", f"Discord knows it as {client.user}."),
                        *_portal(client),
                    ]
                    findings += await _gateway(client, settings)
                    findings += _permissions(client, await _servers(client))
        except Failure as failure:
            findings += [_problem("token", str(failure)), unchecked]
    return findings


def _problem(subject: str, line: str) -> Finding:
    """From a line whose first sentence is the cause, and whose rest is the remedy."""
    cause, _, remedy = line.partition(". ")
    return Finding("problem", subject, f"{cause.rstrip('.')}.", remedy)


def _portal(client: discord.Client) -> list[Finding]:
    assert client.application is not None
    findings = []
    if client.application.interactions_endpoint_url:
        remedy = f"Empty Interactions Endpoint URL on its General Information page at {PORTAL}."
        findings.append(Finding("problem", "portal", "Presses go to a web address, not to the bot.", remedy))
    if client.application.bot_require_code_grant:
        remedy = f"Turn off Require OAuth2 Code Grant on its Bot page at {PORTAL}."
        findings.append(Finding("problem", "portal", "The invite link will not work.", remedy))
    if not client.application.privacy_policy_url:
        remedy = "Publish docs/player/privacy.md, and link it as Privacy Policy URL in General Information."
        findings.append(Finding("note", "portal", "The application has no privacy policy.", remedy))
    return findings


async def _gateway(client: discord.Client, settings: Settings) -> list[Finding]:
    advised, _, limit = await client.http.get_bot_gateway()
    findings = []
    if limit["remaining"] < _FEW_LOGINS:
        text = f"Only {limit['remaining']} of today's {limit['total']} connections are left."
        remedy = "Stop whatever keeps restarting the bot, before Discord resets the token."
        findings.append(Finding("problem", "token", text, remedy))
    if advised > (settings.shard_count or 1):
        findings.append(
            Finding("note", "shards", f"Discord advises {advised}.", f"Set SHARD_COUNT={advised}.")
        )
    return findings


async def _servers(client: discord.Client) -> list[tuple[str, discord.Permissions]]:
    """Asked for directly, because discord.py's own listing drops the bot's permissions."""
    servers: list[tuple[str, discord.Permissions]] = []
    after = None
    while True:
        page: list[Any] = await client.http.get_guilds(_PAGE, after=after, with_counts=False)
        servers += [(server["name"], discord.Permissions(int(server["permissions"]))) for server in page]
        if len(page) < _PAGE:
            return servers
        after = page[-1]["id"]


def _permissions(client: discord.Client, servers: list[tuple[str, discord.Permissions]]) -> list[Finding]:
    assert client.application is not None
    link = invite_link(client.application.id)
    if not servers:
        return [Finding("note", "permissions", "The bot is in no server yet.", f"Add it to one: {link}")]
    # A server's name is a stranger's text, so it is quoted with its control characters escaped.
    lacks = [
        f"In {name!r} it lacks {', '.join(lacking)}."
        for name, granted in servers
        if (lacking := _lacking(granted))
    ]
    if not lacks:
        text = f"Its roles have all it needs in each of its servers ({len(servers)}). A channel can differ."
        return [Finding("ok", "permissions", text)]
    if len(lacks) > _SERVERS_NAMED:
        lacks[_SERVERS_NAMED:] = [f"It lacks some in {len(lacks) - _SERVERS_NAMED} more."]
    remedy = f"Unless the games' channels grant them, give them to its role or invite it again: {link}"
    return [
        *(Finding("problem", "permissions", lack) for lack in lacks[:-1]),
        Finding("problem", "permissions", lacks[-1], remedy),
    ]


def _lacking(granted: discord.Permissions) -> list[str]:
    if granted.administrator:
        return []
    places = (missing(granted, in_thread=False, new_thread=thread) for thread in (False, True))
    return list(dict.fromkeys(name for names in places for name in names))
