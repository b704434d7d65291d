"""FP-growth (Han, Pei and Yin, SIGMOD 2000), as a generator of events."""

import sys
from collections.abc import Generator, Iterable, Iterator
from itertools import islice
from typing import TypeVar

from fpviz.core import events as ev
from fpviz.core.limits import TooMany
from fpviz.core.problem import Problem
from fpviz.core.progress import checkpoint, paced
from fpviz.core.transactions import Item, Items, Path, Rows, Supports, supports_in
from fpviz.core.tree import FPTree

T = TypeVar("T")
Stage = Generator[ev.Event, None, T]  # yields what it does, and returns what it made

EVERY_ROW = range(sys.maxsize)
QUIET = range(0)
BATCH = 500  # rows between checkpoints


class FPGrowth:
    """One run. It reports on the rows in `watch`; a QUIET run yields the itemsets alone."""

    def __init__(self, problem: Problem, watch: range = EVERY_ROW, limit: int = sys.maxsize):
        self.problem, self.watch, self.limit = problem, watch, limit
        self.trees = self.nodes = 0  # conditional trees that have nodes, and their nodes
        self.scans = self.tree_size = 0  # passes over the transactions, and the FP-tree's nodes

    def run(self) -> Stage[FPTree]:
        """Build the FP-tree, then mine it."""
        tree = yield from self.build(self.problem.rows)
        self.tree_size = len(tree)
        yield from self.mine(tree)
        return tree

    # Building. The same four stages make the FP-tree and every conditional tree.

    def build(self, rows: Rows, suffix: Items = (), parent: FPTree | None = None) -> Stage[FPTree]:
        """The tree of the transactions, or of a suffix's pattern base."""
        supports = yield from self.count(rows, suffix)
        header = yield from self.header(supports, suffix, parent)
        if not header:
            return FPTree(header)
        paths = yield from self.sort(rows, header, suffix)
        tree = yield from self.insert(paths, header, suffix)
        if self.watch:
            yield ev.Built(suffix, len(tree))
        return tree

    def count(self, rows: Rows, suffix: Items) -> Stage[Supports]:
        """Add up each item's support."""
        if self.watch:
            for row, (items, count) in self.watched(rows):
                yield ev.Count(suffix, row, items, count)
        if rows is self.problem.rows:  # this scan is shared with whatever else needs the supports
            self.scans += 1
            return self.problem.data.supports.copy()
        return supports_in(rows)

    def header(self, supports: Supports, suffix: Items, parent: FPTree | None) -> Stage[Supports]:
        """Drop the infrequent items, and put the rest in order."""
        min_count = self.problem.min_count
        if parent is None:
            order = [item for item in self.problem.order if supports.get(item, 0) >= min_count]
        else:
            order = [item for item in supports if supports[item] >= min_count]
            if len(order) > 1:
                order.sort(key=parent.rank().__getitem__)
                if self.problem.resorts:
                    order.sort(key=supports.__getitem__, reverse=True)
        header = {item: supports[item] for item in order}
        if self.watch and (supports or not suffix):
            yield ev.Drop(suffix, {item: n for item, n in supports.items() if n < min_count})
        if self.watch and header:
            yield ev.Header(suffix, tuple(order), header)
        return header

    def sort(self, rows: Rows, header: Supports, suffix: Items) -> Stage[list[tuple[Path, int]]]:
        """Keep each row's frequent items, in the header's order."""
        self.scans += rows is self.problem.rows
        span = None if suffix else (0, 0.3)
        kept = ((filter(header.__contains__, items), n) for items, n in paced(rows, BATCH, span))
        paths = list(in_order(kept, header))
        for row, (items, _) in self.watched(rows):
            yield ev.Sort(suffix, row, items, paths[row][0])
        return paths

    def insert(self, paths: Rows, header: Supports, suffix: Items) -> Stage[FPTree]:
        """Insert each path from the root, sharing the nodes that are there already."""
        tree = FPTree(header)
        paths = paths if self.watch else merged(paths)
        for row, (path, count) in enumerate(paced(paths, BATCH, None if suffix else (0.3, 1))):
            tree.insert(path, count)
            if row in self.watch:
                yield from insertion(tree, path, count, suffix, row)
        return tree

    # Mining.

    def mine(self, tree: FPTree, suffix: Items = ()) -> Iterator[ev.Event]:
        """Every frequent itemset of a tree, each with the tree's suffix."""
        if self.takes_shortcut(tree):
            yield from self.read_off(tree, suffix)
            return
        for done, item in enumerate(self.turns(tree)):
            if not suffix:
                checkpoint(done / len(tree.header))
            yield from self.mine_item(tree, item, suffix)

    def mine_item(self, tree: FPTree, item: Item, suffix: Items) -> Iterator[ev.Event]:
        """The itemsets that end in an item and then the suffix."""
        suffix = (item, *suffix)
        self.refuse_subsets_of(len(suffix))
        if self.watch:
            yield ev.Enter(suffix)
        yield ev.Itemset(suffix, tree.header[item])
        base = yield from self.pattern_base(tree, suffix)
        conditional = (yield from self.build(base, suffix, tree)) if base else None
        if conditional is not None and conditional.header:
            self.trees += 1
            self.nodes += len(conditional)
            yield from self.mine(conditional, suffix)
        if self.watch:
            yield ev.Leave(suffix)

    def pattern_base(self, tree: FPTree, suffix: Items) -> Stage[Rows]:
        """Follow an item's node-links, and take the path above each node with the node's count."""
        item = suffix[0]
        base = tree.chains[item].copy()
        if self.watch:
            for position, (path, count) in self.watched(base.items()):
                yield ev.Follow(suffix, position, (*path, item), count)
                yield ev.PrefixPath(suffix, position, path, count)
        base.pop((), None)  # a child of the root has no path above it
        if self.watch:
            yield ev.PatternBase(suffix, list(base.items()))
        return base.items()

    def read_off(self, tree: FPTree, suffix: Items) -> Iterator[ev.Event]:
        """Each combination of a single path's nodes, with the count of its lowest node."""
        self.refuse_subsets_of(len(tree.header) + len(suffix))
        if self.watch:
            yield ev.SinglePath(suffix, tuple(tree.header))
        above: list[Items] = [()]
        for item, count in tree.header.items():
            for items in above.copy():
                above.append(combination := (*items, item))
                yield ev.Itemset(combination + suffix, count)

    def watched(self, rows: Iterable[T]) -> Iterable[tuple[int, T]]:
        """The rows to report on, each with its number."""
        return islice(enumerate(rows), self.watch.start, self.watch.stop, self.watch.step)

    def takes_shortcut(self, tree: FPTree) -> bool:
        """Whether a tree is read off instead of mined item by item."""
        return self.problem.conventions.shortcut and tree.is_single_path()

    def turns(self, tree: FPTree) -> Items:
        """The header's items in the order that they are mined."""
        return tuple(tree.header if self.problem.conventions.top_down else reversed(tree.header))

    def refuse_subsets_of(self, size: int) -> None:
        """Stop early: a frequent itemset of this size proves 2**size - 1 of them."""
        if (1 << size) - 1 > self.limit:
            raise TooMany("frequent itemsets", self.limit)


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


def in_order(
    rows: Iterable[tuple[Iterable[Item], int]], header: Supports
) -> Iterator[tuple[Path, int]]:
    """Rows of frequent items, each in the header's order."""
    place = {item: place for place, item in enumerate(header)}.__getitem__
    for items, count in rows:
        yield tuple(sorted(items, key=place)), count


def merged(paths: Rows) -> Rows:
    """Equal paths as one, which gives the same tree sooner."""
    counts: dict[Path, int] = {}
    for path, count in paths:
        counts[path] = counts.get(path, 0) + count
    return counts.items()


def outcome(stage: Stage[T], events: list[ev.Event] | None = None) -> T:
    """What a stage made. Its events go into `events`, if that is given."""
    while True:
        try:
            event = next(stage)
        except StopIteration as stop:
            made: T = stop.value
            return made
        if events is not None:
            events.append(event)


def conditional_tree(problem: Problem, suffix: Items = (), parent: FPTree | None = None) -> FPTree:
    """The FP-tree, or a suffix's conditional tree, without mining anything else.

    `parent` is the tree of `suffix[1:]`, for a caller that has it already.
    """
    engine = FPGrowth(problem, QUIET)
    if not suffix:
        return outcome(engine.build(problem.rows))
    if parent is None:
        parent = conditional_tree(problem, suffix[1:])
    return outcome(engine.build(outcome(engine.pattern_base(parent, suffix)), suffix, parent))
