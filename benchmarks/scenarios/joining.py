"""Students who scan the code: the form, the page, all that those load, and the first view."""

import asyncio
import gzip
import re
import time
from collections.abc import Iterator
from typing import Self
from urllib.parse import urljoin

from aiohttp import ClientSession, CookieJar, TCPConnector

from benchmarks.figures import Figures, spread
from benchmarks.processes import PATIENCE, Server
from benchmarks.screens import Screen

CONNECTIONS = 6  # What a browser opens to one host.
LEAVING_SECONDS = 0.002  # For each phone, so that the server has let one crowd go before the next.
CSRF_TOKEN = re.compile(r'name="csrfmiddlewaretoken" value="(\w+)"')
LINKED = re.compile(r'(?:href|src)="(/static/[^"#]+)')
IMPORTED = re.compile(r'\b(?:import|from) ?"(\.[^"]+\.js)"')


class Browser:
    """One phone's, with an empty cache. It fetches `files` with each page that they belong to."""

    def __init__(self, server: Server, files: dict[str, list[str]] | None = None) -> None:
        self.address, self.files = server.address, files
        self.bytes_received: dict[str, int] = {}

    async def __aenter__(self) -> Self:
        self._http = ClientSession(
            f"http://{self.address}",
            connector=TCPConnector(limit=CONNECTIONS),
            cookie_jar=CookieJar(unsafe=True),  # Or it would refuse cookies from an IP address.
            headers={"Accept-Encoding": "gzip"},
            auto_decompress=False,
            raise_for_status=True,
        )
        return self

    async def __aexit__(self, *failure: object) -> None:
        await self._http.close()

    async def join(self, code: str, name: str) -> Screen:
        form = await self._fetch(f"/j/{code}", "form")
        await self._load_files("form", form)
        fields = {"name": name, "csrfmiddlewaretoken": CSRF_TOKEN.findall(form)[0]}
        await self._load_files("play", await self._fetch(f"/j/{code}", "play", fields))
        cookie = "; ".join(f"{each.key}={each.value}" for each in self._http.cookie_jar)
        return await Screen().open(self.address, "student", code, cookie)

    async def _load_files(self, page: str, html: str) -> None:
        if self.files is not None:
            await asyncio.gather(*(self._download(path, path) for path in self.files.get(page, ())))

    async def _download(self, path: str, name: str, form: dict[str, str] | None = None) -> bytes:
        async with self._http.request("POST" if form else "GET", path, data=form) as reply:
            body = await reply.read()
        self.bytes_received[name] = len(body)
        return body

    async def _fetch(self, path: str, name: str, form: dict[str, str] | None = None) -> str:
        body = await self._download(path, name, form)
        return (gzip.decompress(body) if body.startswith(b"\x1f\x8b") else body).decode()


class Explorer(Browser):
    """Finds out which files each page needs, so that a crowd has no need to parse them."""

    def __init__(self, server: Server) -> None:
        super().__init__(server)
        self.found: dict[str, list[str]] = {}

    async def _load_files(self, page: str, html: str) -> None:
        wanted, self.found[page] = LINKED.findall(html), []
        while wanted:
            path = wanted.pop()
            if path not in self.bytes_received:
                self.found[page].append(path)
                wanted += _imports(path, await self._fetch(path, path))


def _imports(path: str, text: str) -> Iterator[str]:
    return (urljoin(path, relative) for relative in IMPORTED.findall(text))


async def estimate_first_load(server: Server, code: str) -> tuple[Figures, dict[str, list[str]]]:
    """For a machine with no browser. It counts no headers. Also returns each page's files."""
    async with asyncio.timeout(PATIENCE), Explorer(server) as browser:
        phone = await browser.join(code, "First")
        phone.close()
    size = sum(browser.bytes_received.values()) + phone.update_bytes
    return {"kb": round(size / 1000, 1), "requests": len(browser.bytes_received)}, browser.found


async def measure_joins(
    server: Server, code: str, students: int, files: dict[str, list[str]] | None
) -> Figures:
    """All begin at once. Without `files`, as if every phone had them in its cache."""
    began = time.perf_counter()

    async def join(number: int) -> Screen:
        async with Browser(server, files) as browser:
            phone = await browser.join(code, f"Student {number}")
        waits.append(time.perf_counter() - began)
        return phone

    waits: list[float] = []
    async with asyncio.timeout(5 * PATIENCE):
        phones = await asyncio.gather(*map(join, range(students)))
    for phone in phones:
        phone.close()
    await asyncio.sleep(students * LEAVING_SECONDS)
    return {**spread(waits), "seconds": round(max(waits), 1)}
