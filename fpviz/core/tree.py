"""The FP-tree."""

from collections.abc import Iterator

from fpviz.core.transactions import Item, Path, Supports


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

    __slots__ = ("chains", "header")

    def __init__(self, header: Supports) -> None:
        self.header = header
        self.chains: dict[Item, dict[Path, int]] = {item: {} for item in header}

    def insert(self, path: Path, count: int) -> None:
        """Add `count` to each node along a sorted path, making the nodes that are missing."""
        chains = self.chains
        for depth, item in enumerate(path):
            chain, parent = chains[item], path[:depth]
            chain[parent] = chain.get(parent, 0) + count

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
