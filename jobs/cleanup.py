"""Finished jobs and their files are deleted after an hour."""

from datetime import timedelta
from typing import Any

from django.db.models import QuerySet
from django.db.models.functions import Now
from django_tasks_db.models import DBTaskResult

from jobs.models import DownloadChunk
from jobs.running import pause_for_other_writers

KEEP_FINISHED = timedelta(hours=1)


def delete_old_jobs() -> None:
    old = DBTaskResult.objects.filter(finished_at__lt=Now() - KEEP_FINISHED)
    _delete_slowly(DownloadChunk.objects.filter(download__job__result__in=old))
    _delete_slowly(old)


def _delete_slowly(rows: QuerySet[Any]) -> None:
    """A row at a time, so that no move waits for a whole file to be overwritten."""
    for pk in list(rows.values_list("pk", flat=True)):
        rows.filter(pk=pk).only("pk").delete()
        pause_for_other_writers()
