"""Tells the question bank how its questions have been answered in class."""

from collections.abc import Iterator

import msgspec
from django.db.models import Count, Exists, OuterRef, QuerySet

from games.models import Answer
from quizbank.bank import performance
from quizbank.models import FrozenQuestion


def count_answers(questions: QuerySet[FrozenQuestion]) -> Iterator[performance.Tally]:
    """As in a report, neither a removed student nor a first vote that was replaced counts."""
    second_vote = Answer.objects.filter(
        table=OuterRef("table"),
        asking=OuterRef("asking") + 1,
        participant=OuterRef("participant"),
        question=OuterRef("question"),
        mode=Answer.Mode.CLASS,
    )
    real = Answer.objects.filter(
        ~Exists(second_vote),
        question__in=questions,
        participant__removed=False,
        participant__session__rehearsal=False,
    )
    alike = real.values("question", "response", "correct")
    for group in alike.annotate(times=Count("pk")):
        response = msgspec.json.decode(group["response"])
        if response is None:  # Spoken, so there is only the reader's mark.
            response = group["correct"]
        if response is not None:
            yield performance.Tally(group["question"], response, group["times"])


performance.register(count_answers)
