"""Lets a student into a session. Runs on the writer."""

import logging
from typing import NamedTuple

from django.db import transaction

from games.live import clock
from games.live.sessions import agenda, seating
from games.live.sessions.names import generated_name, next_namesake
from games.live.storage import changes, sql
from games.models import Activity, Participant, Session
from games.rules.moves import Refusal

LOBBY_COLUMNS = (
    "id, code, title, status, locked, capacity, generated_names, ask_student_id, start_at,"
    " current_id"
)

logger = logging.getLogger(__name__)


class Lobby(NamedTuple):
    """What joining needs to know of a session. The ORM took a third of a join to read it."""

    pk: int
    code: str
    title: str
    status: str
    locked: bool
    capacity: int
    generated_names: bool
    ask_student_id: bool
    start_at: int | None
    current_id: int | None


def find_lobby(code: str) -> Lobby | None:
    found = sql.rows(f"SELECT {LOBBY_COLUMNS} FROM games_session WHERE code = %s", code)
    return Lobby(*found[0]) if found else None


def join(
    session_id: int, *, name: str, token: str, student_id: str = "", claims_to_be: int | None = None
) -> Participant:
    """`token` is the device's, so a form that is sent twice joins once.

    Someone who claims to be an earlier student gets no new seat while the teacher decides.
    """
    found = sql.rows(f"SELECT {LOBBY_COLUMNS} FROM games_session WHERE id = %s", session_id)
    if not found:
        raise Refusal("session_closed")
    lobby = Lobby(*found[0])
    [(count, earlier)] = sql.rows(
        "SELECT COUNT(CASE WHEN NOT removed THEN 1 END), MAX(CASE WHEN token = %s THEN id END)"
        " FROM games_participant WHERE session_id = %s",
        *(token, session_id),
    )
    if earlier:
        return Participant.objects.get(pk=earlier)
    if lobby.status == Session.Status.ENDED:
        raise Refusal("session_closed")
    if lobby.locked:
        raise Refusal("locked")
    if count >= lobby.capacity:
        raise Refusal("full")
    if lobby.generated_names:
        name = generated_name()
    claimed = None
    if claims_to_be:
        present = Participant.objects.filter(session=session_id, removed=False)
        claimed = present.filter(pk=claims_to_be).first()
    person = Participant.objects.create(
        session_id=session_id,
        name=name,
        namesake=next_namesake(session_id, name),
        token=token,
        student_id=student_id if lobby.ask_student_id else "",
        claims_to_be=claimed,
        seen_at=clock.now(),
        connected=True,
    )
    if lobby.current_id:
        seating.seat_latecomer(Activity.objects.get(pk=lobby.current_id), person)
    elif lobby.start_at and count + 1 >= lobby.start_at:
        _start_by_itself(person.session)
    changes.session_changed(session_id)
    return person


def _start_by_itself(session: Session) -> None:
    try:
        with transaction.atomic():
            if first := session.activities.filter(started_at=None).first():
                agenda.start_activity(session, first)
    except Refusal as refusal:
        # The student is in all the same, and the teacher is told why on pressing Start.
        logger.warning("Session %s could not start: %s", session.pk, refusal.code)
