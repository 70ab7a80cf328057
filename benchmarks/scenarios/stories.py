"""Large recordings: a class uploads them all at once, and a hall listens to one."""

import asyncio
import io
import json
import socket
import wave
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random
from typing import Any

from aiohttp import ClientSession, TCPConnector

from benchmarks import high_value
from benchmarks.figures import Figures, spread, summary
from benchmarks.processes import PATIENCE, BenchmarkError, Server
from benchmarks.product import Installation, Plan
from benchmarks.scenarios.moves import beside_play
from benchmarks.screens import Screen
from benchmarks.sizes import Sizes
from benchmarks.visitors import Visitor

GAME = "pathways"
# Loopback would take a whole recording at once, where wifi leaves most of it waiting in the server.
RECEIVE_BUFFER_BYTES = 64 * 1024
BYTES_A_SECOND = 2_000_000
SAMPLING_SECONDS = 0.02


async def measure_uploads(installation: Installation, sizes: Sizes) -> Figures:
    """The moves are those of another class on the same server."""
    audio, turns = _recording(sizes.story_bytes), []
    with installation.copy() as fresh:
        tellers = fresh.plan(GAME, [max(sizes.uploads, 2)] * sizes.turns)
        owed = fresh.seed("owe_stories", [plan.code for plan in tellers], sizes.uploads)
        async with high_value.served(fresh, high_value.class_sizes(sizes.few_tables)) as neighbours:
            for stories in owed:
                upload = partial(_upload, neighbours.servers[0], stories, audio)
                seconds, waits = await beside_play(upload, neighbours.tables)
                turns.append({**spread(waits), "seconds": seconds})
    return {"uploads": sizes.uploads, **summary(turns)}


async def measure_listening(installation: Installation, sizes: Sizes) -> Figures:
    """Each turn has a new server, since a process keeps memory that it has once used."""
    audio, turns = _recording(sizes.story_bytes), []
    with installation.copy() as fresh:
        [plan] = fresh.plan(GAME, [max(sizes.listeners, 2)])
        [[story]] = fresh.seed("owe_stories", [plan.code], 1)
        async with fresh.serve() as server:
            await asyncio.to_thread(_upload, server, [story], audio)
            teacher = await Screen().open(server.address, "teacher", plan.code, plan.teacher_cookie)
            await teacher.command("show_stories", stories=[story["id"]])
            teacher.close()
        for _ in range(sizes.turns):
            async with fresh.serve() as server, asyncio.timeout(2 * PATIENCE):
                turns.append(await _listen_together(server, plan, story["id"], len(audio)))
    return {"phones": len(plan.cookies), **summary(turns)}


def _recording(size: int) -> bytes:
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 2, 44_100, 0, "NONE", ""))
        sound.writeframes(Random(0).randbytes(size))
    return file.getvalue()


def _upload(server: Server, stories: list[dict[str, Any]], audio: bytes) -> None:
    def send(story: dict[str, Any]) -> None:
        phone = Visitor(server.address, story["cookie"])
        reply = phone.upload(story["path"], "audio", audio, way="recorded", text="A caption")
        if not json.loads(reply)["ok"]:
            raise BenchmarkError(f"A story was refused: {reply}")

    with ThreadPoolExecutor(len(stories)) as threads:
        list(threads.map(send, stories))


async def _listen_together(server: Server, plan: Plan, story_id: int, size: int) -> Figures:
    url = f"http://{server.address}/stories/{story_id}/audio/"
    connector = TCPConnector(limit=0, socket_factory=_narrow_socket)
    async with ClientSession(connector=connector, raise_for_status=True) as http:
        # The first request loads code, which is not memory that the listeners add.
        async with http.get(url, headers={"Cookie": plan.cookies[0], "Range": "bytes=0-1"}):
            pass
        before = peak = server.memory_mb
        listening = asyncio.gather(*(_listen(http, url, cookie, size) for cookie in plan.cookies))
        while not listening.done():
            await asyncio.wait([listening], timeout=SAMPLING_SECONDS)
            peak = max(peak, server.memory_mb)
        await listening
    return {"before_mb": before, "peak_mb": peak, "added_mb": round(peak - before, 1)}


async def _listen(http: ClientSession, url: str, cookie: str, size: int) -> None:
    """As a browser's player does, this asks for all the rest until it has the whole recording."""
    received = 0
    while received < size:
        async with http.get(url, headers={"Cookie": cookie, "Range": f"bytes={received}-"}) as part:
            async for chunk in part.content.iter_chunked(RECEIVE_BUFFER_BYTES):
                received += len(chunk)
                await asyncio.sleep(len(chunk) / BYTES_A_SECOND)
    if received != size:
        raise BenchmarkError(f"A phone got {received} bytes of a recording of {size}.")


def _narrow_socket(address: tuple[Any, ...]) -> socket.socket:
    narrow = socket.socket(*address[:3])
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, RECEIVE_BUFFER_BYTES)
    return narrow
