"""FP-growth for when only the itemsets matter: the same trees, without the idle work."""

from fpviz.core.fpgrowth import BATCH, QUIET, FPGrowth, Stage, in_order
from fpviz.core.problem import Problem
from fpviz.core.progress import Span, paced
from fpviz.core.transactions import Items, Rows, Supports
from fpviz.core.tree import FPTree


class Hurried(FPGrowth):
    """A quiet run that skips any part of building a tree that could change nothing."""

    def __init__(self, problem: Problem, limit: int) -> None:
        super().__init__(problem, QUIET, limit)

    def build(self, rows: Rows, suffix: Items = (), parent: FPTree | None = None) -> Stage[FPTree]:
        """The tree that FPGrowth builds, node for node and link for link."""
        if suffix and len(rows) == 1:  # a lone path is its own tree, if it is frequent
            ((path, count),) = rows
            frequent = count >= self.problem.min_count
            return FPTree(dict.fromkeys(path, count), rows) if frequent else FPTree({})
        supports = yield from self.count(rows, suffix)
        header = yield from self.header(supports, suffix, parent)
        if not header:
            return FPTree(header)
        if parent is not None:  # its paths are trimmed if an item fell, and sorted if one can move
            if len(header) == 1:
                return FPTree(header, [((item,), count) for item, count in header.items()])
            paths = trimmed(rows, header, None) if len(header) < len(supports) else rows
            return FPTree(header, in_order(paths, header) if self.problem.resorts else paths)
        self.scans += 1
        kept = trimmed(rows, header, (0, 0.3))
        return FPTree(header, in_order(paced(kept, BATCH, (0.3, 1)), header))


def trimmed(rows: Rows, header: Supports, span: Span | None) -> Rows:
    """The rows cut down to a header's items, so that equal ones are sorted and inserted once."""
    frequent, has_none = header.__contains__, set(header).isdisjoint
    counts: dict[Items, int] = {}
    for items, count in paced(rows, BATCH, span):
        if not has_none(items):
            kept = tuple(filter(frequent, items))
            counts[kept] = counts.get(kept, 0) + count
    return counts.items()
