"""Request bodies under Daphne: limited in size, kept on disk, and never parsed on the event loop.

Daphne receives a whole body before it starts the application. Left alone, Twisted would then parse
it as a form, and Daphne would read all of it into memory, both while no move can be played.
"""

import asyncio
from io import BytesIO
from typing import IO, Any

from daphne.http_protocol import WebRequest
from django.conf import settings
from twisted.web.http_headers import Headers

from config.gateway import Application, too_large_response

# The key under which the server puts a request's body, as a file, in its scope.
BODY_FILE = "policy_rounds.body_file"
PIECE_BYTES = 64 * 1024


class BoundedRequest(WebRequest):
    content: IO[bytes]
    body_file: IO[bytes]
    is_refused = False
    has_begun_response = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, parsePOSTFormSubmission=False, **kwargs)

    def gotLength(self, length: int | None) -> None:
        """Called once the headers have arrived. A chunked body has no length."""
        super().gotLength(length)
        if length and length > settings.MAX_REQUEST_BYTES:
            self.requestHeaders.removeHeader(b"Expect")  # Or Twisted would ask for the body.
            self._refuse()

    def handleContentChunk(self, data: bytes) -> None:
        if self.is_refused:
            return
        super().handleContentChunk(data)
        if self.content.tell() > settings.MAX_REQUEST_BYTES:
            self._refuse()

    def _refuse(self) -> None:
        """Answer 413 now, but leave the connection open and discard the rest of the body.

        A browser sends its whole body before it reads the answer. If we hung up on it, it could
        show a network error in place of our page.
        """
        self.is_refused = True
        self.content.truncate(0)
        sent = self.requestHeaders.getAllRawHeaders()
        response = too_large_response([(name.lower(), values[0]) for name, values in sent])
        headers = Headers({name: [value] for name, value in response.items()})
        self.channel.writeHeaders(b"HTTP/1.1", b"413", b"Content Too Large", headers)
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
    """Give the application its body in small pieces, letting the event loop run between them."""

    async def wrapped(scope: Any, receive: Any, send: Any) -> None:
        if scope["type"] != "http":
            return await application(scope, receive, send)
        await receive()  # The empty body that Daphne was left with.
        body: IO[bytes] = scope.pop(BODY_FILE)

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
