"""The client that is printed in the protocol's guide, run as it stands against a real server."""

import json
import os
import re
import subprocess
import sys
from contextlib import ExitStack
from urllib.parse import urlencode

from tests.factories.accounts import PASSWORD
from tests.servers import ROOT

GUIDE = (ROOT / "docs/protocol.md").read_text("utf-8")
[CLIENT] = re.findall(r"```python\n(.*?)```", GUIDE, re.DOTALL)
PATIENCE = 60


def cookies_from(response):
    return dict(each.split(";")[0].split("=") for each in response.headers.get_all("Set-Cookie"))


def sign_in(server, username, password):
    """Follows the guide, and returns the Cookie header."""
    [path] = re.findall(r"To sign in, `GET (\S+)`", GUIDE)
    token = cookies_from(server.request(path))["csrftoken"]
    form = urlencode({"username": username, "password": password, "csrfmiddlewaretoken": token})
    headers = {"Cookie": f"csrftoken={token}", "Content-Type": "application/x-www-form-urlencoded"}
    reply = server.request(path, method="POST", body=form, headers=headers)
    return f"sessionid={cookies_from(reply)['sessionid']}"


def test_the_guides_client_joins_and_plays(server):
    session = server.json("new_session", "high-value", "--start-at", 2, "--teacher", "teacher")
    cookie = sign_in(server, "teacher", PASSWORD)
    with ExitStack() as stack:
        clients = []
        for name in ("Ana", "Bo"):
            # Isolated and without site-packages, it can import nothing of ours.
            command = [sys.executable, "-I", "-S", "-c", CLIENT, server.url, session["code"], name]
            env = {**os.environ, "no_proxy": "*"}
            client = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env)
            clients.append(stack.enter_context(client))
            stack.callback(client.kill)

        wanted = {"roll ok", "answer ok", "play_along ok", "continue ok"}
        for line in clients[0].stdout:
            wanted.discard(line.strip())
            if not wanted:
                break
        assert not wanted

        stop = {"type": "command", "id": "a1", "command": {"type": "stop_now"}}
        reply = server.request(
            f"/live/teacher/{session['code']}/",
            method="POST",
            body=json.dumps(stop),
            headers={"Cookie": cookie, "Content-Type": "application/json"},
        )
        assert reply.json() == [{"type": "ack", "id": "a1", "ok": True}]
        for client in clients:
            assert client.wait(PATIENCE) == 0
            assert client.stdout.read().splitlines()[-1] == "finished"


def test_the_client_uses_only_names_that_the_pages_give():
    pages = [ROOT / "docs/protocol-live.md", ROOT / "docs/protocol-high-value.md"]
    prose = GUIDE.replace(CLIENT, "") + "".join(page.read_text("utf-8") for page in pages)
    documented = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", prose))))

    assert set(re.findall(r'"([a-z_]+)"', CLIENT)) - documented == set()
