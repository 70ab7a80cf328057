"""Loading one table's rows from a backup.

It uses SQL, because the ORM would set `auto_now` fields to the present, and would take ten times
as long over a term's million rows.
"""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from io import BufferedReader
from types import NoneType
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import (
    BooleanField,
    CharField,
    FloatField,
    IntegerField,
    JSONField,
    Model,
    TextField,
)

from config.backups.archive import Table
from config.progress import Progress

BYTES_IN_MEMORY = 200_000
# Both databases take these fields' values just as JSON gives them.
PLAIN_TYPES = {
    BooleanField: bool,
    CharField: str,
    FloatField: float,
    IntegerField: int,
    TextField: str,
}


def load_table(model: type[Model], table: Table, file: Any, progress: Progress) -> None:
    """Raises `ValueError` or `ValidationError` if the file doesn't hold the rows that it should."""
    fields: list[Any] = [model._meta.get_field(name) for name in table.columns]
    database = connections[DEFAULT_DB_ALIAS]  # Using the `connection` proxy for each value is slow.
    reader, count = BufferedReader(file), 0
    while lines := reader.readlines(BYTES_IN_MEMORY):
        rows = json.loads(b"[" + b",".join(lines) + b"]")
        columns = zip(fields, zip(*rows, strict=True), strict=True)
        prepared = [_for_database(field, values, database) for field, values in columns]
        _insert(model, fields, list(zip(*prepared, strict=True)))
        count += len(rows)
        progress.advance(len(rows))
    if count != table.rows:
        raise ValueError("Rows are missing.")


def _for_database(field: Any, values: tuple[Any, ...], db: BaseDatabaseWrapper) -> Sequence[Any]:
    if isinstance(field, JSONField) and not field.null:  # Here None is JSON's null, not SQL's.
        return [field.get_db_prep_value(value, db) for value in values]
    if set(map(type, values)) <= {_plain_type(field), NoneType}:
        return values
    return [field.get_db_prep_save(field.to_python(value), db) for value in values]


def _plain_type(field: Any) -> type | None:
    if field.is_relation:
        return _plain_type(field.target_field)
    return next((plain for kind, plain in PLAIN_TYPES.items() if isinstance(field, kind)), None)


def _insert(model: type[Model], fields: list[Any], rows: list[tuple[Any, ...]]) -> None:
    quote = connection.ops.quote_name
    target = f"{quote(model._meta.db_table)} ({', '.join(quote(each.column) for each in fields)})"
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            with connection.wrap_database_errors, cursor.copy(f"COPY {target} FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)
        else:
            places = ", ".join(["%s"] * len(fields))
            cursor.executemany(f"INSERT INTO {target} VALUES ({places})", rows)


@contextmanager
def foreign_keys_checked_afterwards(tables: list[str]) -> Iterator[None]:
    """Call it inside `schema_transaction`, where SQLite checks no keys by itself.

    PostgreSQL would check each row with a query of its own, but checks a new key with one join.
    """
    if connection.vendor != "postgresql":
        yield
        connection.check_constraints(tables)
        return
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT conrelid::regclass::text, quote_ident(conname), pg_get_constraintdef(oid) "
            "FROM pg_constraint WHERE contype = 'f' AND conrelid = ANY(%s::regclass[])",
            [[connection.ops.quote_name(table) for table in tables]],
        )
        keys = cursor.fetchall()
        for table, name, _definition in keys:
            cursor.execute(f"ALTER TABLE {table} DROP CONSTRAINT {name}")
        yield
        for table, name, definition in keys:
            cursor.execute(f"ALTER TABLE {table} ADD CONSTRAINT {name} {definition}")
