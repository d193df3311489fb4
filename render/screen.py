"""A message as plain data: words, a picture and controls."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from functools import partial
from typing import Literal

import msgspec

from render.text.language import Language

TEXT_LIMIT = 2000
PANEL_LIMIT = 4096
ALL_PANELS_LIMIT = 6000
ROWS = 5
BUTTONS_IN_A_ROW = 5
OPTIONS_IN_A_LIST = 25

Tone = Literal["plain", "main", "good", "grave"]


class Verb(StrEnum):
    """What a control asks for. Old messages' controls hold the values, so none may change."""

    MOVE = "move"
    OPEN = "open"
    HAND = "hand"
    UNDO = "undo"
    PLAN = "plan"
    LOG = "log"
    JOIN = "join"
    LEAVE = "leave"
    ORDER = "order"
    BEGIN = "begin"
    REMATCH = "rematch"
    ABANDON = "abandon"
    GAMES = "games"
    HELP = "help"
    RULES = "rules"
    LOOK = "look"
    REPLAY = "replay"
    STATS = "stats"
    CATCH_UP = "catchup"
    NOTES = "notes"
    WRITE = "write"
    HINT = "hint"
    TRY = "try"
    TRY_MOVE = "trymove"
    TRY_OPEN = "tryopen"
    TRY_LOOK = "trylook"
    TRY_UNDO = "tryundo"
    TRY_PLAY = "tryplay"
    TRY_SUGGESTION = "tryfrom"
    SUGGEST = "suggest"
    UNSUGGEST = "unsuggest"
    SUGGESTION = "suggestion"
    PLAY_SUGGESTION = "playit"
    UNREADY = "unready"
    COMPUTER = "computer"
    SNOOZE = "snooze"
    WAIT = "wait"
    RESUME = "resume"
    REPLACE = "replace"
    VOTE = "vote"
    WITHDRAW = "withdraw"
    SIT = "sit"
    RECLAIM = "reclaim"
    FORGET = "forget"
    PRIVACY = "privacy"
    PLAY = "play"
    NEXT = "next"
    TABLE = "table"
    PAUSE = "pause"
    ASK_PAUSE = "askpause"
    RESTART = "restart"
    TAKEBACK = "takeback"
    CONSENT = "consent"
    SEAT = "seat"
    REMOVE = "remove"
    KEEP_OPEN = "keepopen"
    RESIGN = "resign"
    TABLES = "tables"
    SUBSCRIBE = "subscribe"
    UNSUBSCRIBE = "unsubscribe"
    SERVER = "server"
    LEAGUE = "league"
    REVIEW = "review"
    REVIEW_LOOK = "reviewlook"


@dataclass(frozen=True)
class Act:
    verb: Verb
    argument: str = ""
    #: The seat's token when the control was made; an act that changes the game needs a valid one.
    token: str = ""


@dataclass(frozen=True)
class Button:
    label: str
    act: Act
    tone: Tone = "plain"
    emoji: str = ""


@dataclass(frozen=True)
class Link:
    label: str
    url: str


@dataclass(frozen=True)
class Option:
    label: str
    act: Act
    note: str = ""
    emoji: str = ""


@dataclass(frozen=True)
class Select:
    placeholder: str
    options: tuple[Option, ...]


Row = Select | tuple[Button | Link, ...]


@dataclass(frozen=True)
class Picture:
    """Drawn only if it is sent. Pictures with the same `key` look the same."""

    key: bytes
    alt: str
    draw: Callable[[], bytes] = field(compare=False)

    @classmethod
    def of(cls, alt: str, draw: Callable[..., bytes], *subjects: object, say: Language) -> "Picture":
        """Keyed by all that `draw` is given, so that one picture can never be shown for another."""
        key = msgspec.json.encode((draw.__module__, draw.__qualname__, subjects, say.code))
        return cls(key, alt, partial(draw, *subjects, say))


@dataclass(frozen=True)
class Attachment:
    """A file beside the picture. It is made off the event loop, and only if it is sent."""

    name: str
    make: Callable[[], bytes] = field(compare=False)
    alt: str = ""


@dataclass(frozen=True)
class Screen:
    text: str
    #: Boxes of text between the picture and the controls.
    panels: tuple[str, ...] = ()
    picture: Picture | None = None
    rows: tuple[Row, ...] = ()
    #: Text too long for any message, sent as a file.
    overflow: str = ""
    #: The table that the controls belong to; 0 for none.
    table: int = 0
    attachments: tuple[Attachment, ...] = ()
    #: The same with the board in words, for where Discord takes no picture.
    in_words: "Callable[[], Screen] | None" = field(default=None, compare=False)
