"""The docs' commands and links. Their Python examples run as doctests."""

import re
import shlex
from pathlib import Path

import pytest

from fpviz.cli import main

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
TEXT = "".join(page.read_text(encoding="utf-8") for page in PAGES)


@pytest.mark.parametrize(
    ("command", "output"), re.findall(r"^\$ fpviz (.*)\n((?:[^$`].*\n)*)", TEXT, re.M)
)
def test_commands_print_what_is_shown(command, output, capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    assert main(shlex.split(command)) == 0
    assert capsys.readouterr().out == output
    assert any(tmp_path.iterdir()) == ("-o" in command.split())


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\(([^)#]+)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        content = (page.parent / file).read_bytes().lower()
        assert not anchor or f"# {anchor.replace('-', ' ')}\n".encode() in content
