"""From the uploaded file to a preview, or to a question for the teacher."""

import time
from collections import Counter
from collections.abc import Callable
from hashlib import sha256
from pathlib import PurePath
from typing import Any

from django.db.models import Count

from quizbank import formats
from quizbank.importing import parts
from quizbank.importing.comparing import Comparison, compare
from quizbank.importing.matching import is_same_file
from quizbank.importing.parts import Holds, advance
from quizbank.importing.rows import Row, as_rows, known_questions
from quizbank.models import Import, QuestionSet

State = Import.State

PROGRESS_SECONDS = 0.4
MOST_CATEGORIES = 100


def owner_of(job: Import) -> int | None:
    return None if job.shared else job.user_id


def destination(job: Import) -> tuple[QuestionSet | None, str]:
    """The set to save to, if it exists, and its name. Until one is chosen, it is the file's."""
    if job.set_name:
        return job.question_set, job.set_name
    name = PurePath(job.file_name).stem
    return job.question_set or set_named(name, owner_of(job)), name


def set_named(name: str, owner_id: int | None) -> QuestionSet | None:
    return QuestionSet.objects.filter(owner=owner_id, name=name).order_by("pk").first()


def read(job: Import) -> None:
    parts.forget(job, Holds.QUESTIONS, Holds.SKIPPED, Holds.PICTURE, Holds.MENDED)
    hints = dict(job.hints)
    if "columns" in hints:  # JSON has made text of the positions.
        hints["columns"] = {int(column): role for column, role in hints["columns"].items()}
    try:
        reading = formats.read_questions(parts.file_of(job), progress=_reporter(job), **hints)
    except formats.UnknownColumns as error:
        findings = {"headers": error.headers, "rows": error.rows, "guess": error.guess}
        advance(job, state=State.COLUMNS, problem=str(error), findings=findings)
    except formats.Ambiguous as error:
        asked = {"name": error.name, "choices": [(v, str(label)) for v, label in error.choices]}
        advance(job, state=State.AMBIGUOUS, problem=str(error), findings=asked)
    except formats.Unreadable as error:
        advance(job, state=State.REFUSED, problem=str(error))
    else:
        rows = list(as_rows(reading.questions, known_questions(owner_of(job))))
        keep_reading(job, reading, rows, compare_with_destination(job, rows))


def compare_with_destination(job: Import, rows: list[Row]) -> Comparison:
    question_set, _name = destination(job)
    return compare(rows, owner_id=owner_of(job), set_id=question_set.pk if question_set else None)


def keep_reading(
    job: Import, reading: formats.Reading, rows: list[Row], comparison: Comparison
) -> None:
    pictures = enumerate(question.record.image for question in reading.questions)
    parts.keep_rows(job, rows)
    parts.keep_skipped(job, reading.skipped)
    parts.keep_pictures(job, ((number, picture) for number, picture in pictures if picture))
    categories = Counter(row.record.category for row in rows)
    findings = {
        "format": reading.format,
        "notes": reading.notes,
        "questions": len(rows),
        "skipped": len(reading.skipped),
        "categories": categories.most_common(MOST_CATEGORIES),
        **keep_comparison(job, rows, comparison),
    }
    advance(job, state=State.PREVIEW, problem="", findings=findings)


def keep_comparison(job: Import, rows: list[Row], comparison: Comparison) -> dict[str, Any]:
    """Returns the findings that go with it."""
    parts.keep_changes(job, comparison.changes)
    changed = {change.number for change in comparison.changes}
    duplicates = [
        row
        for row in rows
        if row.number not in changed
        and (row.duplicate == "file" or row.fingerprint in comparison.question_ids)
    ]
    keys = " ".join(change.key for change in comparison.changes)
    return {
        "changed": sorted(changed),
        "changes_digest": sha256(keys.encode()).hexdigest(),
        "like_set": _set_like_file(job, len(rows), comparison),
        "duplicates": len(duplicates),
        # The duplicates that their rows don't show to be so, since their fingerprints differ.
        "recognised": [row.number for row in duplicates if not row.duplicate],
    }


def _set_like_file(job: Import, rows: int, comparison: Comparison) -> str:
    """The name of a set that a renamed file may be meant to update, if no set has been chosen."""
    if job.set_name or destination(job)[0]:
        return ""
    question_ids = list(comparison.question_ids.values())
    sets = QuestionSet.objects.filter(owner=owner_of(job), memberships__question__in=question_ids)
    fullest = sets.values_list("name", "pk").annotate(matched=Count("memberships"))
    name, _pk, matched = fullest.order_by("-matched", "pk").first() or ("", 0, 0)
    return name if is_same_file(matched=matched, rows=rows) else ""


def _reporter(job: Import) -> Callable[[int], None]:
    reported = time.monotonic()

    def report(count: int) -> None:
        nonlocal reported
        if time.monotonic() - reported > PROGRESS_SECONDS:
            advance(job, progress=count)
            reported = time.monotonic()

    return report
