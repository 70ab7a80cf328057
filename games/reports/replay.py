"""Plays a table's log again, as the views that its game's screen shows."""

from collections.abc import Iterator
from copy import copy
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from games.live.extensions import Sight, extensions
from games.live.snapshots import Place, SessionSnapshot, StoredTable, TableSnapshot
from games.live.storage import store
from games.live.viewers import Audience, Viewer
from games.live.views.question import own_answer_view
from games.live.views.session_cache import activity_view
from games.live.views.table import table_view
from games.models import LoggedMove, Table
from games.reports.results import as_stored
from games.rules import table as table_rules
from games.rules.interface import View
from games.rules.moves import Move, Role
from games.rules.table import Note, logged_move_decoder


class LogEntry(NamedTuple):
    """`seats` is who sat where once the move had been played. The first entry has no move."""

    row: LoggedMove
    move: Move | None
    seats: dict[int, int]


class Replay:
    def __init__(self, table: Table) -> None:
        self.table, self.activity = table, table.activity
        self.people = {each.pk: each for each in self.activity.session.participants.all()}
        rows = list(table.moves.order_by("sequence"))
        self.opening = as_stored(table, self.activity, rows[0].body)
        decoder = logged_move_decoder(self.opening.game.rules)
        moves = [None, *(decoder.decode(row.body) for row in rows[1:])]
        self.log = list(map(LogEntry, rows, moves, self._seatings(moves)))

    def views(self, start: int, count: int, seat: int | None) -> list[View]:
        """With a `seat` they show its hand, so the caller must see that the game is over."""
        moments = islice(zip(self._states(), self.log, strict=True), start, start + count)
        return [self._view(stored, entry, seat) for stored, entry in moments]

    def _seatings(self, moves: list[Move | None]) -> Iterator[dict[int, int]]:
        changes = [m for m in moves if isinstance(m, Note) and m.kind in ("seated", "left")]
        seats = dict(self.table.sittings.order_by("id").values_list("participant", "seat"))
        # Undoing every arrival and departure gives the table as it was set.
        for change in reversed(changes):
            seats = self._reseated(seats, change, sits=change.kind == "left")
        for move in moves:
            if isinstance(move, Note) and move in changes:
                seats = self._reseated(seats, move, sits=move.kind == "seated")
            yield seats

    def _reseated(self, seats: dict[int, int], note: Note, *, sits: bool) -> dict[int, int]:
        others = {who: seat for who, seat in seats.items() if who != note.participant}
        if sits and note.participant in self.people and note.seat is not None:
            return {**others, note.participant: note.seat}
        return others

    def _states(self) -> Iterator[StoredTable]:
        game, state = self.opening.game, self.opening.state
        for row, move, _seats in self.log:
            if move is not None:
                state, _events = table_rules.apply(
                    game.rules,
                    game.content,
                    state,
                    move,
                    role=Role(row.role),
                    seat=row.seat,
                    now=row.at,
                )
            yield replace(self.opening, state=state, sequence=row.sequence)

    def _view(self, stored: StoredTable, entry: LogEntry, seat: int | None) -> View:
        session, table = self._session(entry), _snapshot(stored)
        viewer = Viewer(audience=Audience.TEACHER, session_id=stored.session_id, table_id=stored.id)
        sight = Sight(viewer, session, table, seat, [table])
        return {
            "phase": "finished" if stored.result else "playing",
            "session": {"code": session.row.code, "activity": activity_view(self.activity)},
            "teacher": False,
            "me": None,
            # No clock runs in a replay.
            "table": {**table_view(session, table, seat, Audience.TEACHER), "timer": None},
            "mine": {**own_answer_view(table, seat, None), "deadline": None},
            "extras": {name: extensions[name].view(sight) for name in table.rows},
        }

    def _session(self, entry: LogEntry) -> SessionSnapshot:
        row = copy(self.activity.session)
        row.current_id = self.activity.pk
        return SessionSnapshot(
            row=row,
            facilitators=frozenset(),
            people=self.people,
            agenda=[self.activity],
            places={who: Place(self.table.pk, seat) for who, seat in entry.seats.items()},
            rows={},
        )


def _snapshot(stored: StoredTable) -> TableSnapshot:
    rows = {name: each.load_table(stored) for name, each in extensions.items() if each.in_replays}
    if not (asking := stored.asking):
        return TableSnapshot(stored, rows=rows)
    question = store.load_question(stored.activity_id, asking.question)
    return TableSnapshot(stored, question, store.load_answers(stored.id, asking.number), rows)
