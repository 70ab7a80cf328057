"""Reads whatever a cache is missing. Versions say what that is, so no notice has to arrive."""

from dataclasses import dataclass

from games.live.extensions import extensions
from games.live.snapshots import Place, SessionSnapshot, TableSnapshot
from games.live.storage import store
from games.live.storage.isolation import confined_to
from games.live.views.session_cache import Presence
from games.models import Participant, Session, Sitting


@dataclass(frozen=True)
class SessionChanges:
    session: SessionSnapshot
    current_tables: set[int]
    changed_tables: list[TableSnapshot]
    presence: dict[int, Presence] | None


def load_session(session_id: int) -> SessionSnapshot | None:
    row = Session.objects.filter(pk=session_id).first()
    if not row:
        return None
    sittings = Sitting.objects.filter(table__activity=row.current_id or 0, current=True)
    places = {
        participant: Place(table, seat)
        for participant, table, seat in sittings.order_by("id").values_list(
            "participant", "table", "seat"
        )
    }
    finishers: dict[Place, list[int]] = {}
    moved_on = Sitting.objects.filter(table__activity=row.current_id or 0, stayed_to_end=True)
    for participant, table, seat in moved_on.order_by("id").values_list(
        "participant", "table", "seat"
    ):
        finishers.setdefault(Place(table, seat), []).append(participant)
    people = {person.pk: person for person in row.participants.order_by("id")}
    helpers = row.co_facilitators.values_list("pk", flat=True)
    return SessionSnapshot(
        row=row,
        facilitators=frozenset(filter(None, [row.teacher_id, *helpers])),
        people=people,
        agenda=list(row.activities.all()),
        # The two reads are not one transaction, and a student can be erased between them.
        places={who: place for who, place in places.items() if who in people},
        finishers=finishers,
        rows={name: extension.load_session(row) for name, extension in extensions.items()},
    )


def load_changes(
    session_id: int, known: SessionSnapshot | None, versions: dict[int, int], *, with_presence: bool
) -> SessionChanges | None:
    """None once the session has been erased."""
    is_current = known and known.row.version == store.session_version(session_id)
    snapshot = known if is_current else load_session(session_id)
    if not snapshot:
        return None
    stored = store.table_versions(snapshot.row.current_id or 0)
    changed = [table for table, version in stored.items() if version > versions.get(table, -1)]
    loaded = {table: found for table in changed if (found := _load_table(table))}
    return SessionChanges(
        session=snapshot,
        current_tables=stored.keys() - (set(changed) - loaded.keys()),
        changed_tables=list(loaded.values()),
        presence=_load_presence(session_id) if with_presence else None,
    )


def _load_table(table_id: int) -> TableSnapshot | None:
    with confined_to(table_id):
        if stored := store.load_table(table_id):
            return store.load_snapshot(stored)
    return None


def _load_presence(session_id: int) -> dict[int, Presence]:
    rows = Participant.objects.filter(session=session_id).values_list("pk", "seen_at", "connected")
    return {pk: Presence(seen_at, connected) for pk, seen_at, connected in rows}
