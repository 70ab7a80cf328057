"""Finds how a file differs from the questions that it has brought before."""

from collections.abc import Iterable
from typing import NamedTuple

from quizbank.bank.editing import ANSWER_FIELDS, Values
from quizbank.importing import stored
from quizbank.importing.changes import Change
from quizbank.importing.matching import Match, match_rows
from quizbank.importing.rows import Row
from quizbank.models import Import
from quizbank.models.questions import RECORD_FIELDS, comparable_key
from quizbank.questions.records import Kind, QuestionRecord

PICTURE_FIELDS = ("image_id", "image_alt")
FILING_FIELDS = ("category", "level", "tags")
_BLANK = QuestionRecord(kind=Kind.OPEN, prompt="")
_ALWAYS_GIVEN = ("kind", "prompt", "options", "correct", "tolerance")
_BLANK_VALUES = stored.values_from(_BLANK, None)


class Comparison(NamedTuple):
    question_ids: dict[str, int]  # Of the rows that the bank has, by their fingerprints.
    changes: list[Change]


def compare(rows: list[Row], *, owner_id: int | None, set_id: int | None) -> Comparison:
    matches = match_rows(rows, owner_id=owner_id, set_id=set_id)
    unlike = [
        match
        for match in matches
        if (match.row.record, match.row.picture) != (match.question.record, match.question.picture)
    ]
    given = _fields_given(rows) if unlike else []
    imported = stored.last_imported(match.question.id for match in unlike)
    filed = _filed_in_preview({match.question.import_id for match in unlike})
    changes = []
    for match in unlike:
        question = match.question
        names = [name for name in given if name not in filed.get(question.import_id, ())]
        if change := _change(match, names, imported.get(question.id, {}), owner_id):
            changes.append(change)
    return Comparison({match.row.fingerprint: match.question.id for match in matches}, changes)


def _fields_given(rows: list[Row]) -> list[str]:
    """A field that is blank in every row is one that the file doesn't have, and erases nothing."""
    return [
        name
        for name in RECORD_FIELDS
        if name in _ALWAYS_GIVEN
        or any(getattr(row.record, name) != getattr(_BLANK, name) for row in rows)
    ]


def _filed_in_preview(import_ids: Iterable[int | None]) -> dict[int | None, set[str]]:
    """Maps each import to the fields that its teacher set in the preview, which history lacks."""
    imports = Import.objects.filter(pk__in=[pk for pk in import_ids if pk])
    return {
        pk: {name for assignment in assignments for name in assignment if name in FILING_FIELDS}
        for pk, assignments in imports.values_list("pk", "assignments")
    }


def _change(
    match: Match, names: list[str], imported: Values, owner_id: int | None
) -> Change | None:
    row, question = match.row, match.question
    present = question.values()
    offered = _offered(match, names, present)
    asks_the_same = row.fingerprint == question.fingerprint
    needs_copy = question.owner_id != owner_id
    if asks_the_same and (needs_copy or not match.is_in_set):
        # Another file's filing is no reason to change a question, or to copy it.
        offered = {"explanation": row.record.explanation or present["explanation"]}
    differing = _whole_groups(name for name in offered if offered[name] != present[name])
    edited = _whole_groups(name for name in imported if imported[name] != present.get(name))
    values = {name: offered[name] for name in offered if name in differing - edited}
    over_edits = {
        name: offered[name]
        for name in offered
        if name in differing & edited and _is_worth_asking(name, offered[name])
    }
    if not (values or over_edits):
        return None
    return Change(
        number=row.number,
        where=row.where,
        fingerprint=row.fingerprint,
        question_id=question.id,
        version=question.version,
        values=values,
        over_edits=over_edits,
        differing=[name for name in values | over_edits if offered[name] != present[name]],
        asks_the_same=asks_the_same,
        is_in_set=match.is_in_set,
        needs_copy=needs_copy,
    )


def _offered(match: Match, names: list[str], present: Values) -> Values:
    """The values that the question would have if the file overwrote it."""
    new, old = match.row.record, match.question.record
    from_file = stored.values_from(new, match.row.picture)
    offered = present | {name: from_file[name] for name in names if name not in PICTURE_FIELDS}
    if match.row.picture:
        offered |= {"image_id": match.row.picture, "image_alt": new.image_alt or old.image_alt}
    if new.kind is not Kind.SHORT:
        offered["exact_spelling"] = False
        # Only a short answer's first form is shown, so only there does the order matter.
        if new.kind is old.kind and comparable_key(new) == comparable_key(old):
            offered["correct"] = present["correct"]
    return offered


def _whole_groups(names: Iterable[str]) -> set[str]:
    """A key is sound only with its own options, so such fields change together or not at all."""
    found = set(names)
    for group in (ANSWER_FIELDS, PICTURE_FIELDS):
        if found.intersection(group):
            found.update(group)
    return found


def _is_worth_asking(name: str, value: object) -> bool:
    """Whether to ask before the file overwrites an edit.

    Edits to a question's category and the like always stay, and so do additions where the file is
    blank.
    """
    if name in (*ANSWER_FIELDS, *PICTURE_FIELDS):
        return True
    return name not in FILING_FIELDS and value != _BLANK_VALUES[name]
