"""Files that are too slow to make in a request. A worker makes them and stores them."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.contrib.auth.models import User
from django.db import IntegrityError, transaction
from django.db.models import Q
from django.db.models.functions import Now
from django.utils.module_loading import import_string
from django.utils.translation import get_language
from django_tasks import TaskContext, TaskResultStatus, task

from jobs import queue, running
from jobs.models import UNFINISHED, Download

CHUNK_BYTES = 256 * 1024
DOUBLE_CLICK = timedelta(seconds=3)


@dataclass(frozen=True)
class File:
    name: str
    content_type: str
    data: bytes
    losses: Sequence[str] = ()  # What its format could not carry, to be shown before it is sent.


@dataclass(frozen=True)
class FileRequest:
    function: Callable[..., File]  # It must be importable by its name.
    arguments: dict[str, Any]  # They must be JSON values.
    back_url: str
    subject: str = ""  # See `delete_files_about`.

    def make(self) -> File:
        return self.function(**self.arguments)


@transaction.atomic
def start(request: FileRequest, owner: User) -> Download:
    """Asking again for a file that is on its way joins the first request."""
    same = {
        "owner": owner,
        "function": f"{request.function.__module__}.{request.function.__name__}",
        "arguments": request.arguments,
    }
    # A job that has been running for a while may have read its data before a later change.
    is_fresh = Q(job__result__status=TaskResultStatus.READY) | Q(
        job__result__status__in=UNFINISHED, created_at__gt=Now() - DOUBLE_CLICK
    )
    earlier = Download.objects.filter(is_fresh, job__language=get_language(), **same).first()
    return earlier or Download.objects.create(
        job=queue.enqueue(make_file), subject=request.subject, back_url=request.back_url, **same
    )


@task(takes_context=True)
def make_file(context: TaskContext) -> None:
    downloads = Download.objects.filter(job=UUID(context.task_result.id))
    for download in downloads:
        file = import_string(download.function)(**download.arguments)
        with suppress(IntegrityError):  # The download was deleted while its file was being made.
            _store_chunks(download, file.data)
        with running.last_step():
            downloads.update(
                name=file.name,
                content_type=file.content_type,
                size=len(file.data),
                losses=list(file.losses),
            )


def _store_chunks(download: Download, data: bytes) -> None:
    for pk in list(download.chunks.values_list("pk", flat=True)):  # Left by a killed worker.
        with running.step():
            download.chunks.filter(pk=pk).delete()
        running.pause_for_other_writers()
    for number, offset in enumerate(range(0, len(data), CHUNK_BYTES)):
        with running.step():
            download.chunks.create(number=number, data=data[offset : offset + CHUNK_BYTES])
        running.pause_for_other_writers()


def read(download: Download) -> Iterator[bytes]:
    """One query a chunk. It raises if the file is deleted meanwhile, which ends the response."""
    for number in range(download.chunks.count()):
        yield bytes(download.chunks.get(number=number).data)


def delete_files_about(*subjects: str) -> None:
    """Deletes the files with these subjects, including those that are still being made."""
    Download.objects.filter(subject__in=subjects).delete()
