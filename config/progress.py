"""Progress on standard error, in whole lines that read as well in a log as in a terminal."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread

SECONDS_BETWEEN_LINES = 2
SECONDS_OF_SILENCE = 3

_said_something = Event()


def say(line: str) -> None:
    _said_something.set()
    print(f"{line}\n", end="", file=sys.stderr, flush=True)  # One write, as two threads speak.


@contextmanager
def breaking_silence(reassurance: str) -> Iterator[None]:
    """For work that can't be counted, such as one long migration or a wait for a lock."""
    started_at, finished = time.monotonic(), Event()

    def watch() -> None:
        _said_something.clear()
        while not finished.wait(SECONDS_OF_SILENCE):
            if not _said_something.is_set():
                say(f"{reassurance} ({time.monotonic() - started_at:.0f} s)...")
            _said_something.clear()

    watcher = Thread(target=watch, daemon=True)
    watcher.start()
    try:
        yield
    finally:
        finished.set()
        watcher.join()


class Progress:
    """Names a task as it begins, and says how far it has got if it takes a while."""

    def __init__(self, task: str, total: int, unit: str) -> None:
        self.total, self.unit, self.done = total, unit, 0
        self.last_line_at = time.monotonic()
        say(f"{task}...")

    def advance(self, amount: int = 1) -> None:
        self.done += amount
        if time.monotonic() - self.last_line_at >= SECONDS_BETWEEN_LINES:
            self.last_line_at = time.monotonic()
            percent = 100 * self.done // max(self.total, self.done, 1)
            say(f"  {percent}% ({self.done:,} of {self.total:,} {self.unit})")
