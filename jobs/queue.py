"""Putting a task on the queue, and waiting for it."""

import secrets
import time
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.db import transaction
from django_tasks.base import Task

from jobs import leases, supervisor, worker
from jobs.models import Job

SHORTEST_WAIT_SECONDS, LONGEST_WAIT_SECONDS = 0.02, 0.25


@transaction.atomic
def enqueue(
    task: Task[..., Any], *args: Any, key: str = "", time_limit: timedelta | None = None
) -> Job:
    """The task runs in the present language, once the caller's transaction has committed.

    `key` is a name by which to find the job again, as in `Job.objects.filter(key=key).newest()`.
    """
    job = Job.objects.get(pk=UUID(task.enqueue(*args).id))
    job.key, job.time_limit = key, time_limit or job.time_limit
    job.save(update_fields=["key", "time_limit"])
    return job


def wait(job: Job, seconds: float) -> Job:
    """Returns the job once it has finished or the time is up. Raises `Job.DoesNotExist`.

    A process with no workers, such as a management command, runs the job itself.
    """
    if not supervisor.is_running() and (lease := leases.claim(secrets.token_hex(8), pk=job.pk)):
        worker.run(lease)
    started_at = time.monotonic()
    while True:
        job = Job.objects.select_related("result").defer("result__args_kwargs").get(pk=job.pk)
        waited = time.monotonic() - started_at
        if job.is_finished or waited >= seconds:
            return job
        time.sleep(min(max(waited / 10, SHORTEST_WAIT_SECONDS), LONGEST_WAIT_SECONDS))
