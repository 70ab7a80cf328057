import pytest

from config import gateway
from config.handler import PooledHandler


async def as_seen(peer, *headers, kind="http"):
    seen = {}

    async def application(scope, receive, send):
        seen.update(scope)

    scope = {"type": kind, "path": "/", "scheme": "http", "client": (peer, 1), "headers": headers}
    await gateway.behind_proxy(application)(scope, None, None)
    return seen


@pytest.mark.asyncio
@pytest.mark.parametrize("kind", ["http", "websocket"])
@pytest.mark.parametrize(
    ("peer", "forwarded", "client"),
    [
        ("127.0.0.1", b"192.0.2.7", "192.0.2.7"),
        ("::ffff:127.0.0.1", b"2001:db8::7", "2001:db8::7"),
        ("127.0.0.1", b"198.51.100.1, 192.0.2.7", "192.0.2.7"),
        ("127.0.0.1", b"192.0.2.7, 127.0.0.2", "192.0.2.7"),
        ("192.0.2.7", b"198.51.100.1", "192.0.2.7"),
        ("127.0.0.1", b"unknown", "127.0.0.1"),
    ],
)
async def test_only_a_trusted_proxy_can_name_the_client(settings, kind, peer, forwarded, client):
    settings.PUBLIC_URL = "https://rounds.example.edu"
    scope = await as_seen(peer, (b"x-forwarded-for", forwarded), kind=kind)
    assert scope["client"][0] == client


@pytest.mark.asyncio
async def test_without_a_public_url_proxy_headers_are_ignored():
    headers = (b"x-forwarded-for", b"192.0.2.7"), (b"x-forwarded-proto", b"https")
    scope = await as_seen("127.0.0.1", *headers)
    assert (scope["client"][0], scope["scheme"]) == ("127.0.0.1", "http")


@pytest.mark.asyncio
async def test_an_https_public_url_is_enough_unless_the_proxy_says_otherwise(settings):
    settings.PUBLIC_URL, settings.BEHIND_TLS = "https://rounds.example.edu", True
    assert (await as_seen("127.0.0.1"))["scheme"] == "https"
    assert (await as_seen("127.0.0.1", (b"x-forwarded-proto", b"http")))["scheme"] == "http"


@pytest.mark.asyncio
async def test_under_another_server_a_body_is_refused_once_it_passes_the_limit(settings):
    settings.MAX_REQUEST_BYTES, pieces, sent = 10, [b"123456"] * 5, []

    async def receive():
        return {"type": "http.request", "body": pieces.pop(), "more_body": True}

    async def send(message):
        sent.append(message)

    scope = {"type": "http", "method": "POST", "path": "/", "headers": []}
    await gateway.with_bounded_body(PooledHandler())(scope, receive, send)
    start, page = sent
    assert start["status"] == 413 and b"too large" in page["body"] and len(pieces) == 3
