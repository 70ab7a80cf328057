"""A worker holds a job by a lease, which it must keep renewing.

Every change to a running job first updates its row on condition that the lease is unchanged.
So a worker that has been replaced can change nothing, however long it was frozen.
"""

from dataclasses import dataclass
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import F
from django.db.models.functions import Now
from django_tasks import TaskResultStatus as Status
from django_tasks_db.models import DBTaskResult

from jobs.models import Job

LEASE_LENGTH = timedelta(seconds=15)
MOST_INTERRUPTIONS = 5


class LeaseLost(Exception):
    """The job was taken from this worker, which must stop working on it."""


@dataclass
class Lease:
    job_id: UUID
    worker_id: str
    percent: int | None = None  # It is saved with each renewal.

    def renew(self) -> None:
        """In a transaction, this also keeps anyone from taking the job until the commit."""
        self._update(lease_ends_at=Now() + LEASE_LENGTH, percent=self.percent)

    @transaction.atomic
    def succeed(self, return_value: Any = None) -> None:
        self._update(worker_id="", percent=100)
        self._set_result(status=Status.SUCCESSFUL, finished_at=Now(), return_value=return_value)

    @transaction.atomic
    def fail(self, failure: Job.Failure, cause: type[BaseException]) -> None:
        """The exception's message is not stored, because it may quote a student."""
        self._update(worker_id="", failure=failure)
        path = f"{cause.__module__}.{cause.__qualname__}"
        self._set_result(status=Status.FAILED, finished_at=Now(), exception_class_path=path)

    @transaction.atomic
    def release(self) -> None:
        """Puts the job back in the queue, in its old place."""
        self._update(worker_id="", percent=None)
        self._set_result(status=Status.READY)

    @transaction.atomic
    def interrupt(self) -> None:
        """Releases the job of a dead worker, unless the job seems to be what kills workers."""
        self._update(interruptions=F("interruptions") + 1)
        if Job.objects.get(pk=self.job_id).interruptions < MOST_INTERRUPTIONS:
            self.release()
        else:
            self.fail(Job.Failure.INTERRUPTED, ChildProcessError)

    def _update(self, **values: Any) -> None:
        if not Job.objects.filter(pk=self.job_id, worker_id=self.worker_id).update(**values):
            raise LeaseLost

    def _set_result(self, **values: Any) -> None:
        DBTaskResult.objects.filter(pk=self.job_id).update(**values)


def claim(worker_id: str, **filters: Any) -> Lease | None:
    """Takes the first waiting job that matches. While there is none, this only reads."""
    waiting = DBTaskResult.objects.ready().filter(job__isnull=False, **filters)
    if not waiting.exists():
        return None
    with transaction.atomic():
        result = waiting.select_for_update(skip_locked=True).first()
        if result is None:
            return None
        result.claim(worker_id)
        Job.objects.filter(pk=result.pk).update(
            worker_id=worker_id,
            lease_ends_at=Now() + LEASE_LENGTH,
            deadline=Now() + F("time_limit"),
        )
    return Lease(result.pk, worker_id)
