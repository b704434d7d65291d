"""Finds the steps of the lesson that an exercise points at."""

from dataclasses import replace
from itertools import accumulate, takewhile
from typing import TypeVar

from fpviz.core import events as ev
from fpviz.core import report
from fpviz.core.fpgrowth import EVERY_ROW, FPGrowth, conditional_tree, outcome
from fpviz.core.limits import TooManyRows
from fpviz.core.problem import Problem
from fpviz.core.transactions import Items
from fpviz.core.tree import FPTree

E = TypeVar("E", bound=ev.Event)

MAX_ROW = 100  # items in one transaction
SAMPLE_ROWS = 10  # offered in place of data that is too large


def refuse_large(problem: Problem, most: int, exercise: str) -> None:
    """Refuse data of more than `most` items in all, or with a very long row."""
    lengths = [len(row) for row in problem.data.raw]
    size = sum(length or 1 for length in lengths)
    if size > most:
        cause = f"holds {size:,} items in all, and the limit is {most:,}"
    elif max(lengths) > MAX_ROW:
        cause = f"has a transaction of {max(lengths):,} items, and the limit is {MAX_ROW}"
    else:
        return
    sample = zip(lengths[:SAMPLE_ROWS], accumulate(lengths), strict=False)
    fitting = takewhile(lambda row: row[0] <= MAX_ROW and row[1] + SAMPLE_ROWS <= most, sample)
    message = f"This data is too large to {exercise}: it {cause}. Use a smaller example."
    raise TooManyRows(message, len(list(fitting)))


def chapter(
    problem: Problem, suffix: Items = (), parent: FPTree | None = None, watch: range = EVERY_ROW
) -> tuple[FPTree, list[ev.Event]]:
    """The FP-tree or a conditional tree, with the events that make it and its pattern base."""
    engine = FPGrowth(problem, watch)
    events: list[ev.Event] = []
    if not suffix:
        return outcome(engine.build(problem.rows), events), events
    if parent is None:
        parent = conditional_tree(problem, suffix[1:])
    base = engine.pattern_base(parent, suffix[0])
    events += report.following(parent, base, suffix, watch)
    return outcome(engine.build(base, suffix, parent), events), events


def of_kind(events: list[ev.Event], kind: type[E]) -> list[E]:
    """The events of one type."""
    return [event for event in events if isinstance(event, kind)]


def growth(events: list[ev.Event]) -> list[ev.Insert | ev.Increment]:
    """The events that make a node or raise its count."""
    return [event for event in events if isinstance(event, ev.Insert | ev.Increment)]


def last(events: list[ev.Event], kind: type[ev.Event]) -> ev.Event:
    """A chapter's last event of one type, or the chapter's end if it stops before that."""
    return (of_kind(events, kind) or events)[-1]


def showing(problem: Problem, suffix: Items) -> Problem:
    """The problem, without the single-path shortcut if that would skip the suffix's steps."""
    above = (suffix[start:] for start in range(len(suffix), 0, -1))
    if any(conditional_tree(problem, parent).is_single_path() for parent in above):
        return replace(problem, conventions=replace(problem.conventions, shortcut=False))
    return problem
