"""Practice: predict the next step, build the tree, have homework checked, or get a new problem."""

from importlib import import_module

from fpviz.ui import settings

MODES = {
    "predict": "Predict",
    "build": "Build",
    "homework": "Check my homework",
    "new": "New problem",
}


def show() -> None:
    """Draw the page."""
    with settings.row():
        settings.data_and_threshold()
        mode = settings.tabs("practice", MODES)
    import_module(f"{__name__}.{mode}").show()
