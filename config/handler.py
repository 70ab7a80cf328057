"""Django's ASGI handler, with each request's work done in one visit to a fixed pool of threads.

The stock handler starts a thread and opens a database connection for each request, with no limit.
A hall that scans the join code at once would use up PostgreSQL's connections; here it queues.
A request holds a thread only while its view runs, never while a slow client sends or receives.
docs/performance.md has the cost of the stock handler.
"""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from io import SEEK_END
from typing import IO, Any, TypeVar

from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.core.signals import request_started
from django.db import close_old_connections
from django.http import FileResponse, HttpResponse, HttpResponseBase, StreamingHttpResponse

from config.gateway import BODY_FILE

T = TypeVar("T")
PAGES_AT_ONCE = 16
# A class's uploads would otherwise take every thread, and slow every move while they are parsed.
UPLOADS_AT_ONCE = 2
SMALLEST_UPLOAD_BYTES = 100_000


class PooledHandler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self._pool = ThreadPoolExecutor(PAGES_AT_ONCE, thread_name_prefix="pages")
        self._uploads = asyncio.Semaphore(UPLOADS_AT_ONCE)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            body = scope.get(BODY_FILE) or await self.read_body(receive)
        except RequestAborted:
            return
        with body:
            async with self._uploads if _is_upload(body) else nullcontext():
                response = await self._in_pool(self._respond, scope, body)
            if scope["method"] == "HEAD":
                _drop_content(response)
            if isinstance(response, StreamingHttpResponse):
                await self._stream(response, receive, send)
            else:
                await self.send_response(response, send)

    def _respond(self, scope: Any, body: IO[bytes]) -> HttpResponseBase:
        request_started.send(sender=type(self), scope=scope)
        request, refusal = self.create_request(scope, body)
        response = self.get_response(request) if request else refusal
        assert response is not None
        # Either call releases the database connection, which belongs to this thread.
        if response.streaming:
            close_old_connections()
        else:
            response.close()
        return response

    async def _stream(self, response: StreamingHttpResponse, receive: Any, send: Any) -> None:
        """Send a response piece by piece, until it ends or the client hangs up."""
        if isinstance(response, FileResponse):
            response.block_size = self.chunk_size
        if not response.is_async:
            # Django would read a synchronous iterator to its end before sending any of it.
            response.streaming_content = self._pieces(iter(response))
        sending = asyncio.create_task(self.send_response(response, send))
        disconnect = asyncio.create_task(_wait_for_disconnect(receive))
        try:
            await asyncio.wait([sending, disconnect], return_when=asyncio.FIRST_COMPLETED)
            if sending.done():
                sending.result()  # Raises whatever the iterator raised.
        finally:
            sending.cancel()
            disconnect.cancel()
            await self._in_pool(response.close)

    async def _pieces(self, content: Iterator[bytes]) -> AsyncIterator[bytes]:
        while (piece := await self._in_pool(_next_piece, content)) is not None:
            yield piece

    async def _in_pool(self, function: Callable[..., T], *arguments: Any) -> T:
        return await asyncio.wrap_future(self._pool.submit(function, *arguments))


def _is_upload(body: IO[bytes]) -> bool:
    size = body.seek(0, SEEK_END)
    body.seek(0)
    return size >= SMALLEST_UPLOAD_BYTES


def _drop_content(response: HttpResponseBase) -> None:
    """In answer to HEAD, Daphne drops only the first piece of the content and sends the rest."""
    if isinstance(response, StreamingHttpResponse):
        response.streaming_content = ()
    elif isinstance(response, HttpResponse):
        response.content = b""


async def _wait_for_disconnect(receive: Any) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


def _next_piece(content: Iterator[bytes]) -> bytes | None:
    try:
        return next(content, None)
    finally:
        close_old_connections()
