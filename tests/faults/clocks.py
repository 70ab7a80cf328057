"""Holds the class clock, as each worker reports it, against this process's stopwatch."""

import asyncio
import time
from itertools import combinations
from typing import NamedTuple

TOLERANCE_SECONDS = 1  # For a busy machine. The skew between the workers is three.


class Reading(NamedTuple):
    asked_at: float
    now: float
    answered_at: float


async def read_clock(worker, room):
    asked_at = time.monotonic()
    reply = await asyncio.to_thread(worker.request, f"/live/projector/{room['projector']}/")
    [now] = [message["now"] for message in reply.json() if message["type"] == "view"]
    return Reading(asked_at, now, time.monotonic())


def assert_true_speed(readings):
    """Whichever workers two readings came from, they differ by the time that really passed."""
    for first, second in combinations(readings, 2):
        least = second.asked_at - first.answered_at - TOLERANCE_SECONDS
        most = second.answered_at - first.asked_at + TOLERANCE_SECONDS
        assert least <= second.now - first.now <= most, "The class clock is off its true speed"
