"""The events that tell what each stage of FP-growth did, for the rows in `watch`."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import TypeVar

from fpviz.core import events as ev
from fpviz.core.transactions import Items, Path, Rows, Supports
from fpviz.core.tree import FPTree

T = TypeVar("T")


def counting(rows: Rows, suffix: Items, watch: range) -> Iterator[ev.Event]:
    """What each row added to the supports."""
    for row, (items, count) in _watched(rows, watch):
        yield ev.Count(suffix, row, items, count)


def pruning(supports: Supports, header: Supports, suffix: Items) -> Iterator[ev.Event]:
    """The items that were dropped, and the order of the rest."""
    if supports or not suffix:
        yield ev.Drop(suffix, {item: n for item, n in supports.items() if item not in header})
    if header:
        yield ev.Header(suffix, tuple(header), header)


def sorting(
    rows: Rows, paths: Sequence[tuple[Path, int]], suffix: Items, watch: range
) -> Iterator[ev.Event]:
    """The path that each row became."""
    for row, (items, _) in _watched(rows, watch):
        yield ev.Sort(suffix, row, items, paths[row][0])


def insertion(tree: FPTree, path: Path, by: int, suffix: Items, row: int) -> Iterator[ev.Event]:
    """What inserting a path has just done to each node along it."""
    for depth, item in enumerate(path, 1):
        node = path[:depth]
        count = tree.count(node)
        if count > by:
            yield ev.Increment(suffix, row, node, count, by)
        else:
            yield ev.Insert(suffix, row, node, count)
            before = next(islice(reversed(tree.chains[item]), 1, None), None)
            yield ev.NodeLink(suffix, row, node, None if before is None else (*before, item))


def following(tree: FPTree, base: Rows, suffix: Items, watch: range) -> Iterator[ev.Event]:
    """Each node of the suffix's first item with the path above it, and then the pattern base."""
    item = suffix[0]
    for position, (path, count) in _watched(tree.chains[item].items(), watch):
        yield ev.Follow(suffix, position, (*path, item), count)
        yield ev.PrefixPath(suffix, position, path, count)
    yield ev.PatternBase(suffix, list(base))


def _watched(rows: Iterable[T], watch: range) -> Iterable[tuple[int, T]]:
    return islice(enumerate(rows), watch.start, watch.stop, watch.step)
