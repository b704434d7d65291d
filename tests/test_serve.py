"""What `fpviz` asks of Streamlit. No server starts here, and no socket is opened."""

import tomllib
from unittest.mock import Mock

import pytest

from fpviz.cli import main, serve
from fpviz.data.home import HOME
from fpviz.ui import server


@pytest.fixture
def started(monkeypatch):
    monkeypatch.setattr(serve, "socket", Mock())
    monkeypatch.setattr(server, "sys", Mock())
    monkeypatch.setattr(server.net_util, "get_internal_ip", lambda: "192.0.2.7")
    monkeypatch.setattr(server.cli, "main", streamlit := Mock())
    return lambda *arguments: main(arguments) or streamlit.call_args.args[0][2:]


def test_the_default_is_private(started, capsys):
    assert started() == ["--server.address=127.0.0.1"]
    assert capsys.readouterr().err == ""
    config = tomllib.loads((HOME / ".streamlit" / "config.toml").read_text(encoding="utf-8"))
    assert config["server"]["address"] == "127.0.0.1"
    assert config["browser"]["gatherUsageStats"] is config["server"]["showEmailPrompt"] is False


def test_opening_it_to_the_room_is_announced(started, capsys):
    assert "--browser.serverAddress=192.0.2.7" in started("--host", "0.0.0.0")
    assert "open to the room" in capsys.readouterr().err


def test_a_port_in_use_is_refused(started, capsys):
    serve.socket.create_server.side_effect = OSError("in use")
    assert started("--port", "8501") == 2
    assert "port 8501 (in use)" in capsys.readouterr().err
