"""FP-growth (Han, Pei and Yin, SIGMOD 2000), as a generator of events."""

import sys
from collections import defaultdict
from collections.abc import Generator, Iterator
from itertools import islice
from typing import TypeVar

from fpviz.core import events as ev
from fpviz.core.limits import TooMany
from fpviz.core.problem import Problem
from fpviz.core.progress import checkpoint
from fpviz.core.transactions import Item, Items, Path, Rows, Supports
from fpviz.core.tree import FPTree

T = TypeVar("T")
Stage = Generator[ev.Event, None, T]  # yields what it does, and returns what it made

EVERY_ROW = range(sys.maxsize)
QUIET = range(0)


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
        self.scans += rows is self.problem.rows
        supports: Supports = defaultdict(int)
        for row, (items, count) in enumerate(rows):
            for item in items:
                supports[item] += count
            if row in self.watch:
                yield ev.Count(suffix, row, items, count)
        return supports

    def header(self, supports: Supports, suffix: Items, parent: FPTree | None) -> Stage[Supports]:
        """Drop the infrequent items, and put the rest in order."""
        min_count = self.problem.min_count
        inherited = self.problem.order if parent is None else parent.header
        order = [item for item in inherited if supports.get(item, 0) >= min_count]
        if parent is not None and self.problem.resorts:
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
        rank = {item: place for place, item in enumerate(header)}
        frequent, place = rank.__contains__, rank.__getitem__
        paths = []
        for row, (items, count) in enumerate(rows):
            path = tuple(sorted(filter(frequent, items), key=place))
            paths.append((path, count))
            if row in self.watch:
                yield ev.Sort(suffix, row, items, path)
        return paths

    def insert(self, paths: Rows, header: Supports, suffix: Items) -> Stage[FPTree]:
        """Insert each path from the root, sharing the nodes that are there already."""
        tree = FPTree(header)
        for row, (path, count) in enumerate(paths if self.watch else merged(paths)):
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
        conditional = yield from self.build(base, suffix, tree)
        if conditional.header:
            self.trees += 1
            self.nodes += len(conditional)
            yield from self.mine(conditional, suffix)
        if self.watch:
            yield ev.Leave(suffix)

    def pattern_base(self, tree: FPTree, suffix: Items) -> Stage[Rows]:
        """Follow an item's node-links, and take the path above each node with the node's count."""
        item = suffix[0]
        base = []
        for position, (path, count) in enumerate(tree.chains[item].items()):
            if position in self.watch:
                yield ev.Follow(suffix, position, (*path, item), count)
                yield ev.PrefixPath(suffix, position, path, count)
            if path:
                base.append((path, count))
        if self.watch:
            yield ev.PatternBase(suffix, base)
        return base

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


def merged(paths: Rows) -> Rows:
    """Equal paths as one, which gives the same tree sooner."""
    counts: dict[Path, int] = defaultdict(int)
    for path, count in paths:
        counts[path] += count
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
