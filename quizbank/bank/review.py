"""The questions that someone should look at, and recording that they did."""

from functools import reduce
from operator import or_

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from quizbank.bank.bundled import RECHECK_AFTER
from quizbank.bank.editing import edit_question
from quizbank.bank.performance import Performance, performance_of
from quizbank.models import Flag, Question, Revision, Status

REASONS = {
    "key": _("Answers suggest a wrong key"),
    "flagged": _("Flagged in play"),
    "waiting": _("Waiting for an editor"),
    "due": _("Due for a recheck"),
}


def review_conditions(questions: QuerySet[Question]) -> dict[str, Q]:
    """For each of `REASONS`, the filter that finds such questions among these."""
    doubted = {pk: done for pk, done in performance_of(questions).items() if done.suspicion}
    checked = Question.with_staged.only("answers_when_checked").in_bulk(doubted)
    conditions = {
        "key": Q(pk__in=[pk for pk in checked if key_in_doubt(checked[pk], doubted[pk])]),
        "flagged": Q(pk__in=Flag.objects.values("question")),
        "waiting": Q(status=Status.REVIEW),
        "due": Q(recheck_on__lte=timezone.localdate()),
    }
    return {reason: found & ~Q(status=Status.RETIRED) for reason, found in conditions.items()}


def queue_length(questions: QuerySet[Question]) -> int:
    return questions.filter(reduce(or_, review_conditions(questions).values())).count()


def key_in_doubt(question: Question, done: Performance | None) -> bool:
    """A key that someone has confirmed is doubted again only when its answers have doubled."""
    return bool(done and done.suspicion and done.answers >= 2 * question.answers_when_checked)


def is_due(question: Question) -> bool:
    return question.recheck_on is not None and question.recheck_on <= timezone.localdate()


def mark_checked(*, question: Question, version: int, user: User) -> None:
    """Clears flags and doubts about the key, and moves a date that has passed a year on."""
    row = Question.objects.filter(pk=question.pk)
    done = performance_of(row).get(question.pk)
    values = {"recheck_on": timezone.localdate() + RECHECK_AFTER} if is_due(question) else {}
    with transaction.atomic():
        edit_question(
            question_id=question.pk,
            version=version,
            values=values,
            user=user,
            action=Revision.Action.CHECKED,
        )
        row.update(answers_when_checked=done.answers if done else 0)
        question.flags.all().delete()
