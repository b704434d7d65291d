"""Compare orders: two to four trees of the same data, side by side."""

import json
from functools import partial

import streamlit as st

from fpviz.core.problem import Problem
from fpviz.teach.compare.lesson import Comparison
from fpviz.teach.compare.orders import Choice, ordered
from fpviz.teach.frames import FIRST, LAST
from fpviz.teach.names import ORDER_NAMES, order_name
from fpviz.ui import settings
from fpviz.ui.components import Handlers, player, viewer
from fpviz.ui.state import STATED, session
from fpviz.ui.widgets import say, tied

EXTRA_ORDERS = ("smallest", "largest", "alphabetical", "first-seen")


def show() -> None:
    """Draw the page."""
    choices = session().choices
    with settings.row():
        settings.data_and_threshold()
        say("Trees", "label", "content")
        settings.buttons(
            "Trees", **tied("trees", len(choices.orders), _set_count, (2, 3, 4), "default")
        )
        st.button("Shuffle the transactions", on_click=_set_shuffle, args=(choices.shuffle + 1,))
        if choices.shuffle:
            st.button("Undo shuffle", on_click=_set_shuffle, args=(0,))
        say("To try your own order, drag a tree's items.", "aside")
    problem = session().source.problem(ordered=False)

    names = {rule: order_name(problem, rule) for rule in ORDER_NAMES}
    for n, column in enumerate(st.columns(len(choices.orders), gap="xsmall")):
        order = choices.orders[n]
        rule = order if isinstance(order, str) else STATED
        with column:
            chosen = tied(f"panel-{n}", rule, partial(_choose, problem, n), names)
            settings.menu(f"Order of tree {n + 1}", "stretch", **chosen)

    subject = (problem, choices.orders, choices.shuffle)
    handlers: Handlers = {"order": _arrange, "step": partial(_step_through, problem)}
    player("compare", subject, lambda: Comparison(*subject), LAST, handlers, linked=True)


def _set_count(count: int) -> None:
    choices = session().choices
    spare = [order for order in EXTRA_ORDERS if order not in choices.orders]
    choices.orders = (*choices.orders, *spare)[:count]


def _set_shuffle(seed: int) -> None:
    session().choices.shuffle = seed


def _set(panel: int, order: Choice) -> None:
    choices = session().choices
    choices.orders = (*choices.orders[:panel], order, *choices.orders[panel + 1 :])


def _choose(problem: Problem, panel: int, rule: str) -> None:
    before = session().choices.orders[panel]
    _set(panel, ordered(problem, before).order if rule == STATED else rule)


def _arrange(value: str) -> None:
    slot, first = json.loads(value)
    panel, problem = int(slot[1:]), session().source.problem(ordered=False)
    if panel < len(orders := session().choices.orders):
        _set(panel, tuple(dict.fromkeys([*first, *ordered(problem, orders[panel]).order])))


def _step_through(problem: Problem, panel: str) -> None:
    state = session()
    if int(panel) < len(orders := state.choices.orders):  # a click can outlast its panel
        state.source.set_order(ordered(problem, orders[int(panel)]).conventions.order)
        state.choices.algorithm, state.turn_to = "fp-growth", "step"
        viewer("step").go(FIRST)
