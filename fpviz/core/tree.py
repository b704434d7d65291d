"""The FP-tree."""

from collections.abc import Iterable, Iterator

from fpviz.core.limits import LONG_PATH, MAX_PATH_SQUARES, Refusal
from fpviz.core.progress import BATCH, checkpoint
from fpviz.core.transactions import Item, Path, Supports, places


class FPTree:
    """A prefix tree with a header table, in which a node is named by its path from the root.

    `chains[item]` is the item's node-link chain: its nodes in creation order, each stored as
    the path of its parent with its count. So ("d", "b") is the child b of the node ("d",).

    >>> tree = FPTree({"d": 2, "b": 1})
    >>> tree.insert(("d", "b"), 1)
    >>> tree.insert(("d",), 1)
    >>> dict(tree.nodes())
    {('d',): 2, ('d', 'b'): 1}
    """

    __slots__ = ("_rank", "_squares", "chains", "header")

    def __init__(self, header: Supports, paths: Iterable[tuple[Path, int]] = ()) -> None:
        self.header = header
        self.chains: dict[Item, dict[Path, int]] = {}
        for item in header:
            self.chains[item] = {}
        self._rank: dict[Item, int] | None = None
        self._squares = 0
        for path, count in paths:
            self.insert(path, count)

    def insert(self, path: Path, count: int) -> None:
        """Add `count` to each node along a sorted path, making the nodes that are missing."""
        if len(path) > LONG_PATH:
            self._admit(path)
        parent: Path = ()
        for item in path:
            chain = self.chains[item]
            chain[parent] = chain.get(parent, 0) + count
            parent += (item,)

    @staticmethod
    def gathered(header: Supports, paths: Iterable[tuple[Path, int]]) -> "FPTree":
        """The nodes and counts that inserting would give, with the node-links in any order.

        A path is counted at its last node only. Then each node, from the lowest item up, passes
        its count to its parent, so that a shared prefix is visited once.
        """
        tree = FPTree(header)
        chains = tree.chains
        for node, count in paths:
            if len(node) > LONG_PATH:
                tree._admit(node)
            if node:
                chain, parent = chains[node[-1]], node[:-1]
                chain[parent] = chain.get(parent, 0) + count
        for children in reversed(chains.values()):
            if len(children) > BATCH:
                checkpoint()
            for node, count in children.items():
                if node:
                    chain, parent = chains[node[-1]], node[:-1]
                    chain[parent] = chain.get(parent, 0) + count
        return tree

    def _admit(self, path: Path) -> None:
        """Charge for a long path. Naming nodes by their paths takes its length squared."""
        checkpoint()
        if not self.count(path):
            self._squares += len(path) ** 2
        if self._squares > MAX_PATH_SQUARES:
            raise Refusal(
                f"The FP-tree is too large to hold, with paths such as one of {len(path):,} items. "
                "Raise the minimum support, or check that each line is one transaction."
            )

    def rank(self) -> dict[Item, int]:
        """Each item's place in the header."""
        if self._rank is None:
            self._rank = places(self.header)
        return self._rank

    def __len__(self) -> int:
        """The number of nodes, without the root."""
        return sum(map(len, self.chains.values()))

    def count(self, node: Path) -> int:
        """A node's count, or 0 if there is no such node."""
        return self.chains.get(node[-1], {}).get(node[:-1], 0)

    def chain(self, item: Item) -> list[Path]:
        """An item's nodes, in the order of their node-links."""
        return [(*parent, item) for parent in self.chains[item]]

    def nodes(self) -> Iterator[tuple[Path, int]]:
        """Every node with its count, chain by chain, so parents come before their children."""
        for item, chain in self.chains.items():
            for parent, count in chain.items():
                yield (*parent, item), count

    def is_single_path(self) -> bool:
        """Whether the tree has nodes and none of them, nor the root, has two children."""
        for depth, chain in enumerate(self.chains.values()):
            if len(chain) != 1 or len(next(iter(chain))) != depth:
                return False
        return bool(self.chains)


NO_TREE = FPTree({})  # shared, as it has no item that a node could be made for
