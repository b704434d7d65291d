"""Runs an algorithm to its end and collects the itemsets."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice

from fpviz.core.apriori import Apriori
from fpviz.core.bounds import refuse_hopeless
from fpviz.core.conventions import Conventions
from fpviz.core.events import Event, Itemset
from fpviz.core.fpgrowth import BATCH, FPGrowth
from fpviz.core.hurried import Hurried
from fpviz.core.limits import MAX_ITEMSETS, TooMany, check_choice
from fpviz.core.partition import Partitioned
from fpviz.core.problem import Problem
from fpviz.core.progress import checkpoint
from fpviz.core.transactions import Items, Itemsets

ALGORITHMS = ("fp-growth", "apriori", "partitioned")

Engine = FPGrowth | Apriori | Partitioned


@dataclass(frozen=True)
class Work:
    """What an algorithm really did. What it never does stays 0."""

    scans: int = 0
    candidates: int = 0  # made by joins, so of two items or more
    pruned: int = 0
    nodes: int = 0  # in the FP-tree, or in all the groups' trees
    conditional_trees: int = 0
    conditional_nodes: int = 0


@dataclass(frozen=True)
class Mined:
    """The frequent itemsets, in the order found, and the work that found them."""

    itemsets: Itemsets
    work: Work


def frequent_itemsets(
    problem: Problem, limit: int = MAX_ITEMSETS, algorithm: str = "fp-growth"
) -> Itemsets:
    """All the frequent itemsets, or TooMany, under the conventions that find them soonest."""
    quickest = Conventions(problem.order, resort=False)
    return mine(replace(problem, conventions=quickest), limit, algorithm).itemsets


def mine(problem: Problem, limit: int = MAX_ITEMSETS, algorithm: str = "fp-growth") -> Mined:
    """All the frequent itemsets and the work done under the problem's conventions, or TooMany."""
    engine = _engine(problem, algorithm, limit, watch=False)
    refuse_hopeless(problem, limit)
    # Trees that all keep the header's order give their itemsets in that order.
    order = problem.order if problem.resorts or algorithm == "apriori" else None
    return Mined(collect(engine.run(), order, limit), _work(engine))


def trace(
    problem: Problem, algorithm: str = "fp-growth", limit: int = MAX_ITEMSETS
) -> Iterator[Event]:
    """Every event of a run. A quiet run comes first, so any refusal precedes the first event."""
    frequent_itemsets(problem, limit, algorithm)
    return _engine(problem, algorithm, limit, watch=True).run()


def collect(events: Iterable[Event], order: Items | None, limit: int = MAX_ITEMSETS) -> Itemsets:
    """The itemsets among some events, each put in an order if one is given."""
    rest = (event for event in events if type(event) is Itemset)
    place = {item: place for place, item in enumerate(order or ())}.__getitem__
    itemsets: Itemsets = {}
    while batch := list(islice(rest, BATCH)):
        for found in batch:
            itemsets[tuple(sorted(found.items, key=place)) if order else found.items] = found.count
        if len(itemsets) > limit:
            raise TooMany("frequent itemsets", limit)
        checkpoint()
    return itemsets


def _engine(problem: Problem, algorithm: str, limit: int, watch: bool) -> Engine:
    check_choice("algorithm", algorithm, ALGORITHMS)
    if algorithm == "apriori":
        return Apriori(problem, watch, limit)
    if algorithm == "partitioned":
        return Partitioned(problem, watch=watch, limit=limit)
    return FPGrowth(problem, limit=limit) if watch else Hurried(problem, limit)


def _work(run: Engine) -> Work:
    if isinstance(run, Apriori):
        return Work(run.scans, run.candidates, run.pruned)
    engine = run if isinstance(run, FPGrowth) else run.engine
    nodes = run.tree_size if isinstance(run, FPGrowth) else sum(run.tree_sizes)
    return Work(
        run.scans, nodes=nodes, conditional_trees=engine.trees, conditional_nodes=engine.nodes
    )
