"""One level of the recursion, worked out quietly and only as far as it is needed."""

from dataclasses import dataclass

from fpviz.core.fpgrowth import FPGrowth, outcome
from fpviz.core.lazy import lazy
from fpviz.core.problem import Problem
from fpviz.core.rows import merged
from fpviz.core.transactions import Items, Path, Supports
from fpviz.core.tree import FPTree
from fpviz.teach.sketch import Sketch, must_fold, sketch


@dataclass(frozen=True, eq=False)
class Level:
    """The transactions and the FP-tree, or a suffix's pattern base and conditional tree."""

    problem: Problem
    suffix: Items = ()
    above: "Level | None" = None

    @lazy
    def quiet(self) -> FPGrowth:
        """The engine, for its stages."""
        return FPGrowth(self.problem, None)

    @property
    def parent(self) -> FPTree | None:
        """The tree in which the suffix's first item was followed."""
        return self.above.tree if self.above else None

    @lazy
    def rows(self) -> list[tuple[Items, int]]:
        """What the tree is made from."""
        if self.above is None:
            return self.problem.rows
        return list(self.quiet.pattern_base(self.above.tree, self.suffix[0]))

    @lazy
    def supports(self) -> Supports:
        """Every item's support in the rows."""
        return dict(self.quiet.count(self.rows, self.suffix))

    @lazy
    def header(self) -> Supports:
        """The frequent items, in order."""
        return self.quiet.header(self.supports, self.parent)

    @lazy
    def paths(self) -> list[tuple[Path, int]]:
        """The rows, filtered and sorted."""
        return self.quiet.sort(self.rows, self.header)

    @lazy
    def tree(self) -> FPTree:
        """The finished tree."""
        return outcome(self.quiet.insert(merged(self.paths), self.header, self.suffix))

    @lazy
    def chain(self) -> list[Path]:
        """The nodes of the suffix's first item in the parent tree."""
        return self.above.tree.chain(self.suffix[0]) if self.above else []

    @lazy
    def single(self) -> bool:
        """Whether the tree's itemsets are read off its one path."""
        return self.quiet.takes_shortcut(self.tree)

    @lazy
    def turns(self) -> Items:
        """The items that mining recurses on, in turn."""
        return () if self.single else self.quiet.turns(self.tree)

    @lazy
    def folded(self) -> bool:
        """Whether the tree is too large to draw whole."""
        return must_fold(self.tree)

    @lazy
    def sketch(self) -> Sketch:
        """The finished tree's sketch."""
        return sketch(self.tree, self.paths, self.folded)
