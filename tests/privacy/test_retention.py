from datetime import timedelta

import pytest
from django.utils import timezone

from games.live import clock
from games.live.sessions import retention
from games.models import Retention, Session
from tests.lessons import enrol, quiz
from tests.services import wait_until
from tests.sockets import Socket, join

DAY = 24 * 60 * 60
PAGE = "/teach/retention/"


@pytest.fixture
def days_pass(set_time, monkeypatch):
    """With a server running all the while, and every row dated by the same clock."""
    monkeypatch.setattr(timezone, "now", clock.wall_datetime)
    monkeypatch.setattr(clock, "COAST_SECONDS", 1000 * DAY)

    def advance(days):
        set_time.now += days * DAY

    return advance


def test_only_what_has_gone_unused_expires(days_pass, make_classroom):
    rooms = {
        name: make_classroom(title=name)
        for name in ("unused", "resumed", "joined", "connected", "homework", "prepared")
    }
    for name in ("unused", "resumed", "connected", "homework"):
        enrol(rooms[name], size=2)
    quiz(rooms["unused"])
    closing = (timezone.now() + timedelta(days=60)).isoformat()
    quiz(rooms["homework"], pace="homework", closes_at=closing)
    days_pass(20)
    rooms["resumed"].teacher.command("resume_all")
    rooms["joined"].join()
    days_pass(11)
    rooms["connected"].wait(1)
    assert not retention.expired()

    Retention.objects.create(days=30)
    assert [session.title for session in retention.expired()] == ["unused"]
    days_pass(20)
    assert rooms.keys() - {each.title for each in retention.expired()} == {"homework", "prepared"}


def test_a_period_that_would_erase_something_must_be_confirmed(days_pass, classroom, admin_client):
    classroom.join()
    days_pass(10)
    assert admin_client.post(PAGE, {"days": 30}).status_code == 302
    for refused in ({"days": 5}, {"days": 5, "confirmed": 9}):
        assert "1 session has been unused" in admin_client.post(PAGE, refused).text
    assert admin_client.post(PAGE, {"days": 0}).context["form"].errors
    assert "used for 30 days" in admin_client.get("/privacy/").text
    admin_client.post(PAGE, {"days": 5, "confirmed": 5})
    assert list(retention.expired()) == list(Session.objects.all())
    admin_client.post(PAGE, {"days": ""})
    assert retention.retention_days() is None


@pytest.mark.asyncio
async def test_a_server_erases_what_has_expired_and_leaves_the_rest(server):
    old, new = (server.json("new_session", "pathways")["code"] for _ in range(2))
    cookies = {code: join(server, code, "Ana") for code in (old, new)}
    server.kill()
    server.python(f"""
        from games.models import Participant, Retention, Session
        long_ago = "2020-01-01T00:00Z"
        Retention.objects.create(days=30)
        Session.objects.update(created_at=long_ago)
        Participant.objects.filter(session__code="{old}").update(joined_at=long_ago, seen_at=0)
    """)
    server.start()
    wait_until(lambda: "Session 1 was erased" in server.log)
    assert server.request(f"/j/{old}").status == 404
    async with Socket(server, f"/live/student/{new}/", cookies[new]) as phone:
        await phone.until(lambda view: view["me"]["name"] == "Ana")
