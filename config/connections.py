"""Sharing a limited number of sockets among phones that each open seven.

A browser keeps six connections open after loading a page, and needs only its WebSocket from then
on. So as the limit comes near, the connections that have been idle longest are closed. If none is
idle, newcomers wait in the system's queue. They are refused only when no room comes.
"""

import asyncio
import logging
import socket
import time
from itertools import islice
from typing import Any

from twisted.web.http import HTTPChannel

from config.bodies import BoundedRequest

logger = logging.getLogger(__name__)

KEPT_FREE = 32  # So that a newcomer seldom has to wait for a connection to close.
SECONDS_BETWEEN_CHECKS = 0.02
SECONDS_BEFORE_REFUSING = 5
SECONDS_BETWEEN_WARNINGS = 10
# A browser repeats a request that a used connection drops, but not one that a new connection drops.
SECONDS_FOR_FIRST_REQUEST = 2
SECONDS_FOR_NEXT_REQUEST = 0.25
SECONDS_FOR_A_STALLED_DOWNLOAD = 120


class ConnectionLimit:
    """Counts the open connections, and pauses the listening port while there are too many."""

    def __init__(self, port: Any, most_connections: int) -> None:
        self.port = port
        self.most_connections = most_connections
        self.open_connections = 0
        # When each idle connection may be closed. The one idle longest comes first.
        self.idle: dict[Connection, float] = {}
        self._is_refusing = False
        self._next_warning = 0.0
        self._making_room: asyncio.Task[None] | None = None

    @property
    def room(self) -> int:
        return self.most_connections - self.open_connections

    def admit(self) -> bool:
        """Count a new connection, and say whether it may stay. Either way, call `release` later."""
        self.open_connections += 1
        if self.room < 0 and self._is_refusing:
            self._warn_of_refusal()
            return False
        if self.room <= 0:
            # On Windows, Twisted accepts one connection at a time, so this limit is exact.
            # Elsewhere it finishes its batch, for which `config.server` keeps files free.
            self._is_refusing = False
            self.port.pauseProducing()
        if self.room < KEPT_FREE and (not self._making_room or self._making_room.done()):
            self._making_room = asyncio.create_task(self._make_room())
        return True

    def release(self) -> None:
        self.open_connections -= 1

    async def _make_room(self) -> None:
        last_had_room = time.monotonic()
        while self.room < KEPT_FREE:
            self._close_idle(KEPT_FREE - self.room)
            await asyncio.sleep(SECONDS_BETWEEN_CHECKS)
            if self.room > 0 or self.idle:
                last_had_room = time.monotonic()
            self._is_refusing = time.monotonic() - last_had_room > SECONDS_BEFORE_REFUSING
            if self.room > 0 or self._is_refusing:
                self.port.resumeProducing()
            else:
                self.port.pauseProducing()

    def _close_idle(self, count: int) -> None:
        now = time.monotonic()
        closable = (
            connection
            for connection, closable_at in self.idle.items()
            if closable_at <= now and not connection.has_unread_request()
        )
        for connection in list(islice(closable, count)):
            del self.idle[connection]
            connection.loseConnection()

    def _warn_of_refusal(self) -> None:
        if time.monotonic() >= self._next_warning:
            self._next_warning = time.monotonic() + SECONDS_BETWEEN_WARNINGS
            logger.error(
                "Refusing connections: all %d that this system allows one process are in use. "
                "Add a worker or, except on Windows, raise the open-file limit.",
                self.most_connections,
            )


class Connection(HTTPChannel):
    """An HTTP connection. If it becomes a WebSocket, `ClassroomSocket` releases its place."""

    transport: Any

    def __init__(self, limit: ConnectionLimit) -> None:
        super().__init__()
        self.limit = limit
        self._is_discarding = False
        self._client_keeps_up = asyncio.Event()
        self._client_keeps_up.set()

    def connectionMade(self) -> None:
        super().connectionMade()
        self.requestFactory = BoundedRequest
        if self.limit.admit():
            self.limit.idle[self] = time.monotonic() + SECONDS_FOR_FIRST_REQUEST
        else:
            self.transport.abortConnection()

    def dataReceived(self, data: bytes) -> None:
        self.limit.idle.pop(self, None)
        if self._is_discarding:
            self.resetTimeout()
        else:
            super().dataReceived(data)

    def requestDone(self, request: Any) -> None:
        # If the next request has already arrived, Twisted passes it to `dataReceived` from here.
        self.limit.idle[self] = time.monotonic() + SECONDS_FOR_NEXT_REQUEST
        super().requestDone(request)

    def connectionLost(self, reason: Any = None) -> None:
        self.limit.idle.pop(self, None)
        self.limit.release()
        self._client_keeps_up.set()
        super().connectionLost(reason)

    def has_unread_request(self) -> bool:
        try:
            return bool(self.transport.getHandle().recv(1, socket.MSG_PEEK))
        except OSError:
            return False

    def discard_input(self) -> None:
        """Ignore whatever else the client sends, until it hangs up or falls silent."""
        self._is_discarding = True

    def pauseProducing(self) -> None:
        """Twisted calls this when its send buffer is full, and the next once it is empty."""
        super().pauseProducing()
        self._client_keeps_up.clear()

    def resumeProducing(self) -> None:
        super().resumeProducing()
        self._client_keeps_up.set()

    async def drain(self) -> None:
        """Wait until the client is ready for more. One that has stopped reading is dropped."""
        if self._client_keeps_up.is_set():
            return
        try:
            async with asyncio.timeout(SECONDS_FOR_A_STALLED_DOWNLOAD):
                await self._client_keeps_up.wait()
        except TimeoutError:
            self.transport.abortConnection()
