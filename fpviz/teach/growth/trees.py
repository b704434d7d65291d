"""How the trees look at each step: what is there yet, and what is lit."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from heapq import nlargest
from itertools import islice

from fpviz.core import events as ev
from fpviz.core.transactions import Path
from fpviz.core.tree import FPTree
from fpviz.teach.frames import TreeView
from fpviz.teach.growth.chapters import Chapter
from fpviz.teach.growth.level import Level
from fpviz.teach.growth.places import Addresses, Step
from fpviz.teach.sketch import Sketch, sketch
from fpviz.teach.still import Folds
from fpviz.teach.text import braces

BARE = Sketch()
LIT_WHEN_FOLDED = 3  # of an item's nodes, the heaviest
HEADER_ROWS = 8  # shown of a folded tree's header before it has nodes
SMALL = 40  # nodes; a larger tree is not laid out until its header shows


class Trees:
    """The trees of one chapter."""

    def __init__(self, level: Level, addresses: Addresses, opened: Sequence[str]) -> None:
        self.level, self.addresses, self.opened = level, addresses, opened
        self._sketches: dict[tuple[Level, tuple[Path, ...]], Sketch] = {}

    def bare(self) -> TreeView:
        """The root alone, where it will stay."""
        drawn = self.level.sketch if len(self.level.tree) <= SMALL else BARE
        view = self._view(self.level, drawn, _nothing(drawn), marks=[("header", "hidden")])
        return view if self.level.suffix else replace(view, title="FP-tree: only its root, null")

    def empty(self) -> TreeView:
        """The root and the header table."""
        level = self.level
        if level.folded:
            first = dict(islice(level.header.items(), HEADER_ROWS))
            note = f"Showing the first {len(first)} of {len(level.header):,} items"
            drawn = Sketch(header=first, note=note * (len(first) < len(level.header)))
        else:
            drawn = level.sketch
        return self._view(level, drawn, _nothing(drawn))

    def finished(self, lit: Sequence[str] = ()) -> TreeView:
        """The whole tree, with the nodes of some items lit."""
        drawn = self._sketch(self.level)
        return self._view(self.level, drawn, drawn.final, drawn.lit(lit))

    def growing(self, chapter: Chapter, steps: list[Step], tree: FPTree) -> list[TreeView]:
        """The tree after each step of a chapter that inserts rows and leaves `tree`."""
        level, rows = self.level, chapter.rows
        if level.folded:
            paths = level.paths[: rows.stop]
            drawn = sketch(tree, paths, True, [paths[-1][0]], self._folds(level).read(self.opened))
        else:
            drawn = level.sketch
        counts: list[int | None] = list(drawn.final)
        for path, number in drawn.numbers.items():
            counts[number] = tree.count(path) if path else 0
        # Wind back to the chapter's start. Below the part of a long path that is drawn,
        # new nodes go into the fold.
        folds = {path: number for number, path in drawn.folds.items()}
        changes = []
        for _, event in steps:
            assert isinstance(event, ev.Insert | ev.Increment | ev.NodeLink)
            along = drawn.along(event.node)
            number, by = along[-1], 0
            if len(along) < len(event.node):
                number, by = folds[event.node[: len(along)]], isinstance(event, ev.Insert)
            elif not isinstance(event, ev.NodeLink):
                by = event.count if isinstance(event, ev.Insert) else event.by
            counts[number] = (counts[number] or 0) - by
            changes.append((event, along, number, by))
        views = []
        for event, along, number, by in changes:
            counts[number] = (counts[number] or 0) + by
            views.append(self._inserting(drawn, counts, event, along, number))
        return views

    def _inserting(
        self,
        drawn: Sketch,
        counts: list[int | None],
        event: ev.Insert | ev.Increment | ev.NodeLink,
        along: list[int],
        number: int,
    ) -> TreeView:
        marks = lit_path(along)
        grew = isinstance(event, ev.Increment)
        marks[f"n{number}"] = "grew" if grew else "new"
        if not grew:
            marks[f"l{number}"] = "lit" if isinstance(event, ev.NodeLink) else "hidden"
        badge = f"+{event.by}" if isinstance(event, ev.Increment) else "new"
        shown = [0, *(count or None for count in counts[1:])]
        return self._view(
            self.level, drawn, shown, marks.items(), event.node[-1], number, ((number, badge),)
        )

    def parent(self, followed: int, taken: int) -> TreeView:
        """The tree above, at the chain's `followed`th node (0 for none), with `taken` paths lit."""
        level, above = self.level, self.level.above
        assert above is not None
        chain, item = level.chain, level.suffix[0]
        picked: Iterable[int] = range(len(chain))
        if above.folded and followed:
            picked = [followed - 1]
        elif above.folded:
            picked = nlargest(LIT_WHEN_FOLDED, picked, key=lambda at: above.tree.count(chain[at]))
        nodes = {position: chain[position] for position in picked}
        drawn = self._sketch(above, tuple(nodes.values()))
        marks = {f"h{list(drawn.header).index(item)}": "lit"} if item in drawn.header else {}
        focus = None
        for position, node in nodes.items():
            along = drawn.along(node)
            if position < taken:
                marks |= lit_path(along)
            if node in drawn.numbers and position < max(followed, taken):
                marks[f"n{along[-1]}"] = "target"
            if focus is None or position == followed - 1:
                focus = along[-1]
            if position == followed - 1 == taken:
                marks[f"l{along[-1]}"] = "lit"
        return self._view(above, drawn, drawn.final, marks.items(), item, focus)

    def _sketch(self, level: Level, keep: tuple[Path, ...] = ()) -> Sketch:
        opened = self._folds(level).read(self.opened)
        if not level.folded or not (keep or opened):
            return level.sketch
        if (level, keep) not in self._sketches:
            self._sketches[level, keep] = sketch(level.tree, level.paths, True, keep, opened)
        return self._sketches[level, keep]

    def _folds(self, level: Level) -> Folds:
        return Folds(self.addresses, self.addresses.encode(level.suffix))

    def _view(
        self,
        level: Level,
        drawn: Sketch,
        counts: Iterable[int | None],
        marks: Iterable[tuple[str, str]] = (),
        item: str = "",
        focus: int | None = None,
        badges: tuple[tuple[int, str], ...] = (),
    ) -> TreeView:
        title = f"Conditional tree of {braces(level.suffix)}" if level.suffix else "FP-tree"
        picks, note = self._folds(level).buttons(drawn), drawn.note
        return TreeView(title, drawn, tuple(counts), tuple(marks), badges, item, focus, note, picks)


def lit_path(along: list[int]) -> dict[str, str]:
    """Marks for the nodes and edges from the root down."""
    return {f"{part}{number}": "path" for number in along for part in "ne"}


def _nothing(drawn: Sketch) -> list[int | None]:
    return [0] + [None] * (len(drawn.nodes) - 1)
