"""Tells other workers, through Redis, that a session has changed.

A notice holds only the session's id. Rooms also check versions for themselves, so while Redis
is away play goes on, up to a second slower across workers.
"""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from games.live.serving.rooms import Rooms
from games.live.storage.outages import Outage

PATIENCE_SECONDS = 2


class Relay:
    def __init__(self, layer: Any, rooms: Rooms) -> None:
        self.outage = Outage(began="Redis is unreachable", ended="Redis is reachable again")
        self._layer = layer
        self._rooms = rooms
        self._channel = ""
        self._subscribed: set[int] = set()
        self._unsent: set[int] = set()
        self._has_work = asyncio.Event()

    def announce(self, session_id: int) -> None:
        self._unsent.add(session_id)
        self._has_work.set()

    def follow_rooms(self) -> None:
        self._has_work.set()

    async def send_notices(self) -> None:
        while True:
            await self._has_work.wait()
            self._has_work.clear()
            await self._guarded(self._send)

    async def receive_notices(self) -> None:
        while True:
            if not self._channel:
                await asyncio.sleep(0.1)
                continue
            notice = await self._layer.receive(self._channel)
            if notice["from"] != self._channel:
                self._rooms.changed(notice["session"])

    async def _send(self) -> None:
        self._channel = self._channel or await self._layer.new_channel()
        for session in self._rooms.keys() - self._subscribed:
            await self._layer.group_add(_group(session), self._channel)
            self._subscribed.add(session)
            # Subscribe, then fetch: this picks up whatever changed in between.
            self._rooms.changed(session)
        for session in self._subscribed - self._rooms.keys():
            await self._layer.group_discard(_group(session), self._channel)
            self._subscribed.discard(session)
        sessions, self._unsent = self._unsent, set()
        for session in sessions:
            notice = {"type": "changed", "session": session, "from": self._channel}
            await self._layer.group_send(_group(session), notice)

    async def _guarded(self, work: Callable[[], Awaitable[None]]) -> None:
        try:
            await asyncio.wait_for(work(), PATIENCE_SECONDS)
        except Exception as error:
            self.outage.failed(type(error).__name__)
            await asyncio.sleep(1)
        else:
            self.outage.worked()


def _group(session_id: int) -> str:
    return f"session-{session_id}"
