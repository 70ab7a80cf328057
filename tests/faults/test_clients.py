"""One client or one table goes wrong. `under_load` checks that the others lose nothing."""

import asyncio
import json
import socket

import pytest
from websockets.client import ClientProtocol
from websockets.uri import parse_uri

from tests.faults.load import health_becomes, under_load
from tests.sockets import Socket, join

pytestmark = pytest.mark.asyncio

TCP_ESTABLISHED = 1


def connect_and_never_read(server, path, cookie):
    """It asks for far more replies than its small buffer holds."""
    client = socket.socket()
    client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    client.connect(("127.0.0.1", server.port))
    protocol = ClientProtocol(parse_uri(f"ws://127.0.0.1:{server.port}{path}"))
    request = protocol.connect()
    request.headers["Cookie"] = cookie
    protocol.send_request(request)
    client.sendall(b"".join(protocol.data_to_send()))
    while not protocol.events_received():
        protocol.receive_data(client.recv(1))
    for _ in range(300):
        protocol.send_text(json.dumps({"type": "x" * 200}).encode())
    client.sendall(b"".join(protocol.data_to_send()))
    return client


def is_connected(client):
    return client.getsockopt(socket.IPPROTO_TCP, socket.TCP_INFO, 1)[0] == TCP_ESTABLISHED


async def test_a_client_that_stops_reading_is_dropped_and_holds_nobody_up(only_server):
    classes, server = only_server
    server.env["DJANGO_SETTINGS_MODULE"] = "tests.faults.impatient_settings"
    path, seat = f"/live/student/{classes['race']['code']}/", classes["race"]["students"][0]
    async with under_load(classes, server.start()) as load:
        with await asyncio.to_thread(connect_and_never_read, server, path, seat["cookie"]) as deaf:
            assert is_connected(deaf)
            await load.goes_on()
            await load.wait(lambda: not is_connected(deaf), "the client to be dropped")
        await health_becomes(server)
    assert "Traceback" not in server.log


async def test_a_table_that_crashes_or_is_damaged_affects_no_other(only_server):
    classes, server = only_server
    code, path = classes["race"]["code"], f"/live/student/{classes['race']['code']}/"
    crasher = server.python(f"from tests.faults import school; school.add_bad_tables('{code}')")
    async with under_load(classes, server.start()) as load:
        async with Socket(server, path, crasher) as phone:
            await phone.until(lambda view: view["table"])
            for _ in range(20):
                assert (await phone.move("crash"))["code"] == "server_error"
            assert (await phone.move("advance"))["ok"]
            load.ledger["moves"].append([m for m in phone.heard if m.get("ok")][-1]["id"])
        await asyncio.to_thread(join, server, code, "Secret+latecomer")
        teacher = load.teachers["race"]
        announce = {"type": "announce", "message": "Carry on"}
        assert (await teacher.send(type="command", command=announce))["ok"]
        await load.wait(lambda: teacher.view["session"]["announcement"], "the dashboard")
        assert len(teacher.view["tables"]) == 5
        await health_becomes(server)
    assert "ZeroDivisionError" in server.log
    assert server.log.count("is faulty") == 1
