"""How a write tells the screens. Nothing is published until its transaction has committed."""

from collections.abc import Callable

from django.db import transaction

from games.live.snapshots import TableSnapshot
from games.live.storage import store

# The engine listens here. Other processes find the change by its version.
subscribers: list[Callable[[int, TableSnapshot | None], None]] = []


def session_changed(session: int) -> None:
    store.bump_session(session)
    publish(session)


def table_changed(session: int, table: int) -> None:
    """For rows that a table's views show. Screens follow shortly, many changes at a time."""
    store.bump_table(table)
    publish(session)


def publish(session_id: int, table: TableSnapshot | None = None) -> None:
    def tell() -> None:
        for subscriber in subscribers:
            subscriber(session_id, table)

    transaction.on_commit(tell, robust=True)
