"""The rows of cells that every format is turned into."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import dropwhile, islice

from fpviz.core.limits import MAX_TRANSACTIONS
from fpviz.core.transactions import Items

SAMPLE = 1000  # the rows that detection looks at closely
TOP = 10  # the rows in which a header is looked for

_UNSEEN = str.maketrans("\u00a0\u202f", "  ", "\0\u200b\ufeff")

Row = tuple[int, Items]  # a line number, and its cells up to the last that is filled


@dataclass
class Table:
    """The rows that are not blank, with what their format says of them."""

    more: Iterator[Row]  # the rows after `rows`, which only a long table can have
    separator: str | None = None  # what split the cells
    doubt: str = ""  # a note, if another separator was as fair
    names: Items = ()  # the columns, where the format names them
    listed: bool = False  # a row is an id, perhaps empty, and a list that is still to be split
    keys: tuple[int, ...] | None = None  # the id columns, where the rows are known to be baskets
    sheets: Items = ()
    sheet: str | None = None
    notes: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.rows = list(islice(self.more, MAX_TRANSACTIONS + TOP + 1))


def flush_left(table: Table) -> Table:
    """The table without the empty columns to its left, though a title may stand in them."""
    rows = dropwhile(lambda cells: len(cells) == 1, (cells for _, cells in table.rows))
    margin = 0
    for at, cells in enumerate(rows):
        blanks = next(place for place, cell in enumerate(cells) if cell)
        if not (margin := min(margin, blanks) if at else blanks):
            return table

    def moved(row: Row) -> Row:
        return row if any(row[1][:margin]) else (row[0], row[1][margin:])

    table.rows, table.more = list(map(moved, table.rows)), map(moved, table.more)
    return table


def tidy(name: str) -> str:
    """A name without padding, and without the differences that nobody can see."""
    if name.isascii() and name.isprintable():
        return name.strip()
    return unicodedata.normalize("NFC", name.translate(_UNSEEN)).strip()


class Pool(dict[str, str]):
    """Gives a cell tidied. Equal cells share one string, which saves memory."""

    def __missing__(self, cell: str) -> str:
        name = tidy(cell)
        self[cell] = shared = self.setdefault(name, name)
        return shared

    def cells(self, cells: list[str]) -> Items:
        """A row's cells, without the empty ones at its end."""
        while cells and not self[cells[-1]]:
            cells.pop()
        return tuple(map(self.__getitem__, cells))


def column(rows: list[Items], index: int) -> list[str]:
    """One cell of each row, empty where a row is too short."""
    return [row[index] if index < len(row) else "" for row in rows]


def width(rows: list[Items]) -> int:
    """The length of the longest row."""
    return max(map(len, rows), default=0)
