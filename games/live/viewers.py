"""Who is at the other end of a connection."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from importlib import import_module
from typing import NamedTuple

from django.conf import settings
from django.contrib.auth import get_user
from django.db import connection
from django.http import HttpRequest

from games.models import Participant, Session
from games.rules.moves import Refusal


class Audience(StrEnum):
    STUDENT = "student"
    TEACHER = "teacher"
    PROJECTOR = "projector"


@dataclass(frozen=True, kw_only=True)
class Viewer:
    audience: Audience
    session_id: int
    # The session's version on connecting. No view is sent from a cache older than this.
    since_version: int = 0
    participant_id: int | None = None
    token: str = ""
    user_id: int | None = None
    # A teacher may watch one table, as an onlooker or, deliberately, from a seat.
    table_id: int | None = None
    seat: int | None = None
    # For the words of a refusal. No view depends on it.
    language: str = settings.LANGUAGE_CODE

    @property
    def participant(self) -> int | None:
        """The name for `participant_id` that extensions were first offered."""
        return self.participant_id

    @property
    def sees_room(self) -> bool:
        return self.audience != Audience.STUDENT and self.table_id is None

    def message_id(self, chosen: str) -> str:
        """Ids are the sender's own, so nobody can use up another's."""
        return (
            f"p{self.participant_id}:{chosen}"
            if self.participant_id
            else f"t{self.user_id}:{chosen}"
        )


def cookie_name(code: str) -> str:
    return f"seat_{code}"


class Member(NamedTuple):
    """Whom a device's cookie stands for, and what its pages need to know of their session."""

    participant: int
    token: str
    session: int
    session_version: int
    session_title: str


def find_member(code: str, cookies: Mapping[str, str]) -> Member | None:
    return member_with_token(code, cookies.get(cookie_name(code), ""))


def member_with_token(code: str, token: str) -> Member | None:
    if not token.isalnum():
        return None
    # Each student who joins asks this three times, which through the ORM was a fifth of the cost.
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT p.id, p.token, s.id, s.version, s.title FROM games_session s"
            " JOIN games_participant joined ON joined.session_id = s.id"
            " JOIN games_participant p ON p.id = COALESCE(joined.merged_into_id, joined.id)"
            " WHERE s.code = %s AND joined.token = %s",
            [code, token],
        )
        found = cursor.fetchall()
    return Member(*found[0]) if found else None


def find_participant(code: str, cookies: Mapping[str, str]) -> Participant | None:
    member = find_member(code, cookies)
    return Participant.objects.filter(pk=member.participant).first() if member else None


def identify(
    audience: Audience,
    key: str,
    cookies: Mapping[str, str],
    *,
    table_id: int | None = None,
    seat: int | None = None,
    language: str = settings.LANGUAGE_CODE,
) -> Viewer:
    """`key` is the join code, or the projector's secret. Raises `Refusal`."""
    if audience == Audience.STUDENT:
        return _student(find_member(key, cookies), language)
    user = _signed_in(cookies) if audience == Audience.TEACHER else None
    if audience == Audience.TEACHER:
        session = Session.objects.run_by(user).filter(code=key).first()
    else:
        session = Session.objects.filter(projector_key=key).first()
    if not session:
        raise Refusal("not_allowed")
    return Viewer(
        audience=audience,
        session_id=session.pk,
        since_version=session.version,
        user_id=user,
        table_id=table_id if user else None,
        seat=seat if user and table_id else None,
        language=language,
    )


def _student(member: Member | None, language: str) -> Viewer:
    if not member:
        raise Refusal("not_allowed")
    return Viewer(
        audience=Audience.STUDENT,
        session_id=member.session,
        since_version=member.session_version,
        participant_id=member.participant,
        token=member.token,
        language=language,
    )


def _signed_in(cookies: Mapping[str, str]) -> int | None:
    request = HttpRequest()
    sessions = import_module(settings.SESSION_ENGINE)
    request.session = sessions.SessionStore(cookies.get(settings.SESSION_COOKIE_NAME))
    return get_user(request).pk
