"""Daphne, set up for a room that arrives all at once. Importing this installs Twisted's reactor."""

from daphne.server import Server  # isort: skip

import asyncio
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from daphne.endpoints import build_endpoint_description_strings
from django.conf import settings

from config.connections import BoundedFactory
from config.websocket import ClassroomSocket
from games.network.servers import Address

BACKLOG = 2048  # Daphne's own is 50.
WINDOWS_SOCKETS = 500  # One more than 512 would end the event loop.
FILES_KEPT_FREE = 100  # For the database, static files and uploads.


def raise_connection_limit() -> int:
    """Take as many open files as the system allows, and return how many connections fit."""
    if sys.platform == "win32":
        return WINDOWS_SOCKETS
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in (65_536, 10_240, hard):  # macOS may refuse more than 10,240.
        if wanted > soft:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                soft = wanted
                break
    return soft - FILES_KEPT_FREE


class ClassroomServer(Server):
    def __init__(self, application: Any, address: Address, on_ready: Callable[[], None]) -> None:
        [endpoint] = build_endpoint_description_strings(host=address.host, port=address.port)
        super().__init__(
            application,
            endpoints=[f"{endpoint}:backlog={BACKLOG}"],
            websocket_max_message_size=settings.MAX_SOCKET_MESSAGE_BYTES,
            websocket_max_frame_size=settings.MAX_SOCKET_MESSAGE_BYTES,
            websocket_handshake_timeout=20,
            request_buffer_size=64 * 1024,
            ready_callable=lambda: asyncio.get_event_loop().call_soon(on_ready),
        )
        self.failure: BaseException | None = None

    def listen_success(self, port: Any) -> None:
        # Daphne has no setting for the factory, and no connection has been accepted yet.
        port.factory.doStop()
        port.factory = BoundedFactory(self, port, raise_connection_limit())
        port.factory.doStart()
        self.ws_factory.protocol = ClassroomSocket
        super().listen_success(port)

    def listen_error(self, failure: Any) -> None:
        self.failure = getattr(failure.value, "socketError", failure.value)
        self.stop()
