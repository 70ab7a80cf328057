"""Starts `manage.py` in a copy of a process that has already imported the large libraries.

Importing them is most of what a command or a server costs to start, and the suite starts hundreds.
Only libraries are imported ahead. The settings and all our own code load as they always do.
"""

import atexit
import multiprocessing
import os
import runpy
import signal
import subprocess
import sys
import time
from contextlib import ExitStack
from multiprocessing.connection import wait
from threading import Lock

LIBRARIES = """
    django.contrib.admin django.contrib.auth.hashers django.core.handlers.asgi django.core.mail
    django.core.management.commands.migrate django.db.backends.sqlite3.base django.templatetags.i18n
    django.template.defaulttags django.test django.views.generic environ filelock psycopg runpy
    autobahn.twisted.websocket twisted.internet.asyncioreactor twisted.internet.endpoints
    twisted.web.http channels_redis.pubsub redis.asyncio servestatic servestatic.compress
    PIL.Image charset_normalizer docx latex2mathml.converter lucide markdown msgspec nh3 openpyxl
    polib rapidfuzz segno tzlocal
"""
IS_AVAILABLE = sys.platform == "linux" and os.environ.get("ROUNDS_TEST_NO_FORK") != "1"
# Any thread that starts a process also collects the status of those that have ended.
_lock = Lock()


class Forked:
    """Offers the part of `subprocess.Popen` that the tests use. The three streams are paths."""

    def __init__(self, arguments, *, env, cwd, stdin, stdout, stderr):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(LIBRARIES.split())
        self.args = [str(each) for each in arguments]
        details = self.args, env, cwd, stdin, stdout, stderr
        self._process = context.Process(target=_run_script, args=details)
        with _lock:
            self._process.start()
        self.pid = self._process.pid

    def poll(self):
        with _lock:
            return self._process.exitcode

    returncode = property(poll)

    def wait(self, timeout=None):
        if self.poll() is None and not wait([self._process.sentinel], timeout):
            raise subprocess.TimeoutExpired(self.args, timeout)
        return self.poll()

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)


def _run_script(arguments, env, cwd, stdin, stdout, stderr):
    from django.conf import settings

    os.environ.clear()
    os.environ.update(env)
    os.chdir(cwd)
    time.tzset()
    for descriptor, (path, mode) in enumerate([(stdin, "rb"), (stdout, "ab"), (stderr, "ab")]):
        with open(path, mode) as file:  # noqa: PTH123
            os.dup2(file.fileno(), descriptor)
    sys.stdin = open(0, encoding="utf-8", closefd=False)  # noqa: SIM115
    sys.argv, sys.dont_write_bytecode = arguments, False
    assert not settings.configured, "A library in LIBRARIES reads the settings as it is imported."
    with ExitStack() as at_exit:
        atexit.register = at_exit.callback  # A forked process would end without calling these.
        runpy.run_path(arguments[0], run_name="__main__")
