import pytest

from bot.settings import read_settings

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
