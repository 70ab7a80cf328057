"""How timings become figures."""

from collections.abc import Iterable, Iterator, Sequence
from math import ceil
from statistics import median
from typing import Any, TypeVar

T = TypeVar("T")
Figures = dict[str, Any]


def percentile_ms(seconds: Sequence[float], percent: float) -> float:
    """By nearest rank, so that it is always a time that was measured."""
    return round(1000 * sorted(seconds)[ceil(len(seconds) * percent / 100) - 1], 1)


def spread(seconds: Sequence[float]) -> Figures:
    ranks = {"p50_ms": 50, "p95_ms": 95, "max_ms": 100}
    return {"count": len(seconds)} | {name: percentile_ms(seconds, p) for name, p in ranks.items()}


def summary(turns: Sequence[Figures]) -> Figures:
    """The median of each figure, with the turns. `count` is the total and `max_ms` the worst."""
    combine: dict[str, Any] = {"count": sum, "max_ms": max}
    combined = {
        name: round(combine.get(name, median)([turn[name] for turn in turns]), 3)
        for name in turns[0]
    }
    return {**combined, "turns": list(turns)}


def alternating(contenders: Iterable[T], turns: int) -> Iterator[T]:
    """A B C, C B A, A B C and so on, so that a drift in the machine's speed favours nobody."""
    order = list(contenders)
    for _ in range(turns):
        yield from order
        order.reverse()
