"""Real Redis and PostgreSQL servers on loopback, which a test may stop and start again."""

import os
import random
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
import uuid
from pathlib import Path
from unittest import SkipTest

IS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0
LINUX = sys.platform == "linux"
PATIENCE = 120  # Seconds. Only a broken test waits this long.


def obeying_file_modes():
    """What to put before a command so that, even for root, a file's mode decides who may use it."""
    if not IS_ROOT:
        return []
    program = find_program("setpriv", install="setpriv (util-linux)")
    powers = "-dac_override,-dac_read_search"
    return [program, f"--bounding-set={powers}", f"--inh-caps={powers}"]


def is_product_setting(name):
    is_ours = name.startswith("ROUNDS_") and not name.startswith("ROUNDS_TEST_")
    return is_ours or name in ("DATABASE_URL", "REDIS_URL")


def free_port():
    """From below the ports given to clients, so that none takes it during a restart."""
    while True:
        port = random.SystemRandom().randrange(12_000, 32_000)
        with socket.socket() as trial:
            try:
                trial.bind(("127.0.0.1", port))
            except OSError:
                continue
        return port


def wait_until(condition, what="the condition", timeout=PATIENCE):
    """Return the first true value of `condition()`."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.05)
    return value


class MissingProgram(SkipTest):
    """A test that meets this is skipped. The benchmark, which has no pytest, leaves a part out."""


def find_program(*names, install, folders=()):
    """The path of the first of these programs found."""
    path = os.pathsep.join([os.environ.get("PATH", ""), *map(str, folders)])
    for name in names:
        if found := shutil.which(name, path=path):
            return found
    raise MissingProgram(f"Install {install} to run this.")


def find_chromium():
    names = ("chromium", "chromium-browser", "google-chrome", "Google Chrome", "chrome")
    folders = (
        "/Applications/Google Chrome.app/Contents/MacOS",
        r"C:\Program Files\Google\Chrome\Application",
    )
    # The headless shell is the same engine, with no window to draw for each device.
    return find_program("chromium-headless-shell", *names, install="Chromium", folders=folders)


class Service:
    """A process that listens on a port of its own and writes to a log."""

    stop_signal = signal.SIGTERM

    def __init__(self, folder, port=None):
        self.folder = Path(folder)
        self.port = port or free_port()
        self.log_path = self.folder / f"{type(self).__name__.lower()}-{self.port}.log"
        self.process = None

    @property
    def log(self):
        return self.log_path.read_text(encoding="utf-8", errors="replace")

    def spawn(self, command, **options):
        with self.log_path.open("ab") as log:
            self.process = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, **options
            )

    def is_ready(self):
        with socket.socket() as client:
            return client.connect_ex(("127.0.0.1", self.port)) == 0

    def wait_until_ready(self):
        def ready():
            assert self.process.poll() is None, f"{type(self).__name__} ended:\n{self.log}"
            return self.is_ready()

        wait_until(ready, f"{type(self).__name__} to start")
        return self

    def kill(self):
        """kill -9."""
        if self.process:
            self.process.kill()
            self.process.wait()

    def stop(self):
        if self.process and self.process.poll() is None:
            self.process.send_signal(self.stop_signal if os.name == "posix" else signal.SIGTERM)
            try:
                self.process.wait(30)
            except subprocess.TimeoutExpired:
                self.kill()
                raise

    def restart(self):
        self.stop()
        return self.start()


class Redis(Service):
    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def start(self):
        program = find_program("redis-server", "valkey-server", install="Redis (redis-server)")
        options = ["--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.spawn([program, *options], cwd=self.folder)
        return self.wait_until_ready()


# No test cuts the power. A commit is still written out, so it survives a crash of PostgreSQL.
FOR_SPEED = {"fsync": "off", "full_page_writes": "off", "jit": "off", "autovacuum": "off"}


class Postgres(Service):
    stop_signal = signal.SIGINT  # SIGTERM would wait for every client to leave.

    def __init__(self, port=None, options=FOR_SPEED):
        self.options = options
        folders = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        initdb = find_program("initdb", install="PostgreSQL (postgresql)", folders=folders)
        self.programs = Path(initdb).resolve().parent
        # PostgreSQL refuses to run as root, and another user cannot enter pytest's folders.
        super().__init__(tempfile.mkdtemp(prefix="rounds-postgres-"), port)
        self.run_as = {"cwd": self.folder}
        if IS_ROOT:
            shutil.chown(self.folder, "nobody")
            self.run_as["user"] = "nobody"
        options = ["--username=postgres", "--auth=trust", "--encoding=UTF8", "--no-sync"]
        command = [
            initdb,
            "--pgdata=data",
            "--locale=C.UTF-8" if LINUX else "--no-locale",
            *options,
        ]
        subprocess.run(command, check=True, capture_output=True, **self.run_as)

    def url(self, database="postgres"):
        return f"postgres://postgres@127.0.0.1:{self.port}/{database}"

    def start(self):
        options = ["-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        options += [f"--{name}={value}" for name, value in self.options.items()]
        self.spawn([self.programs / "postgres", "-D", "data", *options], **self.run_as)
        return self.wait_until_ready()

    def is_ready(self):
        command = [self.programs / "pg_isready", "-q", "-h", "127.0.0.1", "-p", str(self.port)]
        return subprocess.run([*command, "-U", "postgres"]).returncode == 0

    def new_database(self, copy_of="template1"):
        """Create a database and return its URL. `copy_of` is another's name or URL."""
        name = f"rounds_{uuid.uuid4().hex}"
        self.execute(f"CREATE DATABASE {name} TEMPLATE {copy_of.rpartition('/')[2]}")
        return self.url(name)

    def drop_database(self, url):
        self.execute(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")

    def execute(self, statement):
        import psycopg

        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(statement)

    def remove(self):
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)
