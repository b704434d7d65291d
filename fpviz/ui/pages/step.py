"""Step through: the player, on the chosen algorithm."""

from functools import lru_cache

from fpviz.core.events import Event
from fpviz.core.problem import Problem
from fpviz.teach.growth.lesson import GrowthLesson
from fpviz.teach.lessons import lesson
from fpviz.ui import settings
from fpviz.ui.components import player, viewer
from fpviz.ui.state import session

# Keyed by the data's identity, so users share the examples' lessons and nothing else.
cached_lesson = lru_cache(maxsize=16)(lesson)


def show() -> None:
    """Draw the page."""
    state = session()
    with settings.row():
        settings.data_and_threshold()
        settings.algorithm()
        if has_tree := state.choices.algorithm != "apriori":
            settings.order()
            settings.conventions()
    problem, algorithm = state.source.problem(ordered=has_tree), state.choices.algorithm
    player("step", (problem, algorithm), lambda: cached_lesson(problem, algorithm), linked=True)


def growth_lesson(problem: Problem) -> GrowthLesson:
    """This page's lesson on FP-growth, for other pages to draw on."""
    growth = cached_lesson(problem, "fp-growth")
    assert isinstance(growth, GrowthLesson)
    return growth


def open_at(event: Event) -> None:
    """Turn to this page, at the step of FP-growth that shows an event."""
    state = session()
    state.choices.algorithm, state.turn_to = "fp-growth", "step"
    viewer("step").go(growth_lesson(state.source.problem()).address(event))
