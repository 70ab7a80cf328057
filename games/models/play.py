"""Tables, their logs, and the answers given at them."""

from django.db import models

from games.models.sessions import Activity, Participant


class Table(models.Model):
    """One game, whose current state is `state`. A whole-class activity has one, with no seats."""

    activity = models.ForeignKey(Activity, models.CASCADE, related_name="tables")
    number = models.PositiveIntegerField()
    state = models.TextField()
    # The number of the last logged move.
    sequence = models.PositiveIntegerField(default=0)
    # Goes up by one with every change that a screen could show.
    version = models.PositiveIntegerField(default=0)
    # How many of those changes only added an answer. After these, only new answers need reading.
    answer_version = models.PositiveIntegerField(default=0, db_default=0)
    # When a timer, a bot or an absence next needs attention, on the class clock.
    due_at = models.FloatField(null=True)
    started_at = models.DateTimeField(auto_now_add=True)
    finished_at = models.DateTimeField(null=True)
    # Its players have moved on to another game under the same number.
    replaced = models.BooleanField(default=False)

    class Meta:
        indexes = [
            models.Index(fields=["due_at"], condition=models.Q(due_at__isnull=False), name="due")
        ]

    def __str__(self) -> str:
        return f"Table {self.number}"


class Sitting(models.Model):
    """A participant at a seat. Several at one seat are a team; past ones stay for reports."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="sittings")
    seat = models.PositiveSmallIntegerField()
    participant = models.ForeignKey(Participant, models.CASCADE, related_name="sittings")
    current = models.BooleanField(default=True)
    # They were still here when the game ended, and have since moved on, as to a rematch.
    stayed_to_end = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint("table", "participant", name="one_seat_each")]

    def __str__(self) -> str:
        return f"Seat {self.seat}"


class LoggedMove(models.Model):
    """An entry in a table's append-only log. Entry 0 is the opening state; the rest are moves."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="moves", db_index=False)
    sequence = models.PositiveIntegerField()
    # The sender and the id that they chose; null for bots and the clock, which never resend.
    message_id = models.CharField(max_length=80, null=True)
    role = models.CharField(max_length=10)
    seat = models.PositiveSmallIntegerField(null=True)
    body = models.TextField()
    at = models.FloatField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["table", "sequence"], name="one_move_per_sequence"),
            models.UniqueConstraint(fields=["table", "message_id"], name="one_move_per_id"),
        ]

    def __str__(self) -> str:
        return f"Move {self.sequence}"


class Asked(models.Model):
    """A question put to a table. With no `Answer` from a student there, it went unanswered."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="asked", db_index=False)
    number = models.PositiveIntegerField()
    question = models.ForeignKey("quizbank.FrozenQuestion", models.PROTECT, related_name="+")
    seat = models.PositiveSmallIntegerField(null=True)
    # The seat that was shown the key in order to mark the answer, and so could give none.
    reader = models.PositiveSmallIntegerField(null=True)
    at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "number"], name="one_asking")]

    def __str__(self) -> str:
        return f"Asking {self.number}"


class Answer(models.Model):
    """One student's answer to one asking. Bots leave none."""

    class Mode(models.TextChoices):
        TURN = "turn"
        ALONG = "along"
        CLASS = "class"

    table = models.ForeignKey(Table, models.CASCADE, related_name="answers", db_index=False)
    asking = models.PositiveIntegerField()
    question = models.ForeignKey("quizbank.FrozenQuestion", models.PROTECT, related_name="answers")
    participant = models.ForeignKey(Participant, models.CASCADE, related_name="answers")
    message_id = models.CharField(max_length=80)
    mode = models.CharField(max_length=10, choices=Mode)
    # As JSON: option positions, typed text, or null for a spoken answer.
    response = models.TextField()
    # Null where there is no key, and for a voided question.
    correct = models.BooleanField(null=True)
    # The verdict of a reader or the teacher, which regrading leaves standing.
    verdict = models.BooleanField(null=True)
    # From a team on one phone. Who shared a seat's answer is in `AnswerShare`.
    team = models.BooleanField(default=False)
    confidence = models.PositiveSmallIntegerField(null=True)
    # How long it took, divided by the student's extra time.
    seconds = models.FloatField(default=0)
    # Null for an answer that version 1.0 stored.
    at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["table", "asking", "participant"], name="one_answer")
        ]
        indexes = [models.Index(fields=["table", "id"], name="answers_in_order")]

    def __str__(self) -> str:
        return self.response


class Correction(models.Model):
    """A teacher's new key for one activity. It regrades answers and never moves a card."""

    activity = models.ForeignKey(Activity, models.CASCADE, related_name="corrections")
    question = models.ForeignKey("quizbank.FrozenQuestion", models.PROTECT, related_name="+")
    # As JSON: the list that replaces the question's `correct`.
    correct = models.TextField()
    void = models.BooleanField(default=False)
    # Replaces the question's own. Null leaves that, and an empty one hides it.
    explanation = models.TextField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint("activity", "question", name="one_correction")]

    def __str__(self) -> str:
        return self.correct


class Uptime(models.Model):
    """The one row behind the class clock: when a server last ran, and for how long none has."""

    beat_at = models.FloatField()
    lost = models.FloatField(default=0)

    def __str__(self) -> str:
        return f"{self.lost:.0f} s lost"
