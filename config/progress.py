"""Progress on standard error, in whole lines that read as well in a log as in a terminal."""

import sys
import time

SECONDS_BETWEEN_LINES = 2


def say(line: str) -> None:
    print(line, file=sys.stderr, flush=True)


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
