from http import HTTPStatus

import msgspec
from django.http import HttpResponse


def json_reply(payload: msgspec.Struct, status: HTTPStatus = HTTPStatus.OK) -> HttpResponse:
    return HttpResponse(msgspec.json.encode(payload), "application/json", status)
