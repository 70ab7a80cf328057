"""A few views behind our server and handler, with no database: `python -m ... PORT`.

It has a process of its own because importing the server installs Twisted's reactor.
"""

import asyncio
import hashlib
import sys
import threading
import tracemalloc
from collections import Counter
from pathlib import Path

import django
from django.conf import settings
from django.http import FileResponse, HttpResponse, JsonResponse, StreamingHttpResponse
from django.urls import path

from config.handler import PAGES_AT_ONCE, PooledHandler

MEGABYTE = 2**20
# Either side of each change in a frame's header, and together more than a socket holds.
MESSAGE_SIZES = [1, 125, 126, 65_535, 65_536, 1_000_000] * 12

counts = Counter()
all_busy = threading.Barrier(PAGES_AT_ONCE, timeout=30)
may_finish = threading.Event()


def report(request):
    """What has been counted, and the most memory in use since the last report."""
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    tracemalloc.start()
    return JsonResponse({"peak": peak, **counts})


def upload(request):
    is_form = request.content_type == "multipart/form-data"
    content = request.FILES["f"].read() if is_form else request.body
    return HttpResponse(hashlib.sha256(content).hexdigest())


def crowded(request):
    all_busy.wait()
    return HttpResponse(threading.current_thread().name)


def held(request):
    counts["held"] += 1
    return HttpResponse(may_finish.wait(30))


def pieces(name, megabytes):
    try:
        for _ in range(4 * megabytes):
            counts[name] += MEGABYTE // 4
            yield bytes(MEGABYTE // 4)
    finally:
        counts[f"{name} closed"] += 1


async def async_pieces(name, megabytes):
    for piece in pieces(name, megabytes):
        yield piece


def download(request, kind, megabytes):
    if kind == "file":
        return FileResponse(Path(request.GET["path"]).open("rb"))
    make_pieces = async_pieces if kind == "async" else pieces
    return StreamingHttpResponse(make_pieces(request.GET["name"], megabytes))


def broken(request):
    return StreamingHttpResponse(bytes(1 // number) for number in (1, 0))


urlpatterns = [
    path("report", report),
    path("upload", upload),
    path("crowded", crowded),
    path("held", held),
    path("release", lambda request: HttpResponse(may_finish.set())),
    path("page", lambda request: HttpResponse(bytes(MEGABYTE))),
    path("broken", broken),
    path("refuse", lambda request: HttpResponse(status=403)),
    path("download/<kind>/<int:megabytes>", download),
]


async def talk(receive, send):
    await receive()
    await send({"type": "websocket.accept"})
    for number, size in enumerate(MESSAGE_SIZES):
        await send({"type": "websocket.send", "text": chr(48 + number) * size})
        await asyncio.sleep(0)
    await receive()  # A close is given only a second, which a slow reader could miss.
    await send({"type": "websocket.send", "text": "last"})
    await receive()


def serve(port):
    settings.ROOT_URLCONF, settings.MIDDLEWARE = __name__, ["config.compression.CompressPages"]
    django.setup()
    pages = PooledHandler()

    async def application(scope, receive, send):
        await (pages(scope, receive, send) if scope["type"] == "http" else talk(receive, send))

    from config.server import ClassroomServer
    from games.network.servers import Address

    ClassroomServer(application, Address("127.0.0.1", port), lambda: None).run()


if __name__ == "__main__":
    serve(int(sys.argv[1]))
