"""The command line's answers that need no connection."""

# ruff: noqa: F811

import sys

import pytest
from dotenv import dotenv_values

from bot.settings import Settings
from tests.bot.cli.command import parlour  # noqa: F401
from tests.loopback.process import ROOT


@pytest.mark.parametrize("arguments", [(), ("run",)])
def test_without_a_token_it_says_how_to_get_one_and_points_to_the_sandbox(parlour, arguments, tmp_path):
    (tmp_path / ".env").write_text((ROOT / ".env.example").read_text())
    status, out, [line] = parlour(*arguments)
    assert (status, out) == (1, "")
    assert "discord.com/developers/applications" in line
    assert "parlour sandbox" in line


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DISCORD_TOKEN", "Bot hunter2"),
        ("DATABASE_URL", "mysql://ana:hunter2@localhost/games"),
        ("DATABASE_URL", "postgresql://ana:hunter2/x@localhost/games"),
        ("DATABASE_URL", "postgresql://ana:x@hunter2@localhost/games"),
        ("LOG_LEVEL", "hunter2"),
        ("LOG_FORMAT", "hunter2"),
        ("BACKUP_HOURS", "-1"),
        ("BACKUPS_KEPT", "0"),
        ("HEALTH_PORT", "65536"),
        ("SHARD_IDS", "hunter2"),
    ],
)
def test_a_bad_setting_is_one_line_that_names_it_and_hides_its_value(parlour, monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    status, out, [line] = parlour("run")
    assert (status, out) == (1, "")
    assert name in line
    assert "hunter2" not in line.lower()
    assert parlour("run", "--service")[0] == 78


def test_the_sandbox_says_how_to_install_it(parlour, monkeypatch):
    monkeypatch.setitem(sys.modules, "simcord", None)
    status, _, [line] = parlour("sandbox")
    assert status == 1
    assert 'pip install ".[sandbox]"' in line


def test_the_example_file_has_every_setting_at_its_default(parlour):
    example = ROOT / ".env.example"
    assert set(dotenv_values(example)) == {name.upper() for name in Settings.model_fields}
    assert Settings(_env_file=example) == Settings()
