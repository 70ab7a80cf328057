"""/healthz: 200 when this server can run a class, else 503 with the reasons."""

import shutil
from contextlib import suppress

from django.conf import settings
from django.db import Error
from django.db.migrations.recorder import MigrationRecorder
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from config.logs import note_cause
from games.live.serving import engine
from jobs import supervisor
from jobs.models import Job

LEAST_FREE_BYTES = 10 * 1024 * 1024


@require_safe
@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    problems = [*_database_problems(), *_disk_problems(), *engine.problems()]
    problems += supervisor.problems()
    note_cause(request, " ".join(problems))
    body = {"ok": not problems, "problems": problems, "background_worker": _background_worker()}
    return JsonResponse(body, status=503 if problems else 200)


def _background_worker() -> dict[str, object]:
    state: dict[str, object] = {"running": supervisor.is_running() and not supervisor.problems()}
    with suppress(Error):
        state["unfinished_jobs"] = Job.objects.unfinished().count()
    return state


def _database_problems() -> list[str]:
    try:
        MigrationRecorder.Migration.objects.exists()
    except Error:
        return ["The database does not answer."]
    return []


def _disk_problems() -> list[str]:
    try:
        free = shutil.disk_usage(settings.DATA_DIR).free
    except OSError:
        return ["The data directory is missing."]
    return ["The data directory's disk is full."] if free < LEAST_FREE_BYTES else []
