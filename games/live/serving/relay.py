"""Tells other workers, through Redis, which session or table has changed.

A notice holds only ids and versions. Rooms also check versions for themselves, so while Redis
is away play goes on, up to a second slower across workers.
"""

import asyncio
from dataclasses import dataclass, field
from typing import Any

from channels.layers import BaseChannelLayer

from games.live.serving.rooms import Rooms
from games.live.storage.changes import Change
from games.live.storage.outages import Outage

TIMEOUT_SECONDS = 2


@dataclass
class Notice:
    session_changed: bool = False
    # By table id. None is for a table whose new version the sender doesn't know.
    versions: dict[int, int | None] = field(default_factory=dict)


class Relay:
    def __init__(self, layer: BaseChannelLayer, rooms: Rooms) -> None:
        self.outage = Outage(began="Redis is unreachable", ended="Redis is reachable again")
        self._layer = layer
        self._rooms = rooms
        self._channel = ""
        self._subscribed: set[int] = set()
        self._unsent: dict[int, Notice] = {}
        self._has_work = asyncio.Event()

    def announce(self, change: Change) -> None:
        """Changes to one session that are waiting together go out as one notice."""
        notice = self._unsent.setdefault(change.session_id, Notice())
        if change.table_id is None:
            notice.session_changed = True
        else:
            notice.versions[change.table_id] = change.table.stored.version if change.table else None
        self._has_work.set()

    def subscribe_soon(self) -> None:
        self._has_work.set()

    async def send_notices(self) -> None:
        while True:
            await self._has_work.wait()
            self._has_work.clear()
            try:
                async with asyncio.timeout(TIMEOUT_SECONDS):
                    await self._subscribe_to_rooms()
                    await self._send_unsent()
            except Exception as error:
                self.outage.failed(type(error).__name__)
                await asyncio.sleep(1)
            else:
                self.outage.worked()

    async def receive_notices(self) -> None:
        while not self._channel:
            await asyncio.sleep(0.1)
        while True:
            message = await self._layer.receive(self._channel)
            if message["from"] != self._channel:
                self._take(message)

    def _take(self, message: dict[str, Any]) -> None:
        if room := self._rooms.get(message["session"]):
            if message["session_changed"]:
                room.read_session_soon()
            for table_id, version in message["tables"]:
                room.read_table_soon(table_id, version)

    async def _subscribe_to_rooms(self) -> None:
        self._channel = self._channel or await self._layer.new_channel()
        for session_id in self._rooms.keys() - self._subscribed:
            await self._layer.group_add(_group(session_id), self._channel)
            self._subscribed.add(session_id)
            # Reading after subscribing picks up whatever changed in between.
            self._rooms.changed(Change(session_id))
        for session_id in self._subscribed - self._rooms.keys():
            await self._layer.group_discard(_group(session_id), self._channel)
            self._subscribed.discard(session_id)

    async def _send_unsent(self) -> None:
        notices, self._unsent = self._unsent, {}
        for session_id, notice in notices.items():
            message = {
                "type": "changed",
                "from": self._channel,
                "session": session_id,
                "session_changed": notice.session_changed,
                "tables": list(notice.versions.items()),
            }
            await self._layer.group_send(_group(session_id), message)


def _group(session_id: int) -> str:
    return f"session-{session_id}"
