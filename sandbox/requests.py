"""What the page can ask for. Each is a JSON object whose `do` is the class's name in lower case."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct


class _Request(Struct, tag_field="do", tag=str.lower, kw_only=True):
    #: Given back with the answer.
    number: int = 0


class Watch(_Request):
    """Who the tab is and where it looks: by default the first person, at the first screen."""

    person: int | None = None
    channel: int | None = None
    most: Annotated[int, Meta(gt=0)] = 30
    #: A hidden tab reads nothing.
    visible: bool = True
    browser_locale: str = "en"


class Say(_Request):
    text: str


class Command(_Request):
    name: str
    options: dict[str, str] = {}


class Suggest(_Request):
    name: str
    option: str
    options: dict[str, str] = {}


class Press(_Request):
    message: int
    control: str
    #: For a list.
    values: list[str] | None = None


class Submit(_Request):
    """The modal that this tab was last shown."""

    values: dict[str, str]


class Dismiss(_Request):
    message: int


class Start(_Request):
    game: str


class Skip(_Request):
    hours: Annotated[int, Meta(gt=0, le=24)]


class SavePerson(_Request):
    name: str
    language: str
    person: int | None = None
    moderator: bool = False
    dms_closed: bool = False


class AddChannel(_Request):
    name: str


Request = Watch | Say | Command | Suggest | Press | Submit | Dismiss | Start | Skip | SavePerson | AddChannel
#: Not strict, so that it reads ids from strings.
DECODER: msgspec.json.Decoder[Request] = msgspec.json.Decoder(Request, strict=False)
