"""Chromium with an empty cache goes from the join code to the lobby, through a counting relay."""

import asyncio
import re
from contextlib import suppress
from typing import Self

from benchmarks.figures import Figures, summary
from benchmarks.processes import HOST, PATIENCE, Server
from tests.services import find_chromium

REQUEST_LINE = re.compile(rb"(?:GET|POST|HEAD) (\S+) HTTP/1\.1\r\n")
PHONE_HOST = "classroom.test"  # Browsers ask for less compression here than at localhost.
FLAGS = [f"--host-resolver-rules=MAP {PHONE_HOST} {HOST}, MAP * ~NOTFOUND", "--no-proxy-server"]
# The visit is over when the lobby has asked for nothing for this long.
QUIET_SECONDS = 0.5


class Relay:
    """Notes every request, and every byte that comes back: headers and the socket's included."""

    def __init__(self, server: Server) -> None:
        self._server_port = int(server.address.rpartition(":")[2])
        self.paths: list[str] = []
        self.bytes_received = 0

    async def __aenter__(self) -> Self:
        self._listener = await asyncio.start_server(self._relay, HOST, 0)
        self.url = f"http://{PHONE_HOST}:{self._listener.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *failure: object) -> None:
        self._listener.close()

    async def until_quiet(self) -> None:
        seen = None
        while seen != len(self.paths):
            seen = len(self.paths)
            await asyncio.sleep(QUIET_SECONDS)

    async def _relay(self, asked: asyncio.StreamReader, browser: asyncio.StreamWriter) -> None:
        async def carry(source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
            with suppress(ConnectionError):
                while data := await source.read(2**16):
                    if sink is browser:
                        self.bytes_received += len(data)
                    else:
                        self.paths += [path.decode() for path in REQUEST_LINE.findall(data)]
                    sink.write(data)
            sink.close()

        answered, server = await asyncio.open_connection(HOST, self._server_port)
        with suppress(asyncio.CancelledError):  # Python 3.11 would log it as a fault.
            await asyncio.gather(carry(asked, server), carry(answered, browser))


async def measure(server: Server, code: str, *, turns: int) -> tuple[Figures, dict[str, list[str]]]:
    """Also returns the files that the form and the lobby asked for, for a crowd to fetch."""
    from playwright.async_api import async_playwright

    program, taken = find_chromium(), []
    async with asyncio.timeout(turns * PATIENCE), async_playwright() as playwright:
        chromium = await playwright.chromium.launch(executable_path=program, args=FLAGS)
        for turn in range(turns):
            async with (
                Relay(server) as relay,
                await chromium.new_context(viewport={"width": 360, "height": 740}) as phone,
            ):
                page = await phone.new_page()
                await page.goto(f"{relay.url}/j/{code}")
                await relay.until_quiet()
                for_the_form = len(relay.paths)
                await page.fill("[name=name]", f"First {turn}")
                await page.press("[name=name]", "Enter")
                await page.wait_for_selector("body[data-phase=lobby]")
                await relay.until_quiet()
            kb = round(relay.bytes_received / 1000, 1)
            taken.append({"kb": kb, "requests": len(relay.paths)})
    pages = {"form": relay.paths[:for_the_form], "play": relay.paths[for_the_form:]}
    files = {name: [path for path in paths if code not in path] for name, paths in pages.items()}
    return {**summary(taken), "paths": relay.paths}, files
