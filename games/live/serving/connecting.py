"""What a socket and a poll have in common: finding out who is asking."""

from functools import partial
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from django.conf import settings
from django.http import HttpRequest
from django.http.cookie import parse_cookie
from django.utils.translation import get_language_from_request

from games.live.parameters import whole_number
from games.live.storage import reader
from games.live.viewers import Audience, Viewer, identify

Scope = Any


def header(scope: Scope, name: bytes) -> str:
    return b"; ".join(value for key, value in scope["headers"] if key == name).decode("latin-1")


def query(scope: Scope) -> dict[str, str]:
    return dict(parse_qsl(scope["query_string"].decode("latin-1")))


def is_foreign(scope: Scope) -> bool:
    """Whether another site's page made this request. One with no `Origin` header is allowed."""
    origin = header(scope, b"origin")
    if not origin or origin == settings.PUBLIC_URL:
        return False
    try:
        return urlsplit(origin).netloc.lower() != header(scope, b"host").lower()
    except ValueError:
        return True


async def viewer_of(scope: Scope) -> Viewer:
    """Raises `Refusal`, or `Unavailable` while the database is down."""
    route, asked = scope["url_route"]["kwargs"], query(scope)
    cookies = parse_cookie(header(scope, b"cookie"))
    return await reader.read(
        partial(
            identify,
            Audience(route["audience"]),
            route["key"],
            cookies,
            table_id=whole_number(asked.get("table", "")),
            seat=whole_number(asked.get("seat", "")),
            language=_language_of(cookies, header(scope, b"accept-language")),
        )
    )


def _language_of(cookies: dict[str, str], accept_language: str) -> str:
    """Choose the language as `LocaleMiddleware` would, since `/live/` has no middleware."""
    request = HttpRequest()
    request.COOKIES, request.META = cookies, {"HTTP_ACCEPT_LANGUAGE": accept_language}
    return get_language_from_request(request)
