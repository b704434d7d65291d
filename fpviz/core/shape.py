"""The measures of an FP-tree by which item orders are compared."""

from dataclasses import dataclass

from fpviz.core.fpgrowth import FPGrowth
from fpviz.core.problem import Problem
from fpviz.core.progress import paced
from fpviz.core.tree import FPTree


@dataclass(frozen=True)
class Shape:
    """The size of a tree. The root is not a node, and its children have depth 1."""

    nodes: int
    depth: int
    leaves: int
    occurrences: int  # of frequent items in the transactions, all of which the tree stores
    growth: tuple[int, ...]  # growth[i] is the number of nodes after i + 1 transactions


def tree_shape(problem: Problem) -> Shape:
    """The shape of a problem's FP-tree, measured as it is built."""
    engine = FPGrowth(problem, None)
    header = engine.header(problem.frequent, None)
    paths = engine.sort(problem.rows, header)
    tree = FPTree(header)
    nodes, growth = 0, []
    for path, count in paced(paths, 1000):
        if path and not tree.count(path):  # any other path would only raise counts
            chains = [tree.chains[item] for item in path]
            before = sum(map(len, chains))
            tree.insert(path, count)
            nodes += sum(map(len, chains)) - before
        growth.append(nodes)
    parents = {parent for chain in tree.chains.values() for parent in chain if parent}
    depth = max(len(path) for path, _ in paths)
    return Shape(nodes, depth, nodes - len(parents), sum(header.values()), tuple(growth))
