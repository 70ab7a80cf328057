"""The live tables as this process last knew them, so that a move needn't read its table first.

An entry may be out of date, because another worker or a command can change the table. That is
safe: a write from one checks the table's and the session's versions, and stores nothing if either
has moved on.
"""

import threading
from collections.abc import Collection

from games.live.snapshots import TableSnapshot

# By session id and then table id. The writer and the event loop both change it.
_tables: dict[int, dict[int, TableSnapshot]] = {}
_lock = threading.RLock()


def get(session_id: int, table_id: int) -> TableSnapshot | None:
    return _tables.get(session_id, {}).get(table_id)


def put(table: TableSnapshot) -> None:
    """For the writer, which holds the session's lock and so has the latest."""
    with _lock:
        _tables.setdefault(table.stored.session_id, {})[table.stored.id] = table


def put_if_newer(table: TableSnapshot) -> None:
    """For a table that was read with no lock, while the writer may have moved on."""
    with _lock:
        known = get(table.stored.session_id, table.stored.id)
        if not known or known.stored.version < table.stored.version:
            put(table)


def keep_only(session_ids: Collection[int]) -> None:
    with _lock:
        for session_id in [each for each in _tables if each not in session_ids]:
            del _tables[session_id]


def clear() -> None:
    keep_only(())
