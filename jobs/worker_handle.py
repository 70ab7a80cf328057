"""The server's end of a worker process. `jobs.process` is the other end."""

import os
import secrets
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from threading import Thread

from django.conf import settings

SECONDS_TO_START = 1
SECONDS_TO_ANSWER = 60  # This includes loading Django on a busy machine.


class WorkerHandle:
    def __init__(self, queue_name: str, on_exit: Callable[[], None]) -> None:
        self.id = secrets.token_hex(8)
        self.woken_at: float | None = None  # It is None again once the worker has answered.
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", "jobs.process", queue_name, self.id],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
            env={
                **os.environ,
                "DJANGO_SETTINGS_MODULE": settings.SETTINGS_MODULE,
                "PYTHONPATH": os.pathsep.join([*sys.path, str(settings.BASE_DIR)]),
            },
            creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
        )
        self.started_at, self.has_answered = time.monotonic(), False
        Thread(target=self._listen, args=(on_exit,), name="jobs-pipe", daemon=True).start()

    def _listen(self, on_exit: Callable[[], None]) -> None:
        """The worker writes a byte each time it looks for a job. Its pipe closes when it dies."""
        assert self.process.stdout
        with self.process.stdout as pipe:
            while pipe.read(1024):
                self.woken_at, self.has_answered = None, True
        self.process.wait()
        on_exit()

    @property
    def is_alive(self) -> bool:
        return self.process.poll() is None

    @property
    def has_started_well(self) -> bool:
        is_standing_by = not self.woken_at and time.monotonic() - self.started_at > SECONDS_TO_START
        return self.has_answered or is_standing_by

    def wake(self) -> None:
        assert self.process.stdin
        self.woken_at = self.woken_at or time.monotonic()
        if time.monotonic() - self.woken_at > SECONDS_TO_ANSWER:
            self.kill()
        with suppress(OSError, ValueError):  # It has died, which the next check will find.
            self.process.stdin.write(b"\n")

    def kill(self) -> None:
        assert self.process.stdin
        self.process.kill()
        self.process.stdin.close()
        self.process.wait()
