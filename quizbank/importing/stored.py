"""Questions that are already in the bank, and what their history says about them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import msgspec
from django.db.models import QuerySet

from quizbank.bank.batches import chunks
from quizbank.bank.editing import ANSWER_FIELDS, CONTENT, Values
from quizbank.models import Question, Revision
from quizbank.questions.records import QuestionRecord

# The fields by which a row of a file is recognised as a question.
_IDENTIFYING = ["prompt", *ANSWER_FIELDS, "image_id"]
_IDS_PER_QUERY = 500


@dataclass(frozen=True, slots=True)
class Stored:
    """A question as it is or as it was. Models would take too long to build by the thousand."""

    id: int
    version: int
    owner_id: int | None
    import_id: int | None
    fingerprint: str  # Always that of the present version.
    record: QuestionRecord  # Without its picture.
    picture: str | None

    def values(self) -> Values:
        return values_from(self.record, self.picture)


def values_from(record: QuestionRecord, picture: str | None) -> Values:
    """A record's values, in the form in which history stores them."""
    values = msgspec.structs.asdict(record) | {"image_id": picture}
    return dict(msgspec.json.decode(msgspec.json.encode({name: values[name] for name in CONTENT})))


def record_from(values: Values) -> QuestionRecord:
    return msgspec.convert(values, QuestionRecord)


def load(questions: QuerySet[Question]) -> dict[int, Stored]:
    columns = ("id", "version", "owner_id", "imported_by_id", "fingerprint")
    return {
        row["id"]: Stored(
            id=row["id"],
            version=row["version"],
            owner_id=row["owner_id"],
            import_id=row["imported_by_id"],
            fingerprint=row["fingerprint"],
            record=record_from(row),
            picture=row["image_id"],
        )
        for row in questions.values(*columns, *CONTENT).iterator()
    }


def load_ids(question_ids: Iterable[int]) -> dict[int, Stored]:
    found: dict[int, Stored] = {}
    for batch in chunks(question_ids, _IDS_PER_QUERY):
        found |= load(Question.with_staged.filter(pk__in=batch))
    return found


def versions_of(question_ids: Iterable[int]) -> dict[int, int]:
    found: dict[int, int] = {}
    for batch in chunks(question_ids, _IDS_PER_QUERY):
        found.update(Question.with_staged.filter(pk__in=batch).values_list("pk", "version"))
    return found


def former_versions(questions: QuerySet[Question]) -> Iterator[tuple[int, Values]]:
    """Each question's id and content from before each change to its wording, key or picture."""
    revisions = Revision.objects.filter(question__in=questions, changes__has_any_keys=_IDENTIFYING)
    changes = list(revisions.order_by("-version").values_list("question_id", "changes"))
    values = {pk: found.values() for pk, found in load_ids({pk for pk, _change in changes}).items()}
    for pk, change in changes:
        if pk in values:  # Unless it has just been deleted.
            values[pk] = values[pk] | {name: before for name, (before, _after) in change.items()}
            yield pk, values[pk]


def last_imported(question_ids: Iterable[int]) -> dict[int, Values]:
    """For each field with a history, its value as the last import left it, or else at first.

    A field that now holds something else was changed by a person.
    """
    imported: dict[int, dict[str, list[Any]]] = defaultdict(dict)
    for batch in chunks(question_ids, _IDS_PER_QUERY):
        revisions = Revision.objects.filter(question__in=batch).order_by("version")
        for pk, action, changes in revisions.values_list("question_id", "action", "changes"):
            for name, (before, after) in changes.items():
                values = imported[pk].setdefault(name, [before])
                if action == Revision.Action.IMPORTED:
                    values.append(after)
                elif action == Revision.Action.IMPORT_UNDONE and len(values) > 1:
                    values.pop()
    return {
        pk: {name: values[-1] for name, values in fields.items()} for pk, fields in imported.items()
    }
