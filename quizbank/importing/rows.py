"""The questions read from a file, on their way into the bank."""

from collections.abc import Iterable, Iterator
from functools import cache
from hashlib import sha256
from typing import Literal

import msgspec
from django.db.models import Q

from quizbank.formats import ReadQuestion
from quizbank.models import Question, Status
from quizbank.models.questions import fingerprint
from quizbank.questions.categories import category_key
from quizbank.questions.records import Level, QuestionRecord


class Row(msgspec.Struct, omit_defaults=True):
    number: int
    where: str
    record: QuestionRecord  # Without its picture.
    fingerprint: str
    has_picture: bool = False
    duplicate: Literal["", "bank", "file"] = ""
    left_out: bool = False
    picture: str | None = None  # Its digest.


class Mended(msgspec.Struct):
    """An item that was left out, and that the teacher has made a question of."""

    position: int  # How many of the rows that were read come before it.
    row: Row


class Assignment(msgspec.Struct, omit_defaults=True):
    """One bulk change made in the preview, to some rows, one of the file's categories, or all."""

    numbers: set[int] | None = None
    in_category: str | None = None
    category: str | None = None
    level: Level | None = None
    left_out: bool | None = None


def known_questions(owner_id: int | None) -> dict[str, int]:
    """Maps fingerprints to the ids of the questions that this owner's import would duplicate."""
    usable = Q(owner=owner_id) | Q(owner=None, status=Status.PUBLISHED)
    return dict(Question.objects.filter(usable).order_by("id").values_list("fingerprint", "id"))


def as_rows(questions: Iterable[ReadQuestion], known: dict[str, int]) -> Iterator[Row]:
    seen = set()
    key_of = cache(category_key)
    for number, question in enumerate(questions):
        record = msgspec.structs.replace(question.record, category=key_of(question.record.category))
        row = as_row(number, question.where, record)
        if row.fingerprint in seen:
            row.duplicate = "file"
        elif row.fingerprint in known:
            row.duplicate = "bank"
        seen.add(row.fingerprint)
        yield row


def as_row(number: int, where: str, record: QuestionRecord) -> Row:
    picture = sha256(record.image.data).hexdigest() if record.image else None
    record = msgspec.structs.replace(record, image=None)
    mark = fingerprint(record, picture)
    return Row(number, where, record, mark, has_picture=picture is not None, picture=picture)


def assigned(row: Row, assignments: list[Assignment]) -> Row:
    record, left_out = row.record, row.left_out
    for change in assignments:
        if change.numbers is not None and row.number not in change.numbers:
            continue
        if change.in_category not in (None, row.record.category):
            continue
        if change.category is not None:
            record = msgspec.structs.replace(record, category=change.category)
        if change.level is not None:
            record = msgspec.structs.replace(record, level=change.level)
        if change.left_out is not None:
            left_out = change.left_out
    return msgspec.structs.replace(row, record=record, left_out=left_out)
