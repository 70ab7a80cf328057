"""What a serving process keeps running: the writer, the rooms, the clock and the sweep."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from functools import partial
from itertools import chain, repeat
from typing import Any

from channels.layers import get_channel_layer

from games.live import clock
from games.live.serving.presence import Connections
from games.live.serving.relay import Relay
from games.live.serving.rooms import Listener, Room, Rooms
from games.live.sessions import retention
from games.live.storage import changes, reader, table_cache, writer
from games.live.storage.changes import Change
from games.live.storage.loop_calls import LoopCalls
from games.live.tables import deadlines

BEAT_SECONDS = 1.0
SWEEP_SECONDS = 0.2
RETENTION_SECONDS = 60
UNHEALTHY_SECONDS = 5

logger = logging.getLogger(__name__)


class Engine:
    def __init__(self) -> None:
        self.rooms = Rooms()
        self.connections = Connections()
        self.wrote_at = time.monotonic()
        layer = get_channel_layer()
        self.relay = Relay(layer, self.rooms) if layer else None
        self._loop_calls = LoopCalls(asyncio.get_running_loop())
        writer.start()
        changes.subscribers.append(self._committed)
        # Until the first beat, the clock doesn't know how long the server was down.
        self.first_beat = asyncio.wrap_future(writer.submit(writer.NO_SESSION, clock.beat))
        loops = [_every(BEAT_SECONDS, self._beat), _every(SWEEP_SECONDS, self._sweep)]
        loops.append(_every(RETENTION_SECONDS, self._erase_expired, first_after=BEAT_SECONDS))
        if self.relay:
            loops += [self.relay.send_notices(), self.relay.receive_notices()]
        self._tasks = [asyncio.create_task(loop) for loop in loops]

    @contextmanager
    def listening(self, listener: Listener) -> Iterator[Room]:
        viewer = listener.viewer
        if self.relay and viewer.session_id not in self.rooms:
            self.relay.subscribe_soon()
        room = self.rooms.open(viewer.session_id)
        room.add(listener)
        self.connections.add(viewer)
        try:
            yield room
        finally:
            self.connections.remove(viewer)
            room.remove(listener)

    async def wait_for(self, operation: Future[Any]) -> None:
        """Wait until one of the writer's operations has ended, however it ends."""
        ended = asyncio.Event()
        operation.add_done_callback(lambda _: self._loop_calls.add(ended.set))
        await ended.wait()

    async def close(self) -> None:
        changes.subscribers.remove(self._committed)
        for room in self.rooms.values():
            room.close()
        for task in self._tasks:
            task.cancel()
        await asyncio.to_thread(writer.stop)
        await reader.close()
        clock.forget()
        table_cache.clear()

    def _committed(self, change: Change) -> None:
        """Runs on the thread that committed."""
        self._loop_calls.add(partial(self.rooms.changed, change))
        if self.relay:
            self._loop_calls.add(partial(self.relay.announce, change))

    async def _beat(self) -> None:
        self.rooms.close_empty()
        if self.relay:
            # Nobody listens for this notice. Sending it shows whether Redis is reachable.
            self.relay.announce(Change(writer.NO_SESSION))
        await asyncio.wrap_future(writer.submit(writer.NO_SESSION, clock.beat))
        self.wrote_at = time.monotonic()
        writer.outage.worked()
        self.connections.flush()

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
