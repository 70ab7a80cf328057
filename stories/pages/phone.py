"""What a phone sends and reads over plain HTTP, since a story can be too large for a socket."""

from functools import partial
from http import HTTPStatus

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.live.serving.limits import allow_request
from games.live.storage.writer import Unavailable, write
from games.live.viewers import find_participant
from games.models import Participant, Session
from games.rules.moves import Refusal
from stories.models import WITHHELD, Story, Way
from stories.pages.replies import json_reply
from stories.payloads import TableStoriesReply, TellingReply
from stories.presenting import for_table
from stories.telling import tell_story
from stories.uploads import tell_with_upload

LARGEST_ID = 2**31


def student_in(request: HttpRequest, code: str) -> Participant | None:
    person = find_participant(code, request.COOKIES)
    return person if person and not person.removed else None


def _refused(code: str, status: HTTPStatus, *, retry: bool = False) -> HttpResponse:
    return json_reply(TellingReply(ok=False, code=code, retry=retry), status)


@require_POST
def tell(request: HttpRequest, code: str, table_id: int, claim: int) -> HttpResponse:
    """Store a story, and reply with the fields of an `ack`. Sending it again is safe."""
    return _tell(request, student_in(request, code), table_id, claim)


@require_POST
def tell_from_review(request: HttpRequest, key: str, table_id: int, claim: int) -> HttpResponse:
    """Store a story from a student's review page, whose private link works on any device."""
    person = Participant.objects.filter(review_key=key, removed=False).first()
    return _tell(request, person, table_id, claim)


def _tell(
    request: HttpRequest, person: Participant | None, table_id: int, claim: int
) -> HttpResponse:
    way = request.POST.get("way", Way.TYPED)
    if not person:
        return _refused("not_allowed", HTTPStatus.FORBIDDEN)
    if way not in Way.values or max(table_id, claim) >= LARGEST_ID:
        return _refused("malformed", HTTPStatus.BAD_REQUEST)
    if not allow_request(f"story:{person.pk}"):
        return _refused("too_fast", HTTPStatus.TOO_MANY_REQUESTS, retry=True)
    upload = request.FILES.get("audio")
    work = partial(
        tell_story,
        person=person,
        table_id=table_id,
        claim=claim,
        way=Way(way),
        text=request.POST.get("text", ""),
    )
    try:
        if way == Way.RECORDED and upload is not None:
            tell_with_upload(person, upload, work)
        else:
            write(person.session_id, work)
    except Refusal as refusal:
        return _refused(refusal.code, HTTPStatus.BAD_REQUEST, retry=refusal.code == "paused")
    except Unavailable:
        return _refused("unavailable", HTTPStatus.SERVICE_UNAVAILABLE, retry=True)
    return json_reply(TellingReply(ok=True))


@require_safe
@never_cache
def table_stories(request: HttpRequest, code: str, table_id: int) -> HttpResponse:
    """List a table's stories, for those who sit at it and for a teacher who is watching it."""
    person = student_in(request, code)
    sits_there = person and person.sittings.filter(table=table_id).exists()
    if not (sits_there or Session.objects.run_by(request.user).filter(code=code).exists()):
        raise Http404
    told = Story.objects.filter(session__code=code, table=table_id, status=Story.Status.TOLD)
    shown = told.exclude(WITHHELD).in_full()
    stories = shown.prefetch_related("applause").order_by("-told_at", "-id")
    reader = person.pk if person else None
    return json_reply(TableStoriesReply([for_table(story, reader) for story in stories]))
