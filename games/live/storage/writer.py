"""Every change to a live session runs here: under that session's lock, durable before it returns.

One thread commits whatever is waiting in a single transaction, so a burst of answers costs one
write to the disk rather than hundreds.
"""

import threading
from asyncio import AbstractEventLoop
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import ExitStack
from dataclasses import dataclass, field
from itertools import groupby
from operator import attrgetter
from queue import SimpleQueue
from typing import Any, TypeVar

from django.db import Error, InterfaceError, OperationalError, connection, transaction
from django.utils import translation

from games.live.storage import sql
from games.live.storage.outages import Outage
from games.live.storage.turns import standing_by

T = TypeVar("T")
LARGEST_BATCH = 100
NO_SESSION = 0
DATABASE_DOWN = (OperationalError, InterfaceError)

# Ended by the engine's beat: a job that is refused or resent commits without writing.
outage = Outage(
    began="The database is not taking writes", ended="The database is taking writes again"
)


class Unavailable(Exception):
    """The database could not take the change. Sending it again is safe."""


@dataclass
class Job:
    session: int
    work: Callable[[], Any]
    future: Future[Any] = field(default_factory=Future)


class Writer(threading.Thread):
    def __init__(self, loop: AbstractEventLoop | None) -> None:
        super().__init__(name="writer", daemon=True)
        self.jobs: SimpleQueue[Job | None] = SimpleQueue()
        # PostgreSQL's queries are mostly waiting, in which the loop may as well work.
        self._loop = loop if connection.vendor == "sqlite" else None

    def run(self) -> None:
        running = True
        while running:
            batch = [self.jobs.get()]
            with ExitStack() as turn:
                if self._loop and not self.jobs.empty():
                    turn.enter_context(standing_by(self._loop))
                while len(batch) < LARGEST_BATCH and not self.jobs.empty():
                    batch.append(self.jobs.get())
                running = all(batch)
                _commit([job for job in batch if job], before_the_disk=turn.close)
        connection.close()


_writer: Writer | None = None


def start(loop: AbstractEventLoop | None = None) -> None:
    """`loop` is the one that submits most of the jobs."""
    global _writer
    _writer = Writer(loop)
    _writer.start()


def stop() -> None:
    global _writer
    writer, _writer = _writer, None
    if writer:
        writer.jobs.put(None)
        writer.join()


def submit(session_id: int, work: Callable[[], T]) -> Future[T]:
    """Queue `work`. A process that isn't serving, such as a command, runs it on the spot."""
    job = Job(session_id, work)
    # Once queued it runs, even if the phone that asked has hung up.
    job.future.set_running_or_notify_cancel()
    if _writer:
        _writer.jobs.put(job)
    else:
        _commit([job])
    return job.future


def write(session: int, work: Callable[[], T]) -> T:
    """Run `work` and wait. For pages and commands, which must hold no open transaction."""
    in_callers_language = translation.override(translation.get_language())(work)
    return submit(session, in_callers_language).result()


def _commit(jobs: list[Job], before_the_disk: Callable[[], None] = lambda: None) -> None:
    outcomes: list[tuple[Job, Any, Exception | None]] = []
    began = False
    try:
        with transaction.atomic(), sql.straight_to_the_driver():
            began = True
            # Every worker locks sessions in the same order, so none can deadlock.
            in_order = sorted(jobs, key=attrgetter("session"))
            for session, group in groupby(in_order, attrgetter("session")):
                _lock(session)
                outcomes.extend(_attempt(job) for job in group)
            before_the_disk()
    except Error as error:
        outage.failed(cause_of(error))
        if not connection.in_atomic_block:
            connection.close()
        for job in jobs:
            if began and len(jobs) > 1:
                # One job may be to blame, and must not take the others with it.
                _commit([job])
            else:
                job.future.set_exception(Unavailable(type(error).__name__))
        return
    for job, value, failure in outcomes:
        if failure:
            job.future.set_exception(failure)
        else:
            job.future.set_result(value)


def cause_of(error: Error) -> str:
    """Only a fault of the machine is put in the database's words. Others may quote a row."""
    words = str(error).partition("\n")[0] if isinstance(error, DATABASE_DOWN) else ""
    return words or type(error).__name__


def _attempt(job: Job) -> tuple[Job, Any, Exception | None]:
    """A database error that gets out of here ends the batch, so none of it is acknowledged."""
    savepoint = sql.Savepoint()
    try:
        value = job.work()
        savepoint.release()
    except DATABASE_DOWN:
        raise
    except Exception as failure:
        savepoint.undo()
        return job, None, failure
    return job, value, None


def _lock(session_id: int) -> None:
    # On SQLite the transaction already holds the only write lock.
    if connection.vendor == "postgresql":
        sql.rows("SELECT pg_advisory_xact_lock(%s)", session_id)
