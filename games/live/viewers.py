"""Who is at the other end of a connection."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from importlib import import_module
from typing import NamedTuple

from django.conf import settings
from django.contrib.auth import get_user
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
    # The table that a teacher is watching, and the seat whose hand they asked to see.
    table_id: int | None = None
    seat: int | None = None
    # The language of refusals. Views are shared, so they don't depend on it.
    language: str = settings.LANGUAGE_CODE

    @property
    def participant(self) -> int | None:
        """The name for `participant_id` that extensions were first offered."""
        return self.participant_id

    @property
    def sees_all_tables(self) -> bool:
        return self.audience != Audience.STUDENT and self.table_id is None

    def message_id(self, chosen: str) -> str:
        """Prefix an id with its sender, so that two senders who choose the same one don't clash."""
        return (
            f"p{self.participant_id}:{chosen}"
            if self.participant_id
            else f"t{self.user_id}:{chosen}"
        )


def cookie_name(code: str) -> str:
    return f"seat_{code}"


class Member(NamedTuple):
    """The student whom a device's cookie stands for, and what pages need of their session."""

    participant_id: int
    token: str
    session_id: int
    session_version: int
    session_title: str


def find_member(code: str, cookies: Mapping[str, str]) -> Member | None:
    return member_with_token(code, cookies.get(cookie_name(code), ""))


def member_with_token(code: str, token: str) -> Member | None:
    if not token.isalnum():
        return None
    holders = Participant.objects.filter(session__code=code, token=token)
    columns = "pk", "merged_into", "session", "session__version", "session__title"
    for participant_id, merged_into_id, *session in holders.values_list(*columns):
        if not merged_into_id:
            return Member(participant_id, token, *session)
        # The teacher has merged this student into another, whose seat the device now opens.
        for kept in Participant.objects.filter(pk=merged_into_id):
            return Member(kept.pk, kept.token, *session)
    return None


def find_participant(code: str, cookies: Mapping[str, str]) -> Participant | None:
    member = find_member(code, cookies)
    return Participant.objects.filter(pk=member.participant_id).first() if member else None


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
    user_id = _signed_in_user_id(cookies) if audience == Audience.TEACHER else None
    if audience == Audience.TEACHER:
        session = Session.objects.run_by(user_id).filter(code=key).first()
    else:
        session = Session.objects.filter(projector_key=key).first()
    if not session:
        raise Refusal("not_allowed")
    return Viewer(
        audience=audience,
        session_id=session.pk,
        since_version=session.version,
        user_id=user_id,
        table_id=table_id if user_id else None,
        seat=seat if user_id and table_id else None,
        language=language,
    )


def _student(member: Member | None, language: str) -> Viewer:
    if not member:
        raise Refusal("not_allowed")
    return Viewer(
        audience=Audience.STUDENT,
        session_id=member.session_id,
        since_version=member.session_version,
        participant_id=member.participant_id,
        token=member.token,
        language=language,
    )


def _signed_in_user_id(cookies: Mapping[str, str]) -> int | None:
    request = HttpRequest()
    sessions = import_module(settings.SESSION_ENGINE)
    request.session = sessions.SessionStore(cookies.get(settings.SESSION_COOKIE_NAME))
    return get_user(request).pk
