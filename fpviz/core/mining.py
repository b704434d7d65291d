"""Runs an algorithm to its end and collects the itemsets."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from fpviz.core.apriori import Apriori
from fpviz.core.bounds import refuse_hopeless
from fpviz.core.collector import collector_paused
from fpviz.core.conventions import Conventions
from fpviz.core.events import Event
from fpviz.core.fpgrowth import EVERY_ROW, FPGrowth, outcome
from fpviz.core.limits import MAX_ITEMSETS, check_choice
from fpviz.core.partition import Partitioned
from fpviz.core.problem import Problem
from fpviz.core.progress import paced
from fpviz.core.transactions import Itemsets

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
    with collector_paused():
        outcome(engine.run())
    # Trees that all keep the header's order give their itemsets in that order.
    ordered = algorithm != "apriori" and not problem.resorts
    return Mined(engine.found if ordered else in_header_order(engine.found, problem), _work(engine))


def trace(
    problem: Problem, algorithm: str = "fp-growth", limit: int = MAX_ITEMSETS
) -> Iterator[Event]:
    """Every event of a run. A quiet run comes first, so any refusal precedes the first event."""
    frequent_itemsets(problem, limit, algorithm)
    return _engine(problem, algorithm, limit, watch=True).run()


def in_header_order(itemsets: Itemsets, problem: Problem) -> Itemsets:
    """Itemsets in the order found, each with its items in the order of the header table."""
    found = paced(itemsets.items(), 50_000, None)
    return {tuple(sorted(items, key=problem.place)): count for items, count in found}


def _engine(problem: Problem, algorithm: str, limit: int, watch: bool) -> Engine:
    check_choice("algorithm", algorithm, ALGORITHMS)
    if algorithm == "apriori":
        return Apriori(problem, watch, limit)
    if algorithm == "partitioned":
        return Partitioned(problem, watch=watch, limit=limit)
    return FPGrowth(problem, EVERY_ROW if watch else None, limit)


def _work(run: Engine) -> Work:
    if isinstance(run, Apriori):
        return Work(run.scans, run.candidates, run.pruned)
    engine = run if isinstance(run, FPGrowth) else run.engine
    nodes = run.tree_size if isinstance(run, FPGrowth) else sum(run.tree_sizes)
    return Work(
        run.scans, nodes=nodes, conditional_trees=engine.trees, conditional_nodes=engine.nodes
    )
