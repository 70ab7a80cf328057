"""What a person can do to an import, and whether the request or a worker then does the work."""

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
    import_ = Import.objects.create(
        user=user, file_name=file_name, shared=shared, hints=hints, question_set=question_set
    )
    parts.keep_file(import_, data)
    _run(import_, is_small=_is_small(data) and _has_small_set(import_))
    return import_


def read_again(*, import_: Import, hints: dict[str, Any]) -> None:
    advance(
        import_,
        state=State.READING,
        hints=hints,
        progress=0,
        problem="",
        assignments=[],
        decisions={},
    )
    _run(import_, is_small=_is_small(parts.file_of(import_)) and _has_small_set(import_))


def assign(*, import_: Import, assignment: Assignment) -> None:
    advance(
        import_, problem="", assignments=[*import_.assignments, msgspec.to_builtins(assignment)]
    )


def decide(*, import_: Import, decisions: dict[str, str]) -> None:
    if decisions:
        advance(import_, decisions=import_.decisions | decisions)


@transaction.atomic
def mend(*, import_: Import, index: int, item: Skipped, record: QuestionRecord) -> None:
    """Makes a question of the item that was left out at `index`."""
    record = msgspec.structs.replace(record, category=category_key(record.category))
    row = as_row(MAX_QUESTIONS + index, item.where, record)  # No row that was read has this number.
    mended = import_.findings.get("mended", 0)
    read = import_.findings["questions"] - mended
    position = read if item.position is None else item.position
    parts.keep_mended(import_, index, Mended(position, row))
    if record.image:
        parts.keep_pictures(import_, [(row.number, record.image)])
    counts = {
        "questions": import_.findings["questions"] + 1,
        "skipped": import_.findings["skipped"] - 1,
        "mended": mended + 1,
    }
    advance(import_, findings=import_.findings | counts)
    if _is_quick_to_compare(import_):  # Otherwise saving compares it, and shows any change first.
        rows = parts.rows_as_read(import_)
        comparison = reading.compare_with_destination(import_, rows)
        advance(
            import_, findings=import_.findings | reading.keep_comparison(import_, rows, comparison)
        )


def begin_saving(
    *, import_: Import, question_set: QuestionSet | None, set_name: str, publish: bool
) -> None:
    """Marks the import as saving, or raises `Busy`. Follow it with `work` or `save_import`."""
    for other in Import.objects.filter(state=State.SAVING):
        recover(other)
    destination = {"question_set": question_set, "set_name": set_name, "publish": publish}
    try:
        with transaction.atomic():
            advance(import_, state=State.SAVING, progress=0, problem="", **destination)
    except IntegrityError as error:
        raise Busy(_("Another import is being saved. Try again in a moment.")) from error


def save_import(*, import_: Import) -> None:
    _run(import_, is_small=_is_quick_to_compare(import_))


def undo_import(*, import_: Import, user: User) -> None:
    undoing.begin_undoing(import_, user=user)
    _finish_undoing(import_)


def discard(*, import_: Import) -> None:
    """Deletes the import, and puts back whatever an interrupted save had updated."""
    updated = {update.question_id for update in parts.updates_of(import_)}
    if updated:
        relied_on = {pk for _later, ids in undoing.later_imports(import_, updated) for pk in ids}
        updating.restore(import_, user=import_.user, only=updated - relied_on)
    _delete(import_)


def _delete(import_: Import) -> None:
    advance(import_, state=State.UNDONE)  # Stops a worker that is still at work on it.
    saving.remove_hidden_rows(import_)
    parts.forget(import_, *Holds.values)
    import_.delete()


def work(import_: Import) -> None:
    """Does whatever the import is waiting for, in this process."""
    try:
        _do_next_stage(import_)
    except BaseException:
        _give_up(import_)
        raise


@task(queue_name="imports")
def continue_import(import_id: int) -> None:
    """Every stage can be repeated, so this starts over after a killed worker."""
    with running.step():
        import_ = Import.objects.select_for_update().filter(pk=import_id).first()
        if import_ and import_.is_working:
            advance(import_, progress=0)  # From here on, an earlier worker's writes are refused.
    if import_:
        _do_next_stage(import_)


def _do_next_stage(import_: Import) -> None:
    with suppress(Superseded):
        if import_.state == State.READING:
            reading.read(import_)
        elif import_.state == State.SAVING:
            saving.save(import_)
        elif import_.state == State.UNDOING:
            undoing.finish_undoing(import_)
        # These two finish the tidying of a worker that was killed at the very end.
        elif import_.state == State.SAVED:
            saving.forget_file(import_)
        elif import_.state == State.UNDONE:
            saving.remove_hidden_rows(import_)


def is_waiting(import_: Import) -> bool:
    queued = Job.objects.filter(key=_queue_key(import_)).newest()
    return queued is not None and queued.is_waiting


def recover(import_: Import) -> None:
    """Frees an import whose background job failed, or whose request or command was killed."""
    if not import_.is_working:
        return
    queued = Job.objects.filter(key=_queue_key(import_)).newest()
    if queued and not queued.is_finished:
        return
    ended_at = queued.result.finished_at if queued else None
    cause = queued.problem if queued and ended_at and ended_at >= import_.touched_at else ""
    is_silent = timezone.now() - import_.touched_at > LONGEST_SILENCE
    if import_.state != State.UNDOING and (cause or is_silent):
        _give_up(import_, cause)
    elif cause:  # An undo can't be abandoned halfway, so it is tried again after the silence.
        with suppress(Superseded):
            advance(import_, problem=cause)
    elif is_silent:
        with suppress(Superseded):
            advance(import_, problem="")
            _finish_undoing(import_)


def _finish_undoing(import_: Import) -> None:
    size = import_.findings["deleted"] + len(import_.findings["restored"])
    _run(import_, is_small=size <= FEW_QUESTIONS)


def _give_up(import_: Import, cause: str = "") -> None:
    with suppress(Superseded):
        if import_.state == State.SAVING:
            problem = _("Saving was interrupted, and nothing was added. Save again.")
            if parts.update_batches(import_):
                problem = _(
                    "Saving was interrupted after some questions were updated. Save again to "
                    "finish, or discard this import to put them back."
                )
            advance(import_, state=State.PREVIEW, problem=f"{problem} {cause}".strip())
        elif import_.state == State.READING:
            problem = _("Reading was interrupted, and nothing was added. Try again.")
            advance(import_, state=State.REFUSED, problem=f"{problem} {cause}".strip())


def _is_small(data: bytes) -> bool:
    return len(data) <= SMALL_FILE_BYTES and not data.startswith(b"PK")  # A zip can be any size.


def _is_quick_to_compare(import_: Import) -> bool:
    return import_.findings["questions"] <= FEW_QUESTIONS and _has_small_set(import_)


def _has_small_set(import_: Import) -> bool:
    question_set, _name = reading.destination(import_)
    return question_set is None or question_set.memberships.count() <= SMALL_SET


def _run(import_: Import, *, is_small: bool) -> None:
    if is_small:
        work(import_)
    else:
        queue.enqueue(continue_import, import_.pk, key=_queue_key(import_))


def _queue_key(import_: Import) -> str:
    return f"import:{import_.pk}"
