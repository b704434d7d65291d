"""Starts Streamlit on app.py, whose folder also holds the settings."""

from streamlit.web import cli

from fpviz.data.home import HOME


def run(host: str, port: int | None, browser: bool) -> None:
    """Serve until interrupted."""
    options = [f"--server.address={host}"]
    options += [f"--server.port={port}"] * bool(port) + ["--server.headless=true"] * (not browser)
    cli.main(["run", str(HOME / "app.py"), *options], standalone_mode=False)
