"""Decides a table's shape, and which columns hold its ids and its items."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import chain, pairwise

from fpviz.core.lazy import lazy
from fpviz.core.limits import Refusal
from fpviz.core.transactions import Items
from fpviz.data.header import Header, find_header, flag_columns, is_one_hot
from fpviz.data.options import Options
from fpviz.data.splitting import bracket, commonest
from fpviz.data.table import SAMPLE, Table, column, width
from fpviz.data.words import (
    all_are,
    is_code,
    is_date,
    is_figure,
    is_number,
    is_tid,
    is_whole,
    role,
    shown,
    words,
)

Columns = tuple[int, ...]  # counting from 0
MAX_COLUMNS = 100_000


@dataclass(frozen=True)
class Layout:
    """A table under the user's options. Each choice that they leave open is detected here."""

    table: Table
    options: Options

    @lazy
    def header(self) -> Header:
        """Where the data starts."""
        return find_header(self.table, self.options.header)

    @lazy
    def body(self) -> list[Items]:
        """The rows of data, without the copies of the header that joined pages leave."""
        names = self.header.names if self.header.start else None
        body = [cells for _, cells in self.table.rows[self.header.start :] if cells != names]
        if not body:
            raise Refusal("There are no transactions. Give at least one line of items.")
        return body

    @lazy
    def sample(self) -> list[Items]:
        """The first rows of data."""
        return self.body[:SAMPLE]

    @lazy
    def columns(self) -> Items:
        """A different name for each column."""
        given = self.header.names
        count = max(len(given), width(self.body))
        if count > MAX_COLUMNS:
            raise Refusal(f"A line has more than {MAX_COLUMNS:,} cells. Give a transaction a line.")
        names: dict[str, None] = {}
        for at in range(count):
            name = given[at] if at < len(given) and given[at] else f"column {at + 1}"
            while name in names:
                name += f" ({at + 1})"
            names[name] = None
        return tuple(names)

    @lazy
    def used(self) -> Columns:
        """The columns from the first that holds anything: a table may start further right."""
        blank = min(next((at for at, cell in enumerate(row) if cell), 0) for row in self.body)
        named = next((at for at, name in enumerate(self.header.names) if name), blank)
        return tuple(range(min(blank, named), len(self.columns)))

    def named(self, *roles: str) -> Columns:
        """The columns whose names give them one of these roles."""
        return tuple(at for at, name in enumerate(self.header.names) if role(name) in roles)

    def cells(self, at: int) -> list[str]:
        """The first cells of a column."""
        return column(self.sample, at)

    def repeats(self, keys: Columns) -> bool:
        """Whether two rows have the same key."""
        filled = list(filter(any, zip(*(column(self.body, at) for at in keys), strict=True)))
        return len(set(filled)) < len(filled)

    @lazy
    def shape(self) -> str:
        """One of SHAPES."""
        if self.options.shape:
            return self.options.shape
        if self.table.keys is not None:
            return "baskets"
        if self._is_vertical():
            return "vertical"
        if self.table.listed:
            keyed = self.header.names and all(self.cells(0))
            return "long" if keyed and self.repeats((0,)) else "baskets"
        names = self.header.names
        if is_one_hot(names, self.sample) or self._is_matrix():
            return "one-hot"
        if self._is_long():
            return "long"
        return "categorical" if self._is_categorical() else "baskets"

    @lazy
    def keys(self) -> Columns:
        """The columns that name a transaction."""
        if self.options.keys is not None:
            return self._find(self.options.keys)
        taken = self._find(self.options.items or ())
        return tuple(at for at in self._likely_keys() if at not in taken)

    @lazy
    def items(self) -> Columns:
        """The columns that hold the items."""
        if self.options.items is None:
            items = self._likely_items()
        elif both := set(items := self._find(self.options.items)) & set(self.keys):
            names = shown(self.columns[at] for at in sorted(both))
            raise Refusal(f"{names} cannot be both a key and an item column. Choose one.")
        if not items:
            raise Refusal("No column is left to hold the items. Choose fewer keys, or some items.")
        return items

    @lazy
    def lists(self) -> Columns:
        """The columns that give each row's list: its items, or in a vertical table its ids."""
        return self.keys if self.shape == "vertical" else self.items

    @lazy
    def packed(self) -> bool:
        """Whether each row's list is written in one cell."""
        if self.table.listed:
            return self.shape not in ("one-hot", "categorical")
        listing = self.shape in ("baskets", "letters", "vertical") and self.table.keys is None
        return listing and len(self.lists) == 1 < len(self.used)

    def _find(self, wanted: Items) -> Columns:
        places = {str(at + 1): at for at in range(len(self.columns))}
        places |= {name.casefold(): at for at, name in enumerate(self.columns)}
        places |= {name: at for at, name in enumerate(self.columns)}
        found = [places.get(name, places.get(name.strip().casefold())) for name in wanted]
        if None in found:
            raise Refusal(
                f"There is no column {shown([wanted[found.index(None)]])}. Give a number from 1 "
                f"to {len(self.columns)}, or a name from {shown(self.columns, 12)}."
            )
        return tuple(dict.fromkeys(at for at in found if at is not None))

    # Shapes.

    def _is_vertical(self) -> bool:
        """Items lead, and ids follow: by the header's word, or because they look like T100."""
        first, *rest = self.used
        ids = (
            name
            for row in self.sample
            for cell in row[first + 1 :]
            for name in re.split(r"[\s,;{}]+", cell)
        )
        several = len(rest) > 1 or any(re.search(r"[\s,;]", cell) for cell in self.cells(first + 1))
        if not several or not all(self.cells(first)) or any(map(is_tid, self.cells(first))):
            return False
        if self.header.names:
            roles = [role(name) for name in self.header.names[first:]]
            return roles == ["item", "basket"]
        return not self.repeats((first,)) and all_are(is_tid, set(ids))

    def _is_matrix(self) -> bool:
        """Rows of 0 and 1 with no header."""
        rows = [row[len(self.leading_ids) :] for row in self.sample]
        even = len(set(map(len, rows))) == 1 and len(rows[0]) > 2
        return even and not self.header.names and set(chain.from_iterable(rows)) == {"0", "1"}

    def _is_long(self) -> bool:
        """One column of items, and a key that repeats."""
        keys = self._find(self.options.keys) if self.options.keys else self.long_keys[:1]
        if not keys or len(self.used) < 2 or self._has_item_slots():
            return False
        if self.named("item"):
            plain = width(self.sample) <= len(self.header.names)
            keyed = bool(self.named("basket", "owner", "date")) or all_are(
                is_figure, self.cells(keys[0])
            )
            return plain and keyed and self.repeats(keys)
        if 10 * sum(len(row) != len(self.columns) for row in self.sample) > len(self.sample):
            return False
        texts = [
            at for at in self.used[:20] if at not in keys and not all_are(is_figure, self.cells(at))
        ]
        keyed = all_are(is_figure, self.cells(keys[0])) or keys[0] in self.named("basket")
        return keyed and len(texts) == 1 and self.repeats(keys)

    def _has_item_slots(self) -> bool:
        """Whether the header is like Item 1, Item 2, Item 3."""
        stems = Counter(tuple(words(name)) for name in self.header.names if name)
        return any(
            times > 1
            and (
                role(" ".join(stem)) == "item"
                or times >= stems.total() - 1 > 1
                and len("".join(stem)) > 1
            )
            for stem, times in stems.items()
        )

    def _is_categorical(self) -> bool:
        """A header names every column, and none of them is a column of items."""
        names = self.header.names
        if len(names) < max(2, width(self.sample)) or self._has_item_slots():
            return False
        if self.named("item") and (self.named("basket", "owner") or len(self.used) == 2):
            return False
        filled = sum(len(row) == len(names) or "" in row[self.used[0] :] for row in self.sample)
        return 2 * filled > len(self.sample) and len(self.used) - len(self.leading_ids) > 1

    # Columns.

    @lazy
    def long_keys(self) -> Columns:
        """What tells a long table's baskets apart: their own id, or else who bought and when."""
        for named in self.named("basket"), self.named("owner"):
            if keys := [at for at in named if self.repeats((at,))][:1] or named[:1]:
                break
        first = keys[0] if keys else self.used[0]
        if first in self.named("basket"):
            return (first,)
        dates = [at for at in self.used[:20] if at != first and all_are(is_date, self.cells(at))]
        return (first, *dates[:1])

    @lazy
    def sizes(self) -> bool:
        """Whether each row starts with the number of its items."""
        rows = [row[self.used[0] :] for row in self.sample]
        if self.table.listed or self.table.keys is not None or len(rows) < 2:
            return False
        if not all(row[:1] == (str(len(row) - 1),) for row in rows):
            return False
        numeric = all_are(is_number, chain.from_iterable(rows))
        return len(rows) >= 5 and len(set(map(len, rows))) > 1 if numeric else True

    @lazy
    def leading_ids(self) -> Columns:
        """The first column, if it holds ids."""
        first = self.used[0]
        if self.table.keys is not None:
            return self.table.keys
        if self.table.listed:
            return (0,) if first == 0 else ()
        ids, names = self.cells(first), self.header.names
        if len(self.used) < 2 or not all(ids):
            return ()
        if first in self.named("basket", "owner") or names[first : first + 1] == ("",):
            return (first,)
        rest = [row[first + 1 :] for row in self.sample]
        unique = all(map(is_tid, ids)) or not self.repeats((first,))
        return (first,) if unique and _are_ids(ids, rest, bool(names)) else ()

    def _likely_keys(self) -> Columns:
        first = self.used[0]
        if self.shape == "long":
            return self.long_keys
        if self.shape == "vertical":
            (item, *_) = self._find(self.options.items or ()) or self.named("item") or (first,)
            return tuple(at for at in self.used if at != item)
        if self.shape == "one-hot" and self.header.names:
            return (
                ()
                if all_are(_is_amount, self.cells(first))
                and not self.leading_ids
                or first in self._flags
                else (first,)
            )
        if self.shape == "categorical" and self.repeats((first,)):
            return ()
        named = () if self.table.listed else self.named("basket")[:1] or self.named("owner")[:1]
        if (
            named
            and self.named("item")
            and named[0] < self.named("item")[0]
            and self.shape != "categorical"
        ):
            return named
        return self.leading_ids

    @lazy
    def _flags(self) -> list[int]:
        return flag_columns(self.sample, len(self.columns))

    def _likely_items(self) -> Columns:
        free = tuple(at for at in self.used if at not in self.keys)
        named = tuple(at for at in self.named("item") if at in free)
        if self.table.listed and self.shape != "vertical":
            return tuple(at for at in free if at)
        if self.shape == "vertical":
            return (named or free)[:1]
        if self.shape == "long":
            texts = [at for at in named or free if not all_are(is_figure, self.cells(at))]
            worded = [at for at in texts if {"name", "description"} & set(words(self.columns[at]))]
            return tuple(worded or texts or named or free)[:1]
        if self.shape == "one-hot":
            aside = set(self.named("date", "basket", "owner", "other")) - set(self._flags)
            return tuple(at for at in free if at not in aside)
        if self.shape == "categorical":
            return free
        if named:
            unnamed = (
                at for at in free if at > named[0] and not any(self.header.names[at : at + 1])
            )
            return tuple(sorted({*named, *unnamed}))
        return free[1:] if self.sizes and not self.keys else free


def _is_amount(cell: str) -> bool:
    return bool(is_number(cell))


def _are_ids(ids: list[str], rest: list[Items], headed: bool) -> bool:
    """Whether the first cells of some rows are of another kind than the cells after them."""
    others = set(chain.from_iterable(rest)) - {""}
    if all(map(is_tid, ids)):
        return not any(map(is_tid, others))
    if len(ids) < 2 or not others:
        return False
    if (
        width(rest) == 1
        and not commonest(ids)
        and any(bracket(cell) or commonest([cell]) for cell in others)
    ):
        return True
    if not all(map(is_whole, ids)):
        coded = {re.sub(r"\d+", "0", name) for name in ids}
        alike = (
            len(coded) == 1
            and len(ids) > 2
            and coded.isdisjoint(re.sub(r"\d+", "0", name) for name in others)
        )
        return alike and (headed or not any(is_code(name) and name[1:] for name in others))
    if 2 * sum(map(bool, map(is_number, others))) < len(others):
        return True
    numbers = list(map(int, ids))
    steps = {b - a for a, b in pairwise(numbers)}
    if len(steps) > 1 or min(steps) < 1:
        return False
    apart = len(ids) > 2 and all(int(name) < numbers[0] for name in others if is_whole(name))
    echoed = any(name in row for name, row in zip(ids, rest, strict=True))
    return headed or apart or (steps == {1} and numbers[0] <= 1 and (echoed or len(ids) >= 10))
