"""Finds what separates the items or cells of some lines, and splits them."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Collection

from fpviz.core.limits import Refusal
from fpviz.core.transactions import Items
from fpviz.data.table import Pool, tidy
from fpviz.data.words import all_are, is_code, shown

MARKS = {"tab": "\t", "semicolon": ";", "pipe": "|", "comma": ","}  # the first wins a tie
LONGEST_SNIFFED = 200  # characters of a line
QUOTED = r'"[^"]*(?:""[^"]*)*"'
_ANY_QUOTED = rf"{QUOTED}|'[^']*'|“[^“”]*”|‘[^‘’]*’"
_TOKENS = {
    name: re.compile(rf"(?:(?<!\s)\s+)?(?:({_ANY_QUOTED})(?=\s*(?:[{marks}]|\Z))|([^{marks}]+))")
    for name, marks in (MARKS | {"space": r"\s,"}).items()
}
_has_quote = re.compile("[\"'“‘]").search
_HIDDEN = re.compile(rf"(?<![^\s,;|])(?:{_ANY_QUOTED})(?![^\s,;|])|&#?\w+;")

Splitter = Callable[[str], list[str]]


def unquoted(token: str) -> str:
    """What is between a token's quotes."""
    return token[1:-1].replace('""', '"') if token[0] == '"' else token[1:-1]


def masked(line: str) -> str:
    """A line with a plain word in place of each quoted name, whose marks separate nothing."""
    return _HIDDEN.sub("quoted", line) if "&" in line or _has_quote(line) else line


def names(line: str, separator: str) -> list[str]:
    """The names in a list. A quoted one is kept exactly."""
    if _has_quote(line):
        tokens = _TOKENS[separator].findall(line.strip())
        return [
            unquoted(held) if held else tidy(bare) for held, bare in tokens if held or tidy(bare)
        ]
    if separator == "space":
        return tidy(line).replace(",", " ").split()
    return list(filter(None, map(str.strip, tidy(line).split(MARKS[separator]))))


def cells(line: str, separator: str) -> list[str]:
    """The cells of a table's row, with the empty ones."""
    if separator == "space" or line.startswith(("'", "“", "‘")):
        return names(line, separator)
    if '"' not in line:
        return line.split(MARKS[separator])
    try:
        found = next(csv.reader([line + "\n"], delimiter=MARKS[separator], skipinitialspace=True))
        if not found[-1].endswith("\n") or line.rstrip().endswith('"'):
            return found
    except csv.Error:
        pass
    raise Refusal(f"The line {shown([line])} has a quote that is out of place. Close or remove it.")


def splitter(
    separator: str, sample: Collection[str], split: Callable[[str, str], list[str]] = names
) -> Splitter:
    """A function that splits lines like those of the sample."""
    if separator != "mixed":
        return lambda line: split(line, separator)
    whole = {name for line in sample if (own := commonest([line])) for name in names(line, own)}
    return lambda line: (
        [tidy(line)] if tidy(line) in whole else split(line, commonest([line]) or "space")
    )


def commonest(lines: Collection[str]) -> str | None:
    """The mark that the most lines hold outside quotes, if any does."""
    bare = [masked(line).strip() for line in lines]
    counts = {name: sum(mark in line for line in bare) for name, mark in MARKS.items()}
    best = max(counts, key=counts.__getitem__)
    return best if counts[best] else None


def has_mark(line: str) -> bool:
    """Whether a line holds a separator other than a space."""
    return commonest([line]) is not None


def delimiter(lines: Collection[str]) -> str | None:
    """The mark between the cells of some masked lines.

    A dialect detector looks for even rows, which baskets are not. So it is asked only to choose
    among marks that every line holds, as in `1,tea|jam`.
    """
    marks = {mark: name for name, mark in MARKS.items() if all(mark in line for line in lines)}
    if len(marks) > 1 < len(lines):
        import clevercsv  # slow to load

        text = "\n".join(line[:LONGEST_SNIFFED] for line in lines)
        dialect = clevercsv.Detector().detect(text, delimiters=list(marks))
        if dialect and dialect.delimiter in marks:
            return marks[dialect.delimiter]
    return commonest(lines)


def detect(lines: Collection[str]) -> tuple[str, str]:
    """The separator of some lines, with a note if another is as fair."""
    bare = [tidy(masked(line)) for line in lines]
    separator = delimiter(bare)
    if separator is None:
        phrase = next(filter(_never_apart(bare), filter(_is_phrase, bare)), "")
        return "space", phrase and _split_note(phrase, "comma")
    rows = [names(line, separator) for line in bare if MARKS[separator] in line]
    known = {name for row in rows for name in row}
    spaced = sum(len(_parts(name)) > 1 for name in known)
    paired = len(rows) == len(bare) and all(len(row) == 2 and " " not in row[0] for row in rows)
    if spaced and not paired and all_are(is_code, " ".join(bare).replace(",", " ").split()):
        return "space", ""  # a b, c
    loose = [line for line in bare if MARKS[separator] not in line and _parts(line)[1:]]
    loose = [line for line in loose if line not in known]
    if loose and all(part in known or is_code(part) for line in loose for part in _parts(line)):
        return "mixed", ""
    if not loose or spaced > len(loose):  # names with spaces are the rule here
        return separator, ""
    if spaced or separator != "comma" or all(map(_never_apart(bare), loose)):
        return separator, _whole_note(loose[0], "mixed")
    return "mixed", _split_note(loose[0], separator)


def detect_in_cells(sample: Collection[str]) -> tuple[str | None, str]:
    """The separator inside a table's one item column, where spaces need evidence."""
    spaced = [cell for cell in sample if " " in cell]
    if commonest(sample):
        return detect(sample)
    if not spaced:
        return None, ""
    if all(map(_never_apart(sample), spaced)):
        return None, _whole_note(spaced[0], "space")
    return "space", _split_note(spaced[0], "comma") if any(map(_is_phrase, spaced)) else ""


def _parts(line: str) -> list[str]:
    return re.findall(r"[^\s,;]+", line)


def _is_phrase(line: str) -> bool:
    """Whether a line could be one name of a few words."""
    parts = line.split()
    return 2 <= len(parts) <= 3 and not any(is_code(part) or part == "quoted" for part in parts)


def _never_apart(lines: Collection[str]) -> Callable[[str], bool]:
    """Tests whether a line's words, like those of one name, are in no other company."""
    seen = Counter(part for line in set(lines) for part in set(_parts(line)))
    return lambda line: not any(seen[part] > 1 or is_code(part) for part in _parts(line))


def _split_note(line: str, other: str) -> str:
    return f"{shown([line])} is read as several items. If it is one, set separator to {other}."


def _whole_note(line: str, other: str) -> str:
    return f"{shown([line])} is read as one item. If it is several, set separator to {other}."


def list_splitter(separator: str, sample: list[str]) -> Callable[[str], Items]:
    """A function from a written list, perhaps in brackets, to its items."""
    opened = opener(sample)
    split = splitter(separator, list(map(opened, sample)))
    share = Pool().setdefault

    def items(text: str) -> Items:
        found = split(opened(text))
        return tuple(map(share, found, found))

    return items


def bracket(text: str) -> str:
    """The bracket that opens a list and closes it, or ""."""
    text = text.strip().rstrip(",;")
    if text[:1] + text[-1:] not in ("{}", "[]", "()"):
        return ""
    inside = masked(text[1:-1])
    closes_early = text[-1] in inside.partition(text[0])[0]  # (a) or (b)
    return "" if closes_early else text[0]


def opener(sample: list[str]) -> Callable[[str], str]:
    """A function that takes off braces, and other brackets if half of the lists have them."""
    counts = Counter(map(bracket, sample))
    used = {"{"} | {mark for mark in "[(" if 2 * counts[mark] >= len(sample)}
    return lambda text: text.strip().rstrip(",;")[1:-1] if bracket(text) in used else text
