"""Guesses which columns hold the ids, and which the items."""

import re
from itertools import chain, pairwise

from fpviz.data.body import Body, Columns
from fpviz.data.splitting import bracket, commonest
from fpviz.data.table import width
from fpviz.data.words import (
    all_are,
    is_code,
    is_date,
    is_figure,
    is_flag,
    is_number,
    is_tid,
    is_whole,
    words,
)


def likely_keys(body: Body, shape: str, items: Columns) -> Columns:
    """The columns that name a transaction. `items` are those that the user chose as items."""
    if shape == "long":
        return long_keys(body)
    if shape == "vertical":
        rest = body.others((items or body.named("item") or (0,))[:1])
        return _with_unnamed(body, body.named("basket"), rest) or rest
    if shape == "one-hot" and body.header.names:
        if all(map(is_flag, body.cells(0))):
            return ()
        return leading_ids(body) if body.holds(0, is_number) else (0,)
    if shape == "categorical":
        return () if body.repeats((0,)) else leading_ids(body)
    if body.named("item") and body.table.keys is None and not body.table.listed:
        return (body.named("basket") or body.named("owner") or leading_ids(body))[:1]
    return leading_ids(body)


def likely_items(body: Body, shape: str, keys: Columns) -> Columns:
    """The columns, keys aside, that hold the items."""
    free = body.others(keys)
    named = tuple(at for at in body.named("item") if at not in keys)
    if shape == "vertical":
        return (named or free)[:1]
    if body.table.listed:
        return tuple(at for at in free if at)
    if shape == "long":  # a product's name says more than its code
        texts = [at for at in named or free if not body.holds(at, is_figure)]
        worded = [at for at in texts if {"name", "description"} & set(words(body.columns[at]))]
        return tuple(worded or texts or named or free)[:1]
    if shape == "one-hot":
        aside = body.named("date", "basket", "owner", "other")
        return tuple(at for at in free if at not in aside or all(map(is_flag, body.cells(at))))
    if shape == "categorical":
        return free
    if named:
        return _with_unnamed(body, named, free)
    return free[1:] if not keys and starts_with_sizes(body) else free


def _with_unnamed(body: Body, named: Columns, among: Columns) -> Columns:
    """Some named columns, and those with no name: a list may run on past the header."""
    names = body.header.names
    return tuple(at for at in among if at in named or not any(names[at : at + 1]))


def long_keys(body: Body) -> Columns:
    """What tells a long table's baskets apart: their own id, or else who bought and when."""
    named = body.named("basket") + body.named("owner")
    first = next((at for at in named if body.repeats((at,))), named[0] if named else 0)
    if first in body.named("basket"):
        return (first,)
    dates = (at for at in body.others((first,))[:20] if body.holds(at, is_date))
    return (first, *list(dates)[:1])


def starts_with_sizes(body: Body) -> bool:
    """Whether each row starts with the number of its items, and not by chance."""
    rows = body.sample
    if body.table.listed or body.table.keys is not None:
        return False
    if len(rows) < 2 or any(row[:1] != (str(len(row) - 1),) for row in rows):
        return False
    varied = len(set(map(len, rows))) > 1
    return varied and (len(rows) >= 5 or not all_are(is_number, chain.from_iterable(rows)))


def leading_ids(body: Body) -> Columns:
    """The first column, if its name says that it holds ids or its cells are of their own kind."""
    if body.table.keys is not None:
        return body.table.keys
    if body.table.listed:
        return (0,)
    if len(body.columns) < 2:
        return ()
    if 0 in body.named("basket", "owner") or body.header.names[:1] == ("",):
        return (0,)
    return (0,) if all(body.cells(0)) and _stand_apart(body) else ()


def _stand_apart(body: Body) -> bool:
    ids, rest = body.cells(0), [row[1:] for row in body.sample]
    others = set(chain.from_iterable(rest)) - {""}
    if all(map(is_tid, ids)):
        return not any(map(is_tid, others))
    if len(ids) < 2 or not others or body.repeats((0,)):
        return False
    if width(rest) == 1 and not commonest(ids) and (commonest(others) or any(map(bracket, others))):
        return True
    if all(map(is_whole, ids)):
        return 2 * sum(map(bool, map(is_number, others))) < len(others) or _count_rows(body, others)
    form, *more = set(map(_form, ids))
    coded = not body.header.names and any(is_code(name) and name[1:] for name in others)
    return len(ids) > 2 and not more and not coded and form not in map(_form, others)


def _form(name: str) -> str:
    """C01 and C27 have one form."""
    return re.sub(r"\d+", "0", name)


def _count_rows(body: Body, others: set[str]) -> bool:
    """Whether numbers in front of other numbers rise evenly, with a sign that it is no accident."""
    numbers = list(map(int, body.cells(0)))
    step, *more = {b - a for a, b in pairwise(numbers)}
    if more or step < 1:
        return False
    if body.header.names:
        return True
    if step == 1 and numbers[0] <= 1:
        return len(numbers) >= 10 or any(row[0] in row[1:] for row in body.sample)
    return len(numbers) > 2 and all(int(name) < numbers[0] for name in others if is_whole(name))
