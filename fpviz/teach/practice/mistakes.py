"""The engine with one stage done as students get it wrong, to see what that would produce."""

from collections.abc import Iterator
from dataclasses import replace

from fpviz.core.fpgrowth import Stage
from fpviz.core.lazy import lazy
from fpviz.core.problem import Problem
from fpviz.core.transactions import Dataset, Item, Items, Path, Rows, Supports
from fpviz.core.tree import FPTree
from fpviz.teach.practice.ties import Solver


class Recount(Solver):
    """Miscounts the items of a pattern base."""

    def count(self, rows: Rows, suffix: Items) -> Supports:
        supports = super().count(rows, suffix)
        return self.miscount(rows, supports) if suffix else supports

    def miscount(self, rows: Rows, supports: Supports) -> Supports:
        """Take an item's heaviest path for its support."""
        return {item: max(n for path, n in rows if item in path) for item in supports}


class HeaviestNode(Recount):
    """Adds up a shared prefix, but not an item's nodes in different branches."""

    def miscount(self, rows: Rows, supports: Supports) -> Supports:
        tree = FPTree(supports, rows)
        return {item: max(chain.values()) for item, chain in tree.chains.items()}


class CommonOnly(Recount):
    """Keeps an item only if every path holds it."""

    def miscount(self, rows: Rows, supports: Supports) -> Supports:
        every = sum(count for _, count in rows)
        return {item: n for item, n in supports.items() if n == every}


class NoPruning(Solver):
    """Keeps every item of a pattern base."""

    def header(self, supports: Supports, parent: FPTree | None) -> Supports:
        lift = 0 if parent is None else self.problem.min_count
        lifted = {item: n + lift for item, n in supports.items()}
        header = super().header(lifted, parent)
        return {item: supports[item] for item in header}


class ParentCount(Solver):
    """Gives a prefix path the count of its own last node."""

    depth: int | None = None

    def pattern_base(self, tree: FPTree, item: Item) -> Rows:
        base = super().pattern_base(tree, item)
        return [(path, tree.count(path[: self.depth])) for path, _ in base]


class TopCount(ParentCount):
    """Gives a prefix path the count of its first node."""

    depth = 1


class OnePath(Solver):
    """Reads a branching conditional tree off as if it were a single path."""

    def mine(self, tree: FPTree, suffix: Items = (), only: Items = ()) -> Stage[None]:
        if only or not suffix or tree.is_single_path():
            yield from super().mine(tree, suffix, only)
            return
        for header in self.paths(tree):
            yield from self.read_off(header, suffix)

    def paths(self, tree: FPTree) -> Iterator[Supports]:
        """What the student takes for single paths."""
        yield tree.header


class EachBranch(OnePath):
    """Reads each branch off by itself."""

    def paths(self, tree: FPTree) -> Iterator[Supports]:
        for node, _ in tree.nodes():
            yield {item: tree.count(node[:depth]) for depth, item in enumerate(node, 1)}


class HeaderOnly(OnePath):
    """Joins each header item to the suffix, and stops there."""

    def paths(self, tree: FPTree) -> Iterator[Supports]:
        return ({item: count} for item, count in tree.header.items())


class Repeats(Dataset):
    """Transactions taken as lists, not sets."""

    @lazy
    def transactions(self) -> list[Items]:
        """The rows as written."""
        return list(self.raw)


class InsertedOnce(Solver):
    """Given Repeats, counts a repeated item twice but gives it one node."""

    def sort(self, rows: Rows, header: Supports) -> list[tuple[Path, int]]:
        return super().sort([(tuple(set(items)), count) for items, count in rows], header)


# Where two mistakes give the same answer, the first is named.
MODELS: list[tuple[str, type[Solver]]] = [
    ("no-pruning", NoPruning),
    ("common-only", CommonOnly),
    ("no-recursion", EachBranch),
    ("no-recursion", OnePath),
    ("no-recursion", HeaderOnly),
    ("not-added", Recount),
    ("not-added", HeaviestNode),
    ("ancestor-count", ParentCount),
    ("ancestor-count", TopCount),
]


def students(solver: Solver) -> Iterator[tuple[str, Solver]]:
    """Each mistake, with an engine that makes it and otherwise works as `solver` does."""
    problem = solver.problem
    if problem.data.transactions != list(problem.data.raw):
        doubled = _with_repeats(problem)
        yield "repeated", InsertedOnce(doubled, solver.first)
        yield "repeated", Solver(doubled, solver.first)
    for mistake, model in MODELS:
        student = model(problem, solver.first)
        student.made[()] = solver.tree(())  # these go wrong only after the FP-tree
        yield mistake, student


def _with_repeats(problem: Problem) -> Problem:
    """The problem as it looks when repeats count, which can make more items frequent."""
    conventions = replace(problem.conventions, shortcut=False)
    doubled = Problem(Repeats(problem.data.raw), problem.min_count, conventions)
    if isinstance(conventions.order, str) and conventions.order not in ("smallest", "largest"):
        return doubled
    return doubled.with_order(tuple(dict.fromkeys((*problem.order, *doubled.frequent))))
