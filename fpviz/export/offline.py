"""A whole lesson in one HTML file, which needs no Python and no network."""

from dataclasses import replace

from fpviz.core.limits import Refusal
from fpviz.player.assets import page
from fpviz.teach.frames import FIRST, Address, Lesson, Reel, every_frame

MOST_STEPS = 10_000


def whole_reel(lesson: Lesson) -> Reel:
    """All of a lesson's frames at once."""
    first, _ = lesson.seek(FIRST)
    if first.total is None or first.total > MOST_STEPS:
        count = f"{first.total:,}" if first.total else f"more than {MOST_STEPS:,}"
        raise Refusal(
            f"This lesson has {count} steps, and one file holds at most {MOST_STEPS:,}. "
            "Use fewer transactions or a higher minimum support."
        )
    return replace(first, frames=list(every_frame(lesson)), beyond={}, jumps=())


def html(lesson: Lesson, layout: str = "lanes", address: Address = FIRST) -> str:
    """The player with a whole lesson, paused at a step."""
    whole = whole_reel(lesson)
    reel, index = lesson.seek(address)
    return page(whole, layout, reel.offset + index)
