"""Where everything goes. Graphviz places the tree, then routes the node-links round it."""

import json
import threading
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

import graphviz
import pygraphviz

from fpviz.core.limits import Refusal
from fpviz.teach.sketch import Sketch

LAYOUTS = {"lanes": "A row for each item", "depth": "By depth, as in the books"}

# All lengths are in points, with y growing downward.
FONT = 16
BOX = 28  # a node's height
ROW = 50  # from one row to the next
GAP = 13  # between neighbours; Graphviz gives up routing below twice the clearance
CLEARANCE = 4
PAD = 6
HEAD = 14  # the column of link heads

Point = tuple[float, float]

_GRAPHVIZ = threading.Lock()  # Graphviz is not thread-safe, and Streamlit's users are threads


class Box(NamedTuple):
    """A rectangle, by its centre."""

    x: float
    y: float
    width: float
    height: float


class Curve(NamedTuple):
    """Cubic Bézier segments, and the tip of the arrowhead after them if there is one."""

    points: list[Point]
    tip: Point | None = None


@dataclass(frozen=True)
class Layout:
    """A sketch's geometry. Edges and links are keyed by the node that they lead to."""

    nodes: list[Box]
    edges: dict[int, Curve]
    links: dict[int, Curve]
    header: list[Box]
    support_width: float
    bounds: tuple[float, float, float, float]  # left, top, width, height


def text_width(text: str) -> float:
    """A little more than Helvetica needs. Asking Graphviz would load fonts for half a second."""

    def ems(char: str) -> float:
        if unicodedata.east_asian_width(char) in "WF" or char in "WM@%mw…—":
            return 1
        return 0.34 if char in "ijlftrI.,:;!|'/\\()[] -" else 0.75 if char.isupper() else 0.6

    return FONT * sum(map(ems, text))


@lru_cache(maxsize=512)
def lay_out(sketch: Sketch, style: str = "lanes") -> Layout:
    """The geometry of a sketch, in one of LAYOUTS."""
    if style not in LAYOUTS:
        raise Refusal(f"The layout “{style}” is not one of {', '.join(LAYOUTS)}.")
    nodes, edges = _tree(sketch, lanes=style == "lanes" and bool(sketch.header))
    support_width = max((text_width(str(n)) for n in sketch.header.values()), default=0)
    support_width = max(support_width + 8, text_width("sup.") + 4)
    name_width = max(map(text_width, ["item", *sketch.header])) + 10
    width = name_width + support_width + HEAD
    left = min(box.x - box.width / 2 for box in nodes)
    left = min([left, *(x for edge in edges.values() for x, _ in edge.points)])
    x = left - 2 * GAP - width / 2
    header = [Box(x, ROW * row, width, ROW) for row in range(1, len(sketch.header) + 1)]
    links = _links(sketch, nodes, header)

    corners = [p for curve in (*edges.values(), *links.values()) for p in _samples(curve)]
    for box in nodes + header:
        corners += [(box.x + s * box.width / 2, box.y + s * box.height / 2) for s in (-1, 1)]
    xs, ys = zip(*corners, strict=True)
    room = 16  # for a badge on the rightmost node
    bounds = (min(xs), min(ys), max(xs) - min(xs) + room, max(ys) - min(ys))
    bounds = (bounds[0] - PAD, bounds[1] - PAD, bounds[2] + 2 * PAD, bounds[3] + 2 * PAD)
    return Layout(nodes, edges, links, header, support_width, bounds)


def _tree(sketch: Sketch, lanes: bool) -> tuple[list[Box], dict[int, Curve]]:
    leaves = len(sketch.nodes) - len({node.parent for node in sketch.nodes[1:]})
    # A narrow tree can afford gaps in which a node-link's dashes show.
    gap = max(GAP, min(30, 58 - 7 * leaves)) if sketch.header else GAP
    graph = _graph(ordering="out", nodesep=inches(gap), ranksep=f"{inches(ROW - BOX)} equally")
    graph.attr("edge", arrowhead="none")
    lane = {item: row for row, item in enumerate(sketch.header, 1)}
    rows: list[int] = []
    widths = [max(38, round(text_width(node.label(node.most))) + 12) for node in sketch.nodes]
    for number, node in enumerate(sketch.nodes):
        graph.node(f"n{number}", width=inches(widths[number]), height=inches(BOX))
        below = rows[node.parent] + 1 if number else 0
        rows.append(lane.get(node.item, below) if lanes and number and not node.fold else below)
        if number:
            drop = rows[number] - rows[node.parent]
            graph.edge(f"n{node.parent}", f"n{number}", id=str(number), minlen=str(drop))
    placed = _run(graph, "dot")
    centres = {node["name"]: _point(node["pos"], 0) for node in placed["objects"]}
    top = -centres["n0"][1]
    boxes = [Box(centres[f"n{n}"][0], rows[n] * ROW, width, BOX) for n, width in enumerate(widths)]
    return boxes, _curves(placed, top)


def _links(sketch: Sketch, nodes: list[Box], header: list[Box]) -> dict[int, Curve]:
    if all(node.link is None for node in sketch.nodes):
        return {}
    graph = _graph(splines="true", notranslate="true", esep=f"+{CLEARANCE}")
    graph.attr("edge", arrowsize="0.7")
    edge = header[0].x + header[0].width / 2
    # The table is one obstacle, kept clear of the points at which its links start.
    middle = (header[0].y + header[-1].y) / 2
    boxes = {"table": Box(edge - 30, middle, 30, ROW * len(header))}
    boxes |= {f"h{row}": Box(edge, box.y, 1, 1) for row, box in enumerate(header)}
    boxes |= {f"n{number}": box for number, box in enumerate(nodes)}
    for name, box in boxes.items():
        size = {"width": inches(box.width), "height": inches(box.height)}
        graph.node(name, pos=f"{box.x},{-box.y}", **size)
    heads = {item: f"h{row}" for row, item in enumerate(sketch.header)}
    for number, node in enumerate(sketch.nodes):
        if node.link is not None:
            source = f"n{node.link}" if node.link else heads[node.item]
            graph.edge(source, f"n{number}", id=str(number))
    return _curves(_run(graph, "nop2"), 0)


def _graph(**attributes: str) -> graphviz.Digraph:
    node = {"shape": "box", "label": "", "fixedsize": "true"}
    return graphviz.Digraph(graph_attr=attributes, node_attr=node)


def _run(graph: graphviz.Digraph, program: str) -> Any:
    with _GRAPHVIZ:
        parsed = pygraphviz.AGraph(string=graph.source)
        try:
            return json.loads(parsed.draw(format="json0", prog=program))
        finally:
            parsed.close()


def _curves(placed: Any, top: float) -> dict[int, Curve]:
    curves = {}
    for edge in placed.get("edges", ()):
        points = edge["pos"].split()
        tip = _point(points.pop(0)[2:], top) if points[0].startswith("e,") else None
        curves[int(edge["id"])] = Curve([_point(point, top) for point in points], tip)
    return dict(sorted(curves.items()))


def _samples(curve: Curve) -> list[Point]:
    """Points on a curve. Its control points can lie far outside it."""
    samples = []
    for start in range(0, len(curve.points) - 1, 3):
        xs, ys = zip(*curve.points[start : start + 4], strict=True)
        for t in (0, 0.25, 0.5, 0.75, 1):
            weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
            x, y = (sum(w * v for w, v in zip(weights, vs, strict=True)) for vs in (xs, ys))
            samples.append((x, y))
    return samples


def _point(text: str, top: float) -> Point:
    x, y = map(float, text.split(","))
    return round(x, 1), round(top - y, 1)


def inches(points: float) -> str:
    """A length in the unit of DOT's sizes."""
    return f"{points / 72:.4f}"
