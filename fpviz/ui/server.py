"""Starts Streamlit on app.py, whose folder also holds the settings."""

from streamlit.web import cli

from fpviz.data.examples import examples
from fpviz.data.home import HOME
from fpviz.export.link import Choices
from fpviz.player.payload import payload
from fpviz.teach.frames import FIRST
from fpviz.teach.lessons import lesson


def run(host: str, port: int | None, browser: bool) -> None:
    """Serve until interrupted."""
    # The opening lesson is cached now, so that the first visitor does not wait for it.
    opening = lesson(next(iter(examples().values())).problem, Choices.algorithm)
    payload(opening.seek(FIRST)[0], Choices.layout)
    options = [f"--server.address={host}"]
    options += [f"--server.port={port}"] * bool(port) + ["--server.headless=true"] * (not browser)
    cli.main(["run", str(HOME / "app.py"), *options], standalone_mode=False)
