"""Who was there for which question, and who had a part in which answer."""

from django.db import models

from games.models.play import Answer, Table
from games.models.sessions import Participant


class Stay(models.Model):
    """A run of consecutive questions that one student was at a table for. They may have several."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="+")
    participant = models.ForeignKey(Participant, models.CASCADE, related_name="+")
    # Null in a whole-class activity.
    seat = models.PositiveSmallIntegerField(null=True)
    # The run covers the askings numbered from `since` up to, but not including, `until`.
    since = models.PositiveIntegerField()
    until = models.PositiveIntegerField(null=True)
    # True if they have been offline since someone else last took the seat, at every answer.
    away = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"Stay from asking {self.since}"


class AnswerShare(models.Model):
    """A teammate who was at the seat for which an answer was given."""

    answer = models.ForeignKey(Answer, models.CASCADE, related_name="+")
    participant = models.ForeignKey(Participant, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"Share of answer {self.answer_id}"
