"""Who is connected. Each worker writes what it sees, so that every worker can read it."""

import time
from collections import Counter, defaultdict
from collections.abc import Collection
from functools import partial

from django.db.models import Max

from games.live import clock
from games.live.storage import writer
from games.live.tables import schedule
from games.live.viewers import Viewer
from games.models import Participant, Sitting, Table

RENEW_SECONDS = 4
# A reload, or the gap between two polls, is not an absence.
SHORTEST_ABSENCE_SECONDS = 2

StudentKey = tuple[int, int]  # A session's id and a participant's.


class Connections:
    """This process's connections, written out in batches."""

    def __init__(self) -> None:
        self._connections: Counter[StudentKey] = Counter()
        self._left_at: dict[StudentKey, float] = {}
        self._written: set[StudentKey] = set()
        self._renewed_at = 0.0

    def add(self, viewer: Viewer) -> None:
        if viewer.participant_id:
            self._connections[viewer.session_id, viewer.participant_id] += 1

    def remove(self, viewer: Viewer) -> None:
        if viewer.participant_id:
            student = viewer.session_id, viewer.participant_id
            self._connections[student] -= 1
            if not self._connections[student]:
                del self._connections[student]
                self._left_at[student] = time.monotonic()

    def flush(self) -> None:
        moment = time.monotonic()
        self._left_at = {
            who: at for who, at in self._left_at.items() if at > moment - SHORTEST_ABSENCE_SECONDS
        }
        here = self._connections.keys() | self._left_at.keys()
        seen = here - self._written
        if moment - self._renewed_at >= RENEW_SECONDS:
            seen, self._renewed_at = here, moment
        for mark, students in ((mark_present, seen), (mark_gone, self._written - here)):
            for session_id, participant_ids in _by_session(students).items():
                writer.submit(session_id, partial(mark, participant_ids))
        self._written = here


def _by_session(students: set[StudentKey]) -> dict[int, list[int]]:
    grouped = defaultdict(list)
    for session_id, participant_id in students:
        grouped[session_id].append(participant_id)
    return grouped


def mark_present(participant_ids: Collection[int]) -> None:
    now = clock.now()
    people = Participant.objects.filter(pk__in=participant_ids)
    returning = list(
        people.filter(seen_at__lt=now - schedule.OFFLINE_SECONDS).values_list("pk", flat=True)
    )
    if returning:
        _wake_deserted_tables(returning, now)
    people.update(seen_at=now, connected=True)


def mark_gone(participant_ids: Collection[int]) -> None:
    Participant.objects.filter(pk__in=participant_ids).update(connected=False)


def _wake_deserted_tables(returning: list[int], now: float) -> None:
    """When the first student returns to a deserted table, restart the others' grace period."""
    sittings = Sitting.objects.filter(current=True, table__finished_at=None)
    tables = list(sittings.filter(participant__in=returning).values_list("table", flat=True))
    deserted = [
        row["table"]
        for row in sittings.filter(table__in=tables)
        .values("table")
        .annotate(last_seen=Max("participant__seen_at"))
        if row["last_seen"] < now - schedule.OFFLINE_SECONDS
    ]
    others = sittings.filter(table__in=deserted).values("participant")
    Participant.objects.filter(pk__in=others).update(seen_at=now, connected=False)
    Table.objects.filter(pk__in=tables).update(due_at=0)
    seatless = Table.objects.filter(finished_at=None, sittings=None)
    seatless.filter(activity__session__participants__in=returning).update(due_at=0)
