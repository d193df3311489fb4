"""A seat's choices as a tree. Controls, slash commands and autocomplete all read the same one."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import Literal

import msgspec

from render.screen import Picture, Tone
from rules.contract import Move

#: Where a top-level entry goes. "choice" answers the prompt, and so do the entries of an "inline" menu,
#: which gives them a command of their own. "list" is a menu shown already open. The "shared" menus have one
#: open list between them, which holds each of their picks that has a title.
Place = Literal["choice", "inline", "list", "shared", "action", "end", "extra"]
Path = tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class _Entry:
    label: str
    #: Names the entry in a path, and to its slash command.
    key: str = ""
    note: str = ""
    emoji: str = ""
    tone: Tone = "plain"
    place: Place = "choice"
    #: What a player might type for it, the best first. The label serves if there is none.
    names: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Pick(_Entry):
    """Makes these moves as one step."""

    moves: tuple[Move, ...]
    #: The whole move in words, for where it is shown outside its menu.
    title: str = ""

    @property
    def digest(self) -> str:
        """Stable across restarts and versions, unlike a place in a list."""
        return blake2b(msgspec.json.encode(self.moves), digest_size=8).hexdigest()


@dataclass(frozen=True, kw_only=True)
class Door(_Entry):
    """On a public screen: opens the menu with this key in the presser's private one."""

    #: What a spectator is shown instead, since they have no private menu.
    exhibit: "Callable[[], Exhibit] | None" = field(default=None, compare=False)


@dataclass(frozen=True, kw_only=True)
class Barred(_Entry):
    """Never shown as a control; a player who types it is told the reason."""

    reason: str


@dataclass(frozen=True)
class Exhibit:
    """What an open menu shows in place of the position's summary and the board."""

    text: str
    picture: Picture


@dataclass(frozen=True, kw_only=True)
class Menu(_Entry):
    prompt: str = ""
    entries: Sequence["Entry"] = ()
    #: Show the menu even if it has one entry: that entry costs something, or needs confirming.
    ask: bool = False
    #: The best choices come first, so even a list that has to be split is not put in alphabetical order.
    ranked: bool = False
    #: On the top menu: the player is inside a choice of several steps, so Undo reads Back.
    midway: bool = False
    #: On the top menu: it has its own way to take choices back, so there is no Undo.
    takes_back: bool = False
    #: Called only when this menu is the one on screen, since the whole tree is rebuilt at every press.
    exhibit: Callable[[], Exhibit] | None = field(default=None, compare=False)

    @property
    def offered(self) -> list["Pick | Door | Menu"]:
        return [entry for entry in self.entries if not isinstance(entry, Barred)]

    @property
    def only(self) -> "Pick | Door | Menu | None":
        """The entry to go straight to, if there is nothing to choose."""
        offered = self.offered
        return offered[0] if len(offered) == 1 and not (self.ask or self.exhibit) else None

    def child(self, key: str) -> "Entry | None":
        return next((entry for entry in self.entries if entry.key == key), None)

    def at(self, path: Path) -> "Menu | None":
        if not path:
            return self
        child = self.child(path[0])
        return child.at(path[1:]) if isinstance(child, Menu) else None

    def picks(self) -> Iterator[Pick]:
        for entry in self.entries:
            if isinstance(entry, Pick):
                yield entry
            elif isinstance(entry, Menu):
                yield from entry.picks()

    def way_to(self, pick: Pick) -> "tuple[Pick | Menu, ...]":
        """The entries that lead to it, itself last; empty if it is not here."""
        for entry in self.entries:
            if entry is pick:
                return (pick,)
            if isinstance(entry, Menu) and (way := entry.way_to(pick)):
                return (entry, *way)
        return ()

    def pick(self, digest: str) -> Pick | None:
        return next((pick for pick in self.picks() if pick.digest == digest), None)


Entry = Pick | Door | Barred | Menu


@dataclass(frozen=True)
class Spot:
    """Which menu of the tree a screen shows."""

    path: Path = ()
    page: int = 0

    def __str__(self) -> str:
        return "/".join(self.path) + (f"@{self.page}" if self.page else "")

    @classmethod
    def parse(cls, text: str) -> "Spot":
        path, _, page = text.partition("@")
        return cls(tuple(filter(None, path.split("/"))), int(page) if page.isdecimal() else 0)


TOP = Spot()
