"""What a cell looks like: a number, an id, a date, a flag, a column's name or a title."""

import re
from collections.abc import Callable, Iterable

Test = Callable[[str], object]

_NUMBER = r"[-+]?\d{1,30}(?:[.,]\d+)?"
TID = r"(?i:t|tid|tr|tx|txn|trans|transaction|basket|order|cart|receipt|customer)[ _#-]?\d+"
_DATE = r"(?:\d{1,4}[-/. ](?:\d\d?|[A-Za-z]{3,9})[-/. ]\d{1,4}|[A-Za-z]{3,9} \d\d?, \d{4})"
_TIME = r"\d\d?:\d\d[\d:.+Z-]*(?: ?[APap][Mm])?"

is_number = re.compile(_NUMBER).fullmatch
is_whole = re.compile(r"[0-9]{1,30}").fullmatch
is_tid = re.compile(TID).fullmatch
is_date = re.compile(rf"{_DATE}(?:[ T]{_TIME})?|{_TIME}").fullmatch
is_code = re.compile(r"[A-Za-z]|[A-Za-z]?\d+").fullmatch  # a, I2 or 17: never part of a name
is_remark = re.compile(  # a comment, Excel's sep=, a stated threshold, a ruling or a code fence
    r"\s*(?:(?:#+|%|//)(?: |$)|sep=.$|min(?:imum)?[ _.-]?(?:sup|conf)\w*(?:\s*[=:]|[a-z ]* \d)"
    r"|[-=_+|:][-=_+|: ]{4,}$|-{3,}$|```\w*$)",
    re.IGNORECASE,
).match

ON = frozenset(["1", "1.0", "1,0", "true", "t", "yes", "y", "x", "✓", "✔", "wahr", "vrai"])
OFF = frozenset(["0", "0.0", "0,0", "false", "f", "no", "n", "?", "-", "", "falsch", "faux"])


def _vocabulary(text: str) -> frozenset[str]:
    return frozenset(word + ending for word in text.split() for ending in ("", "s"))


_ROLES = {  # a name takes the first role that it has a word of
    "date": _vocabulary("date time datetime timestamp day"),
    "other": _vocabulary("quantity qty price amount count total size"),
    "item": _vocabulary("item itemset product article description sku stock goods content"),
    "basket": _vocabulary("t tid transaction trans txn tx invoice order basket receipt bill cart"),
    "owner": _vocabulary("id member customer user client session row index"),
}
_FILLERS = _vocabulary("of in the list set bought purchased purchase name number no nr num code")
_KNOWN = _FILLERS.union(*_ROLES.values())
_CAPTION = re.compile(
    r"\b(?:(?:table|figure|fig|exercise|example|question|problem|homework)\.? ?\d|report|exported"
    r"|export|generated|data|dataset|database|transactions|baskets|following|source:)",
    re.IGNORECASE,
)


def words(name: str) -> list[str]:
    """The words of a name such as itemDescription, Member_number or TIDs, in lower case."""
    spaced = re.sub(r"(?<=[a-z]{2})(?=[A-Z])", " ", name[:200]).lower()
    found = re.findall(r"[^\W\d_]+", spaced)
    joined = [re.fullmatch(r"(.{3,})(id|no|name|set|list)", word) for word in found]
    return [
        part
        for word, match in zip(found, joined, strict=True)
        for part in (match.groups() if match and match[1] in _KNOWN else [word])
    ]


def role(name: str) -> str:
    """What a column of this name holds: date, other, item, basket, owner, or "" if unknown."""
    found = set(words(name))
    return next((role for role, known in _ROLES.items() if found & known), "")


def is_column_name(text: str) -> bool:
    """Whether every word is one that columns are named with, as in "List of item IDs"."""
    return bool(role(text)) and not is_code(text) and _KNOWN.issuperset(words(text))


def is_caption(line: str) -> bool:
    """Whether a line reads like "Table 6.1" or "Sales report for May"."""
    return " " in line and bool(_CAPTION.search(line[:200]))


def is_totals(cells: Iterable[str]) -> bool:
    """Whether a row is like "Total, 6, 7"."""
    first, *rest = [cell for cell in cells if cell] or [""]
    named = first.lower().rstrip(":") in ("total", "totals", "grand total", "sum")
    return named and all(map(is_number, rest))


def is_flag(cell: str) -> bool:
    """Whether a cell says yes or no."""
    return cell.lower() in ON or cell.lower() in OFF


def is_figure(cell: str) -> bool:
    """Whether a cell is a number, an id or a date, and so not a name."""
    return bool(is_number(cell) or is_tid(cell) or is_date(cell))


def all_are(test: Test, cells: Iterable[str]) -> bool:
    """Whether some cells are filled, and all of those pass a test."""
    filled = set(cells) - {""}
    return bool(filled) and all(map(test, filled))


def shown(names: Iterable[str], most: int = 4) -> str:
    """A few names for a sentence: “a”, “b” and 3 more."""
    names = list(names)
    parts = [f"“{name if len(name) <= 40 else name[:39] + '…'}”" for name in names[:most]]
    if len(names) > most:
        parts.append(f"{len(names) - most:,} more")
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))
