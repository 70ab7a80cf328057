"""Takes a saved import out of the bank, without taking away what has come to rely on it."""

from dataclasses import dataclass

from django.contrib.auth.models import User
from django.db import transaction

from quizbank.importing import parts, updating
from quizbank.importing.parts import advance
from quizbank.importing.saving import remove_hidden_rows
from quizbank.models import Import, Membership, Question, Revision

_BY_A_PERSON = (Revision.Action.EDITED, Revision.Action.PROPOSAL)


@dataclass
class UndoPlan:
    """The ids of the import's questions, by what will become of each."""

    deleted: set[int]
    taken_out: set[int]  # They leave the import's set, and stay in the bank.
    restored: set[int]  # The import's update to them is taken back.
    kept: set[int]
    heirs: list[tuple[Import, set[int]]]  # Later imports, and which of these each relies on.
    deletes_set: bool


def plan_undo(job: Import) -> UndoPlan:
    questions = Question.with_staged.filter(imported_by=job)
    added = set(questions.values_list("pk", flat=True))
    edited = set(questions.filter(revisions__action__in=_BY_A_PERSON).values_list("pk", flat=True))
    in_other_sets = Membership.objects.filter(question__in=questions).exclude(
        question_set=job.question_set_id
    )
    elsewhere = set(in_other_sets.values_list("question_id", flat=True))
    in_set = Membership.objects.filter(question_set=job.question_set_id)
    members = set(in_set.values_list("question_id", flat=True))
    updates = list(parts.updates_of(job))
    updated = {update.question_id for update in updates}
    heirs = later_imports(job, added | updated | set(job.linked))
    relied_on = {pk for _heir, ids in heirs for pk in ids}
    needed_here = {pk for heir, ids in heirs if _shares_set(job, heir) for pk in ids}

    deleted = added - edited - elsewhere - needed_here
    leaving = ((added - edited) | set(job.linked)) - needed_here
    taken_out = (leaving & members) - deleted
    restored = updating.restorable(updates).keys() - relied_on - deleted
    staying = (added | (set(job.linked) & members)) - deleted - taken_out
    return UndoPlan(
        deleted=deleted,
        taken_out=taken_out,
        restored=restored,
        kept=(staying | updated) - restored - deleted,
        heirs=heirs,
        deletes_set=job.made_set and job.question_set_id is not None and members <= leaving,
    )


@transaction.atomic
def begin_undoing(job: Import, *, user: User) -> None:
    """Hides the import's questions at once. `finish_undoing` does the slow part."""
    plan = plan_undo(job)
    outcome = {
        "kept": len(plan.kept),
        "deleted": len(plan.deleted),
        "taken_out": len(plan.taken_out),
        "restored": sorted(plan.restored),
        "undone_by": user.pk,
    }
    advance(job, state=Import.State.UNDOING, findings=job.findings | outcome)
    _hand_over(job, plan)
    if question_set := job.question_set:
        _bring_back_originals(job, plan.deleted | plan.taken_out)
        question_set.memberships.filter(question__in=plan.taken_out).delete()
        if plan.deletes_set:
            question_set.delete()
            job.question_set = None


def finish_undoing(job: Import) -> None:
    user = User.objects.filter(pk=job.findings["undone_by"]).first()
    updating.restore(job, user=user, only=set(job.findings["restored"]))
    advance(job, state=Import.State.UNDONE)
    remove_hidden_rows(job)


def later_imports(job: Import, question_ids: set[int]) -> list[tuple[Import, set[int]]]:
    """The later imports to the same bank whose files held some of these, earliest first."""
    # Nothing touches a saved import until it is undone, so this is the order of saving.
    later = Import.objects.filter(
        state=Import.State.SAVED, shared=job.shared, touched_at__gt=job.touched_at
    )
    if not job.shared:
        later = later.filter(user=job.user_id)
    found = []
    for heir in later.order_by("touched_at"):
        if heir.reused is not None:
            relied_on = question_ids.intersection(heir.reused)
        elif _shares_set(job, heir) and heir.findings["duplicates"] > len(heir.linked):
            relied_on = question_ids  # Version 1.0 didn't record which they were.
        else:
            relied_on = question_ids.intersection(heir.linked)
        if relied_on:
            found.append((heir, relied_on))
    return found


def _shares_set(job: Import, other: Import) -> bool:
    return job.question_set_id is not None and job.question_set_id == other.question_set_id


def _hand_over(job: Import, plan: UndoPlan) -> None:
    """What a later import relies on becomes its own, so that undoing both leaves nothing."""
    questions = Question.with_staged.filter(imported_by=job)
    staying = set(questions.values_list("pk", flat=True)) - plan.deleted
    linked, replaced, made_set = set(job.linked), job.replaced, job.made_set
    for heir, relied_on in plan.heirs:
        questions.filter(pk__in=staying & relied_on).update(imported_by=heir)
        if _shares_set(job, heir):
            Import.objects.filter(pk=heir.pk).update(
                linked=[*heir.linked, *(linked & relied_on)],
                replaced=[*heir.replaced, *(pair for pair in replaced if pair[1] in relied_on)],
                made_set=made_set or heir.made_set,
            )
            linked -= relied_on
            replaced, made_set = [pair for pair in replaced if pair[1] not in relied_on], False
    questions.filter(pk__in=staying).update(imported_by=None)


def _bring_back_originals(job: Import, leaving: set[int]) -> None:
    """A shared question takes back the place that the teacher's copy of it took."""
    members = Membership.objects.filter(question_set=job.question_set_id)
    for original, copy in job.replaced:
        can_return = Question.objects.filter(pk=original).exclude(sets=job.question_set_id)
        if copy in leaving and can_return.exists():
            members.filter(question=copy).update(question=original)
