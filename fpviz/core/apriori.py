"""Apriori (Agrawal and Srikant, VLDB 1994), as a generator of events.

Lk is the frequent itemsets of size k, and Ck the candidates for it. Items are in alphabetical
order within an itemset, and so are the itemsets in every list.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import combinations, starmap
from math import comb
from typing import Any, Literal

from fpviz.core import events as ev
from fpviz.core import report
from fpviz.core.fpgrowth import EVERY_ROW, FPGrowth, Stage
from fpviz.core.limits import MAX_CANDIDATES, MAX_ITEMSETS, TooMany
from fpviz.core.problem import Problem
from fpviz.core.progress import checkpoint, paced
from fpviz.core.transactions import Item, Items, Itemsets, natural

Reason = Literal["none-frequent", "none-joined", "all-pruned"]


@dataclass(slots=True)
class Join(ev.Event):
    """Two frequent itemsets that differ only in their last item made a candidate."""

    size: int
    candidate: Items
    left: Items
    right: Items


@dataclass(slots=True)
class Prune(ev.Event):
    """A candidate was struck out uncounted, because this subset of it is not frequent."""

    size: int
    candidate: Items
    subset: Items


@dataclass(slots=True)
class Candidates(ev.Event):
    """Ck: the candidates that the prune left, which a scan will count."""

    size: int
    candidates: list[Items]


@dataclass(slots=True)
class Scan(ev.Event):
    """A transaction added 1 to each candidate that it holds."""

    size: int
    row: int
    items: Items
    held: list[Items]


@dataclass(slots=True)
class Level(ev.Event):
    """Lk: the candidates that reached the threshold and those that did not, with their counts."""

    size: int
    frequent: list[tuple[Items, int]]
    infrequent: list[tuple[Items, int]]


@dataclass(slots=True)
class Stop(ev.Event):
    """No itemset of this size is frequent, so no larger one is. `itemsets` were found in all."""

    size: int
    reason: Reason
    itemsets: int


class Apriori:
    """One run. It leaves its itemsets in `found`, and yields its steps if it is watched."""

    def __init__(self, problem: Problem, watch: bool = True, limit: int = MAX_ITEMSETS) -> None:
        self.problem, self.watch, self.limit = problem, watch, limit
        self.found: Itemsets = {}
        self.scans = 0
        self.candidates = self.pruned = 0  # made by the joins, and struck out by the prunes

    def run(self) -> Stage[None]:
        """Find L1, then each Lk from the one before, until one is empty."""
        k = 1
        reason: Reason = "none-frequent"
        counts = yield from self.first_scan()
        while frequent := (yield from self.level(k, counts)):
            k += 1
            joined = yield from self.join(k, frequent)
            candidates = yield from self.prune(k, joined, frequent)
            if not candidates:
                reason = "all-pruned" if joined else "none-joined"
                break
            counts = yield from self.scan(k, candidates)
        if self.watch:
            yield Stop(k, reason, len(self.found))

    def first_scan(self) -> Stage[Itemsets]:
        """Count each item, just as FP-growth begins."""
        engine = FPGrowth(self.problem)
        supports = engine.count(self.problem.rows, ())
        self.scans += engine.scans
        if self.watch:
            yield from report.counting(self.problem.rows, (), EVERY_ROW)
        return {(item,): supports[item] for item in sorted(supports, key=natural)}

    def join(self, k: int, frequent: Itemsets) -> Stage[list[Items]]:
        """Unite each two frequent itemsets that agree on all but their last item."""
        families: dict[Items, list[Items]] = defaultdict(list)
        for items in frequent:
            families[items[:-1]].append(items)
        self.candidates += sum(comb(len(family), 2) for family in families.values())
        if self.candidates > MAX_CANDIDATES:
            remedy = "Raise the minimum support, or use FP-growth, which makes none."
            raise TooMany("candidates", MAX_CANDIDATES, remedy)
        joined = []
        for family in families.values():
            for left, right in combinations(family, 2):
                joined.append(candidate := (*left, right[-1]))
                if self.watch:
                    yield Join(k, candidate, left, right)
        return joined

    def prune(self, k: int, joined: list[Items], frequent: Itemsets) -> Stage[list[Items]]:
        """Keep the candidates whose subsets are all frequent."""
        candidates = []
        for candidate in paced(joined, 50_000, None):
            for subset in combinations(candidate, k - 1):
                if subset not in frequent:
                    self.pruned += 1
                    if self.watch:
                        yield Prune(k, candidate, subset)
                    break
            else:
                candidates.append(candidate)
        if self.watch and candidates:
            yield Candidates(k, candidates)
        return candidates

    def scan(self, k: int, candidates: list[Items]) -> Stage[Itemsets]:
        """Read the transactions once more, and count the candidates that each one holds."""
        self.scans += 1
        index = CandidateIndex(candidates)
        transactions = self.problem.data.transactions
        baskets = map(index.items.intersection, paced(transactions, 20_000, None))
        # Unwatched, transactions that are equal in the items that matter are counted together.
        rows = [(basket, 1) for basket in baskets] if self.watch else Counter(baskets).items()
        counts = [0] * len(candidates)
        for row, (basket, times) in enumerate(paced(rows, 1 + 500_000 // len(candidates))):
            held = index.held_by(basket)
            for number in held:
                counts[number] += times
            if self.watch:
                yield Scan(k, row, transactions[row], [candidates[n] for n in sorted(held)])
        return dict(zip(candidates, counts, strict=True))

    def level(self, k: int, counts: Itemsets) -> Stage[Itemsets]:
        """Keep the candidates that reach the threshold."""
        frequent = {items: n for items, n in counts.items() if n >= self.problem.min_count}
        self.found |= frequent
        if len(self.found) > self.limit:
            raise TooMany("frequent itemsets", self.limit)
        checkpoint()
        if self.watch:
            infrequent = [(items, n) for items, n in counts.items() if items not in frequent]
            yield Level(k, list(frequent.items()), infrequent)
            yield from starmap(ev.Itemset, paced(frequent.items(), 50_000, None))
        return frequent


class CandidateIndex:
    """Candidates filed item by item, so that a transaction meets only those that it might hold."""

    def __init__(self, candidates: list[Items]) -> None:
        self.size = len(candidates[0])
        self.items = frozenset[Item]().union(*candidates)
        self.root: dict[Item, Any] = {}
        for number, candidate in enumerate(paced(candidates, 50_000, None)):
            branch = self.root
            for item in candidate[:-1]:
                branch = branch.setdefault(item, {})
            branch[candidate[-1]] = number

    def held_by(self, basket: frozenset[Item]) -> list[int]:
        """The numbers of the candidates that are subsets of a basket, in no fixed order."""
        reached: list[Any] = [self.root]
        for _ in range(self.size):
            reached = [
                branch[item]
                for branch in reached
                for item in (branch if len(branch) < len(basket) else basket)
                if item in basket and item in branch
            ]
        return reached
