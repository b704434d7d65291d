"""Panels that more than one lesson shows."""

from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import groupby, islice

from fpviz.core.problem import Problem
from fpviz.core.transactions import Dataset, Items, Supports
from fpviz.teach.frames import Address, Row, Table, progress_mark, window, window_note
from fpviz.teach.text import braces, plural, tag, tags

Found = Sequence[tuple[Items, int]]

MOST_BARS = 30
MOST_CELLS = 60  # items shown of one row
MOST_SO_FAR = 60
MOST_IN_RESULT = 300


def cells(items: Items, keep: Collection[str] | None = None, now: str = "") -> str:
    """A row's items for a table, with a word on any that do not fit."""
    more = len(items) - MOST_CELLS
    return tags(items[:MOST_CELLS], keep, now) + f" and {more:,} more" * (more > 0)


def transactions(
    data: Dataset,
    current: int,
    keep: Collection[str] | None = None,
    columns: Sequence[tuple[str, Callable[[int], str]]] = (),
) -> Table:
    """The transactions round the current one. Each further column is a name and its cells."""
    shown = window(current, len(data))
    rows = (
        Row(
            (data.id(row), cells(data.raw[row], keep), *(cell(row) for _, cell in columns)),
            progress_mark(row, current) if current < len(data) else "",
        )
        for row in shown
    )
    names = ("", "Items", *(name for name, _ in columns))
    return Table("Transactions", tuple(rows), names, note=window_note(shown, len(data)))


def tally(supports: Supports, now: Items, dropped: Collection[str], problem: Problem) -> Table:
    """Supports as bars against the threshold, with the items in `now` lit."""
    shown: Collection[str] = supports
    if len(supports) > MOST_BARS:
        by_support = sorted(supports, key=supports.__getitem__, reverse=True)
        shown = set(islice(dict.fromkeys([*now, *by_support]), MOST_BARS))
    most = len(problem.data)
    if most > 20:  # scaled to the rows, real data's bars would be slivers
        most = max(supports.values(), default=0)
    most = max(most, problem.min_count)
    rows = (
        Row(
            (tag(item), f"{support:,}"),
            "struck" if item in dropped else "now" * (item in now),
            bar=round(support / most, 3),
        )
        for item, support in supports.items()
        if item in shown
    )
    note = f"Minimum support: {problem.min_count:,}."
    if len(shown) < len(supports):
        note += f" Showing {len(shown)} of {len(supports):,} items."
    line = problem.min_count / most
    return Table("Support so far", tuple(rows), kind="bars", note=note, line=line)


def so_far(found: Found, fresh: int = 0, title: str = "Itemsets so far") -> Table:
    """The latest itemsets, with the last `fresh` of them lit."""
    shown = found[-MOST_SO_FAR:]
    rows = (
        Row((braces(items), f"{count:,}"), "now" * (index >= len(shown) - fresh))
        for index, (items, count) in enumerate(shown)
    )
    latest = f", the last {len(shown)} shown" * (len(shown) < len(found))
    return Table(f"{title}: {len(found):,}{latest}", tuple(rows), kind="chips")


def by_size(found: Found, where: Callable[[Items], Address] | None = None) -> Table:
    """All the itemsets, by size. With `where`, each leads to the step that found it."""
    listed = sorted(found, key=lambda pair: (len(pair[0]), -pair[1]))[:MOST_IN_RESULT]
    rows: list[Row] = []
    for size, group in groupby(listed, key=lambda pair: len(pair[0])):
        rows.append(Row((plural(size, "item"),), "heading"))
        rows += (Row((braces(s), f"{n:,}"), to=where(s) if where else None) for s, n in group)
    notes: Iterable[str] = (
        f"Showing the first {len(listed)}." * (len(listed) < len(found)),
        "Click one to see how it was found." * bool(where and found),
    )
    title = f"Frequent itemsets: {len(found):,}"
    return Table(title, tuple(rows), kind="chips", note=" ".join(filter(None, notes)))
