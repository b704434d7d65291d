"""The measures and the shapes of a drawing, in points, with y growing downward."""

import unicodedata
from typing import NamedTuple

FONT = 16
BOX = 28  # a node's height
ROW = 50  # from one row to the next

Point = tuple[float, float]


class Box(NamedTuple):
    """A rectangle, by its centre."""

    x: float
    y: float
    width: float
    height: float

    @property
    def left(self) -> float:
        """The x of its left side."""
        return self.x - self.width / 2

    @property
    def right(self) -> float:
        """The x of its right side."""
        return self.x + self.width / 2


class Curve(NamedTuple):
    """Cubic Bézier segments, and the tip of the arrowhead after them if there is one."""

    points: list[Point]
    tip: Point | None = None

    def samples(self, per_segment: int = 4) -> list[Point]:
        """Points on the curve. Its control points can lie far outside it."""
        found = []
        for start in range(0, len(self.points) - 1, 3):
            (ax, ay), (bx, by), (cx, cy), (dx, dy) = self.points[start : start + 4]
            for t in (n / per_segment for n in range(per_segment + 1)):
                a, b, c, d = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
                found.append((a * ax + b * bx + c * cx + d * dx, a * ay + b * by + c * cy + d * dy))
        return found


def text_width(text: str) -> float:
    """A little more than Helvetica needs. Asking Graphviz would load fonts for half a second."""

    def ems(char: str) -> float:
        if unicodedata.east_asian_width(char) in "WF" or char in "WM@%mw…—":
            return 1
        return 0.34 if char in "ijlftrI.,:;!|'/\\()[] -" else 0.75 if char.isupper() else 0.6

    return FONT * sum(map(ems, text))


def inches(points: float) -> str:
    """A length in the unit of DOT's sizes."""
    return f"{points / 72:.4f}"
