"""FP-growth in parts, as in PFP (Li, Wang, Zhang, Zhang and Chang, RecSys 2008).

Groups are numbered from 0. Only one group's tree is in memory at a time.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, pairwise, starmap

from fpviz.core import events as ev
from fpviz.core import report
from fpviz.core.fpgrowth import EVERY_ROW, FPGrowth, Stage
from fpviz.core.limits import MAX_ITEMSETS, Refusal
from fpviz.core.problem import Problem
from fpviz.core.progress import checkpoint, paced
from fpviz.core.rows import merged, supports_in
from fpviz.core.transactions import Items, Path, Rows, Supports


@dataclass(slots=True)
class Split(ev.Event):
    """The header's items were cut into groups of neighbours."""

    groups: list[Items]


@dataclass(slots=True)
class Project(ev.Event):
    """A sorted transaction went to each group that has an item in it, cut after the last one."""

    row: int
    items: Items
    path: Path
    projections: list[tuple[int, Path]]


@dataclass(slots=True)
class GroupTree(ev.Event):
    """A group built the tree of its rows. The nodes come chain by chain, with their counts."""

    group: int
    items: Items
    rows: int
    header: Supports
    nodes: list[tuple[Path, int]]


@dataclass(slots=True)
class Unite(ev.Event):
    """The groups' itemsets, which never overlap, were put together."""

    itemsets: int
    whole_nodes: int  # in the one tree that FP-growth would have built
    largest_nodes: int  # in the largest tree of a group
    rows_copied: int  # to all the groups together


class Partitioned:
    """One run, with fewer groups if there are too few items. Its itemsets are left in `found`."""

    def __init__(
        self, problem: Problem, groups: int = 2, watch: bool = True, limit: int = MAX_ITEMSETS
    ) -> None:
        if groups < 1:
            raise Refusal(f"The items cannot be split into {groups} groups. Ask for 1 or more.")
        self.problem, self.groups, self.watch = problem, groups, watch
        self.engine = FPGrowth(problem, None, limit)
        self.found = self.engine.found
        self.tree_sizes: list[int] = []
        self.scans = self.whole_nodes = 0

    def run(self) -> Stage[None]:
        """Count, split, project, mine each group by itself, and unite."""
        supports = self.engine.count(self.problem.rows, ())
        self.scans += self.engine.scans
        header = self.engine.header(supports, None)
        if self.watch:
            yield from report.counting(self.problem.rows, (), EVERY_ROW)
            yield from report.pruning(supports, header, ())
        groups = yield from self.split(tuple(header))
        shards = yield from self.project(header, groups)
        for group, items in enumerate(groups):
            yield from self.mine_group(group, items, shards[group])
        if self.watch:
            largest = max(self.tree_sizes, default=0)
            yield Unite(len(self.found), self.whole_nodes, largest, sum(map(len, shards)))

    def split(self, order: Items) -> Stage[list[Items]]:
        """Cut the header's items into groups of nearly equal size."""
        if not order:
            return []
        parts = min(self.groups, len(order))
        cuts = [-(-len(order) * part // parts) for part in range(parts + 1)]
        groups = [order[start:end] for start, end in pairwise(cuts)]
        if self.watch:
            yield Split(groups)
        return groups

    def project(self, header: Supports, groups: list[Items]) -> Stage[list[list[tuple[Path, int]]]]:
        """Give each group the part of each transaction that its items' prefix paths come from."""
        if not groups:
            return []
        group_of = {item: group for group, items in enumerate(groups) for item in items}
        shards: list[list[tuple[Path, int]]] = [[] for _ in groups]
        paths = self.engine.sort(self.problem.rows, header)
        self.scans += 1
        for row, (path, count) in enumerate(paced(paths, 10_000)):
            ends = {group_of[item]: end for end, item in enumerate(path, 1)}
            projections = [(group, path[:end]) for group, end in ends.items()]
            for group, projection in projections:
                shards[group].append((projection, count))
            if self.watch:
                yield Project(row, self.problem.data.transactions[row], path, projections)
        return shards

    def mine_group(self, group: int, items: Items, shard: Rows) -> Iterator[ev.Event]:
        """Build a group's tree in the global order, and mine the group's own items only."""
        supports = supports_in(shard)
        header = {item: supports[item] for item in self.problem.order if item in supports}
        tree = yield from self.engine.insert(merged(shard), header, ())
        self.tree_sizes.append(len(tree))
        # A group has every row that holds one of its items, so their chains are the whole tree's.
        self.whole_nodes += sum(len(tree.chains[item]) for item in items)
        if self.watch:
            yield GroupTree(group, items, len(shard), header, list(tree.nodes()))
        own = set(items)
        for done, item in enumerate(filter(own.__contains__, self.engine.turns(tree))):
            checkpoint(done / len(items))
            if self.watch:
                yield ev.Enter((item,))
            before = len(self.found)
            yield from self.engine.mine(tree, only=(item,))
            if self.watch:
                latest = list(islice(reversed(self.found.items()), len(self.found) - before))
                yield from starmap(ev.Itemset, reversed(latest))
