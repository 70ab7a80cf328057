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


def owner_of(import_: Import) -> int | None:
    return None if import_.shared else import_.user_id


def destination(import_: Import) -> tuple[QuestionSet | None, str]:
    """The set to save to, if it exists, and its name. Until one is chosen, it is the file's."""
    if import_.set_name:
        return import_.question_set, import_.set_name
    name = PurePath(import_.file_name).stem
    return import_.question_set or set_named(name, owner_of(import_)), name


def set_named(name: str, owner_id: int | None) -> QuestionSet | None:
    return QuestionSet.objects.filter(owner=owner_id, name=name).order_by("pk").first()


def read(import_: Import) -> None:
    parts.forget(import_, Holds.QUESTIONS, Holds.SKIPPED, Holds.PICTURE, Holds.MENDED)
    hints = dict(import_.hints)
    if "columns" in hints:  # JSON has made text of the positions.
        hints["columns"] = {int(column): role for column, role in hints["columns"].items()}
    try:
        reading = formats.read_questions(
            parts.file_of(import_), progress=_reporter(import_), **hints
        )
    except formats.UnknownColumns as error:
        findings = {"headers": error.headers, "rows": error.rows, "guess": error.guess}
        advance(import_, state=State.COLUMNS, problem=str(error), findings=findings)
    except formats.Ambiguous as error:
        asked = {"name": error.name, "choices": [(v, str(label)) for v, label in error.choices]}
        advance(import_, state=State.AMBIGUOUS, problem=str(error), findings=asked)
    except formats.Unreadable as error:
        advance(import_, state=State.REFUSED, problem=str(error))
    else:
        rows = list(as_rows(reading.questions, known_questions(owner_of(import_))))
        keep_reading(import_, reading, rows, compare_with_destination(import_, rows))


def compare_with_destination(import_: Import, rows: list[Row]) -> Comparison:
    question_set, _name = destination(import_)
    return compare(
        rows, owner_id=owner_of(import_), set_id=question_set.pk if question_set else None
    )


def keep_reading(
    import_: Import, reading: formats.Reading, rows: list[Row], comparison: Comparison
) -> None:
    pictures = enumerate(question.record.image for question in reading.questions)
    parts.keep_rows(import_, rows)
    parts.keep_skipped(import_, reading.skipped)
    parts.keep_pictures(import_, ((number, picture) for number, picture in pictures if picture))
    categories = Counter(row.record.category for row in rows)
    findings = {
        "format": reading.format,
        "notes": reading.notes,
        "questions": len(rows),
        "skipped": len(reading.skipped),
        "categories": categories.most_common(MOST_CATEGORIES),
        **keep_comparison(import_, rows, comparison),
    }
    advance(import_, state=State.PREVIEW, problem="", findings=findings)


def keep_comparison(import_: Import, rows: list[Row], comparison: Comparison) -> dict[str, Any]:
    """Stores a comparison's changes, and returns the values to add to the import's `findings`."""
    parts.keep_changes(import_, comparison.changes)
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
        "like_set": _set_like_file(import_, len(rows), comparison),
        "duplicates": len(duplicates),
        # The duplicates that their rows don't show to be so, since their fingerprints differ.
        "recognised": [row.number for row in duplicates if not row.duplicate],
    }


def _set_like_file(import_: Import, rows: int, comparison: Comparison) -> str:
    """The name of a set that a renamed file may be meant to update, if no set has been chosen."""
    if import_.set_name or destination(import_)[0]:
        return ""
    question_ids = list(comparison.question_ids.values())
    sets = QuestionSet.objects.filter(
        owner=owner_of(import_), memberships__question__in=question_ids
    )
    fullest = sets.values_list("name", "pk").annotate(matched=Count("memberships"))
    name, _pk, matched = fullest.order_by("-matched", "pk").first() or ("", 0, 0)
    return name if is_same_file(matched=matched, rows=rows) else ""


def _reporter(import_: Import) -> Callable[[int], None]:
    reported = time.monotonic()

    def report(count: int) -> None:
        nonlocal reported
        if time.monotonic() - reported > PROGRESS_SECONDS:
            advance(import_, progress=count)
            reported = time.monotonic()

    return report
