"""Problem sheets and, apart from them, worked solutions."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

from fpviz.core import events as ev
from fpviz.core.fpgrowth import FPGrowth
from fpviz.core.limits import Refusal
from fpviz.core.mining import frequent_itemsets, mine
from fpviz.core.problem import Problem
from fpviz.core.progress import checkpoint
from fpviz.core.transactions import Items
from fpviz.core.tree import FPTree
from fpviz.draw.figure import figure
from fpviz.draw.theme import hues
from fpviz.export.figures import Style, picture
from fpviz.export.typeset import typeset
from fpviz.teach.frames import TreeView
from fpviz.teach.growth.chapters import Chapters
from fpviz.teach.names import conventions_in_words
from fpviz.teach.practice.generate import MAX_SEED, generate
from fpviz.teach.still import Still
from fpviz.teach.text import percent, printable

MOST_ROWS, MOST_NODES, MOST_ITEMSETS, MOST_VARIANTS = 30, 120, 150, 60


def variants(seed: int, count: int, difficulty: str, features: Sequence[str]) -> dict[str, Problem]:
    """A seed's problem, and those of the next seeds that are as much work, by their titles."""
    if not 1 <= count <= MOST_VARIANTS:
        raise Refusal(f"Ask for 1 to {MOST_VARIANTS} variants, not {count:,}.")
    found: dict[str, Problem] = {}
    model = _effort(generate(seed, difficulty, features))
    for tried, each in enumerate(range(seed, MAX_SEED + 1)):
        checkpoint(len(found) / count)
        problem = generate(each, difficulty, features)
        leeway = 1 + tried // (20 * count)  # an unusual first problem must not stall the search
        if all(abs(a - b) <= leeway for a, b in zip(_effort(problem), model, strict=True)):
            found[f"seed {each}"] = problem
        if len(found) == count:
            return found
    raise Refusal("There are too few seeds after this one. Choose a smaller seed.")


def _effort(problem: Problem) -> tuple[int, int, int]:
    mined = mine(problem)
    return len(problem.data), mined.work.nodes, len(mined.itemsets)


def worksheet(problems: Mapping[str, Problem], style: Style) -> tuple[bytes, bytes]:
    """Two PDFs: the problems, by their titles, and their solutions."""
    sheets = [_sheet(title, problem, style) for title, problem in problems.items()]
    sheet, solution = (typeset("worksheet", {"sheets": sheets, "solved": s}) for s in (False, True))
    return sheet, solution


def _sheet(title: str, problem: Problem, style: Style) -> dict[str, object]:
    chapters, data = Chapters(problem), problem.data
    root = chapters.root
    _check_size(len(data), MOST_ROWS, "transactions")
    _check_size(len(root.tree), MOST_NODES, "nodes in its tree")
    found = list(frequent_itemsets(problem).items())
    _check_size(len(found), MOST_ITEMSETS, "frequent itemsets")

    def drawn(view: TreeView) -> dict[str, object]:
        return picture(figure(view, style.layout, hues(data), style.mono))

    growing, tree = [], FPTree(root.header)
    for row, (path, count) in enumerate(root.paths):
        tree.insert(path, count)
        so_far = Still(tree, root.paths[: row + 1], header=False)
        growing.append((f"After {printable(data.name(row))}", drawn(so_far.view(""))))
    widest = max(float(str(shown["width"])) for _, shown in growing)

    suffixes = []
    for suffix, itemsets in _suffixes(problem, root.tree).items():
        level = chapters.level(suffix)
        view = Still(level.tree, level.paths, header=False).view("")
        lost = [pair for pair in level.supports.items() if pair[0] not in level.header]
        recount = _counted(((item,), n) for item, n in level.header.items())
        if lost:
            recount += "\nDropped: " + _counted((((item,), n) for item, n in lost), ", ")
        cells = (
            _counted(level.rows) or "empty",
            recount.strip(),
            drawn(view) if level.header else None,
        )
        suffixes.append((_set(suffix), *cells, _counted(itemsets, braces=True)))

    by_size = groupby(sorted(found, key=lambda pair: len(pair[0])), lambda pair: len(pair[0]))
    dropped = [((item,), n) for item, n in data.supports.items() if item not in root.header]
    return {
        "title": printable(title),
        "support": f"{problem.min_count} ({percent(problem.min_count, len(data))} of {len(data)})",
        "conventions": conventions_in_words(problem),
        "rows": [
            (printable(data.id(row)), _list(data.raw[row]), _list(path))
            for row, (path, _) in enumerate(root.paths)
        ],
        "header": _counted((((item,), n) for item, n in root.header.items()), ", ") or "empty",
        "dropped": _counted(dropped, ", ") or "none",
        "growing": growing,
        "across": max(1, min(4, int(800 / widest))),
        "tree": drawn(Still(root.tree, root.paths).view("")),
        "suffixes": suffixes,
        "itemsets": [(str(size), _counted(group, ";  ", braces=True)) for size, group in by_size],
    }


def _check_size(size: int, most: int, what: str) -> None:
    if size > most:
        raise Refusal(
            f"A worksheet is for doing by hand, with at most {most} {what}, and this problem has "
            f"{size:,}. Use fewer transactions or a higher minimum support."
        )


def _suffixes(problem: Problem, tree: FPTree) -> dict[Items, list[tuple[Items, int]]]:
    """Each suffix in turn, with the itemsets found before mining goes deeper."""
    engine = FPGrowth(problem)
    suffixes: dict[Items, list[tuple[Items, int]]] = {}
    # The sheet asks for every item's pattern base, even if the whole tree is a single path.
    for event in engine.mine(tree, only=engine.turns(tree)):
        if isinstance(event, ev.Enter):
            found = suffixes[event.suffix] = []
        elif isinstance(event, ev.Itemset):
            found.append((event.items, event.count))
    return suffixes


def _list(items: Items) -> str:
    return printable(", ".join(items))


def _set(items: Items) -> str:
    return "{" + _list(items) + "}"


def _counted(pairs: Iterable[tuple[Items, int]], between: str = "\n", braces: bool = False) -> str:
    return between.join(f"{(_set if braces else _list)(items)}:\u00a0{n}" for items, n in pairs)
