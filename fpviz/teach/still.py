"""A finished tree on show, with folds that open."""

from collections.abc import Iterable, Sequence

from fpviz.core.problem import Problem
from fpviz.core.transactions import Path, Rows
from fpviz.core.tree import FPTree
from fpviz.teach.frames import Button, TreeView
from fpviz.teach.growth.level import Level
from fpviz.teach.growth.places import Addresses
from fpviz.teach.sketch import Sketch, must_fold, sketch


class Still:
    """`name` tells this tree's entries in `opened` from those of other trees."""

    def __init__(
        self,
        tree: FPTree,
        paths: Rows,
        name: str = "",
        opened: Sequence[str] = (),
        keep: Iterable[Path] = (),
        header: bool = True,
    ) -> None:
        self.tree, self.folds = tree, Folds(Addresses(tuple(tree.header)), name)
        self.sketch = sketch(tree, paths, must_fold(tree), keep, self.folds.read(opened), header)

    @classmethod
    def of(cls, problem: Problem, name: str = "", opened: Sequence[str] = ()) -> "Still":
        """A problem's FP-tree."""
        level = Level(problem)
        return cls(level.tree, level.paths, name, opened)

    def view(self, title: str, item: str = "") -> TreeView:
        """The tree, with an item's nodes lit."""
        drawn = self.sketch
        return TreeView(
            title,
            drawn,
            drawn.final,
            drawn.lit([item] * bool(item)),
            item=item,
            note=drawn.note,
            picks=self.folds.buttons(drawn),
        )


class Folds:
    """Names for the folds of one tree, which the player sends back when one is clicked."""

    def __init__(self, addresses: Addresses, name: str) -> None:
        self.addresses, self.name = addresses, name

    def buttons(self, drawn: Sketch) -> tuple[tuple[int, Button], ...]:
        """What a click on each fold asks for."""
        return tuple(
            (number, Button("show more", "open", f"{self.name}/{self.addresses.encode(path)}"))
            for number, path in drawn.folds.items()
        )

    def read(self, opened: Sequence[str]) -> list[Path]:
        """The nodes whose folds have been clicked, once for each click."""
        pairs = (fold.partition("/") for fold in opened)
        return [self.addresses.decode(path) for name, _, path in pairs if name == self.name]
