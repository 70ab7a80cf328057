from datetime import timedelta
from uuid import uuid4

from django.conf import settings
from django.db import models
from django.db.models.functions import Now
from django.urls import reverse
from django.utils.translation import gettext as _
from django_tasks import TaskResultStatus as Status
from django_tasks_db.models import DBTaskResult

UNFINISHED = (Status.READY, Status.RUNNING)


class JobQuerySet(models.QuerySet["Job"]):
    def unfinished(self) -> "JobQuerySet":
        return self.filter(result__status__in=UNFINISHED)

    def newest(self) -> "Job | None":
        return self.select_related("result").order_by("result__enqueued_at").last()


class Job(models.Model):
    """What django-tasks-db doesn't keep about a queued task: its lease, progress and failure."""

    class Failure(models.TextChoices):
        ERROR = "error"
        INTERRUPTED = "interrupted"
        TOO_SLOW = "too_slow"

    result = models.OneToOneField(DBTaskResult, models.CASCADE, primary_key=True)
    key = models.CharField(max_length=100, blank=True, db_index=True)
    language = models.CharField(max_length=10, blank=True)
    time_limit = models.DurationField(default=timedelta(minutes=10))

    # The lease. Its times are the database's, because servers' clocks may differ.
    worker_id = models.CharField(max_length=32, blank=True)
    lease_ends_at = models.DateTimeField(null=True)
    deadline = models.DateTimeField(null=True)
    interruptions = models.PositiveSmallIntegerField(default=0)

    percent = models.PositiveSmallIntegerField(null=True)
    failure = models.CharField(max_length=20, choices=Failure, blank=True)

    objects = JobQuerySet.as_manager()

    def __str__(self) -> str:
        return str(self.pk)

    @property
    def is_waiting(self) -> bool:
        return self.result.status == Status.READY

    @property
    def is_finished(self) -> bool:
        return self.result.status not in UNFINISHED

    @property
    def problem(self) -> str:
        """Why the job failed, for the person who asked for it. It is empty for any other job."""
        if self.failure == self.Failure.INTERRUPTED:
            return _(
                "The background worker stopped every time it tried this. "
                "The server may not have enough memory for it."
            )
        if self.failure == self.Failure.TOO_SLOW:
            return _("This took too long, and was stopped.")
        return _("Something went wrong. The server’s log says what.") if self.failure else ""


class Download(models.Model):
    """A file that a worker makes for one user. It is in the database, so any server can send it."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    job = models.OneToOneField(Job, models.CASCADE)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    created_at = models.DateTimeField(db_default=Now())
    # The dotted path of the function that makes the file, and its keyword arguments.
    function = models.CharField(max_length=200)
    arguments = models.JSONField()
    # Whose data the file holds, so that erasing the data can delete the file.
    subject = models.CharField(max_length=100, blank=True)
    back_url = models.TextField()

    name = models.TextField(blank=True)
    content_type = models.CharField(max_length=200, blank=True)
    size = models.PositiveBigIntegerField(default=0)
    losses = models.JSONField(default=list)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("download", args=[self.pk])


class DownloadChunk(models.Model):
    """A piece of a file, small enough to write without keeping a game's move waiting."""

    download = models.ForeignKey(Download, models.CASCADE, related_name="chunks")
    number = models.PositiveIntegerField()
    data = models.BinaryField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["download", "number"], name="one_of_each_chunk")
        ]

    def __str__(self) -> str:
        return str(self.number)
