"""Runs an algorithm to its end and collects the itemsets."""

from collections.abc import Iterable
from dataclasses import dataclass

from fpviz.core.events import Event, Itemset
from fpviz.core.fpgrowth import QUIET, FPGrowth, conditional_tree
from fpviz.core.limits import MAX_ITEMSETS, TooMany
from fpviz.core.problem import Problem
from fpviz.core.transactions import Items, Itemsets


@dataclass(frozen=True)
class Work:
    """What an algorithm really did. What it never does stays 0."""

    scans: int = 0
    candidates: int = 0
    pruned: int = 0
    nodes: int = 0
    conditional_trees: int = 0
    conditional_nodes: int = 0


@dataclass(frozen=True)
class Mined:
    """The frequent itemsets, in the order found, and the work that found them."""

    itemsets: Itemsets
    work: Work


def mine(problem: Problem, limit: int = MAX_ITEMSETS) -> Mined:
    """All the frequent itemsets, or TooMany."""
    engine = FPGrowth(problem, QUIET, limit)
    tree = conditional_tree(problem)
    itemsets = collect(engine.mine(tree), problem.order, limit)
    work = Work(2, nodes=len(tree), conditional_trees=engine.trees, conditional_nodes=engine.nodes)
    return Mined(itemsets, work)


def collect(events: Iterable[Event], order: Items, limit: int = MAX_ITEMSETS) -> Itemsets:
    """The itemsets among some events, each written in the header's order."""
    place = {item: place for place, item in enumerate(order)}.__getitem__
    itemsets: Itemsets = {}
    for event in events:
        if type(event) is Itemset:
            itemsets[tuple(sorted(event.items, key=place))] = event.count
            if len(itemsets) > limit:
                raise TooMany("frequent itemsets", limit)
    return itemsets
