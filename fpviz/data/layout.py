"""Settles a table's shape and columns: as the user chose, or as they appear."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import chain

from fpviz.core.limits import Refusal
from fpviz.data.body import Body, Columns
from fpviz.data.columns import leading_ids, likely_items, likely_keys, long_keys
from fpviz.data.header import find_header, has_own_values, is_one_hot
from fpviz.data.options import Options
from fpviz.data.splitting import has_mark
from fpviz.data.table import Table, width
from fpviz.data.words import all_are, is_figure, is_number, is_tid, is_whole, role, shown, words


@dataclass(frozen=True)
class Layout:
    """How a table holds its transactions."""

    body: Body
    shape: str
    keys: Columns
    items: Columns

    @property
    def lists(self) -> Columns:
        """The columns that give each row's list: its items, or in a vertical table its ids."""
        return self.keys if self.shape == "vertical" else self.items

    @property
    def packed(self) -> bool:
        """Whether each row's list is written in one cell."""
        if self.shape in ("one-hot", "categorical") or not self.lists:
            return False
        alone = len(self.lists) == 1 < len(self.body.columns) and self.body.table.keys is None
        return self.body.table.listed or (alone and self.shape != "long")


def lay_out(table: Table, options: Options) -> Layout:
    """The layout of a table. Each choice that the options leave open is detected."""
    body = Body(table, find_header(table, options.header))
    keys, items = body.find(options.keys or ()), body.find(options.items or ())
    if both := sorted(set(keys) & set(items)):
        names = shown(body.columns[at] for at in both)
        raise Refusal(f"{names} cannot be both a key and an item column. Choose one.")
    shape = options.shape or _likely_shape(body, keys)
    if options.keys is None:
        keys = tuple(at for at in likely_keys(body, shape, items) if at not in items)
    if options.items is None:
        items = likely_items(body, shape, keys)
    if not items:
        raise Refusal("No column is left to hold the items. Choose fewer keys, or some items.")
    return Layout(body, shape, keys, items)


def _likely_shape(body: Body, keys: Columns) -> str:
    if body.table.keys is not None:
        return "baskets"
    if _is_vertical(body):
        return "vertical"
    if body.table.listed:
        return "long" if body.header.names and body.repeats((0,)) else "baskets"
    if is_one_hot(body.header.names, body.sample) or _is_matrix(body):
        return "one-hot"
    if len(body.columns) < 2 or _has_slots(body):
        return "baskets"
    if _is_long(body, keys or long_keys(body)[:1]):
        return "long"
    return "categorical" if _is_categorical(body) else "baskets"


def _is_vertical(body: Body) -> bool:
    """Each item has one row, with several ids: by the header's word, or as they look like T100."""
    headed = bool(body.header.names)
    if headed and not len(body.named("item")) == len(body.named("basket")) == 1:
        return False
    item = body.named("item")[:1] or (0,)
    columns = likely_keys(body, "vertical", item)
    cells = ((row[at] for at in columns if at < len(row)) for row in body.sample)
    lists = [re.findall(r"[^\s,;{}]+", " ".join(row)) for row in cells]
    ids = list(chain.from_iterable(lists))
    if max(map(len, lists)) < 2 or body.holds(item[0], is_tid) or body.repeats(item):
        return False
    return all_are(is_tid, ids) or (headed and (item == (0,) or all_are(is_whole, ids)))


def _is_matrix(body: Body) -> bool:
    """Even rows of 0 and 1, with no header."""
    start = len(leading_ids(body))
    rows = [row[start:] for row in body.sample]
    even = len(set(map(len, rows))) == 1 and len(rows[0]) > 2
    return even and not body.header.names and set(chain.from_iterable(rows)) == {"0", "1"}


def _has_slots(body: Body) -> bool:
    """The header only numbers a basket's places: Item 1, Item 2, or 0, 1, 2."""
    stems = Counter(" ".join(words(name)) for name in body.header.names if name)
    slots = any(times > 1 and role(stem) == "item" for stem, times in stems.items())
    return slots or all_are(is_whole, body.header.names)


def _is_long(body: Body, keys: Columns) -> bool:
    """One column holds the items, and a key repeats."""
    keyed = body.holds(keys[0], is_figure)
    if body.named("item"):
        keyed |= bool(body.named("basket", "owner"))
        cells = body.cells(keys[0])
        continued = bool(cells[0]) and "" in cells
        lists = sum(map(has_mark, body.cells(body.named("item")[0])))
        fits = width(body.sample) <= len(body.header.names)
        return keyed and fits and 2 * lists <= len(cells) and (continued or body.repeats(keys))
    uneven = sum(len(row) != len(body.columns) for row in body.sample)
    if not keyed or 10 * uneven > len(body.sample):
        return False
    texts = [at for at in body.others(keys)[:20] if not body.holds(at, is_figure)]
    # Under a header, 1, 2, 1, 3 is as likely to be an attribute as a key.
    measured = len(body.columns) > 3 and body.holds(keys[0], is_number) and not any(body.roles)
    return len(texts) == 1 and not measured and body.repeats(keys)


def _is_categorical(body: Body) -> bool:
    """The header names every column, none as items, and each has values of its own."""
    names = body.header.names
    if len(names) < max(width(body.sample), len(leading_ids(body)) + 2):
        return False
    if body.named("item") and (body.named("basket", "owner") or len(names) == 2):
        return False
    return bool(body.table.names) or has_own_values(body.sample, len(names))
