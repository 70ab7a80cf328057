"""A worker process: `python -m jobs.process QUEUE WORKER_ID`, started by the supervisor.

The supervisor writes a byte to standard input when a job is waiting, and the worker answers with
one on standard output. Django is loaded only then, so a server that has no jobs pays for little
more than a bare interpreter.
"""

import gc
import os
import signal
import sys
from threading import Event, Thread

NICENESS = 5  # Any lower priority could starve a worker while it holds SQLite's write lock.
IDLE_SECONDS = 300


def main(queue_name: str, worker_id: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C stops the server, which stops this.
    if sys.platform != "win32":
        os.nice(NICENESS)
    woken = Event()
    sys.stdout = sys.stderr  # What a task prints goes to the log.
    Thread(target=_listen, args=(_take_standard_input(), woken), daemon=True).start()
    woken.wait()
    _work(queue_name, worker_id, woken)


def _take_standard_input() -> int:
    """On Windows, loading a library can hang while another thread is reading standard input."""
    pipe = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    return pipe


def _listen(pipe: int, woken: Event) -> None:
    """Every system closes the pipe when the server ends, even if the server was killed."""
    while os.read(pipe, 1024):
        woken.set()
    os._exit(0)


def _work(queue_name: str, worker_id: str, woken: Event) -> None:
    """Returns after a long wait with no jobs, which gives the memory back."""
    import logging

    import django
    from django.db import connection

    gc.set_threshold(50_000)  # Loading modules and building files both make many lasting objects.
    django.setup()
    from jobs import worker

    try:
        while woken.wait(IDLE_SECONDS):
            woken.clear()
            os.write(1, b"\n")
            worker.run_waiting_jobs(queue_name, worker_id)
            connection.close()
    except Exception:
        logging.getLogger("jobs").exception("The background worker failed")
        sys.exit(1)


if __name__ == "__main__":
    main(*sys.argv[1:])
