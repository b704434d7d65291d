"""The player's script and stylesheet, and a page that holds nothing but the player."""

from functools import cache
from importlib.resources import files

from fpviz.draw import theme
from fpviz.player.payload import payload
from fpviz.teach.frames import Reel

# In the order of their dependencies: they are joined, so that there is no build step.
_SCRIPTS = ("dom", "table", "chart", "order", "camera", "tree", "controls", "keys", "player")


def static(name: str, package: str = "fpviz.player") -> str:
    """The text of a file in a package's static/ folder."""
    return (files(package) / "static" / name).read_text(encoding="utf-8")


@cache
def script(host: str = "") -> str:
    """The JavaScript that defines `Player`, and then `host`, which starts one."""
    return "".join(static(f"{name}.js") for name in _SCRIPTS) + host


@cache
def stylesheet() -> str:
    """The CSS, with a class for each item colour."""
    pairs = enumerate(zip(theme.LIGHT, theme.DARK, strict=True))
    hues = (f".fpviz-player .hue{n} {{ --hue: light-dark({a}, {b}); }}\n" for n, (a, b) in pairs)
    return static("player.css") + static("panels.css") + "".join(hues)


def page(reel: Reel, layout: str = "lanes", index: int = 0) -> str:
    """One HTML file that plays a reel with no server and no network."""
    # With every < escaped, no item's name can end the script element.
    data = payload(reel, layout).replace("<", "\\u003c")
    start = f"new Player(document.querySelector('main')).load({data}, {index});"
    head, tail = static("page.html").replace("/*style*/", stylesheet()).split("/*script*/")
    return head + script() + start + tail
