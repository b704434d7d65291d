"""FP-growth on one problem, served to the player a reel at a time."""

from collections.abc import Sequence
from itertools import chain, islice

from fpviz.core import events as ev
from fpviz.core.fpgrowth import FPGrowth
from fpviz.core.lazy import lazy
from fpviz.core.limits import TooMany
from fpviz.core.problem import Problem
from fpviz.teach.frames import LAST, WHOLE, Address, Frame, Jump, Phase, Reel, step_index
from fpviz.teach.growth.chapters import MOST_STEPS, Chapter, Chapters
from fpviz.teach.growth.places import Addresses, Place, Result, Start, place_of, placed
from fpviz.teach.growth.recursion import Recursion
from fpviz.teach.growth.scenes import PHASES, Scenes

REEL = 100  # a reel of a long lesson ends with the chapter that brings it to this many steps
_END_OF_ROW = 10**8


class GrowthLesson:
    """Every step of a run, any of which can be shown without making the others."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.chapters = Chapters(problem)
        self.addresses = Addresses(problem.order)
        self.recursion = Recursion(self.chapters, self.addresses)

    @lazy
    def numbers(self) -> dict[Place, int] | None:
        """Each step's index, unless there are too many to count."""
        if 3 * len(self.problem.data) > MOST_STEPS:
            return None
        run = chain([Start()], FPGrowth(self.problem, limit=MOST_STEPS).run(), [Result()])
        try:
            places = [place for place, _ in islice(placed(run), MOST_STEPS + 1)]
        except TooMany:
            return None
        return {place: n for n, place in enumerate(places)} if len(places) <= MOST_STEPS else None

    def address(self, event: ev.Event) -> Address:
        """The step that shows an event."""
        if isinstance(event, ev.Itemset):
            return self.addresses.write(self.chapters.finding(event.items))
        place = place_of(event)
        if self.chapters.exists(place):
            steps, _ = self.chapters.play(self.chapters.at(*place[:3]))
            place = next((where for where, other in steps if other == event), place)
        return self.addresses.write(place)

    def seek(self, address: Address, opened: Sequence[str] = ()) -> tuple[Reel, int]:
        """The reel that holds a step, and the step's index in it."""
        place = self._resolve(address)
        if self.numbers and len(self.numbers) <= WHOLE and not opened:
            reel = self._whole
        else:
            reel = self._reel(self.chapters.at(*place[:3]), REEL, opened)
        return reel, self._index(reel, place)

    @lazy
    def _whole(self) -> Reel:
        return self._reel(self.chapters.at((), "start"), WHOLE + 1, ())

    def _index(self, reel: Reel, place: Place) -> int:
        places = [self._place(frame) for frame in reel.frames]
        return max(n for n, at in enumerate(places) if at[:3] == place[:3] and at.nth <= place.nth)

    def _place(self, frame: Frame) -> Place:
        place = self.addresses.read(frame.address)
        assert place is not None
        return place

    def _resolve(self, address: Address) -> Place:
        if address == LAST:
            return Place((), "result")
        if self.numbers and (step := step_index(address, len(self.numbers))) is not None:
            return next(islice(self.numbers, step, None))
        place = self.addresses.read(address)
        if place is None or not self.chapters.exists(place):
            return Place((), "start")
        if place.stage == "build" and not self.chapters.level(place.suffix).paths[place.row][0]:
            return Place(place.suffix, "sort", place.row)  # which says why nothing is inserted
        return place

    def _reel(self, first: Chapter, steps: int, opened: Sequence[str]) -> Reel:
        frames: list[Frame] = []
        chapter: Chapter | None = first
        while chapter and len(frames) < steps:
            frames += Scenes(self.recursion, chapter, opened).frames()
            level, last = self.chapters.level(chapter.suffix), chapter
            chapter = self._adjacent(chapter, +1)
            # Sketching a large tree takes a while, so wait until the user asks for more.
            if steps == REEL and (level.folded or (level.above and level.above.folded)):
                break
        beyond = self._beyond(first, -1, "back") | self._beyond(last, +1, "next")
        offset = self.numbers[self._place(frames[0])] if self.numbers else 0
        total = len(self.numbers) if self.numbers else None
        return Reel(self.problem.data, frames, self._phases, offset, total, beyond, self._jumps)

    def _adjacent(self, chapter: Chapter, way: int) -> Chapter | None:
        """The nearest chapter that has steps."""
        move = self.chapters.after if way > 0 else self.chapters.before
        other = move(chapter)
        while other and not self._rows(other):
            other = move(other)
        return other

    def _rows(self, chapter: Chapter) -> Sequence[int]:
        if chapter.stage != "build":
            return chapter.rows
        paths = self.chapters.level(chapter.suffix).paths
        return [row for row in chapter.rows if paths[row][0]]

    def _beyond(self, edge: Chapter, way: int, name: str) -> dict[str, Address]:
        def nearest(chapter: Chapter) -> Address:
            rows = self._rows(chapter)
            row, nth = (rows[0], 0) if way > 0 else (rows[-1], _END_OF_ROW)
            return self.addresses.write(Place(chapter.suffix, chapter.stage, row, nth))

        step = stride = self._adjacent(edge, way)
        while stride and stride.suffix and stride.stage != "enter":
            stride = self.chapters.neighbour(stride.suffix, stride.stage, way)
        return {name: nearest(step), f"{name}_stride": nearest(stride)} if step and stride else {}

    @lazy
    def _phases(self) -> list[Phase]:
        root, stages = self.chapters.root, self.chapters.stages(())
        starts = {name: Place((), own[0]) for name, own in PHASES.items() if own[0] in stages}
        if root.header:
            starts["Build"] = Place((), "build", next(n for n, p in enumerate(root.paths) if p[0]))
        if root.turns:
            starts["Mine"] = Place(root.turns[:1], "enter")
        return [
            Phase(name, self.addresses.write(starts[name]), (self.numbers or {}).get(starts[name]))
            for name in PHASES
            if name in starts
        ]

    @lazy
    def _jumps(self) -> list[Jump]:
        root, write = self.chapters.root, self.addresses.write
        if not root.header or (self.numbers and len(self.numbers) <= WHOLE):
            return []
        pattern = write(Place((), "build", _END_OF_ROW)).replace(str(_END_OF_ROW), "{}")
        suffixes = tuple((item, write(Place((item,), "enter"))) for item in reversed(root.turns))
        jumps = [Jump("Transaction", most=len(root.rows), pattern=pattern)]
        return jumps + [Jump("Suffix", suffixes)] * bool(suffixes)
