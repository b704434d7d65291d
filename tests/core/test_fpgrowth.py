from collections import defaultdict

import pytest
from hypothesis import given, settings

from fpviz.core import events as ev
from fpviz.core.fpgrowth import FPGrowth, conditional_tree
from fpviz.core.limits import TooMany
from fpviz.core.mining import mine
from fpviz.data.examples import examples
from tests.oracles import (
    FAULTS,
    PUBLISHED,
    as_sets,
    brute_itemsets,
    brute_tree,
    paths,
    problem_of,
    problems,
)


def replay(events):
    """Every tree, chain and pattern base, from the events alone."""
    trees, chains, bases = defaultdict(dict), defaultdict(list), defaultdict(dict)
    for event in events:
        match event:
            case ev.Insert(suffix, _, node, count):
                assert node not in trees[suffix]
                assert len(node) == 1 or node[:-1] in trees[suffix]
                trees[suffix][node] = count
            case ev.Increment(suffix, _, node, count, by):
                trees[suffix][node] += by
                assert trees[suffix][node] == count
            case ev.NodeLink(suffix, _, node, previous):
                chain = chains[suffix, node[-1]]
                assert previous == (chain[-1] if chain else None)
                chain.append(node)
            case ev.Follow(suffix, position, node, count):
                assert chains[suffix[1:], suffix[0]][position] == node
                assert trees[suffix[1:]][node] == count
            case ev.PrefixPath(suffix, _, path, count) if path:
                bases[suffix][path] = count
            case ev.PatternBase(suffix, listed):
                assert dict(listed) == bases[suffix]
    return trees, chains, bases


@pytest.mark.parametrize("name", PUBLISHED)
def test_examples_give_the_published_figures(name):
    problem, book = examples()[name].problem, PUBLISHED[name]
    trees, _, bases = replay(FPGrowth(problem).run())
    assert problem.order == tuple(book["order"].split())
    assert len(trees[()]) == book["nodes"]
    assert as_sets(mine(problem).itemsets) == as_sets(paths(book["itemsets"]))
    if "published_tree" in book:
        assert trees[()] == paths(book["published_tree"])
    for item, base in book.get("published_conditional_bases", {}).items():
        assert bases[item,] == paths(base)
    for item, tree in book.get("published_conditional_trees", {}).items():
        assert trees[item,] == paths(tree)


@pytest.mark.parametrize("name", FAULTS)
def test_faults_of_other_tools(name):
    case = FAULTS[name]
    problem = problem_of(case["transactions"], case["min_support"])
    assert as_sets(mine(problem).itemsets) == as_sets(case["itemsets"])


@settings(max_examples=400)
@given(problems())
def test_equals_brute_force_watched_or_not(problem):
    watched = [(e.items, e.count) for e in FPGrowth(problem).run() if isinstance(e, ev.Itemset)]
    assert as_sets(watched) == as_sets(mine(problem).itemsets) == brute_itemsets(problem)


@settings(max_examples=200)
@given(problems())
def test_the_events_alone_rebuild_every_tree(problem):
    events = list(FPGrowth(problem).run())
    trees, chains, bases = replay(events)
    for header in (e for e in events if isinstance(e, ev.Header)):
        suffix = header.suffix
        rows = bases[suffix].items() if suffix else problem.rows
        tree = conditional_tree(problem, suffix)
        assert trees[suffix] == brute_tree(rows, header.order) == dict(tree.nodes())
        assert all(chains[suffix, item] == tree.chain(item) for item in header.order)


@pytest.mark.parametrize(
    ("conventions", "order"),
    [({}, "b a"), ({"resort": False}, "a b"), ({"order": "alphabetical"}, "a b")],
)
def test_a_conditional_tree_is_resorted_only_under_descending_support(conventions, order):
    problem = problem_of(["a"] * 4 + ["b"] * 2 + ["a b z", "b z"], 1, **conventions)
    assert list(conditional_tree(problem, ("z",)).header) == order.split()


@pytest.mark.parametrize(("top_down", "turns"), [(False, "cba"), (True, "abc")])
def test_the_header_is_mined_in_the_direction_asked(top_down, turns):
    events = FPGrowth(problem_of(["a b", "a c", "b"], 1, top_down=top_down)).run()
    entered = [e.suffix[0] for e in events if isinstance(e, ev.Enter) and len(e.suffix) == 1]
    assert entered == list(turns)


@pytest.mark.parametrize("shortcut", [True, False])
def test_the_shortcut_replaces_recursion(shortcut):
    types = {e.type for e in FPGrowth(problem_of(["a b c"], 1, shortcut=shortcut)).run()}
    assert ("single-path" in types, "enter" in types) == (shortcut, not shortcut)


def test_the_limit_is_exact():
    problem = problem_of(["a b c", "d"], 1)
    assert len(mine(problem, limit=8).itemsets) == 8
    with pytest.raises(TooMany, match="more than 7 frequent itemsets"):
        mine(problem, limit=7)
