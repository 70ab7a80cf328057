"""Django's ASGI handler, with its views run on a fixed pool of threads.

The stock handler starts a thread and opens a database connection for each request, with no limit.
A hall that scans the join code at once would use up PostgreSQL's connections; here it queues.
A request holds a thread only while its view runs, never while a slow client sends or receives.
"""

from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from channels.db import database_sync_to_async
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpRequest, HttpResponseBase, StreamingHttpResponse

PAGES_AT_ONCE = 16


class PooledHandler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self._pool = ThreadPoolExecutor(PAGES_AT_ONCE, thread_name_prefix="pages")

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        # The stock method would first give the request a thread of its own.
        await self.handle(scope, receive, send)

    async def get_response_async(self, request: HttpRequest) -> HttpResponseBase:
        response = await self._in_pool(self.get_response, request)
        if isinstance(response, StreamingHttpResponse) and not response.is_async:
            # Django would read a synchronous iterator to its end before sending any of it.
            # Replacing a FileResponse's content keeps its headers, and it still closes its file.
            response.streaming_content = self._piece_by_piece(response.streaming_content)
        return response

    async def _piece_by_piece(self, content: Any) -> AsyncIterator[bytes]:
        pieces = iter(content)
        while (piece := await self._in_pool(next, pieces, None)) is not None:
            yield piece

    async def _in_pool(self, function: Callable[..., Any], *arguments: Any) -> Any:
        run = database_sync_to_async(function, thread_sensitive=False, executor=self._pool)
        return await run(*arguments)
