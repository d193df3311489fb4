from pathlib import Path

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


#: The lines of the first release's template, which operators still have.
OLD_TEMPLATE = "DISCORD_TOKEN=\n\nDATABASE_URL=sqlite:///parlour.db\nCOMPUTER_EFFORT=1\nEARLY_REPORTS=false\n"
TEMPLATE = (Path(__file__).parents[2] / ".env.example").read_text()
SERVER = "postgresql://ana:hunter2@db/games"


@pytest.fixture
def read_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", "/home/ana")
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)

    def given(text):
        (tmp_path / ".env").write_text(text)
        return read_settings()

    return given


@pytest.mark.parametrize(
    ("text", "name", "expected"),
    [
        (f"DATABASE_URL={SERVER}\n{TEMPLATE}", "database_url", SERVER),
        (f"{TEMPLATE}\nDATABASE_URL={SERVER}", "database_url", SERVER),
        (f"{OLD_TEMPLATE}DATABASE_URL={SERVER}", "database_url", SERVER),
        (f"{OLD_TEMPLATE}COMPUTER_EFFORT=2\nEARLY_REPORTS=true", "early_reports", True),
        (f"DATABASE_USER=ana\nPOSTGRES_PASSWORD=x\nDATABASE_URL={SERVER}", "database_url", SERVER),
        (f"DATABASE_URI={SERVER}\nDATABASE_URL=${{DATABASE_URI}}", "database_url", SERVER),
        ("DATABASE_URL=sqlite:///~/a.db", "database_url", "sqlite+aiosqlite:////home/ana/a.db"),
        (r"BACKUP_FOLDER=D:\backups\new", "backup_folder", Path(r"D:\backups\new")),
        (r"BACKUP_FOLDER='D:\backups\new'", "backup_folder", Path(r"D:\backups\new")),
        ("CORRECTIONS_FILE=~/box.toml", "corrections_file", Path("/home/ana/box.toml")),
        ("TABLES_PER_SERVER=１０００", "tables_per_server", 1000),
    ],
    ids=range(11),
)
def test_a_value_is_read_as_it_was_meant(read_file, text, name, expected):
    assert getattr(read_file(text), name) == expected


@pytest.mark.parametrize("template", [OLD_TEMPLATE, TEMPLATE], ids=["old", "new"])
def test_a_token_above_the_templates_empty_line_counts_unless_the_environment_has_one(
    read_file, monkeypatch, template
):
    assert read_file(f"DISCORD_TOKEN=a.b\n{template}").discord_token.get_secret_value() == "a.b"
    monkeypatch.setenv("DISCORD_TOKEN", "c.d")
    assert read_settings().discord_token.get_secret_value() == "c.d"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"DATABASE_URL={SERVER}\n{OLD_TEMPLATE}", "Lines 1 and 4 of .env both set DATABASE_URL"),
        (f"{OLD_TEMPLATE}DATABASE_URI={SERVER}", "Line 6 .* Did you mean DATABASE_URL"),
        (f"DB={SERVER}", "Did you mean DATABASE_URL"),
        ("BACKUP_HOUR=3", "Did you mean BACKUP_HOURS"),
        ("BOT_TOKEN=hunter2", "Did you mean DISCORD_TOKEN"),
        ("DISCORD_TOKEN=\n\nhunter2", "Line 3 of .env is not NAME=value"),
        (f"DATABASE_URL: {SERVER}", "Line 1 of .env is not NAME=value"),
        ('DISCORD_TOKEN="hunter2', "Line 1 of .env is not NAME=value"),
        (r'BACKUP_FOLDER="D:\backups\new"', "BACKUP_FOLDER .* without quotes"),
        (r'DATABASE_URL="sqlite:///D:\new.db"', "DATABASE_URL .* without quotes"),
        (r"BACKUP_FOLDER='\\nas\games'", "BACKUP_FOLDER.* without quotes"),
        ("TABLES_PER_SERVER=1.000", "TABLES_PER_SERVER .* no separators"),
        ("HEALTH_PORT=8,080", "HEALTH_PORT .* no separators"),
        ("CORRECTIONS_FILE=~corrections.toml", "CORRECTIONS_FILE .* ~ must be followed by /"),
    ],
    ids=range(14),
)
def test_a_line_that_would_be_lost_or_misread_is_named_without_its_value(read_file, text, cause):
    with pytest.raises(SettingsError, match=cause) as refused:
        read_file(text)
    assert "hunter2" not in str(refused.value)


def test_a_misnamed_database_in_the_environment_does_not_start_a_new_file(read_file, monkeypatch):
    monkeypatch.setenv("DATABASE_URI", SERVER)
    with pytest.raises(SettingsError, match="Did you mean DATABASE_URL"):
        read_file(TEMPLATE)
    assert read_file(OLD_TEMPLATE).database_url == "sqlite+aiosqlite:///parlour.db"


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
