"""Keeps an import's file, rows, pictures and changes between requests."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

import msgspec
from django.db import transaction
from django.db.models import Max
from django.utils import timezone

from jobs import running
from quizbank.bank.batches import chunks, in_short_transactions
from quizbank.formats import Skipped
from quizbank.importing.changes import Change, Update
from quizbank.importing.rows import Assignment, Mended, Row, as_row, assigned
from quizbank.models import Import, ImportPart
from quizbank.questions.records import Kind, Picture

Holds = ImportPart.Holds

PAGE_SIZE = 24  # One part holds one page of the preview.
FILE_PART_BYTES = 1024 * 1024


class Superseded(Exception):
    """The import moved on without this process: cancelled, given up on, or sent twice."""


def advance(job: Import, **values: Any) -> None:
    """Changes an import, unless someone else has since `job` was read."""
    values["touched_at"] = timezone.now()
    current = Import.objects.filter(pk=job.pk, state=job.state, touched_at=job.touched_at)
    if not current.update(**values):
        raise Superseded
    for name, value in values.items():
        setattr(job, name, value)


def keep_file(job: Import, data: bytes) -> None:
    starts = range(0, len(data), FILE_PART_BYTES)
    pieces = (data[start : start + FILE_PART_BYTES] for start in starts)
    _keep(job, Holds.FILE, enumerate(pieces), at_once=1)


def keep_rows(job: Import, rows: Iterable[Row]) -> None:
    _keep_pages(job, Holds.QUESTIONS, rows)


def keep_skipped(job: Import, skipped: Iterable[Skipped]) -> None:
    _keep_pages(job, Holds.SKIPPED, skipped)


def keep_changes(job: Import, changes: Iterable[Change]) -> None:
    forget(job, Holds.CHANGES)
    _keep_pages(job, Holds.CHANGES, changes)


def keep_mended(job: Import, index: int, mended: Mended) -> None:
    """`index` is the item's place among those that were left out."""
    _keep(job, Holds.MENDED, [(index, msgspec.msgpack.encode(mended))], at_once=1)


def keep_pictures(job: Import, pictures: Iterable[tuple[int, Picture]]) -> None:
    encoded = ((number, msgspec.msgpack.encode(picture)) for number, picture in pictures)
    _keep(job, Holds.PICTURE, encoded, at_once=4)


def file_of(job: Import) -> bytes:
    return b"".join(_parts(job, Holds.FILE))


def rows_as_read(job: Import, page: int | None = None) -> list[Row]:
    """With the mended ones in their places. Pages count from 0."""
    mended = [msgspec.msgpack.decode(part, type=Mended) for part in _parts(job, Holds.MENDED)]
    places = {each.position + earlier: each.row for earlier, each in enumerate(mended)}
    start = 0 if page is None else page * PAGE_SIZE
    first_part, unwanted = divmod(start - sum(place < start for place in places), PAGE_SIZE)
    numbers = None if page is None else [first_part, first_part + 1]
    rows = list(islice(_read_rows(job, numbers), unwanted, None))
    for place, row in places.items():
        if place >= start:
            rows.insert(place - start, row)
    return rows if page is None else rows[:PAGE_SIZE]


def with_assignments(job: Import, rows: Iterable[Row]) -> list[Row]:
    assignments = msgspec.convert(job.assignments, list[Assignment])
    return [assigned(row, assignments) for row in rows]


def skipped_of(job: Import, start: int = 0) -> Iterator[tuple[int, Skipped]]:
    """Those not yet mended from the index `start` on, each with its index."""
    mended = set(job.parts.filter(holds=Holds.MENDED).values_list("number", flat=True))
    page = start // PAGE_SIZE
    while found := _parts(job, Holds.SKIPPED, [page]):
        items = msgspec.msgpack.decode(found[0], type=list[Skipped])
        for index, item in enumerate(items, page * PAGE_SIZE):
            if index >= start and index not in mended:
                yield index, item
        page += 1


def changes_of(job: Import, page: int | None = None) -> Iterator[Change]:
    for part in _parts(job, Holds.CHANGES, None if page is None else [page]):
        yield from msgspec.msgpack.decode(part, type=list[Change])


def add_updates(job: Import, updates: list[Update]) -> None:
    """Call it in the transaction that makes them."""
    if updates:
        last = job.parts.filter(holds=Holds.UPDATES).aggregate(last=Max("number"))["last"] or 0
        job.parts.create(holds=Holds.UPDATES, number=last + 1, data=msgspec.msgpack.encode(updates))


def updates_of(job: Import, batch: int | None = None) -> Iterator[Update]:
    for part in _parts(job, Holds.UPDATES, None if batch is None else [batch]):
        yield from msgspec.msgpack.decode(part, type=list[Update])


def update_batches(job: Import) -> list[int]:
    """The latest first, which is the order in which to take them back."""
    batches = job.parts.filter(holds=Holds.UPDATES).order_by("-number")
    return list(batches.values_list("number", flat=True))


def take_updates(job: Import, batch: int) -> list[Update]:
    updates = list(updates_of(job, batch))
    job.parts.filter(holds=Holds.UPDATES, number=batch).delete()
    return updates


def picture_of(job: Import, number: int) -> Picture | None:
    found = _parts(job, Holds.PICTURE, [number])
    return msgspec.msgpack.decode(found[0], type=Picture) if found else None


def forget(job: Import, *holds: str) -> None:
    ids = list(job.parts.filter(holds__in=holds).values_list("pk", flat=True))
    for batch in in_short_transactions(ids, 100):
        with running.step():
            ImportPart.objects.filter(pk__in=batch).delete()


def _read_rows(job: Import, pages: list[int] | None) -> Iterator[Row]:
    for part in _parts(job, Holds.QUESTIONS, pages):
        for row in msgspec.msgpack.decode(part, type=list[Row]):
            # Version 1.0 kept no digest, and told equal numbers apart in its fingerprints.
            if row.record.kind is Kind.NUMERIC or (row.has_picture and not row.picture):
                picture = picture_of(job, row.number) if row.has_picture else None
                record = msgspec.structs.replace(row.record, image=picture)
                fresh = as_row(row.number, row.where, record)
                row.fingerprint, row.picture = fresh.fingerprint, fresh.picture
            yield row


def _keep_pages(job: Import, holds: str, items: Iterable[object]) -> None:
    _keep(job, holds, enumerate(map(msgspec.msgpack.encode, chunks(items, PAGE_SIZE))), at_once=50)


def _keep(job: Import, holds: str, parts: Iterable[tuple[int, bytes]], *, at_once: int) -> None:
    for batch in in_short_transactions(parts, at_once):
        with transaction.atomic():
            advance(job)
            ImportPart.objects.bulk_create(
                ImportPart(job=job, holds=holds, number=number, data=data) for number, data in batch
            )


def _parts(job: Import, holds: str, numbers: list[int] | None = None) -> list[bytes]:
    parts = job.parts.filter(holds=holds).order_by("number")
    if numbers is not None:
        parts = parts.filter(number__in=numbers)
    return [bytes(data) for data in parts.values_list("data", flat=True)]
