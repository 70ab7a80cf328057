"""Who in this process is listening to which session. Everything here runs on the event loop."""

import asyncio
import logging
import time
from collections import defaultdict
from dataclasses import dataclass, field
from functools import partial

from games.live.serving.loading import SessionChanges, load_changes
from games.live.snapshots import TableSnapshot
from games.live.storage import reader
from games.live.storage.writer import Unavailable
from games.live.viewers import Audience, Viewer
from games.live.views.frames import Shown, frames
from games.live.views.session_cache import SessionCache

CHECK_SECONDS = 1.0
ROOM_VIEW_SECONDS = 0.4
# A phone that polls is between requests for a moment, and shouldn't find its room gone.
LINGER_SECONDS = 15

logger = logging.getLogger(__name__)


@dataclass(eq=False, slots=True)
class Listener:
    """Woken when its view may have changed. One that is slow skips to the latest."""

    viewer: Viewer
    shown: Shown = field(default_factory=Shown)
    # A bare future costs less than an `asyncio.Event`, and a question wakes thousands.
    woken: asyncio.Future[None] = field(default_factory=asyncio.Future)

    def wake(self) -> None:
        if not self.woken.done():
            self.woken.set_result(None)


class Room:
    def __init__(self, session_id: int) -> None:
        self.session = session_id
        self.cache: SessionCache | None = None
        self.erased = False
        self.listeners: set[Listener] = set()
        self.empty_since = time.monotonic()
        self._by_table: dict[int | None, set[Listener]] = defaultdict(set)
        self._room_viewers: set[Listener] = set()
        self._room_view_due: asyncio.TimerHandle | None = None
        self._room_viewed_at = 0.0
        self._presence_read_at = 0.0
        self._stale = asyncio.Event()
        self._task = asyncio.create_task(self._follow())

    def add(self, listener: Listener) -> None:
        self.listeners.add(listener)
        self._index(listener)
        listener.wake()
        if listener.viewer.sees_room:
            self._presence_read_at = 0.0
        self.check_soon()

    def remove(self, listener: Listener) -> None:
        self.listeners.discard(listener)
        self._room_viewers.discard(listener)
        for listeners in self._by_table.values():
            listeners.discard(listener)
        self.empty_since = time.monotonic()

    def close(self) -> None:
        self._task.cancel()

    def check_soon(self) -> None:
        self._stale.set()

    def put_table(self, table: TableSnapshot) -> None:
        """A move made in this process needs no second read."""
        if not self.cache or table.stored.id not in self.cache.tables:
            self.check_soon()
        elif self.cache.put_table(table):
            self._wake_table(table.stored.id)
            if self.cache.class_table:
                # The whole class is looking at the projector, so it can't trail the phones.
                self._wake(self._room_viewers)

    async def next_frames(self, listener: Listener) -> list[str] | None:
        """Wait until this listener's screen is out of date. None if its session is erased."""
        while not self.erased:
            try:
                await listener.woken
            finally:
                listener.woken = asyncio.Future()
            if self.cache and self._knows(listener.viewer):
                try:
                    if messages := frames(self.cache, listener.viewer, listener.shown):
                        return messages
                except Exception:
                    logger.exception("A view of session %s could not be built", self.session)
        return None

    def _knows(self, viewer: Viewer) -> bool:
        """A student who has only just joined must wait for the cache to catch up."""
        assert self.cache
        return self.cache.session.row.version >= viewer.since_version

    async def _follow(self) -> None:
        """Keep the cache current: when told to, and regularly in case a notice was lost."""
        while True:
            self._stale.clear()
            began = time.monotonic()
            try:
                await self._catch_up()
            except Unavailable:
                pass  # The reader has logged it.
            except Exception:
                logger.exception("Session %s could not be loaded", self.session)
            await asyncio.sleep(0)  # The views that it woke are part of what it cost.
            # Resting in proportion turns a burst of joins or answers into a few pushes.
            await asyncio.sleep(min(0.005 + 4 * (time.monotonic() - began), 0.4))
            timer = asyncio.get_running_loop().call_later(CHECK_SECONDS, self.check_soon)
            await self._stale.wait()
            timer.cancel()

    async def _catch_up(self) -> None:
        cache = self.cache
        versions = {pk: table.stored.version for pk, table in cache.tables.items()} if cache else {}
        watched = any(each.viewer.audience == Audience.TEACHER for each in self._room_viewers)
        with_presence = watched and time.monotonic() - self._presence_read_at >= CHECK_SECONDS
        if with_presence:
            self._presence_read_at = time.monotonic()
        known = cache.session if cache else None
        changes = await reader.read(
            partial(load_changes, self.session, known, versions, with_presence=with_presence)
        )
        if changes:
            self._take(changes)
        else:
            self.erased = True
            self._wake(self.listeners)

    def _take(self, changes: SessionChanges) -> None:
        reseated = not self.cache or self.cache.session is not changes.session
        cache = self.cache = self.cache or SessionCache(changes.session)
        reseated |= cache.tables.keys() != changes.current_tables
        for gone in cache.tables.keys() - changes.current_tables:
            del cache.tables[gone]
        earlier = dict(cache.tables)
        changed = [table for table in changes.changed_tables if cache.put_table(table)]
        if reseated:
            cache.put_session(changes.session)
            self._by_table.clear()
            for listener in self.listeners:
                self._index(listener)
            self._wake(self.listeners)
        for table in changed:
            before = earlier.get(table.stored.id)
            only = table.only_answered_since(before) if before else None
            self._wake_table(table.stored.id, only)
        if changes.presence is not None:
            cache.presence = changes.presence
            self._wake_room_viewers()

    def _index(self, listener: Listener) -> None:
        if listener.viewer.sees_room:
            self._room_viewers.add(listener)
        if self.cache and (table := self.cache.place_of(listener.viewer)[0]):
            self._by_table[table.stored.id].add(listener)

    def _wake_table(self, table_id: int, only: set[int] | None = None) -> None:
        """With `only`, the other students' views are known to be as they were."""
        listeners = self._by_table[table_id]
        if only is not None:
            only = {*only, 0}
            listeners = {each for each in listeners if (each.viewer.participant_id or 0) in only}
        self._wake(listeners)
        self._wake_room_viewers()

    def _wake_room_viewers(self) -> None:
        """These views cover every table, so they follow a few times a second, not every move."""
        if self._room_viewers and not self._room_view_due:
            wait = self._room_viewed_at + ROOM_VIEW_SECONDS - time.monotonic()
            self._room_view_due = asyncio.get_running_loop().call_later(wait, self._show_room)

    def _show_room(self) -> None:
        self._room_view_due, self._room_viewed_at = None, time.monotonic()
        self._wake(self._room_viewers)

    @staticmethod
    def _wake(listeners: set[Listener]) -> None:
        for listener in listeners:
            listener.wake()


class Rooms(dict[int, Room]):
    def open(self, session_id: int) -> Room:
        if session_id not in self:
            self[session_id] = Room(session_id)
        return self[session_id]

    def changed(self, session_id: int, table: TableSnapshot | None = None) -> None:
        if room := self.get(session_id):
            if table:
                room.put_table(table)
            else:
                room.check_soon()

    def close_empty(self) -> None:
        limit = time.monotonic() - LINGER_SECONDS
        for session, room in list(self.items()):
            if not room.listeners and room.empty_since < limit:
                self.pop(session).close()
