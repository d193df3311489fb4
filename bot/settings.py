"""The operator's settings, from the environment and a `.env` file."""

import os
import re
import unicodedata
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import (
    BeforeValidator,
    Field,
    SecretStr,
    ValidationError,
    ValidationInfo,
    field_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.env_file import check_env_file
from bot.errors import OperatorError
from bot.store.address import address_of

_ENV_FILE = Path(".env")
# Windows editors put a byte-order mark before the first name, which utf-8-sig drops.
_ENCODING = "utf-8-sig"


class SettingsError(OperatorError):
    """Its text is one line that names the setting and the cause."""


def _upper(value: object) -> object:
    return value.strip().upper() if isinstance(value, str) else value


def _lower(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _numbers(value: object) -> object:
    """From text such as "0, 2, 4-7"."""
    if not isinstance(value, str):
        return value
    numbers: set[int] = set()
    for part in value.strip().strip("[]").split(","):
        span = re.fullmatch(r"\s*(\d{1,4})\s*(?:-\s*(\d{1,4})\s*)?", part)
        if span is None or int(span[1]) > int(span[2] or span[1]):
            raise ValueError("it must be numbers or rising ranges, with commas between, such as 0,2,4-7")
        numbers.update(range(int(span[1]), int(span[2] or span[1]) + 1))
    return sorted(numbers)


def _whole_number(value: object) -> object:
    if not isinstance(value, str):
        return value
    text = unicodedata.normalize("NFKC", value).strip()
    # Pydantic would read 1.000 as 1, where much of the world means a thousand.
    if re.search(r"\d[.,' ]\d{3}", text):
        raise ValueError("it must be a whole number with no separators, such as 1000")
    return text


def _without_escapes(text: str) -> str:
    if re.search(r"[\a\b\f\n\r\t\v]", text):
        raise ValueError("in double quotes a backslash begins an escape such as \\n; write it without quotes")
    return text


def _path(value: object) -> object:
    if not isinstance(value, str | Path):
        return value
    text = _without_escapes(str(value)).strip()
    path = os.path.expanduser(text)  # noqa: PTH111 - Path's raises for a name that only begins with ~
    if path.startswith("~"):
        raise ValueError(
            "~ must be followed by / for your home folder, or have ./ before it as part of a name"
        )
    return path


_Whole = Annotated[int, BeforeValidator(_whole_number)]
_Positive = Annotated[_Whole, Field(gt=0)]
_Path = Annotated[Path, BeforeValidator(_path)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=_ENV_FILE,
        env_file_encoding=_ENCODING,
        env_ignore_empty=True,
        extra="ignore",
        hide_input_in_errors=True,
    )

    discord_token: SecretStr | None = None
    database_url: str = Field(default="sqlite:///parlour.db", repr=False)
    corrections_file: _Path | None = None
    log_level: Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(_upper)] = "INFO"
    tables_per_server: _Positive = 100
    tables_per_person: _Positive = 25
    presses_per_second: _Positive = 5
    computer_effort: Annotated[float, Field(gt=0, le=100)] = 1
    early_reports: bool = False
    log_format: Annotated[Literal["text", "json"], BeforeValidator(_lower)] = "text"
    backup_hours: Annotated[_Whole, Field(ge=0, le=24 * 366)] = 24
    backups_kept: _Positive = 7
    backup_folder: _Path | None = None
    health_port: Annotated[_Whole, Field(ge=1, le=65535)] | None = None
    health_host: Annotated[str, BeforeValidator(_lower), Field(min_length=1)] = "127.0.0.1"
    #: Both are set, or neither: a count alone means every shard.
    shard_count: Annotated[_Whole, Field(ge=1, le=4096)] | None = None
    shard_ids: Annotated[list[int] | None, NoDecode, BeforeValidator(_numbers)] = None

    @field_validator("discord_token")
    @classmethod
    def _one_word(cls, token: SecretStr | None) -> SecretStr | None:
        text = token.get_secret_value().strip() if token else ""
        if not (text.isascii() and text.isprintable()) or " " in text:
            raise ValueError("a token is one word of ASCII letters, digits and punctuation; copy it again")
        return SecretStr(text) if text else None

    @field_validator("database_url")
    @classmethod
    def _known_engine(cls, url: str) -> str:
        return address_of(_without_escapes(url.strip())).url

    @field_validator("shard_ids")
    @classmethod
    def _among_the_shards(cls, ids: list[int] | None, info: ValidationInfo) -> list[int] | None:
        count, url = info.data.get("shard_count"), info.data.get("database_url")
        if count is None:
            if ids is not None:
                raise ValueError("it needs SHARD_COUNT too, the number of shards in all processes together")
            return None
        every = set(range(count))
        ours = every if ids is None else set(ids)
        if not ours or not ours <= every:
            raise ValueError(f"with SHARD_COUNT={count}, shards are numbered from 0 to {count - 1}")
        if ours != every and url and address_of(url).file:
            raise ValueError(
                "only one process can use a SQLite file, so it must run every shard; "
                "leave SHARD_IDS empty, or move to PostgreSQL with `parlour transfer`"
            )
        return sorted(ours)


def read_settings() -> Settings:
    try:
        return Settings(**_hidden_values())
    except ValidationError as error:
        # Built by hand, because pydantic's own text quotes the value, which may be the token.
        problem = error.errors()[0]
        cause = problem["msg"].removeprefix("Value error, ").replace("Input should", "it should")
        raise SettingsError(f"The setting {str(problem['loc'][0]).upper()} is wrong: {cause}.") from None


def _hidden_values() -> dict[str, Any]:
    """Checks `.env`. The library lets a name's last line win, even the template's empty one."""
    defaults = {name.upper(): str(field.default) for name, field in Settings.model_fields.items()}
    try:
        # A named pipe can be read only once, so it is left to the library.
        text = _ENV_FILE.read_text(_ENCODING) if _ENV_FILE.is_file() else ""
        return {name.lower(): value for name, value in check_env_file(text, defaults).items()}
    except UnicodeDecodeError:
        raise SettingsError("The file .env is not UTF-8 text; save it again as UTF-8.") from None
    except ValueError as error:
        raise SettingsError(str(error)) from None
    except OSError as error:
        raise SettingsError(f"The file .env cannot be read: {error.strerror}.") from None
