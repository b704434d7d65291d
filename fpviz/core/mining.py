"""Runs an algorithm to its end and collects the itemsets."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from fpviz.core.apriori import Apriori
from fpviz.core.bounds import refuse_hopeless
from fpviz.core.events import Event, Itemset
from fpviz.core.fpgrowth import FPGrowth
from fpviz.core.hurried import Hurried
from fpviz.core.limits import MAX_ITEMSETS, Refusal, TooMany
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


def mine(problem: Problem, limit: int = MAX_ITEMSETS, algorithm: str = "fp-growth") -> Mined:
    """All the frequent itemsets, or TooMany."""
    engine = _engine(problem, algorithm, limit, watch=False)
    refuse_hopeless(problem, limit)
    return Mined(collect(engine.run(), problem.order, limit), _work(engine))


def trace(
    problem: Problem, algorithm: str = "fp-growth", limit: int = MAX_ITEMSETS
) -> Iterator[Event]:
    """Every event of a run. A quiet run comes first, so any refusal precedes the first event."""
    mine(problem, limit, algorithm)
    return _engine(problem, algorithm, limit, watch=True).run()


def collect(events: Iterable[Event], order: Items, limit: int = MAX_ITEMSETS) -> Itemsets:
    """The itemsets among some events, each written in the header's order."""
    place = {item: place for place, item in enumerate(order)}.__getitem__
    itemsets: Itemsets = {}
    pause = 0
    for event in events:
        if type(event) is Itemset:
            itemsets[tuple(sorted(event.items, key=place))] = event.count
            if len(itemsets) > pause:
                if len(itemsets) > limit:
                    raise TooMany("frequent itemsets", limit)
                checkpoint()
                pause = min(pause + 100, limit)
    return itemsets


def _engine(problem: Problem, algorithm: str, limit: int, watch: bool) -> Engine:
    match algorithm:
        case "fp-growth":
            return FPGrowth(problem, limit=limit) if watch else Hurried(problem, limit)
        case "apriori":
            return Apriori(problem, watch, limit)
        case "partitioned":
            return Partitioned(problem, watch=watch, limit=limit)
    raise Refusal(f"The algorithm “{algorithm}” is not one of {', '.join(ALGORITHMS)}.")


def _work(run: Engine) -> Work:
    if isinstance(run, Apriori):
        return Work(run.scans, run.candidates, run.pruned)
    engine = run if isinstance(run, FPGrowth) else run.engine
    nodes = run.tree_size if isinstance(run, FPGrowth) else sum(run.tree_sizes)
    return Work(
        run.scans, nodes=nodes, conditional_trees=engine.trees, conditional_nodes=engine.nodes
    )
