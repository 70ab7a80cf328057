"""Writes the classes that a scenario starts from. Runs inside `manage.py shell`."""

from collections.abc import Iterator
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.db import connection, models, transaction
from django.test import Client

from games.live import clock
from games.live.sessions import agenda
from games.models import (
    Activity,
    Answer,
    Asked,
    LoggedMove,
    Participant,
    Session,
    Sitting,
    Stay,
    Table,
)

OPTIONS = {"quiz": {"length": 30, "leaderboard": False, "order": "first"}}
# Each with the path to its session, parents first.
ROWS_OF_A_SESSION: dict[type[models.Model], str] = {
    Session: "pk",
    Participant: "session",
    Activity: "session",
    Table: "activity__session",
    **dict.fromkeys((Sitting, Stay, LoggedMove, Asked, Answer), "table__activity__session"),
}


@transaction.atomic
def plan_classes(game: str, sizes: list[int]) -> list[dict[str, Any]]:
    """Sessions in their lobbies, each with one activity to start."""
    teacher, _ = User.objects.get_or_create(username="teacher")
    browser = Client()
    browser.force_login(teacher)
    signed_in = browser.cookies[settings.SESSION_COOKIE_NAME].OutputString(attrs=[])
    return [{**_plan_class(teacher, game, size), "teacher_cookie": signed_in} for size in sizes]


def _plan_class(teacher: User, game: str, size: int) -> dict[str, Any]:
    session, now = agenda.open_session(teacher=teacher), clock.now()
    people = Participant.objects.bulk_create(
        Participant(session=session, name=f"Student {number}", seen_at=now)
        for number in range(size)
    )
    return {
        "code": session.code,
        "projector_key": session.projector_key,
        "activity": agenda.plan_activity(session, game=game, options=OPTIONS.get(game)).pk,
        "cookies": [f"seat_{session.code}={person.token}" for person in people],
    }


@transaction.atomic
def copy_session(code: str, copies: int) -> dict[str, int]:
    """Store a session many times over, and count what is then stored."""
    session = Session.objects.get(code=code)
    last_ids = {model: model._default_manager.latest("pk").pk for model in ROWS_OF_A_SESSION}
    with connection.cursor() as cursor:
        for model, path in ROWS_OF_A_SESSION.items():
            originals = model._default_manager.filter(**{path: session.pk}).order_by()
            ids = ",".join(map(str, originals.values_list("pk", flat=True)))
            columns, values = zip(*_copied_columns(model, last_ids), strict=True)
            table = model._meta.db_table
            cursor.executemany(
                f"INSERT INTO {table} ({','.join(columns)}) SELECT {','.join(values)}"
                f" FROM {table}, (SELECT %s AS copy) WHERE id IN ({ids})",
                [[copy] for copy in range(1, copies + 1)],
            )
    return {
        "sessions": Session.objects.filter(status=Session.Status.ENDED).count(),
        "moves": LoggedMove.objects.count(),
        "answers": Answer.objects.count(),
    }


def _copied_columns(
    model: type[models.Model], last_ids: dict[Any, int]
) -> Iterator[tuple[str, str]]:
    for field in model._meta.concrete_fields:
        column = f'"{field.column}"'
        refers_to = model if field.primary_key else field.related_model
        if refers_to in last_ids:
            yield column, f"{column} + copy * {last_ids[refers_to]}"
        else:
            yield column, f"{column} || '-' || copy" if field.unique else column
