"""Erases a student or a session for good. Both wait for the writer, so never call them from it.

Whatever a student typed or recorded hangs from their `Participant` row, and goes with it.
"""

import logging
from collections.abc import Callable
from functools import partial

from django.db import connection
from django.db.models import QuerySet

from games.live.sessions import seating
from games.live.storage import changes, writer
from games.models import Participant, Session, Table

# Each operation deletes this many students or tables, so that other classes' moves get in between.
AT_A_TIME = 20
PATIENCE_MS = 250

logger = logging.getLogger(__name__)


def erase_student(*, session_id: int, participant_id: int) -> None:
    """Delete a student and their work. A bot takes their seat, and the log still replays."""
    writer.write(session_id, partial(_delete_student, session_id, participant_id))
    overwrite_erased()
    logger.info("A student of session %s was erased", session_id)


def _delete_student(session_id: int, participant_id: int) -> None:
    person = Participant.objects.filter(session=session_id, pk=participant_id).first()
    if not person:
        return
    if activity_id := person.session.current_id:
        seating.stand(person, activity_id=activity_id)
    person.delete()
    changes.all_tables_changed(session_id)
    changes.session_changed(session_id)


def erase_session(session_id: int, *, only_if: Callable[[], bool] = lambda: True) -> None:
    """`only_if` is asked under the session's lock. If this is cut short, call it again."""
    if not writer.write(session_id, lambda: only_if() and _close(session_id)):
        return
    students = Participant.objects.filter(session=session_id)
    for rows in (students, Table.objects.filter(activity__session=session_id)):
        while writer.write(session_id, partial(_delete_some, session_id, rows)):
            pass
    writer.write(session_id, partial(_delete_session, session_id))
    overwrite_erased()
    logger.info("Session %s was erased", session_id)


def _close(session_id: int) -> bool:
    Table.objects.filter(activity__session=session_id).update(due_at=None)
    found = Session.objects.filter(pk=session_id).update(status=Session.Status.ENDED, current=None)
    return bool(found)


def _delete_some(session_id: int, rows: QuerySet[Participant] | QuerySet[Table]) -> bool:
    some = list(rows.values_list("pk", flat=True)[:AT_A_TIME])
    rows.filter(pk__in=some).delete()
    # Otherwise a cached table would let a student who has been deleted go on playing.
    changes.session_changed(session_id)
    return bool(some)


def _delete_session(session_id: int) -> None:
    Session.objects.filter(pk=session_id).delete()
    changes.publish(changes.Change(session_id))


def overwrite_erased() -> None:
    """SQLite zeroes what is deleted, but its write-ahead log holds earlier copies until emptied.

    Emptying it holds up moves, so this gives way to a long read, such as a backup.
    """
    if connection.vendor != "sqlite" or connection.in_atomic_block:
        return
    with connection.cursor() as cursor:
        (usual,) = cursor.execute("PRAGMA busy_timeout").fetchone()
        cursor.execute(f"PRAGMA busy_timeout = {PATIENCE_MS}")
        try:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        finally:
            cursor.execute(f"PRAGMA busy_timeout = {usual}")
