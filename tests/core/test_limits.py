import gc
import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fpviz.core import events as ev
from fpviz.core.bounds import fewest_by_size
from fpviz.core.fpgrowth import FPGrowth, conditional_tree, outcome
from fpviz.core.limits import Refusal, TooMany
from fpviz.core.mining import ALGORITHMS, mine
from fpviz.core.progress import checkpoint, listening, paced
from fpviz.core.shape import tree_shape
from tests.oracles import brute_itemsets, problem_of, problems

every_algorithm = pytest.mark.parametrize("algorithm", ALGORITHMS)


def row(size):
    return [f"i{n}" for n in range(size)]


@settings(max_examples=300)
@given(problems())
def test_a_quiet_run_builds_the_same_trees_and_counts_the_same_work(problem):
    watched, quiet = FPGrowth(problem), FPGrowth(problem, None)
    entered = [e.suffix for e in watched.run() if isinstance(e, ev.Enter)]
    assert list(quiet.run()) == []
    assert list(quiet.found.items()) == list(watched.found.items())
    for measure in "scans", "tree_size", "trees", "nodes":
        assert getattr(quiet, measure) == getattr(watched, measure)
    for suffix in [(), *entered]:
        parent = conditional_tree(problem, suffix[1:]) if suffix else None
        rows = quiet.pattern_base(parent, suffix[0]) if suffix else problem.rows
        quick, plain = outcome(quiet.build(rows, suffix, parent)), conditional_tree(problem, suffix)
        assert list(quick.header.items()) == list(plain.header.items())
        assert quick.chains == plain.chains


@pytest.mark.parametrize("enabled", [True, False])
def test_the_cycle_collector_is_left_as_it_was(enabled):
    during = []
    (gc.enable if enabled else gc.disable)()
    try:
        with listening(lambda _: during.append(gc.isenabled())), pytest.raises(TooMany):
            mine(problem_of(["a b", "c d"], 1), limit=4)
        assert gc.isenabled() == enabled
    finally:
        gc.enable()
    assert set(during) == {False}


@every_algorithm
@given(problem=problems(), slack=st.integers(0, 1))
def test_only_a_result_past_the_limit_is_refused(algorithm, problem, slack):
    total = len(brute_itemsets(problem))
    assert len(mine(problem, total + slack, algorithm).itemsets) == total
    if total:
        with pytest.raises(TooMany):
            mine(problem, total - 1, algorithm)


@given(problems())
def test_the_counting_bound_never_overstates(problem):
    rows = [frozenset(items) for items in problem.data.raw]
    sizes = Counter(map(len, brute_itemsets(problem)))
    for size, fewest in enumerate(fewest_by_size(rows, problem.min_count, 6), 1):
        assert fewest <= sizes[size]


@every_algorithm
@pytest.mark.parametrize(
    ("rows", "count"),
    [
        ([row(40)] * 30, 30),
        ([row(2000)], 1),
        ([random.Random(seed).sample(row(300), 240) for seed in range(100)], 20),
    ],
    ids=["equal rows", "one long row", "dense rows"],
)
def test_hopeless_data_is_refused_before_any_mining(monkeypatch, algorithm, rows, count):
    monkeypatch.delattr(FPGrowth, "count")
    with pytest.raises(TooMany, match="more than 1,000,000 frequent itemsets"):
        mine(problem_of(rows, count, shortcut=False, top_down=True), algorithm=algorithm)


def test_the_tree_of_a_long_row_can_be_explored():
    problem = problem_of([row(2000)] * 30, 1)
    assert len(conditional_tree(problem, ("i1999",))) == 1999
    assert tree_shape(problem).depth == 2000


@pytest.mark.parametrize("build", [conditional_tree, tree_shape])
def test_a_tree_too_large_to_hold_is_refused(build):
    with pytest.raises(Refusal, match=r"too large to hold.*10,001 items"):
        build(problem_of([row(10_001)], 1))


def test_progress_is_reported_and_repeated():
    heard = []
    with listening(heard.append):
        assert list(paced(range(10), 4, (0.5, 1))) == list(range(10))
        checkpoint()
    checkpoint(1)
    assert heard == pytest.approx([0.5, 0.7, 0.9, 0.9])


@every_algorithm
def test_a_listener_can_stop_a_run(algorithm):
    def stop(_):
        raise InterruptedError

    with listening(stop), pytest.raises(InterruptedError):
        mine(problem_of([row(12)], 1), algorithm=algorithm)
