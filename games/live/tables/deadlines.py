"""Turns deadlines that have passed into moves. Any worker may sweep."""

import logging
from concurrent.futures import Future
from functools import partial

from django.db import transaction

from games.live import clock
from games.live.storage import store, writer
from games.live.tables import schedule
from games.live.tables.play import play

RETRY_SECONDS = 10

logger = logging.getLogger(__name__)


def submit_due(tables: list[tuple[int, int]]) -> list[Future[None]]:
    return [writer.submit(session, partial(_run_due, table)) for session, table in tables]


def find_due() -> list[tuple[int, int]]:
    return list(store.due_tables(clock.now()))


def _run_due(table_id: int) -> None:
    try:
        with transaction.atomic():
            _play_due(table_id)
    except writer.DATABASE_DOWN:
        raise
    except Exception:
        logger.exception("Table %s could not play its deadline", table_id)
        # Put off, so that it can't keep the other tables waiting.
        store.set_due(table_id, clock.now() + RETRY_SECONDS)


def _play_due(table_id: int) -> None:
    """What is due is worked out afresh under the lock, so two workers never both play it."""
    stored, now = store.load_table(table_id), clock.now()
    due = stored and schedule.next_due(stored, now)
    if stored and due and due.at <= now:
        play(stored, due.move, role=due.role, seat=due.seat, at=now)
    else:
        store.set_due(table_id, due.at if due else None)
