from fractions import Fraction

import pytest

from fpviz.core.limits import Refusal
from fpviz.core.threshold import min_confidence, min_count
from tests.oracles import problem_of


@pytest.mark.parametrize(
    ("given", "rows", "count"),
    [
        (2, 6, 2),
        ("1", 6, 1),
        ("1.0", 6, 6),
        (1.0, 6, 6),
        ("56%", 25, 14),
        (0.56, 25, 14),
        (5 / 6, 6, 5),
        (" 33 % ", 6, 2),
        ("34%", 6, 3),
        ("0,4", 5, 2),
        ("1,000", 5000, 1000),
        (1e-12, 5, 1),
        (Fraction(1, 3), 6, 2),
    ],
)
def test_thresholds_are_exact(given, rows, count):
    assert min_count(given, rows) == count


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (0, "above 0"),
        ("0%", "above 0"),
        ("-2", "above 0"),
        ("101%", "above 100%"),
        (2.5, "above 100%"),
        ("", "is empty"),
        ("two", "not a number"),
        (float("nan"), "not a number"),
        (True, "not a number"),
    ],
)
def test_bad_thresholds_name_the_cause(given, cause):
    with pytest.raises(Refusal, match=cause):
        min_count(given, 6)


def test_confidence():
    assert min_confidence("60%") == min_confidence(0.6) == Fraction(3, 5)
    with pytest.raises(Refusal, match="from 0% to 100%"):
        min_confidence("60")


@pytest.mark.parametrize(
    ("conventions", "order"),
    [
        ({}, "z I2 I10"),
        ({"ties": "first-seen"}, "z I10 I2"),
        ({"ties": ("I10",)}, "z I10 I2"),
        ({"order": "ascending"}, "I2 I10 z"),
        ({"order": "alphabetical"}, "I2 I10 z"),
        ({"order": "first-seen"}, "I10 z I2"),
        ({"order": ("I2", "rare", "z", "I10")}, "I2 z I10"),
    ],
)
def test_orders(conventions, order):
    problem = problem_of(["I10 z I2", "I2 I10 z", "z rare"], 2, **conventions)
    assert problem.order == tuple(order.split())


@pytest.mark.parametrize(
    ("order", "cause"),
    [(("a",), "misses b"), (("a", "b", "a"), "repeats a"), (("a", "b", "q"), "names q")],
)
def test_a_bad_stated_order_names_the_item(order, cause):
    with pytest.raises(Refusal, match=cause):
        problem_of(["a b"], 1, order=order).order  # noqa: B018
