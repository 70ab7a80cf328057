"""Lets a student into a session. Runs on the writer."""

import logging

from django.db import transaction

from games.live import clock
from games.live.sessions import agenda, seating
from games.live.sessions.names import generated_name, next_namesake
from games.live.storage import changes
from games.models import Activity, Participant, Session
from games.rules.moves import Refusal

logger = logging.getLogger(__name__)


def join(
    session_id: int, *, name: str, token: str, student_id: str = "", claims_to_be: int | None = None
) -> Participant:
    """`token` is the device's, so a form that is sent twice joins once.

    Someone who claims to be an earlier student gets no new seat while the teacher decides.
    """
    try:
        session = Session.objects.get(pk=session_id)
    except Session.DoesNotExist:
        raise Refusal("session_closed") from None
    is_removed = dict(session.participants.values_list("token", "removed"))
    if token in is_removed:
        return session.participants.get(token=token)
    count = len(is_removed) - sum(is_removed.values())
    if session.status == Session.Status.ENDED:
        raise Refusal("session_closed")
    if session.locked:
        raise Refusal("locked")
    if count >= session.capacity:
        raise Refusal("full")
    if session.generated_names:
        name = generated_name()
    claimed = None
    if claims_to_be:
        claimed = session.participants.filter(pk=claims_to_be, removed=False).first()
    person = Participant.objects.create(
        session=session,
        name=name,
        namesake=next_namesake(session_id, name),
        token=token,
        student_id=student_id if session.ask_student_id else "",
        claims_to_be=claimed,
        seen_at=clock.now(),
        connected=True,
    )
    if session.current_id:
        seating.seat_latecomer(Activity.objects.get(pk=session.current_id), person)
    elif session.start_at and count + 1 >= session.start_at:
        _start_by_itself(session)
    changes.session_changed(session_id)
    return person


def _start_by_itself(session: Session) -> None:
    try:
        with transaction.atomic():
            if first := session.activities.filter(started_at=None).first():
                agenda.start_activity(session, first)
    except Refusal as refusal:
        # The student has still joined. The teacher sees the reason on pressing Start.
        logger.warning("Session %s could not start: %s", session.pk, refusal.code)
