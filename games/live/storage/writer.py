"""Every change to a live session runs here: under that session's lock, durable before it returns.

One thread commits whatever is waiting in a single transaction, so a burst of answers costs one
write to the disk rather than hundreds.
"""

import logging
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from itertools import groupby
from operator import attrgetter
from queue import SimpleQueue
from typing import Any, TypeVar

from django.db import Error, InterfaceError, OperationalError, connection, transaction
from django.db.transaction import TransactionManagementError
from django.utils import translation

from games.live.storage import sql, table_cache
from games.live.storage.outages import Outage

T = TypeVar("T")
LARGEST_BATCH = 100
NO_SESSION = 0
DATABASE_DOWN = (OperationalError, InterfaceError)

logger = logging.getLogger(__name__)
# Only the engine's heartbeat ends an outage, as other operations may commit without writing.
outage = Outage(
    began="The database is not taking writes", ended="The database is taking writes again"
)


class Unavailable(Exception):
    """The database could not take the change. Sending it again is safe."""


@dataclass
class Operation:
    """A piece of work for the writer, such as a move or a command."""

    session_id: int
    work: Callable[[], Any]
    # Without a savepoint, `work` must refuse before it writes, and write inside `atomic`. If it
    # then fails after all, the whole batch is undone and each operation is run again alone.
    savepoint: bool = True
    future: Future[Any] = field(default_factory=Future)


class Writer(threading.Thread):
    def __init__(self) -> None:
        super().__init__(name="writer", daemon=True)
        self.operations: SimpleQueue[Operation | None] = SimpleQueue()

    def run(self) -> None:
        running = True
        while running:
            batch = [self.operations.get()]
            while len(batch) < LARGEST_BATCH and not self.operations.empty():
                batch.append(self.operations.get())
            running = all(batch)
            commit([operation for operation in batch if operation])
        connection.close()


_writer: Writer | None = None


def start() -> None:
    global _writer
    _writer = Writer()
    _writer.start()


def stop() -> None:
    """Finishes the operations that are queued."""
    global _writer
    writer, _writer = _writer, None
    if writer:
        writer.operations.put(None)
        writer.join()


def submit(session_id: int, work: Callable[[], T], *, savepoint: bool = True) -> Future[T]:
    """Queue `work`. A process that isn't serving, such as a command, runs it on the spot."""
    operation = Operation(session_id, work, savepoint)
    # Once queued it runs, even if the phone that asked has hung up.
    operation.future.set_running_or_notify_cancel()
    if _writer:
        _writer.operations.put(operation)
    else:
        commit([operation])
    return operation.future


def write(session: int, work: Callable[[], T]) -> T:
    """Run `work` for the session with this id, and wait. The caller must hold no transaction."""
    in_callers_language = translation.override(translation.get_language())(work)
    return submit(session, in_callers_language).result()


def commit(operations: list[Operation]) -> None:
    """Run the operations in one transaction, and settle their futures once it has committed."""
    outcomes: list[tuple[Operation, Any, Exception | None]] = []
    began, committed = False, threading.Event()
    try:
        with transaction.atomic():
            began = True
            transaction.on_commit(committed.set)
            # Every worker locks sessions in the same order, so none can deadlock.
            in_order = sorted(operations, key=attrgetter("session_id"))
            for session_id, group in groupby(in_order, attrgetter("session_id")):
                sql.lock_session(session_id)
                outcomes.extend(_attempt(operation) for operation in group)
    except Exception as error:
        if not committed.is_set():
            _recover(operations, error, began=began)
            return
        # Rooms check versions for themselves, so the hooks that were skipped only delay views.
        logger.exception("A commit hook failed")
    for operation, value, failure in outcomes:
        if failure:
            operation.future.set_exception(failure)
        else:
            operation.future.set_result(value)


def _attempt(operation: Operation) -> tuple[Operation, Any, Exception | None]:
    """A database error that gets out of here ends the batch, so none of it is acknowledged."""
    try:
        with transaction.atomic() if operation.savepoint else nullcontext():
            value = operation.work()
            _check_transaction()
    except Exception as failure:
        if isinstance(failure, DATABASE_DOWN if operation.savepoint else Error):
            raise
        _check_transaction()
        return operation, None, failure
    return operation, value, None


def _check_transaction() -> None:
    # Django would otherwise roll back in silence, and the operation would be acknowledged.
    if transaction.get_rollback():
        raise TransactionManagementError("An operation failed after it had begun to write")


def _recover(operations: list[Operation], error: Exception, *, began: bool) -> None:
    # The cache may hold tables as the undone moves left them.
    table_cache.clear()
    if not connection.in_atomic_block:
        connection.close()
    for operation in operations:
        if began and (len(operations) > 1 or not operation.savepoint):
            # One operation may be to blame, and must not take the others with it.
            commit([replace(operation, savepoint=True)])
        else:
            outage.failed(cause_of(error))
            operation.future.set_exception(Unavailable(type(error).__name__))


def cause_of(error: Exception) -> str:
    """The database's own words only for a fault of the machine, as others may quote a row."""
    words = str(error).partition("\n")[0] if isinstance(error, DATABASE_DOWN) else ""
    return words or type(error).__name__
