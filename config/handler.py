"""Django's ASGI handler, with each request's work done in one visit to a fixed pool of threads.

The stock handler starts a thread and opens a database connection for each request, with no limit.
A hall that scans the join code at once would use up PostgreSQL's connections; here it queues.
A request holds a thread only while its view runs, never while a slow client sends or receives.
docs/performance.md has the cost of the stock handler.
"""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import IO, Any, TypeVar

from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.core.signals import request_started
from django.db import close_old_connections
from django.http import FileResponse, HttpResponseBase, StreamingHttpResponse

T = TypeVar("T")
PAGES_AT_ONCE = 16


class PooledHandler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self._pool = ThreadPoolExecutor(PAGES_AT_ONCE, thread_name_prefix="pages")

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        with suppress(RequestAborted), await self.read_body(receive) as body:
            response = await self._in_pool(self._respond, scope, body)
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
        disconnect = asyncio.create_task(receive())  # No other message can follow the body.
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


def _next_piece(content: Iterator[bytes]) -> bytes | None:
    try:
        return next(content, None)
    finally:
        close_old_connections()
