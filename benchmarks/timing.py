"""What the benchmarks share: timing, tables, and the data to run on."""

import gc
import math
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

DATA = Path(__file__).resolve().parents[2] / "shared" / "data"


def best_of(
    runs: int,
    work: Callable[[], T],
    enough: float = math.inf,
    clock: Callable[[], float] = time.process_time,
) -> tuple[float, T]:
    """The shortest of some runs in CPU seconds, and the result. Stops after `enough` seconds."""
    times: list[float] = []
    while True:
        gc.collect()
        start = clock()
        result = work()
        times.append(clock() - start)
        if len(times) >= runs or sum(times) >= enough:
            return min(times), result
        del result  # or the next run's peak memory would include it


def print_table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print a Markdown table, with every column but the first aligned to the right."""
    for row in head, ["---", *["---:"] * (len(head) - 1)], *rows:
        print("| " + " | ".join(map(str, row)) + " |")
    print()


def baskets(source: str | int) -> list[list[str]]:
    """The transactions of a file in DATA, or so many generated ones."""
    from fpviz.data.reader import read_file
    from fpviz.data.synthetic import shop_baskets

    data = shop_baskets(source, 0) if isinstance(source, int) else read_file(DATA / source).data
    return list(map(list, data.transactions))
