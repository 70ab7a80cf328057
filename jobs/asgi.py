"""Background workers for an ASGI server other than `serve`, which starts them itself."""

from collections.abc import Awaitable, Callable
from typing import Any

from jobs import supervisor

Application = Callable[[Any, Any, Any], Awaitable[None]]


def with_background_workers(application: Application) -> Application:
    """They start with the first request, because a server may fork after importing this."""

    async def wrapped(scope: Any, receive: Any, send: Any) -> None:
        if not supervisor.is_running():
            supervisor.start()
        await application(scope, receive, send)

    return wrapped
