"""The operator's settings, from the environment and a `.env` file."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, PositiveInt, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.store.address import address_of


class SettingsError(Exception):
    """Its text is one line that names the setting and the cause."""


def _upper(value: object) -> object:
    return value.strip().upper() if isinstance(value, str) else value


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
