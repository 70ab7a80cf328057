"""Screens that behave as the product's own do: they reconnect, and resend until answered."""

import asyncio
import json
from contextlib import suppress
from http.client import HTTPException
from itertools import count, cycle

from aiohttp import ClientError, ClientSession
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException
from websockets.protocol import State

RETRY_SECONDS = 0.2
CSRF = "x" * 32
message_ids = count()


class Phone:
    """It stays with one worker until that fails, and then tries each in turn."""

    def __init__(self, workers, path, cookie="", first=0):
        first %= len(workers)
        self.workers = cycle(workers[first:] + workers[:first])
        self.path, self.cookie = path, cookie
        self.worker = self.socket = self.view = None
        self.delays = self.stored = 0
        self.outbox = {}

    async def stay_connected(self):
        options = {"additional_headers": {"Cookie": self.cookie}, "proxy": None, "max_size": None}
        while True:
            self.worker = next(self.workers)
            with suppress(OSError, WebSocketException, TimeoutError):
                url = self.worker.url.replace("http", "ws", 1) + self.path
                async with connect(url, close_timeout=1, **options) as self.socket:
                    for text, _ in list(self.outbox.values()):
                        await self.socket.send(text)
                    async for text in self.socket:
                        await self._hear(json.loads(text))
            await asyncio.sleep(RETRY_SECONDS)

    @property
    def served_by(self):
        return self.worker if self.socket and self.socket.state is State.OPEN else None

    async def _hear(self, message):
        # After this one, a real phone would wait to be reloaded.
        assert message["type"] != "refused", message
        if message["type"] == "beat":
            await self.socket.send(json.dumps({"type": "beat", "number": message["number"]}))
        elif message["type"] == "view":
            self.view = message["view"]
        elif message["type"] == "ack" and message["id"] in self.outbox:
            self.outbox.pop(message["id"])[1].set_result(message)

    async def send(self, **message):
        """The final acknowledgement, however many connections and attempts it takes."""
        message["id"] = f"f{next(message_ids)}"
        while True:
            if not (ack := await self._deliver(message)).get("retry"):
                self.stored += ack["ok"]
                return ack
            self.delays += 1
            await asyncio.sleep(RETRY_SECONDS)

    async def _deliver(self, message):
        text, reply = json.dumps(message), asyncio.get_running_loop().create_future()
        self.outbox[message["id"]] = text, reply
        with suppress(WebSocketException):
            await self.socket.send(text)
        return await reply

    async def post(self, path, **fields):
        """As the story form does, this tries again after anything but an answer or a 500."""
        headers = {
            "Cookie": f"{self.cookie}; csrftoken={CSRF}",
            "X-CSRFToken": CSRF,
            "Content-Type": "multipart/form-data; boundary=part",
        }
        request = {"method": "POST", "body": multipart(fields), "headers": headers}
        while True:
            with suppress(OSError, HTTPException):
                reply = await asyncio.to_thread(self.worker.request, path, **request)
                assert reply.status != 500, "The phone would give up on this story"
                if reply.status < 500 and not reply.json().get("retry"):
                    return reply.json()
            await asyncio.sleep(RETRY_SECONDS)


class PollingPhone(Phone):
    """A phone on a network that blocks WebSockets."""

    async def stay_connected(self):
        async with ClientSession(headers={"Cookie": self.cookie}) as self.http:
            while True:
                self.worker, seen = next(self.workers), {}
                with suppress(OSError, ClientError):
                    while True:
                        for message in await self._fetch("GET", params=seen):
                            if message["type"] == "view":
                                self.view, seen["tag"] = message["view"], message["tag"]
                            elif message["type"] == "catalog":
                                seen["catalog"] = message["id"]
                await asyncio.sleep(RETRY_SECONDS)

    @property
    def served_by(self):
        return None

    async def _deliver(self, message):
        with suppress(OSError, ClientError):
            [ack] = await self._fetch("POST", json=message)
            return ack
        return {"retry": True}

    async def _fetch(self, method, **options):
        async with self.http.request(method, self.worker.url + self.path, **options) as reply:
            assert reply.status in (200, 503), await reply.text()
            reply.raise_for_status()
            return await reply.json()


def multipart(fields):
    parts = []
    for name, value in fields.items():
        file, data = ("", value.encode()) if isinstance(value, str) else ('; filename="f"', value)
        head = f'--part\r\nContent-Disposition: form-data; name="{name}"{file}\r\n\r\n'
        parts.append(head.encode() + data + b"\r\n")
    return b"".join(parts) + b"--part--\r\n"
