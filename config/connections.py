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

from daphne.http_protocol import HTTPFactory, WebRequest
from django.conf import settings
from twisted.web.http import HTTPChannel

logger = logging.getLogger(__name__)

KEPT_FREE = 32  # So that a newcomer seldom has to wait for a connection to close.
ACCEPTED_AT_ONCE = 100
SECONDS_BETWEEN_CHECKS = 0.02
SECONDS_BEFORE_REFUSING = 5
SECONDS_BETWEEN_WARNINGS = 10
# A browser repeats a request that a used connection drops, but not one that a new connection drops.
SECONDS_FOR_FIRST_REQUEST = 2
SECONDS_FOR_NEXT_REQUEST = 0.25


class BoundedRequest(WebRequest):
    """Daphne stores a whole body before the application sees any of it.

    Keeping one chunk past the limit is enough for `with_bounded_body` to refuse the request.
    """

    def handleContentChunk(self, data: bytes) -> None:
        if self.content.tell() <= settings.MAX_REQUEST_BYTES:
            super().handleContentChunk(data)


class Connection(HTTPChannel):
    """Tells its factory when it is idle. One that has become a WebSocket never is."""

    factory: Any
    transport: Any

    def connectionMade(self) -> None:
        super().connectionMade()
        self.factory.idle[self] = time.monotonic() + SECONDS_FOR_FIRST_REQUEST

    def dataReceived(self, data: bytes) -> None:
        self.factory.idle.pop(self, None)
        super().dataReceived(data)

    def requestDone(self, request: Any) -> None:
        super().requestDone(request)
        if self.persistent and not self.requests:
            self.factory.idle[self] = time.monotonic() + SECONDS_FOR_NEXT_REQUEST

    def connectionLost(self, reason: Any = None) -> None:
        self.factory.idle.pop(self, None)
        super().connectionLost(reason)

    def has_unread_request(self) -> bool:
        try:
            return bool(self.transport.getHandle().recv(1, socket.MSG_PEEK))
        except OSError:
            return False


class BoundedFactory(HTTPFactory):
    protocol = Connection

    def __init__(self, server: Any, port: Any, most_connections: int) -> None:
        super().__init__(server)
        self.port = port
        self.most_connections = most_connections
        # When each idle connection may be closed. The one idle longest comes first.
        self.idle: dict[Connection, float] = {}
        self.last_had_room = time.monotonic()
        self.next_warning = 0.0
        self.next_check: asyncio.Handle | None = None
        port.numberAccepts = 1  # Until `make_room` has counted.

    def buildProtocol(self, addr: Any) -> Any:
        if self.next_check:
            self.next_check.cancel()
        # This runs once the port has accepted its present batch, and before it begins another.
        self.next_check = asyncio.get_running_loop().call_soon(self.make_room)
        if self.room() <= 0:
            self.warn_of_refusal()
            return None
        self.last_had_room = time.monotonic()
        connection = super().buildProtocol(addr)
        connection.requestFactory = BoundedRequest
        return connection

    def room(self) -> int:
        sockets = {self.port, *self.reactor.getReaders(), *self.reactor.getWriters()}
        return self.most_connections - len(sockets)

    def make_room(self) -> None:
        """Close idle connections, and let the port accept no more than there is room for."""
        if not self.port.connected:
            return
        room = self.room()
        self.port.numberAccepts = min(room, ACCEPTED_AT_ONCE) if room > 0 else 1
        waited = time.monotonic() - self.last_had_room
        if room > 0 or (waited > SECONDS_BEFORE_REFUSING and not self.idle):
            self.port.startReading()
        else:
            self.port.stopReading()
        if room < KEPT_FREE:
            self.close_idle(KEPT_FREE - room)
            loop = asyncio.get_running_loop()
            self.next_check = loop.call_later(SECONDS_BETWEEN_CHECKS, self.make_room)

    def close_idle(self, count: int) -> None:
        now, still_sending = time.monotonic(), set(self.reactor.getWriters())
        closable = (
            connection
            for connection, closable_at in self.idle.items()
            if closable_at <= now
            and connection.transport not in still_sending
            and not connection.has_unread_request()
        )
        for connection in list(islice(closable, count)):
            del self.idle[connection]
            connection.loseConnection()

    def warn_of_refusal(self) -> None:
        if time.monotonic() >= self.next_warning:
            self.next_warning = time.monotonic() + SECONDS_BETWEEN_WARNINGS
            logger.error(
                "Refusing connections: all %d that this system allows one process are in use. "
                "Add a worker or, except on Windows, raise the open-file limit.",
                self.most_connections,
            )
