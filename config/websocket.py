"""Daphne's WebSocket, with compression for the large screens and no size limit on what we send."""

from contextlib import suppress
from typing import Any

from autobahn.exception import Disconnected
from autobahn.websocket.compress import PerMessageDeflateOffer, PerMessageDeflateOfferAccept
from daphne.ws_protocol import WebSocketProtocol
from django.conf import settings

from config.connections import ConnectionLimit

COMPRESSED_SOCKETS = ("/live/teacher/", "/live/projector/")


class ClassroomSocket(WebSocketProtocol):
    """`perMessageCompressionAccept` and `maxMessagePayloadSize` are Autobahn's protocol options."""

    def __init__(self, limit: ConnectionLimit) -> None:
        super().__init__()
        self.limit = limit

    def onConnect(self, request: Any) -> Any:
        # A view of the whole room shrinks tenfold. For phones it would cost too much memory.
        if request.path.startswith(COMPRESSED_SOCKETS):
            self.perMessageCompressionAccept = _accept_deflate
        return super().onConnect(request)

    def sendMessage(self, *args: Any, **kwargs: Any) -> None:
        # The size limit is meant for what arrives, but Autobahn would apply it to our views too.
        self.maxMessagePayloadSize = 0
        try:
            with suppress(Disconnected):  # The application is about to be told.
                super().sendMessage(*args, **kwargs)
        finally:
            self.maxMessagePayloadSize = settings.MAX_SOCKET_MESSAGE_BYTES

    def connectionLost(self, reason: Any) -> None:
        self.limit.release()
        super().connectionLost(reason)


def _accept_deflate(offers: list[Any]) -> PerMessageDeflateOfferAccept | None:
    deflate = [offer for offer in offers if isinstance(offer, PerMessageDeflateOffer)]
    return PerMessageDeflateOfferAccept(deflate[0]) if deflate else None
