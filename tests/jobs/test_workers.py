"""Real servers and their worker processes."""

import json
import os
import sys

import psutil
import pytest

from tests.servers import ROOT
from tests.services import Service, wait_until

pytestmark = pytest.mark.skipif(os.name != "posix", reason="Windows adds a launcher process")

ENQUEUE = """
    from tests.jobs import tasks
    tasks.act_when_told.enqueue({folder!r})
"""
# A lease runs out in 15 seconds, which is too long for a test to wait.
END_LEASES = """
    from jobs.models import Job
    Job.objects.update(lease_ends_at="2000-01-01 00:00Z")
"""
OUTCOME = """
    import json
    from django.contrib.auth.models import Group
    from jobs.models import Job
    effects = Group.objects.filter(name__startswith="effect").count()
    print(json.dumps([effects, *Job.objects.values_list("result__status", "interruptions").get()]))
"""


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def next_worker(folder):
    """The process that has just started the job."""
    [file] = wait_until(lambda: list(folder.glob("*.pid")), "a worker to start the job")
    file.unlink()
    return psutil.Process(int(file.stem))


def finish(server, folder):
    (folder / "go").touch()
    idle = {"running": True, "unfinished_jobs": 0}
    wait_until(lambda: server.request("/healthz").json()["background_worker"] == idle)
    return json.loads(server.python(OUTCOME))


def test_a_job_survives_a_killed_worker_a_stopped_server_and_a_killed_one(server, tmp_path):
    [standing_by] = psutil.Process(server.process.pid).children()
    assert not [each for each in standing_by.memory_maps() if "sqlite" in each.path]

    server.python(ENQUEUE.format(folder=str(tmp_path)))
    assert next_worker(tmp_path) == standing_by
    assert standing_by.nice() > psutil.Process().nice()
    standing_by.kill()

    second = next_worker(tmp_path)
    server.restart()
    assert has_ended(second)

    third = next_worker(tmp_path)
    server.kill()
    wait_until(lambda: has_ended(third), "the worker to end with its server")
    server.python(END_LEASES)
    assert finish(server.start(), tmp_path) == [1, "SUCCESSFUL", 2]


def test_another_server_takes_over_from_a_frozen_one(make_server, tmp_path):
    first = make_server(postgres=True)
    first.python(ENQUEUE.format(folder=str(tmp_path)))
    frozen = [psutil.Process(first.process.pid), next_worker(tmp_path)]
    second = make_server(empty=True, postgres=False, **first.env)
    for process in frozen:
        process.suspend()
    try:
        second.python(END_LEASES)
        assert next_worker(tmp_path).ppid() == second.process.pid
    finally:
        for process in frozen:
            process.resume()
    assert finish(second, tmp_path) == [1, "SUCCESSFUL", 1]


def test_another_asgi_server_starts_workers_too(make_server, tmp_path):
    server = make_server(start=False)
    server.python(ENQUEUE.format(folder=str(tmp_path)))
    daphne = [sys.executable, "-m", "daphne", "-p", str(server.port), "config.asgi:application"]
    server.spawn(daphne, env=server.environment, cwd=ROOT)
    wait_until(lambda: Service.is_ready(server), "Daphne to start")
    assert finish(server, tmp_path) == [1, "SUCCESSFUL", 0]
