"""A screen's WebSocket: requests come in and are acknowledged, and views go out.

`receive` hands each request to `dispatch.handle`. `_send_views` runs beside it, and sends a new
view whenever the session's room says that this screen's is out of date.
"""

import asyncio
import logging
from typing import Any

from channels.generic.websocket import AsyncWebsocketConsumer

from games.live import clock
from games.live.messages import Ack, Beat, BeatMessage, Refused, parse, to_text
from games.live.serving import dispatch, engine
from games.live.serving.connecting import is_foreign, viewer_of
from games.live.serving.limits import Bucket
from games.live.serving.rooms import Listener
from games.live.storage.writer import Unavailable
from games.rules.moves import Refusal

BEAT_SECONDS = 5
MISSED_BEATS = 4

# WebSocket close codes.
REFUSED, UNAVAILABLE, SILENT, FLOODING = 4403, 4503, 4408, 4429

logger = logging.getLogger(__name__)


class SocketConsumer(AsyncWebsocketConsumer):
    # No channel layer has this name. Rooms deliver views within the process, so we need none.
    channel_layer_alias = "none"

    def __init__(self) -> None:
        super().__init__()
        self.listener: Listener | None = None
        self.tasks: list[asyncio.Task[None]] = []
        self.allowance = Bucket(burst=400, per_second=100)
        self.beats_sent = self.beats_echoed = 0

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:  # Channels doesn't call `disconnect` after an exception.
            self._stop_sending()

    async def dispatch(self, message: Any) -> None:
        """The stock method first visits a thread to close database connections. We hold none."""
        await getattr(self, message["type"].replace(".", "_"))(message)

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
            loops = self._send_views(self.listener), self._send_beats(self.listener)
            self.tasks = [asyncio.create_task(loop) for loop in loops]

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not self.listener:
            return
        if not self.allowance.take():
            await self._hang_up(FLOODING)
            return
        viewer = self.listener.viewer
        match parse(text_data or bytes_data or "", from_teacher=bool(viewer.user_id)):
            case BeatMessage(number=number):
                if number == self.beats_sent:
                    self.beats_echoed = number
            case Ack() as refusal:  # The message could not be read.
                await self.send(to_text(refusal))
            case request:
                await self.send(to_text(await dispatch.handle(viewer, request)))

    async def _send_views(self, listener: Listener) -> None:
        try:
            with engine.start().listening(listener) as room:
                while messages := await room.wait_for_messages(listener):
                    for message in messages:
                        await self.send(message)
        except Exception:
            # If it stayed open, the socket's beats would make its stale screen look up to date.
            logger.exception("A view could not be sent")
            await self._hang_up(UNAVAILABLE)
        else:
            await self._refuse("erased")

    async def _send_beats(self, listener: Listener) -> None:
        """Drop a phone that stops echoing beats, or Daphne would buffer its views without limit."""
        while self.beats_sent - self.beats_echoed < MISSED_BEATS:
            await asyncio.sleep(BEAT_SECONDS)
            self.beats_sent += 1
            await self.send(to_text(Beat(self.beats_sent, clock.now(), listener.last_sent.version)))
        await self._hang_up(SILENT)

    async def _refuse(self, code: str) -> None:
        await self.send(to_text(Refused(code)))
        await self._hang_up(REFUSED)

    async def _hang_up(self, code: int) -> None:
        await self.close(code)
        self._stop_sending()

    def _stop_sending(self) -> None:
        self.listener = None
        for task in self.tasks:
            task.cancel()
