"""What a task calls while it runs. All of it also works outside a job, as in a request.

A task starts again from the top if its worker dies. Make any write that is safe to repeat in a
`step`, and the one that must happen only once in the `last_step`.
"""

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

from django.db import transaction

from jobs.leases import Lease

T = TypeVar("T")

PAUSE_SECONDS = 0.012

current_lease: ContextVar[Lease | None] = ContextVar("current_lease", default=None)


@contextmanager
def step() -> Iterator[None]:
    """A transaction that raises `LeaseLost` if the job is no longer this worker's.

    Keep it short: on SQLite, every game's moves wait for it.
    """
    with transaction.atomic():
        if lease := current_lease.get():
            lease.renew()
        yield


@contextmanager
def last_step() -> Iterator[None]:
    """A `step` that also marks the job as done, so the two are committed together or not at all."""
    with step():
        yield
        if lease := current_lease.get():
            lease.succeed()


def pause_for_other_writers() -> None:
    """Call between steps. A writer that waits for SQLite's lock polls, so it needs a gap."""
    time.sleep(PAUSE_SECONDS)


def report_progress(done: float, total: float) -> None:
    """This is cheap enough to call for every row."""
    if lease := current_lease.get():
        lease.percent = min(100, int(100 * done / max(total, 1)))


def with_progress(items: Iterable[T], total: int) -> Iterator[T]:
    for done, item in enumerate(items):
        report_progress(done, total)
        yield item
