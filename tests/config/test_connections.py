"""The limit on connections. Windows' is had here by allowing the server that many files."""

import asyncio
import re
import socket
from contextlib import AsyncExitStack, ExitStack
from http.client import HTTPConnection

import psutil
import pytest

from tests.services import PATIENCE, wait_until
from tests.sockets import Socket, join

resource = pytest.importorskip("resource", reason="Windows has no open-file limit to lower.")

WINDOWS_LIMIT = 500
OTHER_FILES = 250
KEPT_OPEN_BY_A_BROWSER = 6
REFUSING = "Refusing connections"


@pytest.fixture
def limited_server(make_server):
    before = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(before[0], 4096), before[1]))  # For the phones.

    def start(connections):
        limits = (64, connections + OTHER_FILES)  # The server raises the first to the second.
        server = make_server(start=False)
        return server.start(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, limits))

    yield start
    resource.setrlimit(resource.RLIMIT_NOFILE, before)


def load_files(server, stack):
    """Fetch over six connections at once and leave them open, as a browser does."""
    path = re.search(r'"(/static/[^"]+\.css)"', server.request("/").text)[1]

    def load():
        connections = [
            HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)
            for _ in range(KEPT_OPEN_BY_A_BROWSER)
        ]
        for connection in connections:
            stack.callback(connection.close)
            connection.request("GET", path)
        for connection in connections:
            response = connection.getresponse()
            assert response.status == 200 and response.read()

    return load


def open_sockets(server):
    return len(psutil.Process(server.process.pid).net_connections("tcp"))


@pytest.mark.asyncio
async def test_400_phones_join_under_the_limit_that_windows_has(limited_server):
    server = limited_server(WINDOWS_LIMIT)
    code = server.json("new_session", "high-value")["code"]
    cookies = [join(server, code, f"Student{number}") for number in range(400)]
    async with AsyncExitStack() as stack:
        load, arriving = load_files(server, stack), asyncio.Semaphore(20)

        async def arrive(cookie):
            async with arriving:
                await asyncio.to_thread(load)
                phone = Socket(server, f"/live/student/{code}/", cookie)
                await stack.enter_async_context(phone)
                await phone.until(lambda view: view["phase"] == "lobby")
                return phone

        phones = await asyncio.gather(*map(arrive, cookies))
        assert 400 < open_sockets(server) < 512
        for phone in (phones[0], phones[-1]):
            assert (await phone.command("raise_hand", raised=True))["ok"]
        assert all(phone.socket.close_code is None for phone in phones)
    assert REFUSING not in server.log


def test_a_burst_larger_than_the_limit_waits_and_is_all_served(limited_server):
    server = limited_server(40)
    with ExitStack() as stack:
        address = ("127.0.0.1", server.port)
        crowd = [HTTPConnection(*address, timeout=PATIENCE) for _ in range(120)]
        for connection in crowd:
            stack.callback(connection.close)
            connection.request("GET", "/")
        assert [connection.getresponse().status for connection in crowd] == [200] * 120
    assert REFUSING not in server.log


def test_connections_that_never_ask_for_anything_give_way(limited_server):
    server = limited_server(40)
    with ExitStack() as stack:
        for _ in range(50):
            stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        assert server.request("/").status == 200
    assert REFUSING not in server.log


def test_requests_under_way_are_kept_and_only_then_are_newcomers_refused(limited_server):
    server = limited_server(40)
    with ExitStack() as stack:
        slow = []
        for _ in range(50):
            slow.append(socket.create_connection(("127.0.0.1", server.port), PATIENCE))
            stack.enter_context(slow[-1]).sendall(b"GET / HTTP/1.1\r\n")
        wait_until(lambda: open_sockets(server) > 40)
        with pytest.raises(ConnectionError):
            server.request("/")
        assert REFUSING in server.log
        slow[0].sendall(b"Host: localhost\r\n\r\n")
        assert slow[0].recv(100).startswith(b"HTTP/1.1 200")
    wait_until(lambda: open_sockets(server) < 20)
    assert server.request("/").status == 200
