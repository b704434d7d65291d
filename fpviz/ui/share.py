"""The Share menu."""

from urllib.parse import urlencode, urlsplit

import streamlit as st

from fpviz.export import link
from fpviz.ui.components import viewer
from fpviz.ui.server import LOOPBACK
from fpviz.ui.state import session
from fpviz.ui.widgets import say


def show(page: str) -> None:
    """A link to what is on screen."""
    query = {"s": link.encode(session().shared())}
    if page in ("step", "compare"):
        query["step"] = viewer(page).at
    here = st.context.url or ""
    say("This link holds the data, the settings, the page and the step.")
    st.code(f"{here}?{urlencode(query)}", language=None, wrap_lines=True, height=130)
    if urlsplit(here).hostname in LOOPBACK:
        say(
            "It opens for anyone who runs fpviz on their own computer. To serve a room from this "
            "one, start it with --host 0.0.0.0. For a file that needs neither, use Export.",
            "hint",
        )
