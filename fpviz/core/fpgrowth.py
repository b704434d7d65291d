"""FP-growth (Han, Pei and Yin, SIGMOD 2000), as a generator of events.

On a tiny conditional tree a loop is quicker than a comprehension, and `+` than unpacking.
"""
# ruff: noqa: RUF005

import sys
from collections.abc import Generator, Iterator
from typing import TypeVar

from fpviz.core import events as ev
from fpviz.core import report
from fpviz.core.limits import TooMany
from fpviz.core.problem import Problem
from fpviz.core.progress import BATCH, checkpoint, paced
from fpviz.core.rows import in_order, supports_in, trimmed
from fpviz.core.transactions import Item, Items, Itemsets, Path, Rows, Supports
from fpviz.core.tree import NO_TREE, FPTree

T = TypeVar("T")
Stage = Generator[ev.Event, None, T]  # yields what it does, and returns what it made

EVERY_ROW = range(sys.maxsize)
NO_ROWS = range(0)


class FPGrowth:
    """One run, which leaves its itemsets in `found`.

    It yields its steps, with those of the rows in `watch`. If that is None, it yields nothing.
    """

    def __init__(self, problem: Problem, watch: range | None = EVERY_ROW, limit: int = sys.maxsize):
        self.problem, self.watch, self.limit = problem, watch, limit
        self.found: Itemsets = {}
        self.trees = self.nodes = 0  # conditional trees that have nodes, and their nodes
        self.scans = self.tree_size = 0  # passes over the transactions, and the FP-tree's nodes
        self._longest = (limit + 1).bit_length() - 1  # a longer itemset has too many subsets
        self._next_check = 0

    def run(self) -> Stage[FPTree]:
        """Build the FP-tree, then mine it."""
        tree = yield from self.build(self.problem.rows)
        self.tree_size = len(tree)
        yield from self.mine(tree)
        return tree

    # Building. The same stages make the FP-tree and every conditional tree.

    def build(self, rows: Rows, suffix: Items = (), parent: FPTree | None = None) -> Stage[FPTree]:
        """The tree of the transactions, or of a suffix's pattern base."""
        supports = self.count(rows, suffix)
        header = self.header(supports, parent)
        if self.watch is not None:
            yield from report.counting(rows, suffix, self.watch)
            yield from report.pruning(supports, header, suffix)
        if not header:
            return NO_TREE
        if not suffix:
            self.scans += 1
        if self.watch is None:
            return self.all_at_once(rows, supports, header, suffix)
        paths = self.sort(rows, header)
        yield from report.sorting(rows, paths, suffix, self.watch)
        tree = yield from self.insert(paths, header, suffix)
        yield ev.Built(suffix, len(tree))
        return tree

    def count(self, rows: Rows, suffix: Items) -> Supports:
        """Add up each item's support."""
        if suffix:
            return supports_in(rows)
        self.scans += 1  # made once, for everything that needs the transactions' supports
        return self.problem.data.supports

    def header(self, supports: Supports, parent: FPTree | None) -> Supports:
        """Drop the infrequent items, and put the rest in order."""
        min_count = self.problem.min_count
        order = []
        for item in supports:
            if supports[item] >= min_count:
                order.append(item)
        if parent is not None and self.problem.resorts:
            order.sort(key=parent.rank().__getitem__)
            order.sort(key=supports.__getitem__, reverse=True)
        elif len(order) > 1:
            order.sort(key=self.problem.place)
        header = {}
        for item in order:
            header[item] = supports[item]
        return header

    def sort(self, rows: Rows, header: Supports) -> list[tuple[Path, int]]:
        """Keep each row's frequent items, in the header's order."""
        kept = ((filter(header.__contains__, items), n) for items, n in paced(rows, BATCH, None))
        return list(in_order(kept, header))

    def insert(self, paths: Rows, header: Supports, suffix: Items) -> Stage[FPTree]:
        """Insert each path from the root, sharing the nodes that are there already."""
        tree = FPTree(header)
        for row, (path, count) in enumerate(paced(paths, BATCH, None if suffix else (0, 1))):
            tree.insert(path, count)
            if row in (self.watch or ()):
                yield from report.insertion(tree, path, count, suffix, row)
        return tree

    def all_at_once(
        self, rows: Rows, supports: Supports, header: Supports, suffix: Items
    ) -> FPTree:
        """Sort and insert when nobody is watching, without the work that could change nothing."""
        if len(header) == 1:
            return FPTree(header, [((item,), count) for item, count in header.items()])
        if len(header) < len(supports):
            rows = trimmed(rows, header)
        if suffix and not self.problem.resorts:  # prefix paths are in this order already
            return FPTree.gathered(header, rows)
        paths = in_order(paced(rows, BATCH, None if suffix else (0, 1)), header)
        return FPTree.gathered(header, paths)

    # Mining.

    def mine(self, tree: FPTree, suffix: Items = (), only: Items = ()) -> Stage[None]:
        """Every frequent itemset of a tree, joined to its suffix, or those of `only` some items."""
        if not only and self.takes_shortcut(tree):
            yield from self.read_off(tree.header, suffix)
            return
        items = only or self.turns(tree)
        for item in items if suffix or only else paced(items, 1):  # the top level shows progress
            itemset = (item,) + suffix
            self.found[itemset] = tree.header[item]
            if len(self.found) > self._next_check or len(itemset) > self._longest:
                self.check(len(itemset))
            base = self.pattern_base(tree, item)
            if self.watch is not None:
                yield ev.Enter(itemset)
                yield ev.Itemset(itemset, tree.header[item])
                yield from report.following(tree, base, itemset, self.watch)
            if self.watch is None and len(base) == 1 and self.problem.conventions.shortcut:
                yield from self.read_off(self.lone_path(base), itemset)
            elif base:
                conditional = yield from self.build(base, itemset, tree)
                if conditional.header:
                    self.trees += 1
                    self.nodes += len(conditional)
                    yield from self.mine(conditional, itemset)
            if self.watch is not None:
                yield ev.Leave(itemset)

    def pattern_base(self, tree: FPTree, item: Item) -> Rows:
        """Follow an item's node-links, and take the path above each node with the node's count."""
        base = tree.chains[item].copy()
        base.pop((), None)  # a child of the root has no path above it
        return base.items()

    def lone_path(self, base: Rows) -> Supports:
        """A pattern base of one path is its own conditional tree, if that path is frequent."""
        ((path, count),) = base
        if count < self.problem.min_count:
            return {}
        self.trees += 1
        self.nodes += len(path)
        return dict.fromkeys(path, count)

    def read_off(self, path: Supports, suffix: Items) -> Iterator[ev.Event]:
        """Each combination of a single path's nodes, with the count of its lowest node."""
        if len(path) + len(suffix) > self._longest:
            self.check(len(path) + len(suffix))
        if self.watch is not None:
            yield ev.SinglePath(suffix, tuple(path))
        above: list[Items] = [()]
        for item, count in path.items():
            for items in above.copy():
                above.append(combination := items + (item,))
                self.found[combination + suffix] = count
                if self.watch is not None:
                    yield ev.Itemset(combination + suffix, count)
        if len(self.found) > self._next_check:
            self.check()

    def takes_shortcut(self, tree: FPTree) -> bool:
        """Whether a tree is read off instead of mined item by item."""
        return self.problem.conventions.shortcut and tree.is_single_path()

    def turns(self, tree: FPTree) -> Items:
        """The header's items in the order that they are mined."""
        return tuple(tree.header if self.problem.conventions.top_down else reversed(tree.header))

    def check(self, size: int = 0) -> None:
        """Stop past the limit. A frequent itemset of `size` items proves 2**size - 1 of them."""
        if len(self.found) > self.limit or size > self._longest:
            raise TooMany("frequent itemsets", self.limit)
        self._next_check = min(len(self.found) + BATCH, self.limit)
        checkpoint()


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
    engine = FPGrowth(problem, NO_ROWS)
    if not suffix:
        return outcome(engine.build(problem.rows))
    if parent is None:
        parent = conditional_tree(problem, suffix[1:])
    return outcome(engine.build(engine.pattern_base(parent, suffix[0]), suffix, parent))
