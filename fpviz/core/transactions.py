"""Transactions, and the field's words for their parts."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain

from fpviz.core.lazy import lazy
from fpviz.core.limits import MAX_TRANSACTIONS, Refusal, TooMany
from fpviz.core.progress import paced

Item = str
Items = tuple[Item, ...]  # a transaction, an itemset, a suffix or an order
Path = Items  # the items from the root down to a node, which is also the node's name
Supports = dict[Item, int]
Rows = Collection[tuple[Items, int]]  # transactions or prefix paths, each with its count
Itemsets = dict[Items, int]  # each itemset, written in header order, with its support


@dataclass(frozen=True, eq=False)
class Dataset:
    """Transactions as the user wrote them, repeats and all, with their ids if they have any."""

    raw: Sequence[Items]
    ids: Sequence[str] = ()

    def __post_init__(self) -> None:
        if not self.raw:
            raise Refusal("There are no transactions. Give at least one line of items.")
        check_count(len(self.raw))

    def __len__(self) -> int:
        return len(self.raw)

    def id(self, row: int) -> str:
        """The id of a transaction, counting rows from 0."""
        return self.ids[row] if self.ids else f"T{row + 1}"

    def name(self, row: int) -> str:
        """Its id as a sentence can use it, which a bare number is not."""
        return f"Transaction {self.id(row)}" if self.id(row)[:1].isdigit() else self.id(row)

    @lazy
    def transactions(self) -> list[Items]:
        """The rows as sets, each in the order written."""
        rows = paced(self.raw, 20_000, None)
        return [row if len(set(row)) == len(row) else tuple(dict.fromkeys(row)) for row in rows]

    @lazy
    def supports(self) -> Supports:
        """Every item's support, in the order first seen."""
        return dict(Counter(chain.from_iterable(paced(self.transactions, 20_000, None))))


def check_count(transactions: int) -> None:
    """Refuse more transactions than the limit."""
    if transactions > MAX_TRANSACTIONS:
        raise TooMany("transactions", MAX_TRANSACTIONS, "Use a sample of them.")


def places(order: Iterable[Item]) -> dict[Item, int]:
    """Each item's place in an order."""
    return {item: place for place, item in enumerate(order)}


def natural(item: Item) -> tuple[list[tuple[int, str]], Item]:
    """A sort key for alphabetical order that puts I2 before I10."""
    parts = re.split(r"([0-9]+)", item.casefold())
    parts[1::2] = [digits.lstrip("0") for digits in parts[1::2]]
    return [(len(part) if index % 2 else 0, part) for index, part in enumerate(parts)], item
