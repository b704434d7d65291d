"""Names for the steps of a run, so that any step can be asked for without the ones before it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from fpviz.core import events as ev
from fpviz.core.transactions import Items
from fpviz.teach.frames import Address


@dataclass(slots=True)
class Start(ev.Event):
    """The step before the run."""


@dataclass(slots=True)
class Result(ev.Event):
    """The step after it."""


class Place(NamedTuple):
    """The `nth` event of one row, in one stage of the work on one suffix."""

    suffix: Items
    stage: str
    row: int = 0
    nth: int = 0


Step = tuple[Place, ev.Event]

_STAGES: dict[type[ev.Event], str] = {
    Start: "start",
    ev.Enter: "enter",
    ev.Follow: "paths",
    ev.PrefixPath: "paths",
    ev.PatternBase: "base",
    ev.Count: "count",
    ev.Drop: "drop",
    ev.Header: "header",
    ev.Sort: "sort",
    ev.Insert: "build",
    ev.Increment: "build",
    ev.NodeLink: "build",
    ev.Built: "built",
    ev.SinglePath: "single",
    ev.Leave: "leave",
    Result: "result",
}


def place_of(event: ev.Event) -> Place:
    """The first place in an event's row. An itemset has none of its own; see `placed`."""
    row = getattr(event, "row", getattr(event, "position", 0))
    return Place(getattr(event, "suffix", ()), _STAGES[type(event)], row)


def placed(events: Iterable[ev.Event]) -> Iterator[Step]:
    """Each event with its place."""
    last = Place((), "")
    for event in events:
        if not isinstance(event, ev.Itemset):
            here = place_of(event)
        else:  # it follows from the Enter or the SinglePath before it
            here = Place(last.suffix, last.stage, last.row + (last.stage == "single"))
        last = here._replace(nth=last.nth + 1) if here[:3] == last[:3] else here
        yield last, event


class Addresses:
    """Places as text: "4.1-build-2-0" has the suffix's items as their places in the order."""

    _FORM = re.compile(r"([0-9.]*)-([a-z]+)-([0-9]{1,9})-([0-9]{1,9})")

    def __init__(self, order: Items) -> None:
        self._codes = {item: str(rank) for rank, item in enumerate(order)}
        self._items = {code: item for item, code in self._codes.items()}

    def encode(self, items: Items) -> str:
        """A suffix or a path."""
        return ".".join(map(self._codes.__getitem__, items))

    def decode(self, text: str) -> Items:
        """The inverse of `encode`. Unknown items become names that no tree holds."""
        return tuple(self._items.get(code, "") for code in text.split(".")) if text else ()

    def write(self, place: Place) -> Address:
        """A place's address."""
        return f"{self.encode(place.suffix)}-{place.stage}-{place.row}-{place.nth}"

    def read(self, address: Address) -> Place | None:
        """The place that an address names, if it has the form of one."""
        match = self._FORM.fullmatch(address)
        return match and Place(self.decode(match[1]), match[2], int(match[3]), int(match[4]))
