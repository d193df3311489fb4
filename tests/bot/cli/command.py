"""The `parlour` command in this process, in an empty folder and with no settings."""

import sys

import pytest

from bot.cli import main
from bot.settings import Settings


@pytest.fixture
def parlour(monkeypatch, tmp_path, capsys):
    """Returns the exit status, the output and the lines of error."""
    monkeypatch.chdir(tmp_path)
    # It would change the logging of every later test.
    monkeypatch.setattr(main, "start_logging", lambda *_, **__: None)
    for name in (*Settings.model_fields, "force_color"):
        monkeypatch.delenv(name.upper(), raising=False)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["parlour", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main.main()
        out, err = capsys.readouterr()
        return ended.value.code, out, err.splitlines()

    return run
