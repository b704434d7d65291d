"""Counting, cutting and sorting weighted rows: transactions, or the paths of a pattern base."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, starmap
from operator import itemgetter, mul

from fpviz.core.progress import BATCH, paced
from fpviz.core.transactions import Item, Items, Path, Rows, Supports, places


def supports_in(rows: Rows) -> Supports:
    """Each item's support, in the order first seen."""
    if len(rows) > 20 and sum(map(itemgetter(1), rows)) < 3 * len(rows):
        # Where most rows count once, it is quicker to repeat the others and let Counter do it.
        return Counter(chain.from_iterable(starmap(mul, paced(rows, 5000, None))))
    supports: Supports = {}
    for items, count in rows:
        for item in items:
            supports[item] = supports.get(item, 0) + count
    return supports


def merged(rows: Iterable[tuple[Items, int]]) -> Rows:
    """Equal rows as one, with their counts added."""
    counts: dict[Items, int] = {}
    for items, count in rows:
        counts[items] = counts.get(items, 0) + count
    return counts.items()


def trimmed(rows: Rows, header: Supports) -> Rows:
    """The rows cut down to a header's items, with equal ones as one."""
    counts: dict[Items, int] = {}
    for items, count in paced(rows, BATCH, None):
        kept = []
        for item in items:  # on short rows a loop is quicker than a comprehension or a filter
            if item in header:
                kept.append(item)
        if kept:
            row = tuple(kept)
            counts[row] = counts.get(row, 0) + count
    return counts.items()


def in_order(
    rows: Iterable[tuple[Iterable[Item], int]], header: Supports
) -> Iterator[tuple[Path, int]]:
    """Rows of a header's items, each in the header's order."""
    place = places(header).__getitem__
    for items, count in rows:
        yield tuple(sorted(items, key=place)), count
