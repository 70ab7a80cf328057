"""Loading one table's rows from a backup.

It uses SQL, because the ORM would set `auto_now` fields to the present, and would take ten times
as long over a term's million rows.
"""

import json
from collections.abc import Sequence
from datetime import UTC, datetime
from itertools import chain, groupby
from types import NoneType
from typing import IO, Any

import msgspec
from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import (
    BooleanField,
    CharField,
    DateTimeField,
    FloatField,
    IntegerField,
    JSONField,
    Model,
    TextField,
)

from config.backups.archive import Table
from config.progress import Progress

BYTES_IN_MEMORY = 200_000
SQLITE_VALUES_A_STATEMENT = 999  # The oldest SQLite that Django supports allows no more.
# Both databases take these fields' values just as JSON gives them.
PLAIN_TYPES = {
    BooleanField: bool,
    CharField: str,
    FloatField: float,
    IntegerField: int,
    TextField: str,
}


def load_table(model: type[Model], table: Table, file: IO[bytes], progress: Progress) -> None:
    """Raises `ValueError` or `ValidationError` if the file doesn't hold the rows that it should."""
    fields: list[Any] = [model._meta.get_field(name) for name in table.columns]
    database = connections[DEFAULT_DB_ALIAS]  # Using the `connection` proxy for each value is slow.
    insert = _copy_to_postgresql if database.vendor == "postgresql" else _insert_in_sqlite
    quote = database.ops.quote_name
    target = f"{quote(model._meta.db_table)} ({', '.join(quote(each.column) for each in fields)})"
    count = 0
    while lines := file.read(BYTES_IN_MEMORY) + file.readline():
        rows = _decode(lines)
        columns = zip(fields, zip(*rows, strict=True), strict=True)
        insert(target, [_for_database(field, values, database) for field, values in columns])
        count += len(rows)
        progress.advance(len(rows))
    if count != table.rows:
        raise ValueError("Rows are missing.")


def _decode(lines: bytes) -> list[Any]:
    try:
        return msgspec.json.Decoder().decode_lines(lines)
    except msgspec.DecodeError:  # `json` is slower, but it also reads the Infinity that it writes.
        return [json.loads(line) for line in lines.splitlines()]


def _for_database(field: Any, values: tuple[Any, ...], db: BaseDatabaseWrapper) -> Sequence[Any]:
    if isinstance(field, JSONField) and not field.null:  # Here None is JSON's null, not SQL's.
        return [field.get_db_prep_value(value, db) for value in values]
    if set(map(type, values)) <= {_plain_type(field), NoneType}:
        return values
    if isinstance(field, DateTimeField) and all(map(_is_null_or_utc, values)):
        # Django's connections work in UTC, and it stores this same text in SQLite.
        return [value and value.removesuffix("+00:00") for value in values]
    return [field.get_db_prep_save(field.to_python(value), db) for value in values]


def _is_null_or_utc(text: str | None) -> bool:
    return text is None or (datetime.fromisoformat(text).tzinfo is UTC and text.endswith("+00:00"))


def _plain_type(field: Any) -> type | None:
    if field.is_relation:
        return _plain_type(field.target_field)
    return next((plain for kind, plain in PLAIN_TYPES.items() if isinstance(field, kind)), None)


def _copy_to_postgresql(target: str, columns: list[Sequence[Any]]) -> None:
    with (
        connection.cursor() as cursor,
        connection.wrap_database_errors,
        cursor.copy(f"COPY {target} FROM STDIN") as copy,
    ):
        for row in zip(*columns, strict=True):
            copy.write_row(row)


def _insert_in_sqlite(target: str, columns: list[Sequence[Any]]) -> None:
    """Many rows to a statement take half the time that one row to a statement does.

    OR FAIL spares SQLite a journal for each statement. A failure undoes the whole restore anyway.
    """
    values, width = list(chain.from_iterable(zip(*columns, strict=True))), len(columns)
    most = SQLITE_VALUES_A_STATEMENT // width * width
    batches = (values[start : start + most] for start in range(0, len(values), most))
    row = f"({', '.join(['%s'] * width)})"
    with connection.cursor() as cursor:
        for size, same_size in groupby(batches, len):
            rows = ", ".join([row] * (size // width))
            cursor.executemany(f"INSERT OR FAIL INTO {target} VALUES {rows}", list(same_size))
