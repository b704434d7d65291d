"""Finds a table's header, and the titles above it."""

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
    role,
)


@dataclass(frozen=True)
class Header:
    """Where a table's data starts."""

    line: int = 0  # the last line that is not data
    start: int = 0  # the first row that is
    names: Items = ()  # empty if that line is only a title
    sure: bool = True


def find_header(table: Table, line: int | None = None) -> Header:
    """The header on a given line, or else the one that stands out from the rows below it."""
    if table.names or line == 0:
        return Header(names=table.names)
    if line is not None:
        return _given(table, line)
    if table.keys is not None:
        return Header()
    rows = [cells for _, cells in table.rows[:SAMPLE]]
    found = Header()
    for at, cells in enumerate(rows[: min(TOP, len(rows) - 1)]):
        number, body = table.rows[at][0], rows[at + 1 :]
        named = _is_named(cells, body, table.listed)
        if named or (not table.listed and _stands_out(cells, body)):
            found = Header(number, at + 1, cells, named or is_one_hot(cells, body))
            if not _is_title(table, at) and not (named and len(set(cells) - {""}) == 1):
                break
            if not named and not is_one_hot(cells, body):
                found = Header(number, at + 1)
        elif found.names and not _is_title(table, found.start - 1):
            break
        elif _is_title(table, at):
            found = Header(number, at + 1)
        elif not _is_lead_in(cells, body, table):
            break
    return found


def _given(table: Table, line: int) -> Header:
    at = next((at for at, (number, _) in enumerate(table.rows) if number >= line), None)
    if at is None or table.rows[at][0] != line:
        raise Refusal(f"Line {line} has no names, so it is not the header. Give its line, or 0.")
    cells, body = table.rows[at][1], [cells for _, cells in table.rows[at + 1 : SAMPLE]]
    title = _is_title(table, at) and not (
        _is_named(cells, body, table.listed) or is_one_hot(cells, body)
    )
    return Header(line, at + 1, () if title else cells)


def _is_new(cells: Items, body: list[Items]) -> bool:
    """Whether none of a row's names is seen again below, except in a copy of the header."""
    others = [row for row in body if row != cells]
    names = {cell for cell in cells if cell and not is_number(cell)}
    return 2 * len(others) > len(body) and names.isdisjoint(chain.from_iterable(others))


def _is_title(table: Table, at: int) -> bool:
    """Whether a row is a caption that has nothing in common with the data."""
    cells, body = table.rows[at][1], [cells for _, cells in table.rows[at + 1 : SAMPLE]]
    if table.listed:
        return _is_plain(cells) and is_caption(" ".join(cells).strip())
    prose = table.separator in ("space", "mixed") or any(" " in cell for cell in cells[:1])
    return prose and is_caption(" ".join(cells)) and _is_new(cells, body[TOP // 2 :] or body)


def _is_plain(cells: Items) -> bool:
    """Whether a listed row has none of the signs of a transaction."""
    return not (is_figure(cells[0]) or '"' in cells[0] or bracket(cells[1]))


def _is_lead_in(cells: Items, body: list[Items], table: Table) -> bool:
    """Whether a row could be a title, should a header turn up below it."""
    if table.listed:
        return not cells[0] and _is_plain(cells) and "," not in cells[1]
    prose = table.separator == "space" and not any(map(is_code, cells[:1]))
    short = len(set(cells) - {""}) < max(2, min(3, width(body)))
    return (prose or short) and _is_new(cells, body)


def _is_named(cells: Items, body: list[Items], listed: bool) -> bool:
    """Whether a row is made of the usual column names: TID, Items, Item 2, Invoice, Date."""
    filled = [cell for cell in cells if cell]
    roles = [role(cell) for cell in filled if is_column_name(cell)]
    if listed:
        return _is_plain(cells) and len(roles) == len(filled) > 0
    paired = "item" in roles and "basket" in roles
    usual = len(roles) == len(filled) and (
        "item" in roles or filled[0].lower().startswith(("tid", "trans"))
    )
    numbered = (
        any(cell[-1].isdigit() and is_column_name(cell) for cell in body[0] if cell)
        if body
        else False
    )
    return (paired or usual) and not numbered and _is_new(cells, body)


def flag_columns(body: list[Items], count: int) -> list[int]:
    """Those of the first columns that hold nothing but yes and no."""
    return [at for at in range(count) if all(map(is_flag, set(column(body, at))))]


def is_one_hot(names: Items, body: list[Items]) -> bool:
    """Whether, ids and dates aside, the cells under some names are flags and not items x or y."""
    if not 1 < len(names) >= width(body) or not body:
        return False
    flags = flag_columns(body, len(names))
    others = set(range(1, len(names))) - set(flags)
    if len(flags) <= len(others) or any(not role(names[at]) for at in others):
        return False
    if all(is_flag(names[at]) for at in flags) and len({names[at] for at in flags}) <= 2:
        return (
            len(flags) == 2
            and names[flags[0]].isalpha()
            and all_are(is_number, column(body, flags[0]))
        )
    rows = [[row[at] for at in flags if at < len(row)] for row in body]
    unlike_baskets = any("" in row or len(set(row)) < len(row) for row in rows)
    spelled = all_are(lambda cell: not cell.isalpha() or len(cell) > 1, chain.from_iterable(rows))
    full = all(len(row) == len(flags) for row in rows)
    return unlike_baskets or (
        spelled
        and full
        and not any(is_figure(name) or (is_flag(name) and len(name) > 1) for name in names)
    )


def _stands_out(cells: Items, body: list[Items]) -> bool:
    """Whether a row is words over flags, over figures, or over columns of a few values each."""
    if is_one_hot(cells, body):
        return True
    if len(cells) < 2 or len(body) < 2 or any(map(is_figure, cells)) or not _is_new(cells, body):
        return False
    body = [row for row in body if row != cells]
    columns = [column(body, at) for at in range(min(len(cells), 50))]
    figures = [at for at, cells in enumerate(columns) if all(map(is_figure, cells))]
    if figures:
        return len(body) > 2 or any(role(cells[at]) for at in figures)
    if width(body) != len(cells) or len(body) < 5 or any(map(is_code, cells)):
        return False
    homes = Counter(value for values in columns for value in set(values) if not is_flag(value))
    few = sum(2 * len(set(values)) <= len(body) + 1 for values in columns)
    full = 2 * sum(len(row) == len(cells) for row in body) > len(body)
    own = 4 * sum(times > 1 for times in homes.values()) <= len(homes)
    return full and few >= max(2, len(columns) - 1) and (own or len(body) >= 100)
