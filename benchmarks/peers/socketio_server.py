"""Sends a teacher's question to a room with python-socketio, storing nothing."""

import argparse
from typing import Any

import socketio
from aiohttp import web

from config.garbage import collect_sparingly

server = socketio.AsyncServer(async_mode="aiohttp")


@server.event
async def join(sid: str) -> None:
    await server.enter_room(sid, "hall")
    await server.emit("question", {"number": 0}, to=sid)


@server.event
async def ask(sid: str, question: dict[str, Any]) -> None:
    await server.emit("question", question, to="hall")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--port", type=int)
    application = web.Application()
    server.attach(application)
    collect_sparingly()  # The same settings as ours.
    web.run_app(application, host="127.0.0.1", port=parser.parse_args().port, access_log=None)
