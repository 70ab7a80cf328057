"""What follows an activity: where its debrief has got to, and what students have practised."""

from django.db import models

from games.models.sessions import Activity, Participant


class Debrief(models.Model):
    """The slide that a debrief is at. Slides are not stored, so they follow any correction."""

    activity = models.OneToOneField(Activity, models.CASCADE, primary_key=True)
    # Null once the teacher has closed it.
    slide = models.PositiveSmallIntegerField(null=True)
    # A digest of the typed answer that the teacher has let the projector show.
    approved = models.CharField(max_length=16, blank=True)

    def __str__(self) -> str:
        return f"Debrief of activity {self.pk}"


class Practice(models.Model):
    """A student's tries, in private, at a question that they missed. No report counts them."""

    participant = models.ForeignKey(Participant, models.CASCADE, related_name="+", db_index=False)
    question = models.ForeignKey("quizbank.FrozenQuestion", models.PROTECT, related_name="+")
    tries = models.PositiveIntegerField(default=0)
    right = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint("participant", "question", name="one_practice")]

    def __str__(self) -> str:
        return f"Practice of question {self.question_id}"


class PracticeAttempt(models.Model):
    """One of the tries that `Practice` totals. Tries stored by version 1.0 have no such row."""

    participant = models.ForeignKey(Participant, models.CASCADE, related_name="+")
    question = models.ForeignKey("quizbank.FrozenQuestion", models.PROTECT, related_name="+")
    correct = models.BooleanField()
    at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Attempt at question {self.question_id}"
