"""Our Daphne and our handler: uploads, downloads and WebSocket messages of every size."""

import hashlib
import os
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection, HTTPResponse, IncompleteRead

import psutil
import pytest
from django.conf import settings
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from config.handler import PAGES_AT_ONCE, SMALLEST_UPLOAD_BYTES, UPLOADS_AT_ONCE
from tests.config.small_site import MEGABYTE, MESSAGE_SIZES
from tests.servers import ROOT, Server
from tests.services import PATIENCE, wait_until

MULTIPART = "multipart/form-data; boundary=edge"
TOO_LARGE = settings.MAX_REQUEST_BYTES + 1


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("small-site") / "data")
    server.is_ready = lambda: super(Server, server).is_ready()
    command = [sys.executable, "-m", "tests.config.small_site", str(server.port)]
    server.spawn(command, cwd=ROOT, env=server.environment)
    try:
        yield server.wait_until_ready()
    finally:
        server.kill()


def report(site):
    return site.request("/report").json()


def begin(site, request_line, *headers):
    """Send the head of a request, and nothing more."""
    client = socket.create_connection(("127.0.0.1", site.port), PATIENCE)
    client.sendall("\r\n".join([f"{request_line} HTTP/1.1", "Host: x", *headers, "", ""]).encode())
    return client


def answer_to(client):
    response = HTTPResponse(client)
    response.begin()
    return response.status, response.read().decode()


def as_form(content):
    head = b'--edge\r\nContent-Disposition: form-data; name="f"; filename="f"\r\n\r\n'
    return head + content + b"\r\n--edge--\r\n"


@pytest.mark.parametrize("content_type", [MULTIPART, "application/x-www-form-urlencoded"])
def test_a_refused_form_is_neither_parsed_nor_held_in_memory(site, content_type):
    body, headers = as_form(bytes(30 * MEGABYTE)), {"Content-Type": content_type}
    report(site)
    assert site.request("/refuse", method="POST", body=body, headers=headers).status == 403
    assert report(site)["peak"] < 5 * MEGABYTE


@pytest.mark.parametrize("size", [1, 2**16, 4 * MEGABYTE])
def test_an_upload_arrives_whole_with_or_without_a_length(site, size):
    content = os.urandom(size)
    for body, headers in ((as_form(content), {"Content-Type": MULTIPART}), (iter([content]), {})):
        reply = site.request("/upload", method="POST", body=body, headers=headers)
        assert reply.text == hashlib.sha256(content).hexdigest()


@pytest.mark.parametrize("expect", [[], ["Expect: 100-continue"]])
def test_a_body_declared_too_large_is_refused_before_any_of_it_is_sent(site, expect):
    with begin(site, "POST /upload", f"Content-Length: {TOO_LARGE}", *expect) as client:
        assert client.recv(12, socket.MSG_PEEK) == b"HTTP/1.1 413"
        assert "The most you can send at once is 32" in answer_to(client)[1]


def test_a_body_within_the_limit_is_asked_for(site):
    with begin(site, "POST /upload", "Content-Length: 5", "Expect: 100-continue") as client:
        assert client.recv(12) == b"HTTP/1.1 100"


def test_a_chunked_body_is_refused_as_it_passes_the_limit(site):
    with begin(site, "POST /upload", "Transfer-Encoding: chunked") as client:
        client.sendall(f"{2 * TOO_LARGE:x}\r\n".encode() + bytes(TOO_LARGE))
        assert answer_to(client)[0] == 413


def test_a_client_that_sends_everything_before_reading_still_gets_the_page(site):
    reply = site.request("/upload", method="POST", body=bytes(2 * TOO_LARGE))
    assert reply.status == 413 and "too large" in reply.text


@pytest.mark.skipif(sys.platform != "linux", reason="It limits another process's files.")
def test_an_upload_that_the_disk_cannot_hold_gets_a_page_that_says_so(site):
    process = psutil.Process(site.process.pid)
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (MEGABYTE, usual[1]))
    try:
        reply = site.request("/upload", method="POST", body=bytes(MEGABYTE + 1))
    finally:
        process.rlimit(psutil.RLIMIT_FSIZE, usual)
    assert reply.status == 503 and "disk is full" in reply.text


def test_a_crowd_of_uploads_leaves_threads_for_pages(site):
    with ExitStack() as stack:
        length = f"Content-Length: {SMALLEST_UPLOAD_BYTES}"
        crowd = [stack.enter_context(begin(site, "POST /held", length)) for _ in range(20)]
        for client in crowd:
            client.sendall(bytes(SMALLEST_UPLOAD_BYTES))
        wait_until(lambda: report(site).get("held"))
        wait_until(lambda: len({report(site)["held"] for _ in range(5)}) == 1)
        assert report(site)["held"] == UPLOADS_AT_ONCE
        site.request("/release")
        assert {answer_to(client) for client in crowd} == {(200, "True")}


@pytest.mark.parametrize("path", ["/page", "/download/sync/1?name=head"])
def test_head_gets_no_content_and_the_request_behind_it_is_answered(site, path):
    with begin(site, f"HEAD {path}") as client:
        client.sendall(b"GET /refuse HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n")
        first, second, *_ = client.makefile("rb").read().split(b"\r\n\r\n")
    assert (first[:12], second[:12]) == (b"HTTP/1.1 200", b"HTTP/1.1 403")


@pytest.mark.parametrize("kind", ["sync", "async", "file"])
def test_a_download_is_never_held_in_memory(site, kind, tmp_path):
    (tmp_path / "large").write_bytes(bytes(20 * MEGABYTE))
    report(site)
    path = f"/download/{kind}/20?name=whole&path={tmp_path / 'large'}"
    reply = site.request(path, headers={"Accept-Encoding": "gzip"})
    assert reply.body == bytes(20 * MEGABYTE)
    assert report(site)["peak"] < 3 * MEGABYTE
    if kind == "file":
        assert reply.headers["Content-Length"] == str(20 * MEGABYTE)


def test_slow_clients_hold_no_thread_and_are_sent_only_what_they_take(site):
    crowd = PAGES_AT_ONCE + 1
    with ExitStack() as stack:
        for _ in range(crowd):
            stack.enter_context(begin(site, "POST /upload", "Content-Length: 1000"))
            stack.enter_context(begin(site, "GET /download/sync/100?name=unread")).recv(1)
        # Wait until sending has stopped. By then it has filled only the system's buffers.
        wait_until(lambda: len({report(site)["unread"] for _ in range(5)}) == 1)
        assert report(site)["unread"] < crowd * 20 * MEGABYTE
    wait_until(lambda: report(site).get("unread closed") == crowd)
    assert report(site)["unread"] < crowd * 20 * MEGABYTE


def test_a_download_that_fails_midway_is_cut_off(site):
    with closing(HTTPConnection("127.0.0.1", site.port, timeout=PATIENCE)) as connection:
        connection.request("GET", "/broken")
        with pytest.raises((IncompleteRead, ConnectionResetError)):
            connection.getresponse().read()


def test_a_crowd_of_page_requests_shares_a_few_threads(site):
    with ThreadPoolExecutor(3 * PAGES_AT_ONCE) as crowd:
        replies = list(crowd.map(site.request, ["/crowded"] * 3 * PAGES_AT_ONCE))
    assert {reply.status for reply in replies} == {200}
    assert len({reply.text for reply in replies}) == PAGES_AT_ONCE


@pytest.mark.parametrize("audience", ["student", "teacher"])
def test_messages_of_any_size_go_out_but_only_small_ones_come_in(site, audience):
    with connect(f"ws://127.0.0.1:{site.port}/live/{audience}/", proxy=None, max_queue=1) as screen:
        assert bool(screen.protocol.extensions) == (audience == "teacher")
        for number, size in enumerate(MESSAGE_SIZES):
            is_whole = screen.recv(PATIENCE) == chr(48 + number) * size
            assert is_whole, number
        screen.send("caught up")
        assert screen.recv(PATIENCE) == "last"
        with pytest.raises(ConnectionClosed):
            screen.send(os.urandom(settings.MAX_SOCKET_MESSAGE_BYTES + 1))
            screen.recv(PATIENCE)
