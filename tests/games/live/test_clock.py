import time

import pytest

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
