"""Passes calls from other threads to the event loop."""

import asyncio
from collections import deque
from collections.abc import Callable


class LoopCalls:
    """Like `call_soon_threadsafe`, but a batch of calls wakes the loop only once."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self._calls: deque[Callable[[], object]] = deque()
        self._is_scheduled = False

    def add(self, call: Callable[[], object]) -> None:
        self._calls.append(call)
        if not self._is_scheduled:
            self._is_scheduled = True
            self._loop.call_soon_threadsafe(self._run)

    def _run(self) -> None:
        # Cleared first, so that a call added from now on is either run below or scheduled anew.
        self._is_scheduled = False
        try:
            while self._calls:
                self._calls.popleft()()
        finally:
            if self._calls:
                self._loop.call_soon(self._run)
