"""Finds a table's header, and the titles above it."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import chain

from fpviz.core.limits import Refusal
from fpviz.core.transactions import Items
from fpviz.data.splitting import bracket
from fpviz.data.table import SAMPLE, TOP, Table, column, width
from fpviz.data.words import (
    all_are,
    is_caption,
    is_code,
    is_column_name,
    is_figure,
    is_flag,
    is_number,
    is_totals,
    role,
    words,
)


@dataclass(frozen=True)
class Header:
    """Where a table's data starts."""

    line: int = 0  # the last line that is not data
    start: int = 0  # the first row that is
    names: Items = ()  # empty if that line is only a title
    sure: bool = True


def find_header(table: Table, line: int | None = None) -> Header:
    """The header on a given line, or else the row that stands out from those below it."""
    if table.names or line == 0 or (line is None and table.keys is not None):
        return Header(names=table.names)
    if line is not None:
        at = next((at for at, (number, _) in enumerate(table.rows) if number == line), None)
        if at is None:
            raise Refusal(f"Line {line} holds no names. Give the header's line, or 0 for none.")
        return _header_at(table, at) or Header(line, at + 1, table.rows[at][1])
    found = Header()
    for at in range(min(TOP, len(table.rows) - 1) or len(table.rows)):
        header = _header_at(table, at)
        if header and header.names and _is_last_word(table, header):
            return header
        if not header and (found.names or not _is_lead_in(table, at)):
            break
        found = header or found
    return found


def _is_last_word(table: Table, header: Header) -> bool:
    """Not so if it may be a title split at its spaces, or half of a header copied from a PDF."""
    return all(header.names) if table.listed else header.sure or table.separator != "space"


def _split(table: Table, at: int) -> tuple[Items, list[Items]]:
    """A row, and some of the rows below it."""
    below = [cells for _, cells in table.rows[at + 1 : at + SAMPLE]]
    return table.rows[at][1], below[:-1] if below[1:] and is_totals(below[-1]) else below


def _header_at(table: Table, at: int) -> Header | None:
    """A row as a header or a title, if it looks like either."""
    cells, below = _split(table, at)
    line = table.rows[at][0]
    if table.listed:
        if not _could_head_lists(cells):
            return None
        if all_are(is_column_name, cells):
            return Header(line, at + 1, cells)
        return Header(line, at + 1) if _is_title_of_lists(cells, below) else None
    if _is_named(cells, below) or is_one_hot(cells, below):
        return Header(line, at + 1, cells)
    if _is_prose(table, cells, below) and is_caption(" ".join(cells)):
        return Header(line, at + 1)
    if _stands_out(cells, below) or _numbers_columns(cells, below):
        return Header(line, at + 1, cells, sure=False)
    return None


def _is_lead_in(table: Table, at: int) -> bool:
    """Whether a row could be a title, should a header turn up below it."""
    cells, below = _split(table, at)
    if table.listed:
        return _could_head_lists(cells) and not (cells[0] or "," in cells[1])
    return _is_prose(table, cells, below)


def _is_prose(table: Table, cells: Items, below: list[Items]) -> bool:
    """Whether a row is a line of words that has nothing in common with the data."""
    if table.separator in ("space", "mixed"):
        worded = not is_code(cells[0])
    else:
        worded = len(set(cells) - {""}) < max(2, min(3, width(below)))
    return worded and _is_new(cells, below[TOP // 2 :] or below)


def _could_head_lists(cells: Items) -> bool:
    """Whether a listed row has none of the signs of a transaction."""
    return not (is_figure(cells[0]) or '"' in cells[0] or bracket(cells[1]))


def _is_title_of_lists(cells: Items, below: list[Items]) -> bool:
    """Whether a line is new words: a caption, or with no id above ids that start at 1 or T100."""
    if cells[0] or not below:
        return bool(below) and is_caption(f"{cells[0]}: ")
    ids, used = column(below, 0), set(chain.from_iterable(map(words, column(below, 1))))
    first = len(ids) > 1 and all(ids) and re.fullmatch(r"\D*0*10*", ids[0])
    worded = is_caption(cells[1]) or (first and not any(map(is_code, cells[1].split())))
    return bool(worded) and used.isdisjoint(word for word in words(cells[1]) if word[1:])


def _is_new(cells: Items, below: list[Items]) -> bool:
    """Whether none of a row's names is seen again, except in a copy of the whole row."""
    others = [row for row in below if row != cells]
    names = {cell for cell in cells if cell and not is_number(cell)}
    return 2 * len(others) > len(below) and names.isdisjoint(chain.from_iterable(others))


def _is_named(cells: Items, below: list[Items]) -> bool:
    """Whether a row has the usual names (TID, Items, Item 2), or 0, 1, 2 as pandas writes."""
    filled = [cell for cell in cells if cell]
    roles = {role(cell) for cell in filled[:50] if is_column_name(cell)}
    if not below:
        return {"item", "basket"} <= roles
    if len(filled) > 1 and filled == list(map(str, range(len(filled)))):
        values = chain.from_iterable(row[len(cells) - len(filled) :] for row in below)
        return len(cells) == width(below) and not any(map(is_number, set(values)))
    usual = "item" in roles or filled[0].lower().startswith(("tid", "trans"))
    named = {"item", "basket"} <= roles or (usual and all(map(is_column_name, filled)))
    alike = any(cell[-1:].isdigit() and role(cell) == "item" for cell in below[0])
    numbered = any(cell[-1].isdigit() for cell in filled)
    return named and not (alike and numbered) and _is_new(cells, below)


def is_one_hot(names: Items, rows: list[Items]) -> bool:
    """Whether, ids and dates aside, the cells under some names are flags, and not items x or y."""
    if not rows or not 1 < len(names) >= width(rows):
        return False
    flags = [at for at in range(len(names)) if all(map(is_flag, set(column(rows, at))))]
    others = set(range(1, len(names))).difference(flags)
    if len(flags) <= len(others) or not all(role(names[at]) for at in others):
        return False
    marks = [[row[at] for at in flags if at < len(row)] for row in rows]
    items = {names[at] for at in flags}
    if items <= {"0", "1"} or not items.isdisjoint(set(chain.from_iterable(marks)) - {"", "1"}):
        return False
    letters = {mark.lower() for row in marks for mark in row if len(mark) == 1 and mark.isalpha()}
    if "x" in letters and letters != {"x"}:
        return False
    if any("" in row or len(set(row)) < len(row) for row in marks):  # no basket is like that
        return True
    spelled = all_are(lambda mark: mark.isdigit() or mark[1:], chain.from_iterable(marks))
    return (
        spelled and all(len(row) == len(flags) for row in marks) and not any(map(is_figure, names))
    )


def has_own_values(rows: list[Items], count: int) -> bool:
    """Whether rows fill some columns whose values, flags and numbers aside, stay in their own."""
    columns = [set(column(rows, at)) for at in range(min(count, 50))]
    homes = Counter(
        cell for cells in columns for cell in cells if not (is_flag(cell) or is_number(cell))
    )
    own = 3 * sum(times > 1 for times in homes.values()) <= len(homes)
    full = sum(len(row) == count or "" in row for row in rows)
    # Many full rows are enough: the UCI mushroom table uses the same letters in every column.
    return 2 * full > len(rows) and (own or full == len(rows) >= 100)


def _stands_out(cells: Items, below: list[Items]) -> bool:
    """Whether a row is new words over a column of figures, or over columns of a few values."""
    if len(cells) < 2 or len(below) < 2 or any(map(is_figure, cells)) or not _is_new(cells, below):
        return False
    rows = [row for row in below if row != cells]
    columns = [column(rows, at) for at in range(min(len(cells), 50))]
    if figures := [at for at, values in enumerate(columns) if all(map(is_figure, values))]:
        return len(rows) > 2 or any(role(cells[at]) for at in figures)
    if width(rows) != len(cells) or len(rows) < 5 or any(map(is_code, cells)):
        return False
    few = sum(2 * len(set(values)) <= len(rows) + 1 for values in columns)
    return few >= max(2, len(columns) - 1) and has_own_values(rows, len(cells))


def _numbers_columns(cells: Items, below: list[Items]) -> bool:
    """Whether a row is one word counted up, as in Artikel 1, Artikel 2, that is not seen again."""
    stem = cells[0].removesuffix("1")
    counted = cells == tuple(f"{stem}{number}" for number in range(1, len(cells) + 1))
    if not (counted and words(stem) and len(below) > 1 and 1 < len(cells) >= width(below)):
        return False
    return not any(re.fullmatch(r"\D*\d+", cell) for cell in set(chain.from_iterable(below)))
