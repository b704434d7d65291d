"""Predict: the questions that the player stops for, in the order of the trace."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from typing import TypeVar

from fpviz.core import events as ev
from fpviz.core.fpgrowth import NO_ROWS, FPGrowth
from fpviz.core.problem import Problem
from fpviz.core.transactions import Item, Items, Rows
from fpviz.core.tree import FPTree
from fpviz.data.text import join_items
from fpviz.teach.growth.places import Start
from fpviz.teach.practice.question import Question
from fpviz.teach.practice.steps import chapter, of_kind, refuse_large
from fpviz.teach.practice.verdict import arrowed, listed

T = TypeVar("T")

NEW, INCREMENT = "New node", "Increment"
ITEMS_LIKE, COUNTED_LIKE = "item, item, …", "item, item: count; item: count; …"

MAX_SIZE = 200_000
ROWS = range(30)  # the transactions that may be asked about
MOST_ITEMS, MOST_PATHS, MOST_HEADER = 12, 6, 4  # what is short enough to type


def questions(problem: Problem) -> list[Question]:
    """Up to 17 questions. One whose answer would be too long to type is left out."""
    refuse_large(problem, MAX_SIZE, "set questions on")
    tree, events = chapter(problem, watch=ROWS)
    asked = []
    if len(problem.data) <= len(ROWS) and 0 < len(problem.data.supports) <= 2 * MOST_ITEMS:
        asked.append(_survivors(problem, tree, Start(), events))  # before any count shows
    asked += _sorts(problem, events)
    asked += _inserts(problem, events)
    engine = FPGrowth(problem, NO_ROWS)
    if not engine.takes_shortcut(tree):
        for item in _worth_mining(problem, tree, engine.turns(tree)):
            asked += _mining(problem, tree, item)
    elif len(tree.header) <= MOST_HEADER:
        found = of_kind(list(engine.mine(tree)), ev.Itemset)
        asked.append(_itemsets(problem, (), tree, found, events[-1], found[-1]))
    return asked


def _spread(choices: Sequence[T], most: int) -> list[T]:
    """A few of the choices, from first to last."""
    if len(choices) <= most:
        return list(choices)
    return [choices[place * (len(choices) - 1) // (most - 1)] for place in range(most)]


def _counted(rows: Rows) -> str:
    return "; ".join(f"{join_items(items)}: {count}" for items, count in rows)


def _survivors(problem: Problem, tree: FPTree, pause: ev.Event, events: list[ev.Event]) -> Question:
    (drop,) = of_kind(events, ev.Drop)
    kept, dropped = (
        listed(f"{item} ({n})" for item, n in supports.items())
        for supports in (tree.header, drop.supports)
    )
    where, hint = "the first scan", "Count the transactions that hold each item."
    if drop.suffix:
        where = f"in the pattern base of {drop.suffix[0]}"
        hint = "For each item, add up the counts of all the paths that hold it."
    reason = f"The minimum support is {problem.min_count}. "
    reason += f"Reaching it: {kept or 'none'}. Below it: {dropped or 'none'}."
    return Question(
        "survive",
        f"Which items survive {where}, at minimum support {problem.min_count}?",
        f"{hint} Exactly {problem.min_count} is enough.",
        join_items(tree.header) or ("{}" if "none" in problem.data.supports else "none"),
        reason,
        ITEMS_LIKE,
        (),
        pause,
        drop,
        problem,
    )


def _sorts(problem: Problem, events: list[ev.Event]) -> Iterator[Question]:
    """Rows that sorting changes, if there are any, and whose result is not on the screen yet."""
    fresh: dict[Items, tuple[ev.Event, ev.Sort]] = {}
    for pause, sort in pairwise(events):
        if isinstance(sort, ev.Sort) and 0 < len(sort.path) <= MOST_ITEMS:
            fresh.setdefault(sort.path, (pause, sort))
    changed = [pair for path, pair in fresh.items() if path != problem.data.raw[pair[1].row]]
    for pause, sort in _spread(changed or list(fresh.values())[:1], 3):
        gone = [item for item in sort.items if item not in sort.path]
        order = listed(f"{item} ({problem.frequent[item]})" for item in sort.path)
        reason = f"In the header table's order, its frequent items are {order}."
        reason += f" Below the minimum support: {listed(gone)}." if gone else ""
        yield Question(
            "sort",
            f"What is {problem.data.name(sort.row)} once it is filtered and sorted?",
            "Go down the header table, and write each item that the transaction holds, once.",
            join_items(sort.path),
            reason,
            ITEMS_LIKE,
            (),
            pause,
            sort,
            problem,
        )


def _inserts(problem: Problem, events: list[ev.Event]) -> Iterator[Question]:
    """Increments, and new nodes for items that have a node elsewhere, which tempt a merge."""
    moves = [
        (pause, move)
        for pause, move in pairwise(events)
        if isinstance(move, ev.Insert | ev.Increment) and len(move.node) <= MOST_ITEMS
    ]
    again = {link.node for link in of_kind(events, ev.NodeLink) if link.previous}
    shared = [n for n, (_, move) in enumerate(moves) if isinstance(move, ev.Increment)]
    new = [n for n, (_, move) in enumerate(moves) if isinstance(move, ev.Insert)]
    tempting = [n for n in new if moves[n][1].node in again]
    for number in sorted(_spread(shared, 2) + _spread(tempting or new[-1:], 2)):
        pause, move = moves[number]
        item, parent = move.node[-1], arrowed(move.node[:-1])
        if isinstance(move, ev.Increment):
            answer = INCREMENT
            reason = f"There is a child {item} under {parent} already, so its count goes from "
            reason += f"{move.count - move.by} to {move.count}."
        else:
            answer = NEW
            reason = f"There is no child {item} under {parent} yet, so one is made, with count 1."
            reason += f" The {item} on another branch is not shared." if move.node in again else ""
        yield Question(
            "insert",
            f"Inserting {problem.data.name(move.row)} has reached {parent}, and {item} is next. "
            "New node or increment?",
            f"Look only at the children of {parent}.",
            answer,
            reason,
            "",
            (NEW, INCREMENT),
            pause,
            move,
            problem,
        )


def _worth_mining(problem: Problem, tree: FPTree, turns: Items) -> list[Item]:
    """Three items with short pattern bases: first those whose trees branch or lose an item."""

    def interest(item: Item) -> tuple[bool, bool, bool, int]:
        conditional, events = chapter(problem, (item,), tree)
        grows, prunes = len(conditional) > 0, bool(of_kind(events, ev.Drop)[0].supports)
        return grows and not conditional.is_single_path(), grows, prunes, len(tree.chains[item])

    short = (
        item
        for item in turns
        if len(tree.chains[item]) <= MOST_PATHS
        and 0 < max(map(len, tree.chains[item])) <= MOST_ITEMS
    )
    best = sorted(islice(short, 12), key=interest, reverse=True)[:3]
    return sorted(best, key=turns.index)


def _mining(problem: Problem, tree: FPTree, item: Item) -> Iterator[Question]:
    suffix = (item,)
    conditional, events = chapter(problem, suffix, tree)
    (base,) = of_kind(events, ev.PatternBase)
    nodes = "; ".join(f"{count} under {arrowed(path)}" for path, count in base.paths)
    rooted = f" The {item} under the root has no path above it." if tree.count(suffix) else ""
    yield Question(
        "base",
        f"What is the conditional pattern base of {item}?",
        f"Follow the node-links of {item}. Write the path above each node, with that node's count.",
        _counted(base.paths),
        f"Each path takes the count of the {item} node that it leads to: {nodes}.{rooted}",
        COUNTED_LIKE,
        (),
        ev.Enter(suffix),
        base,
        problem,
    )
    yield _survivors(problem, conditional, base, events)
    if 0 < len(conditional.header) <= MOST_HEADER:
        found = of_kind(list(FPGrowth(problem, NO_ROWS).mine(conditional, suffix)), ev.Itemset)
        yield _itemsets(problem, suffix, conditional, found, events[-1], ev.Leave(suffix))


def _itemsets(
    problem: Problem,
    suffix: Items,
    tree: FPTree,
    found: list[ev.Itemset],
    pause: ev.Event,
    reveal: ev.Event,
) -> Question:
    source = f"the conditional tree of {suffix[0]}" if suffix else "this tree"
    joined = f", joined to {suffix[0]}," if suffix else ""
    if tree.is_single_path():
        hint = "The tree is a single path. Which combinations of its nodes are there?"
        reason = f"The tree is a single path, so each combination of its nodes{joined} is frequent"
        reason += ", with the count of its lowest node."
    else:
        hint = "The tree branches. Start with its header table, then mine each item there in turn."
        reason = f"Each item of the header table{joined} is frequent. The tree branches, so any"
        reason += " longer itemset comes from that item's own pattern base in this tree."
    return Question(
        "itemsets",
        f"Which frequent itemsets follow from {source}, and with what counts?",
        hint,
        _counted([(itemset.items, itemset.count) for itemset in found]),
        reason,
        COUNTED_LIKE,
        (),
        pause,
        reveal,
        problem,
    )
