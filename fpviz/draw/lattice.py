"""The itemset lattice as DOT, with the border between frequent and infrequent marked."""

from itertools import combinations

import graphviz

from fpviz.core.transactions import Items, Itemsets
from fpviz.draw.dot import label
from fpviz.draw.theme import HIGHLIGHT, INK, LIGHT, PAPER, tint

MOST_ITEMS = 6
MOST_WHOLE = 5
BORDER, LINE = "#e0442e", "#8b93a1"  # both show on light and on dark


def is_whole(items: Items) -> bool:
    """Whether every subset fits, and not only the frequent ones and those just past the border."""
    return len(items) <= (MOST_WHOLE if _short(items) else MOST_WHOLE - 1)


def _short(items: Items) -> bool:
    return all(len(item) <= 3 for item in items)


def lattice(items: Items, itemsets: Itemsets, kinds: tuple[Itemsets, Itemsets]) -> str:
    """Every subset of some items, given in header order. `kinds` is the closed and the maximal."""
    are_closed, are_maximal = kinds
    graph = graphviz.Digraph(
        graph_attr={
            "bgcolor": "transparent",
            "nodesep": "0.1",
            "ranksep": "0.6",
            "splines": "line",
        },
        node_attr={"shape": "box", "fontname": "Helvetica", "fontsize": "16", "fontcolor": INK},
        edge_attr={"arrowhead": "none", "color": LINE},
    )
    graph.attr(outputorder="edgesfirst")
    graph.attr("node", margin="0.06,0.03", width="0.4", height="0.3")
    subsets = [subset for size in range(len(items) + 1) for subset in combinations(items, size)]
    if not is_whole(items):
        subsets = [
            s for s in subsets if len(s) < 2 or all(map(itemsets.get, combinations(s, len(s) - 1)))
        ]
    names = {subset: f"s{number}" for number, subset in enumerate(subsets)}
    frequent = graphviz.Digraph("cluster_frequent")
    frequent.attr(color=BORDER, style="dashed,rounded", penwidth="3", margin="10")
    for subset, name in names.items():
        words = [" ".join(subset) or "null"] if _short(items) or not subset else [*subset]
        if subset in itemsets or not subset:
            frequent.node(
                name,
                label(*words[:-1], words[-1] + (f": {itemsets[subset]}" if subset else "")),
                style="filled,rounded",
                color=LIGHT[0],
                fillcolor=HIGHLIGHT if subset in are_maximal else tint(LIGHT[0]),
                peripheries="2" if subset in are_maximal else "1",
                penwidth="3" if subset in are_closed and subset not in are_maximal else "1",
            )
        else:
            graph.node(name, label(*words), style="filled,dashed", color=LINE, fillcolor=PAPER)
        line = {"color": LIGHT[6]} if subset in itemsets else {"style": "dotted"}
        for smaller in combinations(subset, len(subset) - 1) if subset else ():
            graph.edge(names[smaller], name, **line)
    graph.subgraph(frequent)
    return str(graph.source)
