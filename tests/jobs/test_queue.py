from datetime import timedelta

import pytest
from django.contrib.auth.models import Group
from django.db import connection
from django.db.models.functions import Now
from django.test.utils import CaptureQueriesContext
from django.utils import translation
from django_tasks_db.models import DBTaskResult

from jobs import cleanup, leases, queue, supervisor, worker
from jobs.models import Job
from tests.jobs import tasks

pytestmark = pytest.mark.django_db

AN_HOUR_AGO = Now() - timedelta(minutes=61)


class FakeWorker:
    """Stands in for the process, which `test_workers.py` runs for real."""

    is_alive = has_started_well = True

    def __init__(self, queue_name, on_exit):
        self.id, self.wakes = queue_name, 0

    def wake(self):
        self.wakes += 1

    def kill(self):
        self.killed = True


@pytest.fixture
def watcher(monkeypatch):
    monkeypatch.setattr(supervisor, "WorkerHandle", FakeWorker)
    return supervisor.Supervisor()


def test_a_task_runs_in_the_language_it_was_asked_in_however_it_is_queued():
    with translation.override("es"):
        result = tasks.language.enqueue()
    worker.run(leases.claim("one"))
    result.refresh()
    assert result.return_value == "es"


def test_a_job_is_given_to_one_worker_and_in_order():
    first, second = queue.enqueue(tasks.act), queue.enqueue(tasks.act)
    assert leases.claim("one").job_id == first.pk
    assert leases.claim("two").job_id == second.pk
    assert leases.claim("three") is None


@pytest.mark.parametrize("order", [("frozen", "new"), ("new", "frozen")])
def test_a_frozen_worker_that_wakes_up_has_no_effect(watcher, order):
    job = queue.enqueue(tasks.act)
    held = {"frozen": leases.claim("frozen")}
    Job.objects.update(lease_ends_at=AN_HOUR_AGO)
    watcher.check()
    held["new"] = leases.claim("new")
    for name in order:
        worker.run(held[name])
    assert Group.objects.count() == 1
    job = queue.wait(job, 0)
    assert job.is_finished and not job.problem


def test_a_job_that_keeps_killing_its_worker_ends_with_a_message(watcher):
    job = queue.enqueue(tasks.act)
    for _ in range(leases.MOST_INTERRUPTIONS):
        assert leases.claim("default")
        watcher.dead_worker_ids.add("default")
        watcher.check()
    assert "stopped every time" in queue.wait(job, 0).problem
    assert not Group.objects.exists()


def test_a_job_that_takes_too_long_is_stopped(watcher):
    job = queue.enqueue(tasks.act, time_limit=timedelta(seconds=-1))
    leases.claim("default")
    watcher.check()
    assert watcher.workers["default"].killed
    assert "took too long" in queue.wait(job, 0).problem


def test_a_failure_is_stored_without_its_words():
    job = queue.wait(queue.enqueue(tasks.fail, "Ada"), 0)
    assert "went wrong" in job.problem
    assert (job.result.exception_class_path, job.result.traceback) == ("builtins.ValueError", "")


def test_a_busy_queue_does_not_hold_up_another(watcher):
    for _ in range(2):
        queue.enqueue(tasks.act.using(queue_name="imports"))
    leases.claim("imports", queue_name="imports")
    queue.enqueue(tasks.act)
    watcher.check()
    assert {name: each.wakes for name, each in watcher.workers.items()} == {
        "default": 1,
        "imports": 0,
    }


def test_an_idle_queue_is_only_read(watcher):
    watcher.next_cleanup_at = 0
    with CaptureQueriesContext(connection) as queries:
        watcher.check()
        leases.claim("one")
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}


def test_a_worker_that_cannot_start_shows_in_healthz(client, monkeypatch):
    monkeypatch.setattr("sys.executable", "/no/such/python")
    monkeypatch.setattr(supervisor, "_supervisor", supervisor.Supervisor())
    reply = client.get("/healthz")
    assert reply.status_code == 503
    assert "The background worker is not running." in reply.json()["problems"]
    assert reply.json()["background_worker"] == {"running": False, "unfinished_jobs": 0}


def test_only_old_finished_jobs_are_deleted():
    queue.wait(queue.enqueue(tasks.act), 0)
    DBTaskResult.objects.update(finished_at=AN_HOUR_AGO)
    kept = {queue.wait(queue.enqueue(tasks.act), 0), queue.enqueue(tasks.act)}
    cleanup.delete_old_jobs()
    assert set(Job.objects.all()) == kept
