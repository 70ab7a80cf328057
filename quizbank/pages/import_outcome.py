"""What a saved import did, and what undoing it would do."""

from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from quizbank.bank.dealing import dealable
from quizbank.importing.undoing import plan_undo
from quizbank.models import Import, Question, Status

LISTED = 50


class Group(NamedTuple):
    size: int
    listed: list[Question]

    @property
    def unlisted(self) -> int:
        return self.size - len(self.listed)


def outcome(job: Import) -> dict[str, Any]:
    if job.state != Import.State.SAVED or job.question_set is None:
        return {}
    undealt = job.question_set.questions.exclude(status=Status.PUBLISHED)
    undealt_ids = set(undealt.values_list("pk", flat=True))
    return {
        "joined": len(set(job.linked) - undealt_ids),
        "undealt": len(undealt_ids.intersection(job.reused or job.linked)),
        "may_launch": dealable(job.question_set).exists(),
    }


def confirm_undo(request: HttpRequest, job: Import) -> HttpResponse:
    plan = plan_undo(job)
    context = {
        "job": job,
        "deleted": _group(plan.deleted),
        "restored": _group(plan.restored),
        "taken_out": _group(plan.taken_out),
        "kept": _group(plan.kept),
        "deletes_set": plan.deletes_set,
    }
    return render(request, "questions/import/undo.html", context)


def _group(question_ids: set[int]) -> Group:
    first = Question.objects.filter(pk__in=sorted(question_ids)[:LISTED])
    return Group(len(question_ids), list(first.order_by("pk").only("prompt")))
