"""Works out from an answer how the student broke ties, and runs the engine that way."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from fpviz.core.events import Itemset
from fpviz.core.fpgrowth import NO_ROWS, FPGrowth, outcome
from fpviz.core.problem import Problem
from fpviz.core.transactions import Item, Items, Rows, Supports
from fpviz.core.tree import FPTree


class Solver(FPGrowth):
    """The engine, with the items in `first` winning the ties inside conditional trees."""

    def __init__(self, problem: Problem, first: Items = ()) -> None:
        super().__init__(problem, NO_ROWS)
        self.first = first
        self.made: dict[Items, FPTree] = {}

    def header(self, supports: Supports, parent: FPTree | None) -> Supports:
        header = super().header(supports, parent)
        if parent is None or not self.problem.resorts:
            return header
        tied = dict.fromkeys(item for item in (*self.first, *header) if item in header)
        return {item: header[item] for item in sorted(tied, key=lambda item: -header[item])}

    def reaches(self, suffix: Items) -> bool:
        """Whether mining ever turns to a suffix."""
        return not suffix or suffix[0] in self.tree(suffix[1:]).header

    def base(self, suffix: Items) -> Rows:
        """The rows that a suffix's tree is built from."""
        if not suffix:
            return self.problem.rows
        if not self.reaches(suffix):
            return []
        return self.pattern_base(self.tree(suffix[1:]), suffix[0])

    def tree(self, suffix: Items) -> FPTree:
        """The FP-tree, or a suffix's conditional tree."""
        if suffix not in self.made:
            parent = self.tree(suffix[1:]) if suffix else None
            self.made[suffix] = outcome(self.build(self.base(suffix), suffix, parent))
        return self.made[suffix]

    def itemsets(self, suffix: Items) -> Iterator[Itemset]:
        """The itemsets that end in a suffix: all of them, if it is empty."""
        if self.reaches(suffix):
            events = self.mine(self.tree(suffix[1:]), suffix[1:], only=suffix[:1])
            yield from (event for event in events if isinstance(event, Itemset))


def readings(problem: Problem, suffix: Items, paths: Rows) -> list[Solver]:
    """The valid ways of working that could have led to the typed paths, the problem's own first.

    One tie-break stands for them all. If any gives the typed answer, then so does the one that
    keeps the order of the typed paths, and puts their items before the suffix and the rest after.
    """
    typed = [item for item in apparent_order(paths, problem.order) if item not in suffix]
    first = (*typed, *suffix)
    solvers = [
        Solver(variant, winners)
        for tied, winners in ((problem, ()), (with_ties(problem, first), first))
        for variant in _sorted_or_kept(tied, suffix)
    ]
    # The lesson must reach the suffix too, or there would be no step to point at.
    return [s for s in solvers if s.reaches(suffix) and Solver(s.problem).reaches(suffix)]


def apparent_order(paths: Rows, usual: Items) -> Items:
    """The paths' items in an order that the paths agree with, or mostly do if they conflict."""
    below: dict[Item, Counter[Item]] = defaultdict(Counter)
    against: Counter[Item] = Counter()  # the weight of the paths that put another item first
    for path, count in paths:
        for upper, lower in pairwise(path):
            below[upper][lower] += count
            against[lower] += count
    typed = {item for path, _ in paths for item in path}
    left = [item for item in usual if item in typed]
    order: list[Item] = []
    for item in typed.difference(usual):
        against.subtract(below[item])
    while left:
        order.append(item := min(left, key=against.__getitem__))
        left.remove(item)
        against.subtract(below[item])
    return tuple(order)


def has_ties(problem: Problem) -> bool:
    """Whether the order goes by support, and so leaves equal supports to a tie-break."""
    return problem.descending or problem.conventions.order == "ascending"


def with_ties(problem: Problem, first: Items) -> Problem:
    """The problem with these items winning their ties, best first."""
    if not has_ties(problem):
        return problem
    ties = tuple(dict.fromkeys((*first, *problem.order)))
    rule = "descending" if problem.descending else "ascending"
    tied = replace(problem, conventions=replace(problem.conventions, order=rule, ties=ties))
    return problem if tied.order == problem.order else tied


def _sorted_or_kept(problem: Problem, suffix: Items) -> Iterator[Problem]:
    """The problem, and then its other way of ordering a conditional tree."""
    yield problem
    if suffix and problem.descending:
        yield replace(problem, conventions=replace(problem.conventions, resort=not problem.resorts))
