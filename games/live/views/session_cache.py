"""A session as this process last saw it, and the parts of views that many listeners share."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from typing import Any, NamedTuple

import msgspec

from games.live.extensions import Sight, extensions
from games.live.registry import ActivityType, activity_type, is_homework, title_of
from games.live.snapshots import SessionSnapshot, StoredTable, TableSnapshot
from games.live.viewers import Audience, Viewer
from games.live.views.table import (
    happenings_view,
    own_view,
    seats_told_secrets,
    seats_view,
    summary_view,
)
from games.models import Activity, Session
from games.rules.interface import View


class Presence(NamedTuple):
    seen_at: float
    connected: bool


class SessionCache:
    def __init__(self, session: SessionSnapshot) -> None:
        self.session = session
        self.tables: dict[int, TableSnapshot] = {}
        self.presence: dict[int, Presence] = {}
        # By table, or None for the session as a whole.
        self._parts: dict[int | None, dict[Hashable, Any]] = defaultdict(dict)

    def put_session(self, session: SessionSnapshot) -> None:
        self.session = session
        self._parts.clear()

    def put_table(self, table: TableSnapshot) -> bool:
        """False if what is here is already as new."""
        known = self.tables.get(table.stored.id)
        if known and known.stored.version >= table.stored.version:
            return False
        self.tables[table.stored.id] = table
        self._parts.pop(table.stored.id, None)
        return True

    @property
    def activity_type(self) -> ActivityType | None:
        return activity_type(self.session.current.game) if self.session.current else None

    @property
    def class_table(self) -> TableSnapshot | None:
        """The one table of a whole-class activity."""
        first = next(iter(self.tables.values()), None)
        return first if first and first.stored.game.type.whole_class else None

    @property
    def latest_table_ids(self) -> dict[int, int]:
        """By table number, which a rematch shares with the games before it."""
        return self.shared(
            None,
            "latest",
            lambda: {table.stored.number: pk for pk, table in sorted(self.tables.items())},
        )

    def place_of(self, viewer: Viewer) -> tuple[TableSnapshot | None, int | None]:
        if viewer.table_id is not None:
            table = self.tables.get(viewer.table_id)
            seats = range(table.stored.state.seats if table else 0)
            return table, viewer.seat if viewer.seat in seats else None
        if place := self.session.places.get(viewer.participant_id or 0):
            return self.tables.get(place.table_id), place.seat
        return self.class_table, None

    def shared(self, table_id: int | None, key: Hashable, build: Callable[[], Any]) -> Any:
        """Built once, until that table changes or, with None, until the session does."""
        parts = self._parts[table_id]
        if key not in parts:
            parts[key] = build()
        return parts[key]

    def shared_json(self, table_id: int | None, key: Hashable, build: Callable[[], Any]) -> Any:
        parts = self._parts[table_id]
        if key not in parts:
            parts[key] = msgspec.Raw(msgspec.json.encode(build()))
        return parts[key]

    def table_part(self, table: TableSnapshot, seat: int | None, audience: Audience) -> Any:
        return self.shared_json(
            table.stored.id, (seat, audience), lambda: self._table_view(table, seat, audience)
        )

    def _table_view(self, table: TableSnapshot, seat: int | None, audience: Audience) -> View:
        """`table_view`, with the parts that seats have in common built once."""
        stored, public = table.stored, audience == Audience.PROJECTOR
        told = self.shared(stored.id, "told", lambda: seats_told_secrets(stored))
        knower = seat if seat in told else None
        happenings = self.shared(
            stored.id,
            ("happenings", knower, public),
            lambda: happenings_view(table, knower, public=public),
        )
        seats = self._seats(stored, public=public)
        return {"seats": seats, **happenings, **own_view(stored, seat, audience)}

    def _seats(self, table: StoredTable, *, public: bool) -> list[View]:
        key = "seats", table.id, table.state.bots, public
        return self.shared(None, key, lambda: seats_view(self.session, table, public=public))

    def summary(self, table: TableSnapshot) -> View:
        stored = table.stored
        return self.shared(
            stored.id, "summary", lambda: summary_view(stored, self._seats(stored, public=True))
        )

    def session_part(self) -> Any:
        return self.shared_json(None, "session", lambda: _session_view(self.session))

    def extras(self, viewer: Viewer, table: TableSnapshot | None, seat: int | None) -> View:
        sight = Sight(viewer, self.session, table, seat, self.tables.values())
        return {name: view for name, each in extensions.items() if (view := each.view(sight))}

    def phase(self, *, finished: bool) -> str:
        if self.session.row.status == Session.Status.SUSPENDED:
            return "suspended"
        if finished or self.session.row.status == Session.Status.ENDED:
            return "finished"
        return "playing" if self.session.current else "lobby"


def _session_view(session: SessionSnapshot) -> View:
    row = session.row
    return {
        "code": row.code,
        "title": row.title,
        "ended": row.status == Session.Status.ENDED,
        "rehearsal": row.rehearsal,
        "locked": row.locked,
        "paused": row.paused,
        "pause_message": row.pause_message,
        "announcement": row.announcement,
        "ask_student_id": row.ask_student_id,
        "activity": session.current and activity_view(session.current),
        "upcoming": session.upcoming and activity_view(session.upcoming),
    }


def activity_view(activity: Activity) -> View:
    kind = activity_type(activity.game)
    return {
        "id": activity.pk,
        "game": activity.game,
        "title": title_of(activity),
        "homework": is_homework(activity),
        "whole_class": kind.whole_class,
        "seating": None if kind.whole_class else activity.seating.get("method", "random"),
        "start_as_filled": bool(activity.seating.get("start_as_filled")),
        "started": bool(activity.started_at),
        "finished": bool(activity.finished_at),
    }
