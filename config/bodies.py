"""Request bodies under Daphne: limited in size, kept on disk, and never parsed on the event loop.

Daphne receives a whole body before it starts the application. Left alone, Twisted would then parse
it as a form, and Daphne would read all of it into memory, both while no move can be played.
"""

import asyncio
import logging
from contextlib import suppress
from http import HTTPStatus
from io import BytesIO
from typing import IO, Any

from daphne.http_protocol import WebRequest
from django.conf import settings
from twisted.web.http_headers import Headers

from config.gateway import BODY_FILE, Application, refusal_page

PIECE_BYTES = 64 * 1024

logger = logging.getLogger(__name__)


class BoundedRequest(WebRequest):
    content: IO[bytes]
    body_file: IO[bytes]
    is_refused = False
    has_begun_response = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, parsePOSTFormSubmission=False, **kwargs)

    def gotLength(self, length: int | None) -> None:
        """Called once the headers have arrived. A chunked body has no length."""
        if length and length > settings.MAX_REQUEST_BYTES:
            self._refuse(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
            return
        try:
            super().gotLength(length)
        except OSError as error:
            self._refuse_for_lack_of_room(error)

    def handleContentChunk(self, data: bytes) -> None:
        if self.is_refused:
            return
        if self.content.tell() + len(data) > settings.MAX_REQUEST_BYTES:
            self._refuse(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
            return
        try:
            super().handleContentChunk(data)
            self.content.flush()  # Or a full disk could show only later, inside Twisted.
        except OSError as error:
            self._refuse_for_lack_of_room(error)

    def _refuse_for_lack_of_room(self, error: OSError) -> None:
        logger.error("An upload could not be kept in the temporary folder: %s", error.strerror)
        self._refuse(HTTPStatus.SERVICE_UNAVAILABLE)

    def _refuse(self, status: HTTPStatus) -> None:
        """Answer now, but leave the connection open and discard the rest of the body.

        A browser sends its whole body before it reads the answer. If we hung up on it, it could
        show a network error in place of our page.
        """
        self.is_refused = True
        self.requestHeaders.removeHeader(b"Expect")  # Or Twisted would ask for the body.
        if self.content:
            with suppress(OSError):
                self.content.close()
        self.content = BytesIO()
        sent = self.requestHeaders.getAllRawHeaders()
        response = refusal_page(status, [(name.lower(), values[0]) for name, values in sent])
        headers = Headers({name: [value] for name, value in response.items()})
        self.channel.writeHeaders(b"HTTP/1.1", b"%d" % status, status.phrase.encode(), headers)
        self.channel.write(response.content)
        self.channel.discard_input()

    def process(self) -> None:
        if not self.is_refused:
            self.body_file, self.content = self.content, BytesIO()
            super().process()

    def handle_reply(self, message: dict[str, Any]) -> None:
        super().handle_reply(message)
        self.has_begun_response = True

    def handle_exception(self, exception: Exception) -> None:
        if self.has_begun_response:
            # It is too late for an error page. Hanging up tells the client that it has only part.
            self.transport.abortConnection()
        else:
            super().handle_exception(exception)


def with_body_from_file(application: Application) -> Application:
    """Give the application its body in small pieces, letting the event loop run between them.

    `config.handler` takes the file itself instead, which saves a copy.
    """

    async def wrapped(scope: Any, receive: Any, send: Any) -> None:
        if scope["type"] != "http":
            return await application(scope, receive, send)
        await receive()  # The empty body that Daphne was left with.
        body: IO[bytes] = scope[BODY_FILE]

        async def receive_piece() -> Any:
            if body.closed:
                return await receive()
            piece = body.read(PIECE_BYTES)
            if more_body := len(piece) == PIECE_BYTES:
                await asyncio.sleep(0)
            else:
                body.close()
            return {"type": "http.request", "body": piece, "more_body": more_body}

        with body:
            return await application(scope, receive_piece, send)

    return wrapped
