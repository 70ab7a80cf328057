"""A screen's WebSocket."""

import asyncio
import logging
from typing import Any

from channels.generic.websocket import AsyncWebsocketConsumer

from games.live import clock
from games.live.messages import Ack, BeatMessage, parse
from games.live.serving import engine
from games.live.serving.connecting import is_foreign, respond, viewer_of
from games.live.serving.limits import Bucket
from games.live.serving.rooms import Listener
from games.live.storage.store import to_json
from games.live.storage.writer import Unavailable
from games.rules.moves import Refusal

BEAT_SECONDS = 5
MISSED_BEATS = 4

REFUSED, UNAVAILABLE, SILENT, FLOODING = 4403, 4503, 4408, 4429

logger = logging.getLogger(__name__)


class SocketConsumer(AsyncWebsocketConsumer):
    """Rooms fan out within the process, so a socket needs no channel of its own."""

    listener: Listener | None = None

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        self.tasks: list[asyncio.Task[None]] = []
        self.allowance = Bucket(burst=400, per_second=100)
        self.beats_sent = self.beats_echoed = 0
        self.scope, self.base_send = scope, send
        try:
            # The stock loop makes a task for every message, and then queues it behind Django's
            # one database thread.
            while (message := await receive())["type"] != "websocket.disconnect":
                if message["type"] == "websocket.connect":
                    await self.connect()
                else:
                    await self.receive(message.get("text"), message.get("bytes"))
        finally:
            self._stop_sending()

    async def connect(self) -> None:
        if is_foreign(self.scope):
            await self.close()
            return
        await self.accept()
        try:
            self.listener = Listener(await viewer_of(self.scope))
        except Refusal as refusal:
            await self._refuse(refusal.code)
        except Unavailable:
            await self._hang_up(UNAVAILABLE)
        else:
            jobs = self._send_views(self.listener), self._send_beats(self.listener)
            self.tasks = [asyncio.create_task(job) for job in jobs]

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not self.listener:
            return
        if not self.allowance.take():
            await self._hang_up(FLOODING)
            return
        from_teacher = bool(self.listener.viewer.user_id)
        match parse(text_data or bytes_data or "", from_teacher=from_teacher):
            case BeatMessage(number=number):
                if number == self.beats_sent:
                    self.beats_echoed = number
            case Ack() as refusal:
                await self.send(to_json(refusal))
            case request:
                await self.send(to_json(await respond(self.listener.viewer, request)))

    async def _send_views(self, listener: Listener) -> None:
        try:
            with engine.start().listening(listener) as room:
                while messages := await room.next_frames(listener):
                    for message in messages:
                        await self.base_send({"type": "websocket.send", "text": message})
        except Exception:
            # Left open, the socket would go on beating and its screen would look current.
            logger.exception("A view could not be sent")
            await self._hang_up(UNAVAILABLE)
        else:
            await self._refuse("erased")

    async def _send_beats(self, listener: Listener) -> None:
        """Daphne buffers without limit for a phone that has stopped reading, so drop it."""
        while self.beats_sent - self.beats_echoed < MISSED_BEATS:
            await asyncio.sleep(BEAT_SECONDS)
            self.beats_sent += 1
            beat = {"type": "beat", "number": self.beats_sent, "now": clock.now()}
            await self.send(to_json({**beat, "version": listener.shown.version}))
        await self._hang_up(SILENT)

    async def _refuse(self, code: str) -> None:
        await self.send(to_json({"type": "refused", "code": code}))
        await self._hang_up(REFUSED)

    async def _hang_up(self, code: int) -> None:
        await self.close(code)
        self._stop_sending()

    def _stop_sending(self) -> None:
        self.listener = None
        for task in self.tasks:
            task.cancel()
