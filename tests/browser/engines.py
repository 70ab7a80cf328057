"""WebKit and Firefox as Debian ships them, driven through the W3C's two WebDriver protocols.

Playwright needs builds of its own for these engines, and Debian has no geckodriver.
"""

import base64
import itertools
import json
import os
import subprocess
from contextlib import ExitStack, contextmanager
from http.client import HTTPConnection

from websockets.sync.client import connect

from tests.servers import fetch
from tests.services import PATIENCE, Service, find_program

WIDTH, HEIGHT = 360, 740
# With no names to look up, Firefox can reach nothing but the test's server.
FIREFOX_PREFERENCES = """
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
"""


class WebKit(Service):
    """Classic WebDriver: one HTTP request for each command."""

    path = "/session"

    @contextmanager
    def running(self):
        driver = find_program("WebKitWebDriver", install="WebKit's driver (webkit2gtk-driver)")
        with virtual_screen() as display, ExitStack() as started:
            home = dict.fromkeys(("XDG_CACHE_HOME", "XDG_DATA_HOME"), str(self.folder))
            environment = {**os.environ, **home, "DISPLAY": display, "GDK_BACKEND": "x11"}
            # There is no GPU, and imitating one would take most of the test's time.
            environment["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"
            self.spawn([driver, f"--port={self.port}"], env=environment)
            started.callback(self.stop)
            self.wait_until_ready()
            self.path += "/" + self.command("", capabilities={})["sessionId"]
            started.callback(self.command, "", method="DELETE")
            self.command("/window/rect", width=WIDTH, height=HEIGHT)
            yield self

    def command(self, path, method="POST", **parameters):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        body = json.dumps(parameters) if method == "POST" else None
        reply = fetch(connection, self.path + path, method=method, body=body)
        assert reply.status == 200, reply.text
        return reply.json()["value"]

    def goto(self, url):
        self.command("/url", url=url)

    def evaluate(self, expression):
        return self.command("/execute/sync", script=f"return {expression}", args=[])

    def perform(self, source):
        self.command("/actions", actions=[source])

    def screenshot(self):
        return base64.b64decode(self.command("/screenshot", method="GET"))


class Firefox(Service):
    """WebDriver BiDi, which Firefox speaks by itself over a socket."""

    numbers = itertools.count()

    @contextmanager
    def running(self):
        program = find_program("firefox-esr", "firefox", install="Firefox (firefox-esr)")
        profile = self.folder / "profile"
        profile.mkdir()
        (profile / "user.js").write_text(FIREFOX_PREFERENCES)
        options = ["--headless", "--no-remote", f"--remote-debugging-port={self.port}"]
        with ExitStack() as started:
            self.spawn([program, *options, "--profile", profile])
            started.callback(self.stop)
            self.wait_until_ready()
            address = f"ws://127.0.0.1:{self.port}/session"
            socket = connect(address, proxy=None, max_size=None, open_timeout=PATIENCE)
            self.socket = started.enter_context(socket)
            self.command("session.new", capabilities={})
            self.tab = self.command("browsingContext.create", type="tab")
            size = {"width": WIDTH, "height": HEIGHT}
            self.command("browsingContext.setViewport", **self.tab_id, viewport=size)
            yield self

    @property
    def tab_id(self):
        return {"context": self.tab["context"]}

    def is_ready(self):
        return "WebDriver BiDi listening" in self.log

    def command(self, method, **parameters):
        """No events are subscribed to, so the next message is the reply."""
        request = {"id": next(self.numbers), "method": method, "params": parameters}
        self.socket.send(json.dumps(request))
        reply = json.loads(self.socket.recv(PATIENCE))
        assert reply["type"] == "success", reply
        return reply["result"]

    def goto(self, url):
        self.command("browsingContext.navigate", **self.tab_id, url=url, wait="complete")

    def evaluate(self, expression):
        source = f"JSON.stringify(({expression}) ?? null)"
        reply = self.command(
            "script.evaluate", expression=source, target=self.tab_id, awaitPromise=False
        )
        assert reply["type"] == "success", reply
        return json.loads(reply["result"]["value"])

    def perform(self, source):
        self.command("input.performActions", **self.tab_id, actions=[source])

    def screenshot(self):
        reply = self.command("browsingContext.captureScreenshot", **self.tab_id)
        return base64.b64decode(reply["data"])


@contextmanager
def virtual_screen():
    """Gives the display's name. Xvfb prints its number once it is ready."""
    command = [find_program("Xvfb", install="Xvfb (xvfb)"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


def click(engine, x, y):
    steps = [
        {"type": "pointerMove", "x": round(x), "y": round(y)},
        {"type": "pointerDown", "button": 0},
        {"type": "pointerUp", "button": 0},
    ]
    engine.perform({"type": "pointer", "id": "mouse", "actions": steps})


def type_text(engine, text):
    steps = [{"type": step, "value": key} for key in text for step in ("keyDown", "keyUp")]
    engine.perform({"type": "key", "id": "keyboard", "actions": steps})
