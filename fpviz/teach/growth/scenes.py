"""A chapter's frames: which panels each step shows."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from fpviz.core import events as ev
from fpviz.core.rows import supports_in
from fpviz.core.transactions import Supports
from fpviz.teach import panels
from fpviz.teach.frames import (
    Button,
    Frame,
    Panel,
    Row,
    Table,
    TreeView,
    code,
    progress_mark,
    window,
    window_note,
)
from fpviz.teach.growth import narration
from fpviz.teach.growth.chapters import Chapter
from fpviz.teach.growth.places import Place
from fpviz.teach.growth.recursion import Recursion
from fpviz.teach.growth.trees import Trees
from fpviz.teach.text import braces

PHASES = {
    "Count": ("start", "count", "drop"),
    "Sort": ("header", "sort"),
    "Build": ("build", "built"),
    "Mine": ("single",),
    "Result": ("result",),
}
_ORDER = ("start", "enter", "paths", "base", "count", "drop", "header", "sort", "build", "built")
LONG_BASE = 6  # rows; a longer pattern base gets buttons that skip ahead


class Scenes:
    """Turns one chapter's events into frames."""

    def __init__(self, recursion: Recursion, chapter: Chapter, opened: Sequence[str]) -> None:
        self.recursion, self.chapter = recursion, chapter
        self.problem, self.write = recursion.chapters.problem, recursion.addresses.write
        self.level = recursion.chapters.level(chapter.suffix)
        self.trees = Trees(self.level, recursion.addresses, opened)

    def reached(self, stage: str) -> bool:
        """Whether this chapter is of a stage, or of a later one."""
        return self.chapter.stage not in _ORDER[: _ORDER.index(stage)]

    def frames(self) -> Iterator[Frame]:
        """One frame for each event."""
        suffix, stage, _ = self.chapter
        steps, tree = self.recursion.chapters.play(self.chapter)
        growing = self.trees.growing(self.chapter, steps, tree) if tree is not None else []
        phase = "Mine" if suffix else next(name for name in PHASES if stage in PHASES[name])
        itemsets = self.recursion.found if stage == "result" else None
        found = None if itemsets is None else len(itemsets)
        rows = self.recursion.chapters.stages(suffix)[stage]
        for index, (place, event) in enumerate(steps):
            view = growing[index] if growing else self._tree(event)
            ends_row = index + 1 == len(steps) or steps[index + 1][0].row != place.row
            yield Frame(
                narration.say(self.problem, self.level, place, event, found),
                "mine" if suffix else "build",
                (self._mining if suffix else self._building)(place, event, view),
                narration.term(place, event),
                self.write(place),
                phase,
                isinstance(event, ev.Enter) if suffix else ends_row,
                event,
                f"row {place.row + 1:,} of {rows:,}" if rows > 1 else phase,
            )

    def _tree(self, event: ev.Event) -> TreeView:
        if not (self.reached("header") and self.level.header):
            return self.trees.bare()
        if not self.reached("built"):
            return self.trees.empty()
        return self.trees.finished(event.items if isinstance(event, ev.Itemset) else ())

    def _building(self, place: Place, event: ev.Event, view: TreeView) -> dict[str, Panel]:
        shown: dict[str, Panel] = {"tree": view}
        if place.stage == "single":
            shown["rows"] = self.recursion.so_far(place, event)
            shown["code"] = code(narration.MINE_CODE, narration.mine_line(place, event))
        elif place.stage == "result" and self.level.header:
            shown["rows"] = self.recursion.result()
            outline = self.recursion.outline(None)
            shown["code"] = outline if outline.rows else code(narration.MINE_CODE)
        else:
            current, data = self._current(place), self.problem.data
            keep = self.level.header if self.reached("drop") else None
            columns = [("Sorted", lambda row: self._sorted(row, place, view.item))]
            shown["rows"] = panels.transactions(data, current, keep, columns * self.reached("sort"))
            shown["code"] = code(narration.BUILD_CODE, event.type)
        if place.stage == "start":
            shown["tally"] = panels.plan(narration.PLAN)
        elif not (self.reached("header") and self.level.header):
            shown["tally"] = panels.tally(*self._recount(event), self.problem)
        return shown

    def _mining(self, place: Place, event: ev.Event, view: TreeView) -> dict[str, Panel]:
        level = self.level
        followed, taken = 0, len(level.chain) * self.reached("base")
        if place.stage == "paths":
            followed, taken = place.row + 1, place.row + place.nth
        outline = self.recursion.outline(level.suffix, self.reached("built"))
        if place.stage == "leave":
            outline = replace(outline, rows=tuple(self._all_done(outline.rows)))
        shown: dict[str, Panel] = {
            "tree": self.trees.parent(followed, taken),
            "base": self._base(place, view.item, taken),
            "code": code(narration.MINE_CODE, narration.mine_line(place, event)),
            "outline": outline,
            "found": self.recursion.so_far(place, event),
        }
        if self.reached("count") and level.rows:
            bars = panels.tally(*self._recount(event), self.problem)
            shown["recount"] = replace(bars, title="Recount", kind="chips")
        if self.reached("header") and level.header:
            shown["cond"] = view
        else:
            none = self.reached("drop" if level.rows else "base") and not level.header
            note = "None: no item is left." if none else "If there is one, it will grow here."
            shown["cond"] = Table(view.title, (), note=note, buttons=self._skip("built"))
        return shown

    def _all_done(self, rows: Sequence[Row]) -> Iterator[Row]:
        for row in rows:
            yield row._replace(mark="done") if row.indent >= len(self.level.suffix) else row

    def _base(self, place: Place, item: str, taken: int) -> Table:
        level = self.level
        size, current = len(level.rows), self._current(place)
        if not self.reached("base"):
            size = sum(len(node) > 1 for node in level.chain[:taken])
            fresh = place.nth == 1 and place.stage == "paths" and len(level.chain[place.row]) > 1
            current = size - fresh
        keep = level.header if self.reached("drop") else None
        sorting = self.reached("sort") and bool(level.header)
        shown = window(current, size)
        rows = []
        for row in shown:
            path, count = level.rows[row]
            cells: tuple[str, ...] = (panels.cells(path, keep), f"{count:,}")
            cells += (self._sorted(row, place, item),) if sorting else ()
            rows.append(Row(cells, progress_mark(row, current) * (current < size)))
        note = "Empty" if self.reached("base") and not size else window_note(shown, size)
        buttons = self._skip("base") if not self.reached("base") else self._skip("built")
        return Table(
            f"Pattern base of {braces(level.suffix)}",
            tuple(rows),
            ("Path", "Count", "Sorted")[: 2 + sorting],
            note=note,
            buttons=buttons,
        )

    def _skip(self, stage: str) -> tuple[Button, ...]:
        level = self.level
        if len(level.chain) <= LONG_BASE or self.reached(stage):
            return ()
        label = "Skip to the whole base" if stage == "base" else "Skip to the finished tree"
        stage = "drop" if stage == "built" and not level.header else stage
        return (Button(label, "to", self.write(Place(level.suffix, stage))),)

    def _current(self, place: Place) -> int:
        if place.stage in ("count", "sort", "build"):
            return place.row
        return len(self.level.rows) if self.reached("built") else -1

    def _sorted(self, row: int, place: Place, item: str) -> str:
        if not self.level.header or (place.stage == "sort" and row > place.row):
            return ""
        return panels.cells(self.level.paths[row][0], now=item * (row == place.row)) or "–"

    def _recount(self, event: ev.Event) -> tuple[Supports, tuple[str, ...], set[str]]:
        level = self.level
        if isinstance(event, ev.Count):
            if event.row == self.chapter.rows.start:
                self._supports = dict(supports_in(level.rows[: event.row]))
            for item in event.items:
                self._supports[item] = self._supports.get(item, 0) + event.by
            return self._supports, event.items, set()
        if not self.reached("drop"):
            return {}, (), set()
        return level.supports, (), level.supports.keys() - level.header.keys()
