"""Every change to one question: each is checked against the version its author saw, and kept."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction

from quizbank.models import Membership, Question, Revision, Status
from quizbank.models.questions import RECORD_FIELDS

CONTENT = (*RECORD_FIELDS, "image_id")
TRACKED = (*CONTENT, "status", "recheck_on")

Values = dict[str, Any]


class EditConflict(Exception):
    """Someone else changed the question after this editor opened it."""


def storable(value: Any) -> Any:
    """A column's value as history keeps it, in JSON."""
    return value.isoformat() if isinstance(value, date) else value


def values_of(question: Question) -> Values:
    return {name: storable(getattr(question, name)) for name in TRACKED}


def values_at(question: Question, version: int) -> Values:
    """The question as it was, found by undoing each later change."""
    values = values_of(question)
    for revision in question.revisions.filter(version__gt=version).order_by("-version"):
        values.update({name: before for name, (before, _) in revision.changes.items()})
    return values


@transaction.atomic
def edit_question(
    *,
    question_id: int,
    version: int,
    values: Mapping[str, Any],
    user: User | None,
    action: str = Revision.Action.EDITED,
) -> Question:
    """Raises `EditConflict` unless the question is still at `version`."""
    question = Question.with_staged.select_for_update().get(pk=question_id)
    if question.version != version:
        raise EditConflict
    before = values_of(question)
    changes = {
        name: [before[name], storable(value)]
        for name, value in values.items()
        if storable(value) != before[name]
    }
    if not changes and action != Revision.Action.CHECKED:
        return question
    for name in changes:
        setattr(question, name, values[name])
    if changes.keys() & {"prompt", "options", "correct"}:
        question.answers_when_checked = 0
    question.version += 1
    question.save()
    question.revisions.create(version=question.version, action=action, changes=changes, user=user)
    return question


def revert_question(*, question: Question, version: int, to_version: int, user: User) -> Question:
    """Brings back the old content. The status stays, so a revert never publishes or retires."""
    old = values_at(question, to_version)
    return edit_question(
        question_id=question.pk,
        version=version,
        values={name: old[name] for name in CONTENT},
        user=user,
        action=Revision.Action.REVERTED,
    )


@transaction.atomic
def copy_question(*, question: Question, teacher: User) -> Question:
    """The teacher's own copy, which takes the original's place in that teacher's sets."""
    copy = _copy(question, by=teacher, owner=teacher, status=Status.PUBLISHED)
    Membership.objects.filter(question=question, question_set__owner=teacher).update(question=copy)
    return copy


@transaction.atomic
def propose_question(*, question: Question, teacher: User) -> Question:
    """Sends a copy to the editors, so that the teacher's own stays theirs to change."""
    earlier = question.copies.filter(owner=None, status=Status.REVIEW).first()
    if earlier is None:
        return _copy(question, by=teacher, owner=None, status=Status.REVIEW)
    if earlier.revisions.exclude(user=teacher).exists():
        return earlier  # An editor is at work on it.
    return edit_question(
        question_id=earlier.pk, version=earlier.version, values=_content(question), user=teacher
    )


def _copy(question: Question, *, by: User, owner: User | None, status: str) -> Question:
    return Question.objects.create(
        **_content(question),
        recheck_on=question.recheck_on,
        owner=owner,
        status=status,
        created_by=by,
        copied_from=question,
    )


def _content(question: Question) -> Values:
    return {name: getattr(question, name) for name in CONTENT}
