"""The real `parlour` command, pointed at a loopback port: `python -m tests.loopback.launcher PORT ...`."""

import os
import socket
import sys

import discord
import yarl

from bot.cli.main import main


def addresses(port):
    """What to set, as `setattr` takes it. With any of them left out, discord.py dials the real Discord."""
    return [
        (discord.http.Route, "BASE", f"http://127.0.0.1:{port}"),
        (discord.Asset, "BASE", f"http://127.0.0.1:{port}"),
        (discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(f"ws://127.0.0.1:{port}/gateway")),
    ]


def _resolve_only_loopback(host, *args, resolve=socket.getaddrinfo, **options):
    """The suite's own guard does not reach into this process."""
    assert host == "127.0.0.1", f"The bot tried to reach {host}."
    return resolve(host, *args, **options)


def launch():
    socket.getaddrinfo = _resolve_only_loopback
    # The sandbox is given no port, since its simulator expects the usual addresses.
    if port := int(sys.argv.pop(1)):
        for address in addresses(port):
            setattr(*address)
    if names := os.environ.get("ALTERATIONS", "").split():
        from tests.loopback import alterations  # noqa: PLC0415 (it loads more than the command would)

        for name in names:
            getattr(alterations, name)()
    main()


if __name__ == "__main__":
    launch()
