"""The operator's settings, from the environment and a `.env` file."""

import re
from pathlib import Path
from typing import Annotated, Literal

from pydantic import (
    BeforeValidator,
    Field,
    PositiveInt,
    SecretStr,
    ValidationError,
    ValidationInfo,
    field_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.store.address import address_of


class SettingsError(Exception):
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


class Settings(BaseSettings):
    # Windows editors put a byte-order mark before the first name, which utf-8-sig drops.
    model_config = SettingsConfigDict(
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        hide_input_in_errors=True,
    )

    discord_token: SecretStr | None = None
    database_url: str = Field(default="sqlite+aiosqlite:///parlour.db", repr=False)
    corrections_file: Path | None = None
    log_level: Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(_upper)] = "INFO"
    tables_per_server: PositiveInt = 100
    tables_per_person: PositiveInt = 25
    presses_per_second: PositiveInt = 5
    computer_effort: Annotated[float, Field(gt=0, le=100)] = 1.0
    early_reports: bool = False
    log_format: Annotated[Literal["text", "json"], BeforeValidator(_lower)] = "text"
    backup_hours: Annotated[int, Field(ge=0, le=24 * 366)] = 24
    backups_kept: PositiveInt = 7
    backup_folder: Path | None = None
    health_port: Annotated[int, Field(ge=1, le=65535)] | None = None
    health_host: Annotated[str, BeforeValidator(_lower), Field(min_length=1)] = "127.0.0.1"
    #: Both are set, or neither: a count alone means every shard.
    shard_count: Annotated[int, Field(ge=1, le=4096)] | None = None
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
        return address_of(url).url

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
        return Settings()
    except ValidationError as error:
        # Built by hand, because pydantic's own text quotes the value, which may be the token.
        problem = error.errors()[0]
        cause = problem["msg"].removeprefix("Value error, ").replace("Input should", "it should")
        raise SettingsError(f"The setting {str(problem['loc'][0]).upper()} is wrong: {cause}.") from None
    except UnicodeDecodeError:
        raise SettingsError("The file .env is not UTF-8 text; save it again as UTF-8.") from None
    except OSError as error:
        raise SettingsError(f"The file .env cannot be read: {error.strerror}.") from None
