"""Finds what separates the items or cells of some lines, and splits them."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Collection

from fpviz.core.limits import Refusal
from fpviz.core.transactions import Items
from fpviz.data.table import Pool
from fpviz.data.words import all_are, is_code, shown

MARKS = {"tab": "\t", "semicolon": ";", "pipe": "|", "comma": ","}  # the first wins a tie
QUOTED = r'"[^"]*(?:""[^"]*)*"'
_ANY_QUOTED = rf"{QUOTED}|'[^']*'|“[^“”]*”|‘[^‘’]*’"
_TOKENS = {
    name: re.compile(rf"\s*(?:({_ANY_QUOTED})(?=\s*(?:[{marks}]|\Z))|([^{marks}]+))")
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
    return _HIDDEN.sub("quoted", line)


def names(line: str, separator: str) -> list[str]:
    """The names in a list. A quoted one is kept exactly."""
    if _has_quote(line):
        tokens = _TOKENS[separator].findall(line.strip())
        return [
            unquoted(held) if held else bare.strip()
            for held, bare in tokens
            if held or bare.strip()
        ]
    if separator == "space":
        return line.replace(",", " ").split()
    return list(filter(None, map(str.strip, line.split(MARKS[separator]))))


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
        [line] if line.strip() in whole else split(line, commonest([line]) or "space")
    )


def commonest(lines: Collection[str]) -> str | None:
    """The mark that the most lines hold outside quotes, if any does."""
    bare = [masked(line).strip() for line in lines]
    counts = {name: sum(mark in line for line in bare) for name, mark in MARKS.items()}
    best = max(counts, key=counts.__getitem__)
    return best if counts[best] else None


def detect(lines: Collection[str]) -> tuple[str, list[str]]:
    """The separator of some lines, with a note if another is as fair."""
    bare = [masked(line).strip() for line in lines]
    separator = commonest(bare)
    if separator is None:
        pair = next(
            (line for line in bare if _is_phrase(line) and not _come_apart([line], bare)), ""
        )
        return "space", [_split_note(pair, "comma")] if pair else []
    mark = MARKS[separator]
    marked = [names(line, separator) for line in bare if mark in line]
    known = {name for row in marked for name in row}
    spaced = any(len(_parts(name)) > 1 for name in known)
    paired = len(marked) == len(bare) and all(len(row) == 2 and " " not in row[0] for row in marked)
    if spaced and not paired and all_are(is_code, " ".join(bare).replace(",", " ").split()):
        return "space", []
    doubtful = [
        line for line in bare if mark not in line and line not in known and _parts(line)[1:]
    ]
    if not doubtful:
        return separator, []
    if all(part in known or is_code(part) for line in doubtful for part in _parts(line)):
        return "mixed", []
    if sum(len(_parts(name)) > 1 for name in known) > len(doubtful):  # such names are the rule
        return separator, []
    if not spaced and _come_apart(doubtful, bare):
        return "mixed", [_split_note(doubtful[0], separator)]
    return separator, [_whole_note(doubtful[0], "mixed")]


def detect_in_cells(sample: Collection[str]) -> tuple[str | None, list[str]]:
    """The separator inside a table's one item column, where spaces need evidence."""
    spaced = [cell for cell in sample if " " in cell]
    if commonest(sample) or _come_apart(spaced, sample):
        return detect(sample)
    return None, [_whole_note(spaced[0], "space")] if spaced else []


def _parts(line: str) -> list[str]:
    return re.findall(r"[^\s,;]+", line)


def _is_phrase(line: str) -> bool:
    """Whether a line could be one name of a few words."""
    parts = line.split()
    return 2 <= len(parts) <= 3 and not any(is_code(part) or part == "quoted" for part in parts)


def _come_apart(phrases: list[str], lines: Collection[str]) -> bool:
    """Whether the words of some phrases are codes, or are also seen in other company."""
    seen = Counter(part for line in {*lines, *phrases} for part in set(_parts(line)))
    return any(seen[part] > 1 or is_code(part) for line in phrases for part in _parts(line))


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
    return (
        text[0]
        if inside.find(text[0]) <= inside.find(text[-1])
        and (text[0] in inside or text[-1] not in inside)
        else ""
    )


def opener(sample: list[str]) -> Callable[[str], str]:
    """A function that takes off braces, and other brackets if half of the lists have them."""
    counts = Counter(map(bracket, sample))
    used = {"{"} | {mark for mark in "[(" if 2 * counts[mark] >= len(sample)}
    return lambda text: text.strip().rstrip(",;")[1:-1] if bracket(text) in used else text
