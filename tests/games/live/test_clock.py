import time

import pytest
from django.db import connection

from games.live import clock
from games.models import Uptime


@pytest.mark.django_db
def test_workers_whose_machines_disagree_keep_one_time(monkeypatch, request):
    request.addfinalizer(clock.forget)
    true_time = time.time
    for skew in (0, 300, 0, 300):
        clock.forget()
        monkeypatch.setattr(time, "time", lambda skew=skew: true_time() + skew)
        clock.beat()
        assert clock.wall() == pytest.approx(true_time(), abs=100)
    assert Uptime.objects.get().lost == pytest.approx(0, abs=100)


@pytest.mark.django_db
def test_a_slow_reply_from_the_database_does_not_set_the_clock_back(monkeypatch, request):
    request.addfinalizer(clock.forget)
    clock.beat()
    true_monotonic, delay, shown = time.monotonic, 0, clock.wall()

    def reply_slowly(execute, *query):
        nonlocal delay
        rows = execute(*query)
        delay = 300
        return rows

    monkeypatch.setattr(time, "monotonic", lambda: true_monotonic() + delay)
    with connection.execute_wrapper(reply_slowly):
        clock.beat()
    assert clock.wall() >= shown + delay


@pytest.mark.django_db
def test_the_time_of_day_catches_up_after_a_sleep_that_monotonic_time_missed(monkeypatch, request):
    request.addfinalizer(clock.forget)
    clock.beat()
    true_monotonic = time.monotonic
    monkeypatch.setattr(time, "monotonic", lambda: true_monotonic() - 300)
    clock.beat()
    assert clock.wall() == pytest.approx(time.time(), abs=100)
