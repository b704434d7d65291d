"""The lesson for each algorithm."""

from collections.abc import Callable
from functools import lru_cache

from fpviz.core.limits import check_choice
from fpviz.core.problem import Problem
from fpviz.teach.apriori import apriori_lesson
from fpviz.teach.frames import Lesson
from fpviz.teach.growth.lesson import GrowthLesson
from fpviz.teach.partition import partition_lesson

_LESSONS: dict[str, Callable[[Problem], Lesson]] = {
    "fp-growth": GrowthLesson,
    "apriori": apriori_lesson,
    "partitioned": partition_lesson,
}


@lru_cache(maxsize=16)  # by the data's identity, so users share the examples and nothing else
def lesson(problem: Problem, algorithm: str = "fp-growth") -> Lesson:
    """An algorithm's run on a problem, ready to step through."""
    check_choice("algorithm", algorithm, _LESSONS)
    return _LESSONS[algorithm](problem)
