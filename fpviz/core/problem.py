"""A problem: the data, the threshold and the conventions, with what follows from them."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import pairwise, repeat

from fpviz.core.conventions import Conventions, ruled_order, stated_order
from fpviz.core.lazy import lazy
from fpviz.core.transactions import Dataset, Item, Items, Supports, places


@dataclass(frozen=True)
class Problem:
    """Everything that decides a run. Problems on one Dataset object compare by their settings."""

    data: Dataset
    min_count: int
    conventions: Conventions = field(default_factory=Conventions)

    def with_order(self, order: str | Items) -> "Problem":
        """The same problem under another item order."""
        return replace(self, conventions=replace(self.conventions, order=order))

    @lazy
    def rows(self) -> list[tuple[Items, int]]:
        """The transactions, each counting once."""
        return list(zip(self.data.transactions, repeat(1)))

    @lazy
    def frequent(self) -> Supports:
        """The frequent items' supports, in the order first seen."""
        return {item: n for item, n in self.data.supports.items() if n >= self.min_count}

    @lazy
    def order(self) -> Items:
        """The frequent items in the order of the header table."""
        order = self.conventions.order
        if not isinstance(order, str):
            return stated_order(order, self.data.supports, self.frequent)
        if order in ("smallest", "largest"):
            from fpviz.core.search import extreme  # NumPy is slow to load

            return extreme(self.data, self.min_count, order).order
        return ruled_order(self.frequent, order, self.conventions.ties)

    @lazy
    def place(self) -> Callable[[Item], int]:
        """A sort key for that order."""
        return places(self.order).__getitem__

    @lazy
    def descending(self) -> bool:
        """Whether the order is descending support, by rule or as stated."""
        if isinstance(self.conventions.order, str):
            return self.conventions.order == "descending"
        return all(self.frequent[a] >= self.frequent[b] for a, b in pairwise(self.order))

    @lazy
    def resorts(self) -> bool:
        """Whether a conditional tree is sorted by its own supports."""
        return self.conventions.resort and self.descending
