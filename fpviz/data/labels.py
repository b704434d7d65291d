"""The ways that people write an id in front of a list of items."""

import re
from collections.abc import Callable
from itertools import pairwise

from fpviz.data.splitting import QUOTED, bracket, has_mark, masked
from fpviz.data.words import TID, is_caption, is_column_name, is_tid, is_whole, role

Labelled = tuple[str, str] | None  # an id and its list, if a line has an id
Labeller = Callable[[str], Labelled]

_FORMS = [
    re.compile(form, re.DOTALL)
    for form in (
        rf'({QUOTED}|[^\s",;:|{{\[(][^\t",;:|{{]{{0,39}}?) ?:(?:\s+|\Z)(.*)',  # Ann: a, b
        rf"({TID}|\d+(?=:\D)):(?![^\s,]*\s\d+:)(.*)",  # T1:a,b but not 1:a 2:b
        rf"({TID})\s*(?:[-=]>|[=→.)]|[-–—]\s)\s*(.*)",  # T1 = a, b
        r'([^\s",;|{\[(=]{1,40}?(?: \d[\d/.-]*){0,3})'  # Ann {a, b}, or T1 10/5/99 {a, b}
        r"\s*(?:(?:[-=]>|[=→])\s*)?(\{[^\t]*\}),?",
    )
]
_BARE = re.compile(rf"({TID}|\d+)([.)]|\s+[-–—=→])?(?:\s+([^\s,;|][^\t]*))?")  # 1. a, b


def marked(line: str) -> Labelled:
    """A line whose id is set off by a colon, an arrow or braces."""
    for form in _FORMS:
        if match := form.fullmatch(line.strip()):
            name, items = match.groups()
            certain = is_tid(name) or is_whole(name) or name[0] == '"'
            return (
                (name, items) if certain or ": " not in masked(items) else None
            )  # size: L, hue: red
    return None


def bare(line: str) -> Labelled:
    """The same, or a line that starts with a number or T1 and a space."""
    match = _BARE.fullmatch(line.strip())
    return marked(line) or (match and (match[1], match[3] or ""))


def first_word(line: str) -> Labelled:
    """A line under a header such as "TID Items", where any first word is an id."""
    first, *rest = line.split(maxsplit=1)
    return bare(line) or (first, "".join(rest))


def unlabelled(line: str) -> Labelled:
    """A line that the user says has no id."""
    return None


def are_bare(lines: list[str]) -> bool:
    """Whether lines start with ids and a space, in text that is not simply split at spaces."""
    found = [match for line in lines if (match := _BARE.fullmatch(line.strip()))]
    lists = [match[3] for match in found if match[3]]
    if not lists or any(map(_starts_a_row, lines)):
        return False
    styled = any(match[2] or " " in match[1] or _is_tabbed_numbers(match[0]) for match in found)
    styled = styled or any(has_mark(items) or bracket(items) for items in lists)
    if all(is_tid(match[1]) for match in found):
        as_items = any(map(is_tid, re.split(r"[\s,;]+", " ".join(lists))))
        return not as_items and (styled or len(found) < len(lines))
    numbers = [int(match[1]) for match in found if is_whole(match[1])]
    numbered = len(lines) - (not _BARE.fullmatch(lines[0].strip()))  # a header may come first
    return styled and len(numbers) == numbered > 1 and all(a < b for a, b in pairwise(numbers))


def _starts_a_row(line: str) -> bool:
    """Whether an id is the first of several cells, as in "T1,a,b"."""
    return bool(re.match(rf"\s*(?:{TID}|\d+) *[,;|\t]", line)) and not _BARE.fullmatch(line.strip())


def _is_tabbed_numbers(line: str) -> bool:
    return bool(re.fullmatch(r"\d+\t\d+(?: \d+)+", line))


def are_stacked(lines: list[str]) -> bool:
    """Whether ids and lists take turns, as some PDF viewers copy a table a cell to a line."""
    ids, lists = ([line.strip() for line in lines[start::2]] for start in (0, 1))
    counting = ids == [str(number + 1) for number in range(len(ids))]
    return (
        len(ids) == len(lists) > 1
        and not any(is_tid(line) or is_whole(line) or marked(line) for line in lists)
        and (all(map(is_tid, ids)) or (counting and any(map(has_mark, lists))))
    )


def is_heading(line: str) -> bool:
    """Whether a line reads like a title or a header."""
    if '"' in line or bracket(line):
        return False
    if label := marked(line):
        return heads_lists(label[0])
    return is_caption(line) or is_column_name(line)


def heads_lists(name: str) -> bool:
    """Whether what stands before a colon is no id, as in "Table 1: Sales" or "TID: Items"."""
    return not is_tid(name) and (is_caption(f"{name}: ") or is_column_name(name))


def two_names(line: str) -> Labelled:
    """The halves of a header such as "Transaction ID  Items bought" or "Item  TID set"."""
    if not is_column_name(line) or re.search(r'[,;|"\d]', line):
        return None
    parts = line.replace(":", " ").split()
    roles = ["item" if part.lower() == "list" else role(part) for part in parts]
    if "date" in roles or "other" in roles or "item" not in roles:
        return None
    second = "basket" if roles[0] == "item" else "item"
    cut = roles.index(second) if second in roles else 0
    return (" ".join(parts[:cut]), " ".join(parts[cut:])) if cut else None
