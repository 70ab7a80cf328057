"""Runs jobs. The library's own worker has no leases, and locks SQLite each time it looks."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread
from typing import Any

from django.db import InterfaceError, OperationalError, connection
from django.utils import translation
from django_tasks import TaskContext

from jobs import leases
from jobs.leases import Lease, LeaseLost
from jobs.models import Job
from jobs.running import current_lease

DATABASE_DOWN = (OperationalError, InterfaceError)
RENEW_SECONDS = 1.0

logger = logging.getLogger(__name__)


def run_waiting_jobs(queue_name: str, worker_id: str) -> None:
    while lease := leases.claim(worker_id, queue_name=queue_name):
        with _renewing(lease):
            run(lease)


def run(lease: Lease) -> None:
    """If the database is down this raises, and the job is tried again later."""
    job = Job.objects.select_related("result").get(pk=lease.job_id)
    token = current_lease.set(lease)
    try:
        with translation.override(job.language or None):
            lease.succeed(_call_task(job))
    except LeaseLost:
        pass  # Another worker has the job, or the task has finished it in `last_step`.
    except DATABASE_DOWN:
        raise
    except Exception as error:
        logger.exception("The job %s failed", job.result.task_path)
        with suppress(LeaseLost):
            lease.fail(Job.Failure.ERROR, type(error))
    finally:
        current_lease.reset(token)


def _call_task(job: Job) -> object:
    result: Any = job.result.task_result  # Its annotation assumes the tasks of Django 6.
    context = [TaskContext(task_result=result)] if result.task.takes_context else []
    return result.task.call(*context, *result.args, **result.kwargs)


@contextmanager
def _renewing(lease: Lease) -> Iterator[None]:
    finished = Event()

    def keep_renewing() -> None:
        with suppress(LeaseLost):
            while not finished.wait(RENEW_SECONDS):
                try:
                    lease.renew()
                except DATABASE_DOWN:
                    connection.close()
        connection.close()

    thread = Thread(target=keep_renewing, name="lease", daemon=True)
    thread.start()
    try:
        yield
    finally:
        finished.set()
        thread.join()
