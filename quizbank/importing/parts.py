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


def advance(import_: Import, **values: Any) -> None:
    """Changes an import, unless someone else has since `import_` was read."""
    values["touched_at"] = timezone.now()
    current = Import.objects.filter(
        pk=import_.pk, state=import_.state, touched_at=import_.touched_at
    )
    if not current.update(**values):
        raise Superseded
    for name, value in values.items():
        setattr(import_, name, value)


def keep_file(import_: Import, data: bytes) -> None:
    starts = range(0, len(data), FILE_PART_BYTES)
    pieces = (data[start : start + FILE_PART_BYTES] for start in starts)
    _keep(import_, Holds.FILE, enumerate(pieces), at_once=1)


def keep_rows(import_: Import, rows: Iterable[Row]) -> None:
    _keep_pages(import_, Holds.QUESTIONS, rows)


def keep_skipped(import_: Import, skipped: Iterable[Skipped]) -> None:
    _keep_pages(import_, Holds.SKIPPED, skipped)


def keep_changes(import_: Import, changes: Iterable[Change]) -> None:
    forget(import_, Holds.CHANGES)
    _keep_pages(import_, Holds.CHANGES, changes)


def keep_mended(import_: Import, index: int, mended: Mended) -> None:
    """`index` is the item's place among those that were left out."""
    _keep(import_, Holds.MENDED, [(index, msgspec.msgpack.encode(mended))], at_once=1)


def keep_pictures(import_: Import, pictures: Iterable[tuple[int, Picture]]) -> None:
    encoded = ((number, msgspec.msgpack.encode(picture)) for number, picture in pictures)
    _keep(import_, Holds.PICTURE, encoded, at_once=4)


def file_of(import_: Import) -> bytes:
    return b"".join(_parts(import_, Holds.FILE))


def rows_as_read(import_: Import, page: int | None = None) -> list[Row]:
    """The file's rows, including those that the teacher has mended. Pages count from 0."""
    mended = [msgspec.msgpack.decode(part, type=Mended) for part in _parts(import_, Holds.MENDED)]
    places = {each.position + earlier: each.row for earlier, each in enumerate(mended)}
    start = 0 if page is None else page * PAGE_SIZE
    first_part, unwanted = divmod(start - sum(place < start for place in places), PAGE_SIZE)
    numbers = None if page is None else [first_part, first_part + 1]
    rows = list(islice(_read_rows(import_, numbers), unwanted, None))
    for place, row in places.items():
        if place >= start:
            rows.insert(place - start, row)
    return rows if page is None else rows[:PAGE_SIZE]


def with_assignments(import_: Import, rows: Iterable[Row]) -> list[Row]:
    assignments = msgspec.convert(import_.assignments, list[Assignment])
    return [assigned(row, assignments) for row in rows]


def skipped_of(import_: Import, start: int = 0) -> Iterator[tuple[int, Skipped]]:
    """Yields each skipped item that is not yet mended, with its index, from `start` on."""
    mended = set(import_.parts.filter(holds=Holds.MENDED).values_list("number", flat=True))
    page = start // PAGE_SIZE
    while found := _parts(import_, Holds.SKIPPED, [page]):
        items = msgspec.msgpack.decode(found[0], type=list[Skipped])
        for index, item in enumerate(items, page * PAGE_SIZE):
            if index >= start and index not in mended:
                yield index, item
        page += 1


def changes_of(import_: Import, page: int | None = None) -> Iterator[Change]:
    for part in _parts(import_, Holds.CHANGES, None if page is None else [page]):
        yield from msgspec.msgpack.decode(part, type=list[Change])


def add_updates(import_: Import, updates: list[Update]) -> None:
    """Records updates so that they can be undone. Call it in the transaction that makes them."""
    if updates:
        last = import_.parts.filter(holds=Holds.UPDATES).aggregate(last=Max("number"))["last"] or 0
        import_.parts.create(
            holds=Holds.UPDATES, number=last + 1, data=msgspec.msgpack.encode(updates)
        )


def updates_of(import_: Import, batch: int | None = None) -> Iterator[Update]:
    for part in _parts(import_, Holds.UPDATES, None if batch is None else [batch]):
        yield from msgspec.msgpack.decode(part, type=list[Update])


def update_batches(import_: Import) -> list[int]:
    """The numbers of the update batches, latest first, which is the order in which to undo them."""
    batches = import_.parts.filter(holds=Holds.UPDATES).order_by("-number")
    return list(batches.values_list("number", flat=True))


def take_updates(import_: Import, batch: int) -> list[Update]:
    updates = list(updates_of(import_, batch))
    import_.parts.filter(holds=Holds.UPDATES, number=batch).delete()
    return updates


def picture_of(import_: Import, number: int) -> Picture | None:
    found = _parts(import_, Holds.PICTURE, [number])
    return msgspec.msgpack.decode(found[0], type=Picture) if found else None


def forget(import_: Import, *holds: str) -> None:
    ids = list(import_.parts.filter(holds__in=holds).values_list("pk", flat=True))
    for batch in in_short_transactions(ids, 100):
        with running.step():
            ImportPart.objects.filter(pk__in=batch).delete()


def _read_rows(import_: Import, pages: list[int] | None) -> Iterator[Row]:
    for part in _parts(import_, Holds.QUESTIONS, pages):
        for row in msgspec.msgpack.decode(part, type=list[Row]):
            # Version 1.0 kept no digest, and told equal numbers apart in its fingerprints.
            if row.record.kind is Kind.NUMERIC or (row.has_picture and not row.picture):
                picture = picture_of(import_, row.number) if row.has_picture else None
                record = msgspec.structs.replace(row.record, image=picture)
                fresh = as_row(row.number, row.where, record)
                row.fingerprint, row.picture = fresh.fingerprint, fresh.picture
            yield row


def _keep_pages(import_: Import, holds: str, items: Iterable[object]) -> None:
    _keep(
        import_, holds, enumerate(map(msgspec.msgpack.encode, chunks(items, PAGE_SIZE))), at_once=50
    )


def _keep(import_: Import, holds: str, parts: Iterable[tuple[int, bytes]], *, at_once: int) -> None:
    for batch in in_short_transactions(parts, at_once):
        with transaction.atomic():
            advance(import_)
            ImportPart.objects.bulk_create(
                ImportPart(job=import_, holds=holds, number=number, data=data)
                for number, data in batch
            )


def _parts(import_: Import, holds: str, numbers: list[int] | None = None) -> list[bytes]:
    parts = import_.parts.filter(holds=holds).order_by("number")
    if numbers is not None:
        parts = parts.filter(number__in=numbers)
    return [bytes(data) for data in parts.values_list("data", flat=True)]
