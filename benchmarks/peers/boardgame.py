"""Tables on boardgame.io, joined through its lobby so that every move is authenticated."""

import os
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self

import msgspec
from aiohttp import ClientSession

from benchmarks.high_value import SEATS
from benchmarks.peers.installing import HERE
from benchmarks.peers.socket_io import SocketIo
from benchmarks.processes import serving
from benchmarks.scenarios.moves import Contender
from benchmarks.wire import a_few_at_a_time, all_show


class State(msgspec.Struct):
    id: int = msgspec.field(name="_stateID")


class Player(SocketIo):
    namespace = b"/cards,"
    state = -1
    _update = msgspec.json.Decoder(tuple[str, str, State, msgspec.Raw])

    def __init__(self, match: str, seat: int, credentials: str) -> None:
        super().__init__()
        self.match, self.id, self.credentials = match, str(seat), credentials

    async def sit(self, address: str) -> Self:
        await self.open(address)
        self.emit("sync", self.match, self.id, self.credentials, SEATS)
        await self.until(lambda: self.state == 0)
        return self

    def roll(self) -> None:
        move = {"type": "roll", "args": [], "playerID": self.id, "credentials": self.credentials}
        self.emit("update", {"type": "MAKE_MOVE", "payload": move}, self.state, self.match, self.id)

    def heard_event(self, event: bytes) -> None:
        if event.startswith(b'["update"'):
            self.note_update(event)
            self.state = self._update.decode(event)[2].id
        elif event.startswith(b'["matchData"'):  # Its answer to `sync` ends with this.
            self.state = max(self.state, 0)


class Match:
    def __init__(self, phones: list[Player]) -> None:
        self.phones = phones

    async def play(self) -> float:
        before, tapped = self.phones[0].state, time.perf_counter()
        self.phones[before % SEATS].roll()
        return await all_show(self.phones, lambda phone: phone.state > before) - tapped


async def _open_match(lobby: ClientSession, address: str) -> Match:
    async def post(path: str, **fields: object) -> Any:
        async with lobby.post(f"http://{address}/games/cards/{path}", json=fields) as reply:
            return await reply.json()

    match, players = (await post("create", numPlayers=SEATS))["matchID"], []
    for seat in range(SEATS):
        joined = await post(f"{match}/join", playerID=str(seat), playerName=f"Student {seat}")
        players.append(Player(match, seat, joined["playerCredentials"]))
    return Match([await player.sit(address) for player in players])


@asynccontextmanager
async def boardgame(modules: Path, *, tables: int, on_disk: bool) -> AsyncIterator[Contender]:
    environment = {**os.environ, "NODE_PATH": str(modules), "NODE_ENV": "production"}
    environment.pop("FLATFILE_DIR", None)
    with TemporaryDirectory() as folder:
        store = ["--store", folder] if on_disk else []
        command = ["node", str(HERE / "boardgame_server.cjs"), *store]
        async with serving(command, environment) as server:
            async with ClientSession(raise_for_status=True) as lobby:
                opening = (_open_match(lobby, server.address) for _ in range(tables))
                matches = await a_few_at_a_time(opening)
            yield Contender([server], matches)
