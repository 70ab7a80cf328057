"""What a person can do to an import, and where the work then runs."""

from contextlib import suppress
from datetime import timedelta
from typing import Any

import msgspec
from django.contrib.auth.models import User
from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from django_tasks import task

from jobs import queue, running
from jobs.models import Job
from quizbank.formats import MAX_QUESTIONS, Skipped
from quizbank.importing import parts, reading, saving, undoing, updating
from quizbank.importing.parts import Holds, Superseded, advance
from quizbank.importing.rows import Assignment, Mended, as_row
from quizbank.models import Import, QuestionSet
from quizbank.questions.categories import category_key
from quizbank.questions.records import QuestionRecord

State = Import.State

# Below these, the work is done in the request, because it takes only a moment.
SMALL_FILE_BYTES = 50_000
FEW_QUESTIONS = 200
SMALL_SET = 1000  # The file is compared with every question in its set.
LONGEST_SILENCE = timedelta(minutes=2)
KEEP_UNSAVED = timedelta(days=7)


class Busy(Exception):
    """Another import is being saved to the same bank."""


def start_import(
    *,
    user: User,
    file_name: str,
    data: bytes,
    shared: bool,
    hints: dict[str, Any],
    question_set: QuestionSet | None = None,
) -> Import:
    for old in Import.objects.exclude(state__in=[State.SAVED, State.UNDOING]).filter(
        touched_at__lt=timezone.now() - KEEP_UNSAVED
    ):
        with suppress(Superseded):
            _delete(old)  # Any updates stay: a week later, nobody expects them to be put back.
    job = Import.objects.create(
        user=user, file_name=file_name, shared=shared, hints=hints, question_set=question_set
    )
    parts.keep_file(job, data)
    _run(job, is_small=_is_small(data) and _has_small_set(job))
    return job


def read_again(*, job: Import, hints: dict[str, Any]) -> None:
    advance(
        job, state=State.READING, hints=hints, progress=0, problem="", assignments=[], decisions={}
    )
    _run(job, is_small=_is_small(parts.file_of(job)) and _has_small_set(job))


def assign(*, job: Import, assignment: Assignment) -> None:
    advance(job, problem="", assignments=[*job.assignments, msgspec.to_builtins(assignment)])


def decide(*, job: Import, decisions: dict[str, str]) -> None:
    if decisions:
        advance(job, decisions=job.decisions | decisions)


@transaction.atomic
def mend(*, job: Import, index: int, item: Skipped, record: QuestionRecord) -> None:
    """Makes a question of the item that was left out at `index`."""
    record = msgspec.structs.replace(record, category=category_key(record.category))
    row = as_row(MAX_QUESTIONS + index, item.where, record)  # No row that was read has this number.
    mended = job.findings.get("mended", 0)
    read = job.findings["questions"] - mended
    position = read if item.position is None else item.position
    parts.keep_mended(job, index, Mended(position, row))
    if record.image:
        parts.keep_pictures(job, [(row.number, record.image)])
    counts = {
        "questions": job.findings["questions"] + 1,
        "skipped": job.findings["skipped"] - 1,
        "mended": mended + 1,
    }
    advance(job, findings=job.findings | counts)
    if _is_quick_to_compare(job):  # Otherwise saving compares it, and shows any change first.
        rows = parts.rows_as_read(job)
        comparison = reading.compare_with_destination(job, rows)
        advance(job, findings=job.findings | reading.keep_comparison(job, rows, comparison))


def begin_saving(
    *, job: Import, question_set: QuestionSet | None, set_name: str, publish: bool
) -> None:
    """Raises `Busy`. Follow it with `work` or `save_import`."""
    for other in Import.objects.filter(state=State.SAVING):
        recover(other)
    destination = {"question_set": question_set, "set_name": set_name, "publish": publish}
    try:
        with transaction.atomic():
            advance(job, state=State.SAVING, progress=0, problem="", **destination)
    except IntegrityError as error:
        raise Busy(_("Another import is being saved. Try again in a moment.")) from error


def save_import(*, job: Import) -> None:
    _run(job, is_small=_is_quick_to_compare(job))


def undo_import(*, job: Import, user: User) -> None:
    undoing.begin_undoing(job, user=user)
    _finish_undoing(job)


def discard(*, job: Import) -> None:
    """Also puts back what a save that was cut short had updated."""
    updated = {update.question_id for update in parts.updates_of(job)}
    if updated:
        relied_on = {pk for _later, ids in undoing.later_imports(job, updated) for pk in ids}
        updating.restore(job, user=job.user, only=updated - relied_on)
    _delete(job)


def _delete(job: Import) -> None:
    advance(job, state=State.UNDONE)  # Stops a worker that is still at work on it.
    saving.remove_hidden_rows(job)
    parts.forget(job, *Holds.values)
    job.delete()


def work(job: Import) -> None:
    """Does whatever the import is waiting for, in this process."""
    try:
        _do_next_stage(job)
    except BaseException:
        _give_up(job)
        raise


@task(queue_name="imports")
def continue_import(import_id: int) -> None:
    """Every stage can be repeated, so this starts over after a killed worker."""
    with running.step():
        job = Import.objects.select_for_update().filter(pk=import_id).first()
        if job and job.is_working:
            advance(job, progress=0)  # From here on, an earlier worker's writes are refused.
    if job:
        _do_next_stage(job)


def _do_next_stage(job: Import) -> None:
    with suppress(Superseded):
        if job.state == State.READING:
            reading.read(job)
        elif job.state == State.SAVING:
            saving.save(job)
        elif job.state == State.UNDOING:
            undoing.finish_undoing(job)
        # These two finish the tidying of a worker that was killed at the very end.
        elif job.state == State.SAVED:
            saving.forget_file(job)
        elif job.state == State.UNDONE:
            saving.remove_hidden_rows(job)


def is_waiting(job: Import) -> bool:
    queued = Job.objects.filter(key=_queue_key(job)).newest()
    return queued is not None and queued.is_waiting


def recover(job: Import) -> None:
    """Frees an import whose background job failed, or whose request or command was killed."""
    if not job.is_working:
        return
    queued = Job.objects.filter(key=_queue_key(job)).newest()
    if queued and not queued.is_finished:
        return
    ended_at = queued.result.finished_at if queued else None
    cause = queued.problem if queued and ended_at and ended_at >= job.touched_at else ""
    is_silent = timezone.now() - job.touched_at > LONGEST_SILENCE
    if job.state != State.UNDOING and (cause or is_silent):
        _give_up(job, cause)
    elif is_silent:
        with suppress(Superseded):
            advance(job)
            _finish_undoing(job)


def _finish_undoing(job: Import) -> None:
    size = job.findings["deleted"] + len(job.findings["restored"])
    _run(job, is_small=size <= FEW_QUESTIONS)


def _give_up(job: Import, cause: str = "") -> None:
    with suppress(Superseded):
        if job.state == State.SAVING:
            problem = _("Saving was interrupted, and nothing was added. Save again.")
            if parts.update_batches(job):
                problem = _(
                    "Saving was interrupted after some questions were updated. Save again to "
                    "finish, or discard this import to put them back."
                )
            advance(job, state=State.PREVIEW, problem=f"{problem} {cause}".strip())
        elif job.state == State.READING:
            problem = _("Reading was interrupted, and nothing was added. Try again.")
            advance(job, state=State.REFUSED, problem=f"{problem} {cause}".strip())


def _is_small(data: bytes) -> bool:
    return len(data) <= SMALL_FILE_BYTES and not data.startswith(b"PK")  # A zip can be any size.


def _is_quick_to_compare(job: Import) -> bool:
    return job.findings["questions"] <= FEW_QUESTIONS and _has_small_set(job)


def _has_small_set(job: Import) -> bool:
    question_set, _name = reading.destination(job)
    return question_set is None or question_set.memberships.count() <= SMALL_SET


def _run(job: Import, *, is_small: bool) -> None:
    if is_small:
        work(job)
    else:
        queue.enqueue(continue_import, job.pk, key=_queue_key(job))


def _queue_key(job: Import) -> str:
    return f"import:{job.pk}"
