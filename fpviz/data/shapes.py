"""Makes transactions from a table whose layout is known."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from fpviz.core.limits import MAX_TRANSACTIONS, Refusal, TooMany
from fpviz.core.progress import checkpoint
from fpviz.core.transactions import Dataset, Items, natural
from fpviz.data import splitting
from fpviz.data.layout import Columns, Layout
from fpviz.data.table import Pool
from fpviz.data.words import OFF, ON, is_number, shown

Picker = Callable[[Items], Items]


def list_separator(layout: Layout) -> tuple[str | None, list[str]]:
    """What separates the items, with any note about it."""
    outer = layout.table.separator
    if layout.options.separator and (outer or layout.packed):
        return layout.options.separator, []
    if not layout.packed:
        return outer, []
    cells = layout.cells(layout.lists[0])
    lists = list(map(splitting.opener(cells), cells))
    if layout.table.listed:
        return ("comma", []) if layout.shape == "long" else splitting.detect(lists)
    inner, notes = splitting.detect_in_cells(lists)
    return inner or ("comma" if notes or not outer else outer), notes


def transactions(layout: Layout, separator: str | None) -> Dataset:
    """The data, read in the layout's shape."""
    if layout.shape in ("long", "vertical"):
        return _grouped(layout, separator)
    if len(layout.body) > MAX_TRANSACTIONS:
        raise _too_many()
    if layout.shape == "one-hot":
        items = _flagged(layout)
    elif layout.shape == "categorical":
        items = _valued(layout)
    else:
        items = _listed(layout, separator)
    rows = list(map(items, _watched(layout.body)))
    if layout.shape == "letters":
        rows = [tuple(re.findall(r"[^\s,;]", "".join(row))) for row in _watched(rows)]
    return Dataset(rows, _ids(layout))


def _too_many() -> TooMany:
    return TooMany("transactions", MAX_TRANSACTIONS, "Use a sample of them.")


def _watched(rows: list[Items]) -> Iterator[Items]:
    for start in range(0, len(rows), 20_000):
        checkpoint(start / len(rows))
        yield from rows[start : start + 20_000]


def _picker(columns: Columns, layout: Layout) -> Picker:
    """A function that takes a row's filled cells in some columns."""
    if columns and columns == tuple(range(columns[0], len(layout.columns))):
        start = columns[0]
        return lambda row: tuple(filter(None, row[start:])) if "" in row else row[start:]
    return lambda row: tuple(row[at] for at in columns if at < len(row) and row[at])


def _listed(layout: Layout, separator: str | None) -> Picker:
    """A function that gives a row's list, whether that fills many cells or one."""
    pick = _picker(layout.lists, layout)
    if not (layout.packed and layout.lists and separator):
        return pick
    split = splitting.list_splitter(separator, layout.cells(layout.lists[0]))
    return lambda row: tuple(chain.from_iterable(map(split, pick(row))))


def _flagged(layout: Layout) -> Picker:
    """A function that gives the names of the columns in which a row says yes."""
    names, wanted = layout.columns, layout.items
    meanings: dict[str, bool] = {}

    def says_yes(row: Items, at: int) -> bool:
        cell = row[at].lower()
        if cell in ON or cell in OFF:
            meanings[row[at]] = cell in ON
        elif is_number(cell) and cell[0] != "-":  # a quantity
            meanings[row[at]] = float(cell.replace(",", ".")) > 0
        else:
            raise Refusal(
                f"Line {_line(layout, row)} has {shown([row[at]])} under {shown([names[at]])}, "
                "which is neither yes nor no. Correct it, or choose other items or another shape."
            )
        return meanings[row[at]]

    return lambda row: tuple(
        names[at]
        for at in wanted
        if at < len(row) and (meanings[row[at]] if row[at] in meanings else says_yes(row, at))
    )


def _valued(layout: Layout) -> Picker:
    """A function that gives a row's attribute=value items. Blank and ? are missing values."""
    names, wanted, pool = layout.columns, layout.items, Pool()
    return lambda row: tuple(
        pool[f"{names[at]}={row[at]}"]
        for at in wanted
        if at < len(row) and row[at] not in ("", "?")
    )


def _line(layout: Layout, row: Items) -> int:
    return next((number for number, cells in layout.table.rows if cells is row), 0)


def _name(key: Items, layout: Layout) -> str:
    """A transaction's id, from its key cells."""
    quoted = layout.table.listed and len(key) == 1 and re.fullmatch(splitting.QUOTED, key[0])
    return splitting.unquoted(key[0]) if quoted else " ".join(key)


def _ids(layout: Layout) -> Items:
    """Each row's id. A row without one is named by its place, unless that name is taken."""
    keys = list(map(_picker(layout.keys, layout), layout.body)) if layout.keys else []
    if not any(keys):
        return ()
    ids = [_name(key, layout) for key in keys]
    taken = set(ids)
    for at in (at for at, key in enumerate(keys) if not key):
        ids[at] = f"T{at + 1}"
        while ids[at] in taken:
            ids[at] += "′"
    return tuple(ids)


def _grouped(layout: Layout, separator: str | None) -> Dataset:
    """The transactions of a table in which each one is spread over many rows."""
    if not layout.keys:
        raise Refusal(f"A {layout.shape} table needs a column of ids. Choose one as the keys.")
    rows = chain(_watched(layout.body), (cells for _, cells in layout.table.more))
    listed = _listed(layout, separator)
    if layout.shape == "long":
        pairs = _long_pairs(layout, rows, listed)
    else:
        items = _picker(layout.items, layout)
        pairs = (((name,), items(row)) for row in rows for name in listed(row))
    baskets: dict[Items, list[str]] = {}
    for key, found in pairs:
        baskets.setdefault(key, []).extend(found)
        if len(baskets) > MAX_TRANSACTIONS:
            raise _too_many()
    keys = (
        list(baskets)
        if layout.shape == "long"
        else sorted(baskets, key=lambda key: natural(key[0]))
    )
    return Dataset([tuple(baskets[key]) for key in keys], tuple(_name(key, layout) for key in keys))


def _long_pairs(
    layout: Layout, rows: Iterable[Items], items: Picker
) -> Iterator[tuple[Items, Items]]:
    """Each row's key and items. A blank key continues the one above, as merged cells do."""
    pick = _picker(layout.keys, layout)
    key: Items = ()
    for row in rows:
        key = pick(row) or key
        if not key:
            raise Refusal(f"Line {_line(layout, row)} has no id. Fill it in, or choose other keys.")
        yield key, items(row)
