"""Sending a file: at once if it is small, and otherwise when a worker has made it."""

from collections.abc import Callable, Sequence
from typing import cast
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.http import (
    HttpRequest,
    HttpResponse,
    HttpResponseBase,
    JsonResponse,
    StreamingHttpResponse,
)
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.cache import never_cache

from jobs import downloads, queue
from jobs.downloads import File, FileRequest
from jobs.models import Download

SECONDS_BEFORE_PROGRESS_PAGE = 2


def send_file(
    request: HttpRequest,
    wanted: FileRequest,
    *,
    is_small: bool,
    show_losses: Callable[[Sequence[str]], HttpResponse] | None = None,
) -> HttpResponseBase:
    """A program gets the file however long it takes. A person may get a progress page first."""
    if is_small:
        file = wanted.make()
        return show_losses(file.losses) if show_losses and file.losses else attachment(file)
    download = _wait_for_download(request, wanted)
    if not download.job.is_finished:
        return redirect(download.get_absolute_url() + ("" if show_losses else "?anyway"))
    if download.job.failure:
        return render(request, "jobs/download.html", {"download": download}, status=500)
    if show_losses and download.losses:
        return show_losses(download.losses)
    return _stored_attachment(download)


def attachment(file: File) -> HttpResponse:
    return HttpResponse(file.data, file.content_type, headers=_disposition(file.name))


def _wait_for_download(request: HttpRequest, wanted: FileRequest) -> Download:
    download = None
    while True:
        download = download or downloads.start(wanted, cast(User, request.user))
        queue.wait(download.job, SECONDS_BEFORE_PROGRESS_PAGE)
        # It is gone if a student was erased meanwhile, and is then made again without them.
        download = _downloads_of(request).filter(pk=download.pk).first()
        if download and (download.job.is_finished or _is_from_a_person(request)):
            return download


def _is_from_a_person(request: HttpRequest) -> bool:
    """Browsers send one of these headers when they open a page. Scripts and programs don't."""
    headers = request.headers
    return "text/html" in headers.get("Accept", "") and (
        headers.get("Sec-Fetch-Mode") == "navigate" or "Upgrade-Insecure-Requests" in headers
    )


def _stored_attachment(download: Download) -> HttpResponseBase:
    headers = {**_disposition(download.name), "Content-Length": str(download.size)}
    return StreamingHttpResponse(downloads.read(download), download.content_type, headers=headers)


def _disposition(name: str) -> dict[str, str]:
    return {"Content-Disposition": content_disposition_header(True, name) or ""}


def _downloads_of(request: HttpRequest) -> QuerySet[Download]:
    return Download.objects.filter(owner=request.user.pk).select_related("job__result")


def _gone(request: HttpRequest) -> HttpResponse:
    return render(request, "jobs/download.html", status=404)


@never_cache
@login_required
def download_page(request: HttpRequest, pk: UUID) -> HttpResponse:
    download = _downloads_of(request).filter(pk=pk).first()
    if not download:
        return _gone(request)
    losses = [] if "anyway" in request.GET else download.losses
    return render(request, "jobs/download.html", {"download": download, "losses": losses})


@never_cache
@login_required
def download_progress(request: HttpRequest, pk: UUID) -> HttpResponse:
    job = get_object_or_404(_downloads_of(request), pk=pk).job
    state = "finished" if job.is_finished else "working"
    return JsonResponse({"state": state, "progress": job.percent, "waiting": job.is_waiting})


@never_cache
@login_required
def download_file(request: HttpRequest, pk: UUID) -> HttpResponseBase:
    download = _downloads_of(request).filter(pk=pk).first()
    if not download:
        return _gone(request)
    return _stored_attachment(download) if download.name else redirect(download)
