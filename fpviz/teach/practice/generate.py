"""New problem: a small problem from a seed, sure to hold the features asked for.

People keep their seeds, so nothing here that decides a problem may ever change: not the levels,
the use of the bytes, nor the meaning of a feature. For a new kind of problem, add a difficulty.
"""

import hashlib
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass

from fpviz.core.conventions import Conventions
from fpviz.core.fpgrowth import conditional_tree
from fpviz.core.lazy import lazy
from fpviz.core.limits import Refusal, check_choice
from fpviz.core.mining import mine
from fpviz.core.problem import Problem
from fpviz.core.transactions import Dataset, Item
from fpviz.core.tree import FPTree

FEATURES = {
    "tie": "A tie in support",
    "infrequent": "An infrequent item",
    "branching": "A branching conditional tree",
    "deep": "Recursion two levels deep",
    "beaten": "Descending order beaten",
}
MAX_SEED = 10**15 - 1  # a browser holds every whole number up to here
MAX_LEAVES = 7
MAX_ATTEMPTS = 20_000
CONVENTIONS = Conventions("descending", "alphabetical", resort=True, top_down=False, shortcut=True)


@dataclass(frozen=True)
class Level:
    """The sizes that a difficulty allows."""

    rows: range
    items: range
    min_count: range
    nodes: range
    itemsets: range
    deep: bool = True  # whether mining may recurse twice


LEVELS = {
    "easy": Level(range(5, 7), range(4, 6), range(2, 3), range(5, 9), range(5, 12), deep=False),
    "medium": Level(range(6, 9), range(5, 7), range(2, 3), range(8, 13), range(9, 20)),
    "hard": Level(range(9, 11), range(6, 8), range(2, 4), range(12, 19), range(15, 30)),
}
DIFFICULTIES = tuple(LEVELS)


def generate(seed: int, difficulty: str = "medium", features: Collection[str] = ()) -> Problem:
    """The first of a seed's attempts that has the level's sizes and all the features."""
    if not 0 <= seed <= MAX_SEED:
        raise Refusal(f"The seed must be a whole number from 0 to {MAX_SEED:,}.")
    check_choice("difficulty", difficulty, LEVELS)
    for feature in sorted(features):
        check_choice("feature", feature, FEATURES)
    level = LEVELS[difficulty]
    if "deep" in features and not level.deep:
        raise Refusal(
            "An easy problem never recurses two levels deep. "
            "Choose medium or hard, or leave that feature out."
        )
    for number in range(MAX_ATTEMPTS):
        attempt = Attempt(_draw(f"fpviz {seed:d} {difficulty} {number}", level))
        if attempt.fits(level, features):
            return attempt.problem
    raise Refusal(f"Seed {seed} gives no {difficulty} problem with those features. Try another.")


def _draw(key: str, level: Level) -> Problem:
    """Rows from the key's SHAKE-256 bytes: the sizes, each item's chance, then cell by cell."""
    dice = iter(hashlib.shake_256(key.encode("ascii")).digest(128))
    rows, items, min_count = (
        sizes[next(dice) % len(sizes)] for sizes in (level.rows, level.items, level.min_count)
    )
    chances = {item: 48 + next(dice) * 5 // 8 for item in "abcdefg"[:items]}  # out of 256
    raw = [tuple(item for item in chances if next(dice) < chances[item]) for _ in range(rows)]
    return Problem(Dataset(raw), min_count, CONVENTIONS)


@dataclass
class Attempt:
    """A drawn problem, and the facts about it. Each follows from the rows, whatever mines them."""

    problem: Problem

    def fits(self, level: Level, features: Collection[str]) -> bool:
        """Whether it is a fair problem of this level with these features. Cheap tests go first."""
        data = self.problem.data
        tests: dict[str, Callable[[], bool]] = {
            "rows": lambda: all(data.raw) and len(data.supports) in level.items,
            "tie": lambda: len(set(self.problem.frequent.values())) < len(self.problem.frequent),
            "infrequent": lambda: len(self.problem.frequent) < len(data.supports),
            "nodes": lambda: len(self.tree) in level.nodes and 2 <= self.leaves() <= MAX_LEAVES,
            "branching": lambda: any(self.branching()),
            "deep": self.deep,
            "depth": lambda: level.deep or not self.deep(),
            "itemsets": lambda: len(mine(self.problem).itemsets) in level.itemsets,
            "beaten": self.beaten,
        }
        return all(
            test() for name, test in tests.items() if name in features or name not in FEATURES
        )

    @lazy
    def tree(self) -> FPTree:
        """The FP-tree."""
        return conditional_tree(self.problem)

    def leaves(self) -> int:
        """The tree's width, which no conditional tree exceeds."""
        nodes = {node for node, _ in self.tree.nodes()}
        return len(nodes - {node[:-1] for node in nodes})

    def branching(self) -> Iterator[tuple[Item, FPTree]]:
        """The items whose conditional trees branch, with those trees."""
        for item in self.tree.header:
            tree = conditional_tree(self.problem, (item,), self.tree)
            if len(tree) and not tree.is_single_path():
                yield item, tree

    def deep(self) -> bool:
        """Whether a branching conditional tree has a conditional tree of its own with nodes."""
        return any(
            len(conditional_tree(self.problem, (inner, item), tree))
            for item, tree in self.branching()
            for inner in tree.header
        )

    def beaten(self) -> bool:
        """Whether some order gives fewer nodes than descending support under any tie-break."""
        from fpviz.core.search import best_tie_break, extreme  # NumPy is slow to load

        # Both searches are exact on so few items.
        data, min_count = self.problem.data, self.problem.min_count
        smallest = extreme(data, min_count, "smallest").nodes
        return smallest < len(self.tree) and smallest < best_tie_break(data, min_count).nodes
