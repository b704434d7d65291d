"""Turns text into a table: either lists with ids in front, or rows of cells."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice, pairwise, takewhile

from fpviz.core.progress import checkpoint
from fpviz.data import splitting
from fpviz.data.header import find_header
from fpviz.data.options import Options
from fpviz.data.splitting import QUOTED
from fpviz.data.table import SAMPLE, TOP, Pool, Row, Table
from fpviz.data.words import TID, counted, is_caption, is_column_name, is_tid, is_whole, role

Line = tuple[int, str]

# A line runs on while a quote is open. The blank lines after it go with it.
_LINE = re.compile(
    rf'([^"\r\n]*(?:(?:(?<![^\s,;|:{{\[(]){QUOTED}(?![^\s,;|:}}\])])|")[^"\r\n]*)*)'
    r"(?:\s*[\r\n]|\Z)"
)
_is_remark = re.compile(
    r"\s*(?:(?:#+|%|//)(?: |$)|sep=.$|min(?:imum)?[ _.-]?(?:sup|conf)\w*\s*[=:]|[-=_+|:][-=_+|: ]{4,}$|-{3,}$)",
    re.IGNORECASE,
).match
_LABELS = [
    re.compile(
        rf"\s*({QUOTED}|[^\s\",;:|{{\[(][^\t\",;:|{{]{{0,39}}?) ?:(?:\s+|\Z)(.*)", re.DOTALL
    ),
    re.compile(rf"\s*({TID}|\d+(?=:\D)):(?![^\s,]*\s\d+:)(.*)", re.DOTALL),
    re.compile(rf"\s*({TID})\s*(?:[-=]>|[=→.)]|[-–—]\s)\s*(.*)", re.DOTALL),
    re.compile(r"\s*([^\s\",;|{\[(=]{1,40}?)\s*(?:[-=]>|[=→])?\s*(\{[^\t]*\}),?\s*"),
]
_BARE_LABEL = re.compile(rf"\s*({TID}|\d+)([.)]|\s+[-–—=→])?(?:\s+([^\s,;|][^\t]*?))?\s*")


def numbered_lines(text: str) -> Iterator[Line]:
    """The lines that are not blank, each with its number."""
    number = 1
    for done, match in enumerate(_LINE.finditer(text), 1):
        line, whole = match[1], match[0]
        if line and not line.isspace():
            yield number, line
        number += whole.count("\n") + whole.count("\r") - whole.count("\r\n")
        if not done % 20_000:
            checkpoint(match.end() / len(text))


def text_table(source: Iterable[Line], options: Options, separator: str | None = None) -> Table:
    """The table that some lines hold. `separator` splits its cells, or is detected."""
    remarks: list[int] = []
    lines = _without_remarks(source, remarks)
    head = list(islice(lines, SAMPLE))
    if _quoted_whole([line for _, line in head]):
        head, lines = list(map(_opened, head)), map(_opened, lines)
    top = _headings(head, options.header)
    table = _listed(head, lines, top, options) or _grid(head, lines, top, separator)
    if remarks:
        table.notes.append(
            f"Skipped {counted(len(remarks), 'line')} of comment or ruling, from line {remarks[0]}."
        )
    return table


def _without_remarks(lines: Iterable[Line], remarks: list[int]) -> Iterator[Line]:
    for line in lines:
        if _is_remark(line[1]):
            remarks.append(line[0])
        else:
            yield line


def _quoted_whole(sample: list[str]) -> bool:
    """Whether each line is one cell, as when a spreadsheet saves a column of "a,b,c"."""
    held = [line for line in sample if re.fullmatch(QUOTED, line.strip())]
    others = [line for line in sample if line not in held and not is_caption(line)]
    return (
        splitting.commonest([line.strip()[1:-1] for line in held]) is not None
        and splitting.commonest(others) is None
        and not any('"' in line or _labelled(line) for line in others)
    )


def _opened(numbered: Line) -> Line:
    number, line = numbered
    if not re.fullmatch(QUOTED, line.strip()):
        return numbered
    inside = splitting.unquoted(line.strip())
    return (number, inside) if splitting.commonest([inside]) else numbered


def _headings(head: list[Line], header: int | None) -> int:
    """How many lines at the top may be titles or a header, and so say nothing of the style."""
    if header == 0:
        return 0
    likely = [*takewhile(_is_heading, (line for _, line in head[: min(TOP, len(head) - 1)]))]
    return max(len(likely), sum(number < (header or 0) for number, _ in head))


def _is_heading(line: str) -> bool:
    label = _labelled(line)
    if splitting.bracket(line) or (label and (is_tid(label[0]) or is_whole(label[0]))):
        return False
    return '"' not in line and (is_caption(line) or is_column_name(line))


def _grid(head: list[Line], rest: Iterable[Line], top: int, separator: str | None) -> Table:
    """Rows of cells."""
    sample = [line for _, line in head[top:]]
    notes: list[str] = []
    if separator is None:
        header = [line for _, line in head[:top][-1:] if is_column_name(line)]
        separator, notes = splitting.detect([*filter(_has_mark, header), *sample])
    split, pool = splitting.splitter(separator, sample, splitting.cells), Pool()
    rows = ((number, pool.cells(split(line))) for number, line in chain(head, rest))
    return Table((row for row in rows if row[1]), separator, notes=notes)


def _has_mark(line: str) -> bool:
    return splitting.commonest([line]) is not None


def _labelled(line: str) -> tuple[str, str] | None:
    """The id and the list of a line such as "T1: a, b" or "T1 {a, b}"."""
    for label in _LABELS:
        if match := label.fullmatch(line):
            name, items = match.groups()
            attributes = ": " in splitting.masked(items) and not (is_tid(name) or is_whole(name))
            return None if attributes and name[0] != '"' else (name, items)
    return None


def _bare_labelled(line: str) -> tuple[str, str] | None:
    """The same for "T1 a, b" or "1. a, b" too."""
    match = _BARE_LABEL.fullmatch(line.strip())
    return _labelled(line) or (match and (match[1], match[3] or ""))


def _first_word(line: str) -> tuple[str, str] | None:
    """The same under a header such as "TID Items", where any first word is an id."""
    first, *rest = line.split(maxsplit=1)
    return _bare_labelled(line) or (first, "".join(rest))


def _has_bare_labels(sample: list[str]) -> bool:
    """Whether lines start with ids that only a space sets off, in what is not a plain grid."""
    found = [match for line in sample if (match := _BARE_LABEL.fullmatch(line.strip()))]
    lists = [match[3] for match in found if match[3]]
    if not lists:
        return False
    everywhere = len(found) == len(sample)
    styled = any(
        match[2]
        or " " in match[1]
        or (match[3] and (_has_mark(match[3]) or splitting.bracket(match[3])))
        or ("\t" in match[0] and " " in match[0] and is_whole("".join(match[0].split())[:30]))
        for match in found
    )
    if all(is_tid(match[1]) for match in found):
        as_items = any(map(is_tid, re.split(r"[\s,;]+", " ".join(lists))))
        return not as_items and (styled or not everywhere)
    numbers = [int(match[1]) for match in found if is_whole(match[1])]
    rising = len(numbers) == len(sample) > 1 and all(a < b for a, b in pairwise(numbers))
    return rising and styled


def _two_names(line: str) -> tuple[str, str] | None:
    """The halves of a header such as "Transaction ID  Items bought" or "Item  TID set"."""
    if not is_column_name(line) or re.search(r'[,;|"\d]', line):
        return None
    parts = line.replace(":", " ").split()
    roles = [role(part) for part in parts]
    if "date" in roles or "other" in roles or "item" not in roles:
        return None
    if roles[0] == "item":
        cut = roles.index("basket") if "basket" in roles else 0
    else:
        cut = next(
            at for at, part in enumerate(parts) if roles[at] == "item" or part.lower() == "list"
        )
    return (" ".join(parts[:cut]), " ".join(parts[cut:])) if cut else None


def _stacked(body: list[Line]) -> bool:
    """Whether ids and lists take turns, as some PDF viewers copy a table a cell to a line."""
    ids, lists = ([line.strip() for _, line in body[start::2]] for start in (0, 1))
    counting = ids == [str(number + 1) for number in range(len(ids))]
    return (
        len(ids) == len(lists) > 1
        and not any(is_tid(line) or is_whole(line) or _labelled(line) for line in lists)
        and (all(map(is_tid, ids)) or (counting and any(map(_has_mark, lists))))
    )


def _listed(head: list[Line], rest: Iterator[Line], top: int, options: Options) -> Table | None:
    """Rows of an id and a list, if the lines are written that way."""
    sample = [line for _, line in head[top:]]
    names = _two_names(head[top - 1][1]) if top else None
    tabbed = any("\t" in splitting.masked(line).strip() for line in sample)
    body: Iterable[Line] = chain(head[top:], rest)
    label = _labelled
    if options.keys == ():
        label = _unlabelled
    elif _stacked(head[top:]):
        pairs = iter(body)
        body = ((number, f"{name.strip()}: {next(pairs, (0, ''))[1]}") for number, name in pairs)
        sample = ["T1:"]
    elif names and not tabbed:
        label = _first_word
    elif _has_bare_labels(sample):
        label = _bare_labelled
    labelled = sum(bool(label(line) or splitting.bracket(line) == "{") for line in sample)
    bracketed = sum(map(bool, map(splitting.bracket, sample)))
    if 2 * max(labelled, bracketed) < len(sample) or not sample:
        # A few ids or braces count only where there is no header to say that this is a table.
        if not labelled or find_header(_grid(head, (), top, None)).names:
            return None

    def row(number: int, line: str) -> Row:
        return number, label(line) or ("", line.strip())

    above = [
        (number, _two_names(line) or ("", line.strip()))
        if _is_heading(line) and not (label(line) and not _two_names(line))
        else row(number, line)
        for number, line in head[:top]
    ]
    return Table(chain(above, (row(*line) for line in body)), listed=True)


def _unlabelled(line: str) -> tuple[str, str] | None:
    return None
