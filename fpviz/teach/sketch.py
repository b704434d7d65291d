"""What there is to draw of a tree: all of it, or its heaviest branches with the rest folded."""

import heapq
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from operator import itemgetter
from typing import NamedTuple

from fpviz.core.plural import plural
from fpviz.core.transactions import Path, Rows, Supports
from fpviz.core.tree import FPTree

MOST_NODES, MOST_LETTERS = 300, 6000  # in a tree that is drawn whole, and in all its names
HEAVIEST = range(6, 21)  # nodes that a folded tree always shows: more if their names are short
PER_CLICK = 4  # nodes that opening a fold adds
DEEPEST = 40  # nodes shown of one very long path


class Node(NamedTuple):
    """A box. Its number is its place in the sketch, after its parent; the root is 0."""

    item: str
    parent: int
    most: int  # its final count, or the number of nodes that it stands for
    link: int | None = None  # the node before it in its chain, or 0 for the header
    fold: bool = False
    name: str | None = None  # a label of its own, for a box that is not item:count

    def label(self, count: int) -> str:
        """The text in the box."""
        if self.name is not None:
            return self.name
        return f"+ {count:,} more" if self.fold else f"{self.item}:{count}"


ROOT = Node("", -1, 0, name="null")


@dataclass(frozen=True, eq=False)
class Sketch:
    """Boxes and lines with no positions yet. With no header, it is drawn by depth alone."""

    nodes: Sequence[Node] = (ROOT,)
    header: Supports = field(default_factory=dict)
    numbers: dict[Path, int] = field(default_factory=dict)
    folds: dict[int, Path] = field(default_factory=dict)  # each fold, and the node above it
    note: str = ""

    @property
    def final(self) -> tuple[int, ...]:
        """Every node's final count."""
        return tuple(node.most for node in self.nodes)

    def lit(self, items: Collection[str]) -> tuple[tuple[str, str], ...]:
        """Marks for every node of some items."""
        return tuple((f"n{n}", "target") for p, n in self.numbers.items() if p and p[-1] in items)

    def along(self, path: Path) -> list[int]:
        """The nodes of a path that are drawn."""
        drawn = len(_shown_above(path, self.numbers))
        return [self.numbers[path[:depth]] for depth in range(1, drawn + 1)]


def must_fold(tree: FPTree) -> bool:
    """Whether a tree is too large to draw whole."""
    letters = sum(len(item) * len(chain) for item, chain in tree.chains.items())
    return len(tree) > MOST_NODES or letters > MOST_LETTERS


def sketch(
    tree: FPTree,
    paths: Rows,
    fold: bool,
    keep: Iterable[Path] = (),
    opened: Iterable[Path] = (),
    header: bool = True,
) -> Sketch:
    """A sketch of the tree that `paths` made, with siblings from left to right as they were made.

    Folded, it shows the paths in `keep`, and more under each node in `opened`.
    """
    counts = dict(tree.nodes())
    shown = _chosen(counts, keep, opened) if fold else counts.keys()
    children: dict[Path, list[Path]] = {}
    for path in _as_made(paths, shown):
        children.setdefault(path[:-1], []).append(path)
    hidden = Counter(_shown_above(path, shown) for path in counts if path not in shown)

    numbers: dict[Path, int] = {}
    stack: list[Path] = [()]
    while stack:
        path = stack.pop()
        numbers[path] = len(numbers)
        stack += reversed(children.get(path, ()))

    items = {path[-1] for path in shown}
    links = {
        path: numbers.get(before)
        for item in (items if header else ())
        for before, path in pairwise([(), *tree.chain(item)])
        if path in numbers
    }
    nodes = [ROOT]
    nodes += (Node(p[-1], numbers[p[:-1]], counts[p], links.get(p)) for p in numbers if p)
    folds = {len(nodes) + n: path for n, path in enumerate(p for p in numbers if p in hidden)}
    nodes += (Node("", numbers[path], hidden[path], fold=True) for path in folds.values())

    table = {item: n for item, n in tree.header.items() if header and (not fold or item in items)}
    note = ""
    if hidden:
        note = f"Showing {len(shown):,} of {plural(len(counts), 'node')}"
        if header:
            note += f", {len(table):,} of {plural(len(tree.header), 'item')} and their direct links"
    return Sketch(nodes, table, numbers, folds, note)


def _chosen(counts: dict[Path, int], keep: Iterable[Path], opened: Iterable[Path]) -> set[Path]:
    def heaviest(number: int, nodes: Iterable[tuple[Path, int]]) -> Iterable[Path]:
        # Ties go to the earlier node, so a parent is always picked before its child.
        return (path for path, _ in heapq.nlargest(number, nodes, key=itemgetter(1)))

    first = list(heaviest(HEAVIEST[-1], counts.items()))
    widths = accumulate(len(path[-1]) + len(str(counts[path])) + 4 for path in first)
    shown = set(first[: max(HEAVIEST[0], sum(width <= 100 for width in widths))])
    for path in keep:
        shown.update(path[:depth] for depth in range(1, min(len(path), DEEPEST) + 1))
    for top in opened:
        if top == () or top in shown:
            folded = (
                (path, count)
                for path, count in counts.items()
                if path[: len(top)] == top and path[: len(top) + 1] not in shown
            )
            shown.update(heaviest(PER_CLICK, folded))
    return shown


def _as_made(paths: Rows, shown: Collection[Path]) -> Iterable[Path]:
    made: dict[Path, None] = {}
    for path, _ in paths:
        for depth in range(1, len(_shown_above(path, shown)) + 1):
            made.setdefault(path[:depth])
        if len(made) == len(shown):
            break
    return made


def _shown_above(path: Path, shown: Collection[Path]) -> Path:
    depth = 0
    while depth < len(path) and path[: depth + 1] in shown:
        depth += 1
    return path[:depth]
