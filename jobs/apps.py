from typing import Any

from django.apps import AppConfig
from django.db import transaction
from django.utils.translation import get_language
from django_tasks import TaskResult
from django_tasks.signals import task_enqueued


class JobsConfig(AppConfig):
    name = "jobs"

    def ready(self) -> None:
        task_enqueued.connect(_add_job)


def _add_job(task_result: TaskResult[Any], **kwargs: Any) -> None:
    """This is a receiver so that a task's own `enqueue` method works too."""
    from jobs import supervisor  # These need the apps loaded.
    from jobs.models import Job

    Job.objects.create(result_id=task_result.id, language=get_language() or "")
    transaction.on_commit(supervisor.wake)
