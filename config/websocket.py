"""Daphne's WebSocket, with compression for the large screens and no size limit on what we send."""

from typing import Any

from autobahn.exception import Disconnected
from autobahn.websocket.compress import PerMessageDeflateOffer, PerMessageDeflateOfferAccept
from daphne.ws_protocol import WebSocketProtocol

from config.connections import ConnectionLimit

COMPRESSED_SOCKETS = ("/live/teacher/", "/live/projector/")


class ClassroomSocket(WebSocketProtocol):
    """`perMessageCompressionAccept` and `maxMessagePayloadSize` are Autobahn's protocol options."""

    maxMessagePayloadSize: int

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
        size_limit, self.maxMessagePayloadSize = self.maxMessagePayloadSize, 0
        try:
            super().sendMessage(*args, **kwargs)
        except Disconnected:
            pass  # The application is about to be told.
        finally:
            self.maxMessagePayloadSize = size_limit

    def connectionLost(self, reason: Any) -> None:
        self.limit.release()
        super().connectionLost(reason)


def _accept_deflate(offers: list[Any]) -> PerMessageDeflateOfferAccept | None:
    deflate = [offer for offer in offers if isinstance(offer, PerMessageDeflateOffer)]
    return PerMessageDeflateOfferAccept(deflate[0]) if deflate else None
