"""The player and the other custom components, mounted in Streamlit."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import streamlit as st

from fpviz.player import assets
from fpviz.player.payload import payload
from fpviz.teach.frames import FIRST, Address, Frame, Lesson, Reel
from fpviz.ui.state import kept, session

Handlers = Mapping[str, Callable[[str], object]]


static = partial(assets.static, package="fpviz.ui")


def _component(name: str, script: str, css: str | None = None) -> Any:
    return st.components.v2.component(name, js=script, css=css, isolate_styles=False)


_PLAYER = _component("fpviz_player", assets.script(static("player.js")), assets.stylesheet())
_LOCATION = _component("fpviz_location", static("location.js"))
_EDITOR = _component("fpviz_editor", static("editor.js"))


@dataclass
class Viewer:
    """Where a user is in a lesson. The browser steps by itself, and reports only when it must."""

    subject: Hashable = None  # the settings that the lesson was made from
    lesson: Lesson | None = None
    reel: Reel | None = None
    at: Address = FIRST
    opened: list[str] = field(default_factory=list)
    ticket: int = 0  # rises when Python moves the player, and not when it only runs again
    wanted: Address | None = None
    serial: int = 0  # of the last request heard

    def go(self, address: Address) -> None:
        """Move to a step of the current lesson, or of the next one if that comes first."""
        self.wanted = address

    def show(self, subject: Hashable, make: Callable[[], Lesson], start: Address) -> Reel:
        """The reel that the player needs now. A new subject's lesson opens at `start`."""
        if self.lesson is None or self.reel is None or subject != self.subject:
            self.reel, self.opened = None, []
            self.lesson, self.subject = make(), subject
            self.wanted = start if self.wanted is None else self.wanted
        if self.wanted is not None:
            self.reel, index = self.lesson.seek(self.wanted, tuple(self.opened))
            self.at, self.wanted = self.reel.frames[index].address, None
            self.ticket += 1
        assert self.reel
        return self.reel

    @property
    def frame(self) -> Frame:
        """The step on screen."""
        assert self.reel
        return next((f for f in self.reel.frames if f.address == self.at), self.reel.frames[0])

    def receive(self, action: str, value: str, at: Address) -> None:
        """Take in what the player asks for."""
        self.at = at
        if action == "open":
            self.opened.append(value)
        if action in ("to", "open"):
            self.go(value if action == "to" else at)


def viewer(name: str) -> Viewer:
    """The viewer of one of the app's players."""
    return kept(f"viewer-{name}", Viewer)


def player(
    name: str,
    subject: Hashable,
    make: Callable[[], Lesson],
    start: Address = FIRST,
    handlers: Handlers | None = None,
    linked: bool = False,
) -> None:
    """Show a lesson, which is made again only when its subject changes.

    `handlers` serve the lesson's own buttons. A `linked` player keeps its step in the URL.
    """
    watching, key = viewer(name), f"player-{name}"
    if linked and session().step:
        watching.go(session().step)
        session().step = ""
    reel = watching.show(subject, make, start)

    def receive() -> None:
        for serial, action, value, at in st.session_state[key].log:
            if serial > watching.serial:
                watching.serial = serial
                watching.receive(action, value, at)
                if handlers and action in handlers:
                    handlers[action](value)

    data = {"reel": payload(reel, session().choices.layout), "at": watching.at}
    _PLAYER(
        key=key,
        data=data | {"ticket": watching.ticket, "linked": linked, "serial": watching.serial},
        on_log_change=receive,
    )


def location(code: str, page: str, rerun: bool) -> None:
    """Keep the address bar at a link to the current state, and perhaps ask for another run."""
    _LOCATION(
        key="location",
        data={"code": code, "page": page, "rerun": rerun},
        on_shown_change=lambda: None,
    )


def editor(label: str, text: str, example: str, name: str, changed: Callable[[str], None]) -> None:
    """A text box that reports as the user types, which st.text_area does not."""
    key = f"editor-{name}"
    _EDITOR(
        key=key,
        data={"name": key, "label": label, "text": text, "example": example},
        on_text_change=lambda: changed(str(st.session_state[key].text)),
    )
