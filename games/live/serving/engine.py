"""What a serving process keeps running: the writer, the rooms, the clock and the sweep."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain, repeat

from channels.layers import get_channel_layer

from games.live import clock
from games.live.messages import Ack, Request
from games.live.serving import dispatch
from games.live.serving.mailbox import Mailbox
from games.live.serving.presence import Attendance
from games.live.serving.relay import Relay
from games.live.serving.rooms import Listener, Room, Rooms
from games.live.sessions import retention
from games.live.snapshots import TableSnapshot
from games.live.storage import changes, reader, writer
from games.live.tables import deadlines
from games.live.viewers import Viewer

BEAT_SECONDS = 1.0
SWEEP_SECONDS = 0.2
RETENTION_SECONDS = 60
UNHEALTHY_SECONDS = 5

logger = logging.getLogger(__name__)


class Engine:
    def __init__(self) -> None:
        self.rooms = Rooms()
        self.attendance = Attendance()
        self.wrote_at = time.monotonic()
        layer = get_channel_layer()
        self.relay = Relay(layer, self.rooms) if layer else None
        self._mailbox = Mailbox()
        writer.start(asyncio.get_running_loop())
        changes.subscribers.append(self._committed)
        # Until the first beat, the clock doesn't know how long the server was down.
        self.first_beat = asyncio.wrap_future(writer.submit(writer.NO_SESSION, clock.beat))
        jobs = [_every(BEAT_SECONDS, self._beat), _every(SWEEP_SECONDS, self._sweep)]
        jobs.append(_every(RETENTION_SECONDS, self._erase_expired, first_after=BEAT_SECONDS))
        if self.relay:
            jobs += [self.relay.send_notices(), self.relay.receive_notices()]
        self._tasks = [asyncio.create_task(job) for job in jobs]

    @contextmanager
    def listening(self, listener: Listener) -> Iterator[Room]:
        viewer = listener.viewer
        if self.relay and viewer.session_id not in self.rooms:
            self.relay.follow_rooms()
        room = self.rooms.open(viewer.session_id)
        room.add(listener)
        self.attendance.enter(viewer)
        try:
            yield room
        finally:
            self.attendance.leave(viewer)
            room.remove(listener)

    async def submit(self, sender: Viewer, request: Request) -> Ack:
        failure = await self._mailbox.failure_of(dispatch.submit(sender, request))
        return dispatch.acknowledgement(request, failure)

    async def close(self) -> None:
        changes.subscribers.remove(self._committed)
        for room in self.rooms.values():
            room.close()
        for task in self._tasks:
            task.cancel()
        await asyncio.to_thread(writer.stop)
        await reader.close()
        clock.remember(None)

    def _committed(self, session_id: int, table: TableSnapshot | None) -> None:
        self._mailbox.post(self._spread, session_id, table)

    def _spread(self, session_id: int, table: TableSnapshot | None) -> None:
        self.rooms.changed(session_id, table)
        if self.relay:
            self.relay.announce(session_id)

    async def _beat(self) -> None:
        self.rooms.close_empty()
        if self.relay:
            self.relay.announce(writer.NO_SESSION)  # Nobody listens; it shows if Redis is there.
        await asyncio.wrap_future(writer.submit(writer.NO_SESSION, clock.beat))
        self.wrote_at = time.monotonic()
        writer.outage.worked()
        self.attendance.flush()

    async def _sweep(self) -> None:
        played = deadlines.submit_due(await reader.read(deadlines.find_due))
        await asyncio.gather(*map(asyncio.wrap_future, played), return_exceptions=True)

    async def _erase_expired(self) -> None:
        await asyncio.to_thread(retention.erase_expired)


async def _every(
    seconds: float, work: Callable[[], Awaitable[None]], *, first_after: float | None = None
) -> None:
    for wait in chain([first_after or seconds], repeat(seconds)):
        await asyncio.sleep(wait)
        try:
            with suppress(writer.Unavailable, *writer.DATABASE_DOWN):  # Logged as an outage.
                await work()
        except Exception:
            logger.exception("%s failed", work.__name__)


_engine: Engine | None = None


def start() -> Engine:
    """Start this process's engine, if it isn't running yet. Needs a running event loop."""
    global _engine
    _engine = _engine or Engine()
    return _engine


async def ready() -> Engine:
    engine = start()
    if not engine.first_beat.done():
        await asyncio.wait([engine.first_beat])
    return engine


async def stop() -> None:
    global _engine
    engine, _engine = _engine, None
    if engine:
        await engine.close()


def problems() -> list[str]:
    """What a monitor should know. Empty if all is well."""
    found = []
    if _engine and (writer.outage.is_on or time.monotonic() - _engine.wrote_at > UNHEALTHY_SECONDS):
        found.append("The database is not taking writes.")
    if _engine and _engine.relay and _engine.relay.outage.is_on:
        found.append("Redis is unreachable.")
    return found
