"""An import in progress lives in the database, so that any worker can serve its next page."""

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _


class Import(models.Model):
    class State(models.TextChoices):
        READING = "reading", _("Reading")
        COLUMNS = "columns", _("Columns need naming")
        AMBIGUOUS = "ambiguous", _("Needs an answer")
        REFUSED = "refused", _("Could not be read")
        PREVIEW = "preview", _("Not saved yet")
        SAVING = "saving", _("Saving")
        SAVED = "saved", _("Saved")
        UNDOING = "undoing", _("Undoing")
        UNDONE = "undone", _("Undone")

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    file_name = models.CharField(max_length=200)
    state = models.CharField(max_length=20, choices=State, default=State.READING)
    created_at = models.DateTimeField(auto_now_add=True)
    touched_at = models.DateTimeField(default=timezone.now)
    progress = models.PositiveIntegerField(default=0)
    problem = models.TextField(blank=True)
    # Keyword arguments of `read_questions`, and what it asked or found.
    hints = models.JSONField(default=dict)
    findings = models.JSONField(default=dict)
    assignments = models.JSONField(default=list)
    # What to do where the file differs from the bank, by `Change.key`.
    decisions = models.JSONField(default=dict)

    # Where the questions go: a set that exists, or one to be made under `set_name`.
    shared = models.BooleanField(default=False)
    publish = models.BooleanField(default=True)
    question_set = models.ForeignKey(
        "quizbank.QuestionSet", models.SET_NULL, null=True, related_name="+"
    )
    set_name = models.CharField(max_length=200, blank=True)

    made_set = models.BooleanField(default=False)
    added = models.PositiveIntegerField(default=0)
    updated = models.PositiveIntegerField(default=0)
    # Duplicates: ids of the questions already in the bank that this import put in the set.
    linked = models.JSONField(default=list)
    # Ids of all the questions in its file that the bank already had. Version 1.0 kept none.
    reused = models.JSONField(null=True)
    # Pairs of ids: a shared question, and the teacher's copy that took its place in the set.
    replaced = models.JSONField(default=list)

    class Meta:
        # Two saves at once could not see each other's hidden rows, and would both add them.
        constraints = [
            models.UniqueConstraint(
                fields=["user"],
                condition=models.Q(state="saving", shared=False),
                name="one_save_per_teacher",
            ),
            models.UniqueConstraint(
                fields=["shared"],
                condition=models.Q(state="saving", shared=True),
                name="one_shared_save",
            ),
        ]

    def __str__(self) -> str:
        return self.file_name

    def get_absolute_url(self) -> str:
        return reverse("question-import", args=[self.pk])

    @property
    def is_working(self) -> bool:
        return self.state in (self.State.READING, self.State.SAVING, self.State.UNDOING)


class ImportPart(models.Model):
    """A piece of an import, small enough to write without keeping a game's move waiting."""

    class Holds(models.TextChoices):
        FILE = "file"
        QUESTIONS = "questions"
        SKIPPED = "skipped"
        PICTURE = "picture"
        MENDED = "mended"
        CHANGES = "changes"
        UPDATES = "updates"

    job = models.ForeignKey(Import, models.CASCADE, related_name="parts")
    holds = models.CharField(max_length=20, choices=Holds)
    number = models.PositiveIntegerField()
    data = models.BinaryField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["job", "holds", "number"], name="one_of_each_part")
        ]

    def __str__(self) -> str:
        return f"{self.holds} {self.number}"
