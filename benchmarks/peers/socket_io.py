"""A Socket.IO client, which is what both peers speak, and python-socketio's lecture hall."""

import asyncio
import os
import sys
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Self

import msgspec

from benchmarks.peers.installing import HERE
from benchmarks.processes import ROOT, Server, serving
from benchmarks.scenarios.lecture import LULL_SECONDS
from benchmarks.wire import Wire, a_few_at_a_time, all_show

OPEN, PING, PONG, CONNECT, EVENT = b"0", b"2", b"3", b"40", b"42"


class SocketIo(Wire):
    namespace = b""

    def __init__(self) -> None:
        super().__init__()
        self._is_connected = False

    async def open(self, address: str) -> Self:
        await self.connect(f"ws://{address}/socket.io/?EIO=4&transport=websocket")
        await self.until(lambda: self._is_connected)
        return self

    def emit(self, *event: object) -> None:
        self.send(EVENT + self.namespace + msgspec.json.encode(event))

    def heard(self, message: bytes) -> None:
        if message.startswith(EVENT):
            self.heard_event(message[len(EVENT + self.namespace) :])
        elif message == PING:
            self.send(PONG)
        elif message.startswith(OPEN):
            self.send(CONNECT + self.namespace)
        elif message.startswith(CONNECT):
            self._is_connected = True

    def heard_event(self, event: bytes) -> None:
        raise NotImplementedError


class Question(msgspec.Struct):
    number: int


class Listener(SocketIo):
    question = -1
    _decoder = msgspec.json.Decoder(tuple[str, Question])

    async def join(self, address: str) -> Self:
        await self.open(address)
        self.emit("join")
        await self.until(lambda: self.question == 0)
        return self

    def heard_event(self, event: bytes) -> None:
        self.note_update(event)
        self.question = self._decoder.decode(event)[1].number


class SocketIoHall:
    def __init__(
        self, server: Server, teacher: Listener, phones: list[Listener], size: int
    ) -> None:
        self.server, self.teacher, self.phones = server, teacher, phones
        self._text = "x" * size

    async def ask(self) -> float:
        await asyncio.sleep(LULL_SECONDS)
        number, tapped = self.phones[0].question + 1, time.perf_counter()
        self.teacher.emit("ask", {"number": number, "text": self._text})
        return await all_show(self.phones, lambda phone: phone.question == number) - tapped


@asynccontextmanager
async def socketio_hall(packages: Path, *, phones: int, size: int) -> AsyncIterator[SocketIoHall]:
    """`size` is that of a question, in bytes."""
    command = [sys.executable, "-P", str(HERE / "socketio_server.py")]
    folders = os.pathsep.join(map(str, (packages, ROOT)))
    async with serving(command, {**os.environ, "PYTHONPATH": folders}) as server:
        everyone = await a_few_at_a_time(Listener().join(server.address) for _ in range(phones + 1))
        yield SocketIoHall(server, everyone[0], everyone[1:], size)
