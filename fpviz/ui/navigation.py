"""The pages, and what is round all of them."""

from collections.abc import Callable
from contextlib import suppress
from importlib import import_module

import streamlit as st

from fpviz.core.limits import Refusal
from fpviz.export import link
from fpviz.ui import components, settings
from fpviz.ui.state import kept, session
from fpviz.ui.widgets import progress, refusals, say

PAGES = {
    "step": "Step through",
    "compare": "Compare orders",
    "results": "Results",
    "practice": "Practice",
    "data": "Your data",
}
_STYLE = f"<style>{components.static('app.css')}</style>"


def main() -> None:
    """Show the page that the user is on."""
    st.set_page_config(page_title="fpviz", page_icon="🌳", layout="wide")
    st.html(_STYLE)
    pages = {
        name: st.Page(_loader(name), title=title, url_path=name, default=name == "step")
        for name, title in PAGES.items()
    }
    current = st.navigation(list(pages.values()), position="hidden")
    kept("link", _open_link)
    state = session()
    if state.turn_to:
        target, state.turn_to = pages[state.turn_to], ""
        st.switch_page(target)

    name = current.url_path or "step"
    # The first view is the player alone, or the browser would fetch the widgets' code before
    # its own. The location component then asks for the rest.
    state.bare = state.bare and name == "step" and not state.link_fault
    with st.container(gap="xsmall"), progress():
        with (top := settings.row("top")):
            say("fpviz", "brand", "content")
            for page in () if state.bare else pages.values():
                st.page_link(page)
        with st.container(gap="xsmall"):
            if state.link_fault:
                say(f"{state.link_fault} This is the first example instead.", "fault")
                state.link_fault = ""
            with refusals():
                current.run()
        if not state.bare:
            with top:
                say(settings.about(state.source), "aside")
                _menus(name)
        code = ""
        with suppress(Refusal):
            shared, code = state.shared(), "none"
            code = link.encode(shared)
        components.location(code, name, state.bare)
    state.bare = False


def _menus(page: str) -> None:
    for name in "share", "export":
        menu = st.popover(name.title(), key=name, on_change="rerun")
        if menu.open:
            with menu, st.container(width=400), refusals():
                import_module(f"fpviz.ui.{name}").show(page)


def _loader(name: str) -> Callable[[], None]:
    """A page is imported when it is first visited, so the first one need not wait for pandas."""
    return lambda: import_module(f"fpviz.ui.pages.{name}").show()


def _open_link() -> None:
    try:
        if st.query_params.get("s") == "none":
            raise Refusal(
                "Your data was too large for a link, so reloading lost it. Load it again."
            )
        if "s" in st.query_params:
            session().restore(link.decode(st.query_params["s"]))
            session().step = st.query_params.get("step", "")
    except Refusal as refusal:
        session().link_fault = str(refusal)
