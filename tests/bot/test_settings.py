import pytest

from bot.settings import Settings, SettingsError, read_settings

PLAIN = "DISCORD_TOKEN=aB.c\nDATABASE_URL=sqlite:///My.db\nLOG_LEVEL=DEBUG\nCORRECTIONS_FILE=Box.toml\n"
LOOSE = """  discord_token = " aB.c "
 Database_Url= SQLite:///My.db\t

log_level =debug
corrections_file = Box.toml """


@pytest.mark.parametrize(
    "data", [PLAIN.encode(), PLAIN.replace("\n", "\r\n").encode("utf-8-sig"), LOOSE.encode()]
)
def test_dot_env_reads_the_same_however_it_was_saved_or_typed(tmp_path, monkeypatch, data):
    monkeypatch.chdir(tmp_path)
    for name in ("DISCORD_TOKEN", "DATABASE_URL", "LOG_LEVEL", "CORRECTIONS_FILE"):
        monkeypatch.delenv(name, raising=False)
    (tmp_path / ".env").write_bytes(data)
    settings = read_settings()
    assert settings.discord_token.get_secret_value() == "aB.c"
    assert (settings.database_url, settings.log_level) == ("sqlite+aiosqlite:///My.db", "DEBUG")
    assert str(settings.corrections_file) == "Box.toml"


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def given(**values):
        for name in Settings.model_fields:
            monkeypatch.setenv(name.upper(), values.get(name, ""))
        return read_settings()

    return given


@pytest.mark.parametrize("scheme", ["postgres", "PostgreSQL", "postgresql+asyncpg"])
def test_postgres_goes_by_any_of_its_names_and_its_password_is_not_shown(read, scheme):
    settings = read(database_url=f" {scheme}://ana:hunter%402@db:5433/games?sslmode=require ")
    assert settings.database_url == "postgresql://ana:hunter%402@db:5433/games?sslmode=require"
    assert "hunter" not in repr(settings)


@pytest.mark.parametrize(
    ("url", "count", "ids", "expected"),
    [
        ("", "", "", None),
        ("", "2", "", [0, 1]),
        ("", "2", "1,0", [0, 1]),
        ("postgres:///games", "8", " 0, 4 - 6,5", [0, 4, 5, 6]),
    ],
)
def test_shards_are_read(read, url, count, ids, expected):
    assert read(database_url=url, shard_count=count, shard_ids=ids).shard_ids == expected


@pytest.mark.parametrize(
    ("count", "ids", "cause"),
    [
        ("", "0", "needs SHARD_COUNT"),
        ("2", "0-2", "from 0 to 1"),
        ("2", "1-0", "rising ranges"),
        ("2", "0-99999999999", "rising ranges"),
        ("0", "0", "SHARD_COUNT is wrong"),
        ("2", "1", "SQLite"),
    ],
)
def test_wrong_shards_are_refused(read, count, ids, cause):
    with pytest.raises(SettingsError, match=cause):
        read(shard_count=count, shard_ids=ids)
