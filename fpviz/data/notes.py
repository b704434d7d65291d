"""Says how a table was read, and how else it fairly could be."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from fpviz.core.transactions import Dataset
from fpviz.data.layout import Columns, Layout
from fpviz.data.options import SEPARATORS
from fpviz.data.table import SAMPLE
from fpviz.data.words import all_are, counted, is_flag, is_number, is_tid, is_whole, shown

_SHAPES = {
    "baskets": "one transaction per line",
    "letters": "one transaction per line, each letter an item",
    "long": "a long table with a row per item",
    "one-hot": "a one-hot table",
    "categorical": "a categorical table of attribute=value items",
    "vertical": "a vertical table of items and their ids",
}


def summary(layout: Layout, separator: str | None, data: Dataset) -> str:
    """One sentence on the whole reading."""
    header = layout.header
    parts = [
        f"Read {f'sheet {shown([layout.table.sheet])} ' if layout.table.sheet else ''}as {_SHAPES[layout.shape]}"
    ]
    if separator:
        parts.append(f"split by {SEPARATORS[separator]}")
    if not layout.table.names:
        parts.append(f"header on line {header.line}" if header.names else "no header")
    if layout.table.listed and not header.names and layout.shape != "vertical":
        parts.append("ids in front" if data.ids else "no ids")
    else:
        parts.append(f"ids from {_names(layout, layout.keys)}" if layout.keys else "no ids")
        everything = layout.items == layout.used
        parts.append(f"items from {'every column' if everything else _names(layout, layout.items)}")
    counts = counted(len(data), "transaction"), counted(len(data.supports), "item")
    return f"{', '.join(parts)}: {counts[0]} and {counts[1]}."


def _names(layout: Layout, columns: Columns) -> str:
    names = [layout.columns[at] for at in columns]
    if len(names) > 3 and columns == tuple(range(columns[0], columns[-1] + 1)):
        return f"{shown(names[:1])} to {shown(names[-1:])}"
    return shown(names)


def doubts(layout: Layout, data: Dataset) -> Iterator[str]:
    """A sentence for each guess that could fairly have gone another way."""
    if layout.options.header is None:
        yield from _header_doubts(layout)
    if layout.options.keys is None:
        yield from _key_doubts(layout)
    if layout.options.items is None:
        yield from _item_doubts(layout)
    if layout.options.shape is None:
        for shape, sign in _other_shapes(layout, data):
            yield f"{sign} To read it as {_SHAPES[shape]}, set shape to {shape}."
    if layout.options.separator is None and layout.shape == "baskets":
        odd = (
            item
            for item in islice(data.supports, SAMPLE)
            if re.search(r"^\{[^}]*$|^[^{]*\}$|\t", item)
        )
        if item := next(odd, None):
            yield f"{shown([item])} is read as one item. If it is not, check the separator."


def _header_doubts(layout: Layout) -> Iterator[str]:
    header, rows = layout.header, layout.table.rows
    if titles := rows[: header.start - bool(header.names)] if header.start else []:
        first, last = titles[0][0], titles[-1][0]
        lines = f"line {first}" if first == last else f"lines {first} to {last}"
        yield (
            f"Skipped {lines} as a title: {shown([' '.join(titles[0][1]).strip()])}. "
            "To read every line as data, set header to 0."
        )
    if header.names and not header.sure:
        yield f"Line {header.line} is read as a header. If it is a transaction, set header to 0."
    if not header.names and not layout.table.listed and layout.table.keys is None:
        first_row, *rest = layout.sample
        if (
            len(rest) > 2
            and not any(map(is_number, first_row))
            and set(first_row).isdisjoint(chain.from_iterable(rest))
        ):
            line = rows[header.start][0]
            yield (
                f"Line {line} shares nothing with the lines below. "
                f"If it is a header or a title, set header to {line}."
            )


def _key_doubts(layout: Layout) -> Iterator[str]:
    first = layout.used[0]
    cells, name = layout.cells(first), _names(layout, (first,))
    if layout.shape == "long":
        others = layout.keys[:1] if layout.keys[1:] else layout.named("basket", "owner")
        for at in (at for at in others if (at,) != layout.keys and layout.repeats((at,))):
            count = len({row[at] for row in layout.body if at < len(row)})
            yield (
                f"Rows are grouped by {_names(layout, layout.keys)}. To group them by "
                f"{_names(layout, (at,))} alone, into {counted(count, 'transaction')}, "
                f"set keys to {_names(layout, (at,))}."
            )
    elif layout.shape not in ("baskets", "letters") or layout.table.keys is not None:
        return
    elif layout.keys:
        if not layout.header.names and not layout.table.listed and not all_are(is_tid, cells):
            yield f"{shown(cells, 3)} are read as ids. If they are items, set keys to none."
        elif layout.table.listed and not all(cells) and not all_are(is_tid, cells):
            yield f"{shown(filter(None, cells), 3)} is read as an id. If it is part of an item, set keys to none."
    elif (
        first in layout.items
        and len(layout.used) > 1
        and len(cells) > 1
        and not layout.repeats((first,))
    ):
        others = {cell for row in layout.sample for cell in row[first + 1 :]}
        if all_are(is_whole, cells) or (len(cells) > 2 and others.isdisjoint(cells)):
            yield f"{shown(cells, 3)} are read as items. If they are ids, set keys to {name}."


def _item_doubts(layout: Layout) -> Iterator[str]:
    first = layout.used[0]
    if layout.sizes and first not in layout.items + layout.keys:
        yield (
            "The first number of each line counts its items, and is left out. "
            "If it is an item, set items to every column."
        )
    if layout.shape == "long":
        for at in (at for at in layout.named("item") if at not in layout.items + layout.keys):
            yield f"The items could also come from {_names(layout, (at,))}: set items to that."


def _other_shapes(layout: Layout, data: Dataset) -> Iterator[tuple[str, str]]:
    """The other shapes that fit, each with the sign of it."""
    rows, sample = data.raw[:SAMPLE], layout.sample
    items = set(chain.from_iterable(rows))
    first = layout.used[0]
    if layout.shape == "baskets":
        run_together = all_are(
            lambda item: item.isalpha() and (item.isupper() or item.islower()), items
        )
        if run_together and max(map(len, rows)) == 1 < max(map(len, items)):
            yield (
                "letters",
                f"Each line holds one word, such as {shown([max(sorted(items), key=len)])}.",
            )
        pairs = len(sample) > 2 and all(len(row) == first + 2 for row in sample)
        if (
            (layout.keys or pairs)
            and layout.repeats(layout.keys or (first,))
            and (
                layout.keys
                or not set(layout.cells(first)) & set(layout.cells(first + 1))
                or all_are(is_whole, items)
            )
        ):
            yield "long", "Some lines start alike, and each is read as a transaction of its own."
        leads = layout.cells(first)
        rest = {item for row in rows for item in row[0 if layout.keys else 1 :]}
        if (
            len(rows) > 1
            and all(leads)
            and all_are(is_whole, rest)
            and not any(is_number(lead) or is_tid(lead) for lead in leads)
        ):
            yield "vertical", "Each line is a name followed by numbers."
        even = len(rows) > 4 and len(set(map(len, rows))) == 1 and len(rows[0]) > 1
        if (
            even
            and not layout.packed
            and not all_are(is_number, items)
            and (layout.header.names or any(len(set(row)) < len(row) for row in rows))
        ):
            yield "categorical", "Every line has the same number of cells."
    elif layout.shape == "categorical":
        values = [row[at] for row in sample for at in layout.items if at < len(row)]
        if 2 * sum(map(is_flag, values)) > len(values):
            yield "one-hot", "Most cells say yes or no, but not all."
        elif not layout.table.names:
            yield "baskets", "The cells could be items by themselves, without their column's name."
    elif layout.shape == "one-hot":
        if not layout.header.names:
            yield "baskets", "The cells are all 0 or 1, so each column is read as an item."
        elif any(cell.lower() in ("n", "no", "f", "false") for row in sample for cell in row):
            yield "categorical", "Only a yes makes an item, though a no could make one too."
    elif layout.shape == "long" and not layout.header.names and len(layout.used) == 2:
        yield "baskets", "Lines that start alike are joined into one transaction."
