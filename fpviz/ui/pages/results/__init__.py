"""Results: the itemsets, their lattice, the rules, and the work that each algorithm does."""

from importlib import import_module

from fpviz.ui import settings
from fpviz.ui.state import session

VIEWS = {
    "itemsets": "Itemsets",
    "lattice": "Lattice",
    "rules": "Rules",
    "work": "Apriori or FP-growth?",
}


def show() -> None:
    """Draw the page."""
    with settings.row():
        settings.data_and_threshold()
        view = settings.tabs("results", VIEWS)
    import_module(f"{__name__}.{view}").show(session().source.problem())
