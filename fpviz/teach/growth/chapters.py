"""A run cut into chapters, each of which the engine can play by itself."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from fpviz.core import events as ev
from fpviz.core import report
from fpviz.core.fpgrowth import FPGrowth, outcome
from fpviz.core.problem import Problem
from fpviz.core.transactions import Items
from fpviz.core.tree import FPTree
from fpviz.teach.frames import TABLE_ROWS
from fpviz.teach.growth.level import Level
from fpviz.teach.growth.places import Place, Result, Start, Step, placed

DRAWN_ROWS = 10  # in a chapter that changes a drawing, and so has several steps a row
MOST_STEPS = 30_000  # a longer lesson is not numbered, nor is more of a single path listed


class Chapter(NamedTuple):
    """Some rows of one stage of the work on one suffix."""

    suffix: Items
    stage: str
    rows: range


class Chapters:
    """The chapters of one problem, found by place or from a neighbour."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.root = Level(problem)
        self._conditional = lru_cache(maxsize=64)(self._make)

    def level(self, suffix: Items) -> Level:
        """The level of a suffix that mining reaches."""
        return self._conditional(suffix) if suffix else self.root

    def _make(self, suffix: Items) -> Level:
        return Level(self.problem, suffix, self.level(suffix[1:]))

    def stages(self, suffix: Items) -> dict[str, int]:
        """A suffix's stages in order, with their numbers of rows. Recursion precedes the last."""
        level = self.level(suffix)
        rows, grows = len(level.rows), bool(level.header)
        sizes = {"enter": 1, "paths": len(level.chain), "base": 1} if suffix else {"start": 1}
        sizes |= {"count": rows, "drop": int(bool(rows))}
        if grows:
            sizes |= {"header": 1, "sort": rows, "build": rows, "built": 1}
            sizes["single"] = level.single * min(1 << len(level.header), MOST_STEPS)
        sizes["leave" if suffix else "result"] = 1
        return {stage: size for stage, size in sizes.items() if size}

    def exists(self, place: Place) -> bool:
        """Whether the run passes through a place's row."""
        for start in reversed(range(len(place.suffix))):
            if place.suffix[start] not in self.level(place.suffix[start + 1 :]).turns:
                return False
        return place.row < self.stages(place.suffix).get(place.stage, 0)

    def at(self, suffix: Items, stage: str, row: int = 0) -> Chapter:
        """The chapter that holds a row; -1 is the last row."""
        level, rows = self.level(suffix), self.stages(suffix)[stage]
        drawn = {"build": level, "paths": level.above}.get(stage)
        # A folded tree is sketched anew round each row's own path.
        size = (1 if drawn.folded else DRAWN_ROWS) if drawn else TABLE_ROWS
        first = row % rows // size * size
        return Chapter(suffix, stage, range(first, min(first + size, rows)))

    def after(self, chapter: Chapter) -> Chapter | None:
        """The next chapter."""
        suffix, stage, rows = chapter
        if rows.stop < self.stages(suffix)[stage]:
            return self.at(suffix, stage, rows.stop)
        return self.neighbour(suffix, stage, +1)

    def before(self, chapter: Chapter) -> Chapter | None:
        """The previous chapter."""
        suffix, stage, rows = chapter
        if rows.start:
            return self.at(suffix, stage, rows.start - 1)
        return self.neighbour(suffix, stage, -1)

    def neighbour(self, suffix: Items, stage: str, way: int) -> Chapter | None:
        """The nearest chapter of the next stage (`way` is +1) or of the previous one (-1)."""
        part: str | Items = stage
        if stage == ("leave" if way > 0 else "enter"):
            part, suffix = suffix, suffix[1:]
        *own, last = self.stages(suffix)
        inner = [(item, *suffix) for item in self.level(suffix).turns]
        parts: list[str | Items] = [*own, *inner, last]
        index = parts.index(part) + way
        if not 0 <= index < len(parts):
            return None
        part = parts[index]
        if isinstance(part, str):
            return self.at(suffix, part, min(way, 0))
        return self.at(part, "enter" if way > 0 else "leave")

    def play(self, chapter: Chapter) -> tuple[list[Step], FPTree | None]:
        """A chapter's steps and, if it inserts rows, the tree as it leaves it."""
        suffix, stage, rows = chapter
        level = self.level(suffix)
        tree = None
        events: list[ev.Event] = []
        if stage != "build":
            events += self._events(level, stage, rows)
        elif any(path for path, _ in level.paths[rows.start : rows.stop]):
            engine = FPGrowth(self.problem, rows)
            tree = outcome(engine.insert(level.paths[: rows.stop], level.header, suffix), events)
        steps = [step for step in placed(events) if step[0].stage == stage and step[0].row in rows]
        return steps, tree

    def _events(self, level: Level, stage: str, rows: range) -> Iterable[ev.Event]:
        # Only a chapter's worth is taken, so it does not matter how many itemsets would follow.
        engine = FPGrowth(self.problem, rows, limit=1 << len(self.problem.order))
        suffix = level.suffix
        match stage, level.parent:
            case "enter", FPTree() as parent:
                return islice(engine.mine(parent, suffix[1:], only=suffix[:1]), 2)
            case "paths" | "base", FPTree() as parent:
                return report.following(parent, level.rows, suffix, rows)
            case "count", _:
                return report.counting(level.rows, suffix, rows)
            case "drop" | "header", _:
                return report.pruning(level.supports, level.header, suffix)
            case "sort", _:
                return report.sorting(level.rows, level.paths, suffix, rows)
            case "single", _:
                return islice(engine.mine(level.tree, suffix), rows.stop)
            case "built", _:
                return [ev.Built(suffix, len(level.tree))]
        return [{"start": Start(), "leave": ev.Leave(suffix), "result": Result()}[stage]]

    def finding(self, itemset: Iterable[str]) -> Place:
        """Where a frequent itemset is found."""
        level, left = self.root, set(itemset)
        while left and not level.single:
            item = next(item for item in reversed(level.header) if item in left)
            left.remove(item)
            level = self.level((item, *level.suffix))
        if not left:
            return Place(level.suffix, "enter", nth=1)
        # A single path's combinations come in the order of binary counting.
        row = sum(1 << depth for depth, item in enumerate(level.header) if item in left)
        return Place(level.suffix, "single", row if row < MOST_STEPS else 0)
