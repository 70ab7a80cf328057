"""Serves a recording to those who may hear it. Anyone else gets a 404."""

import re
from http import HTTPStatus

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.models import Session
from games.reports.debrief import open_debrief
from stories.audio import extension_of
from stories.models import PIECE_BYTES, Recording, Showing, Story, Way
from stories.pages.phone import student_in
from stories.recordings import StoredAudio

ONE_RANGE = re.compile(r"bytes=([0-9]{0,12})-([0-9]{0,12})")


@require_safe
@never_cache
def audio(request: HttpRequest, story_id: int) -> HttpResponseBase:
    recorded = Story.objects.told().filter(way=Way.RECORDED).select_related("session")
    story = get_object_or_404(recorded, pk=story_id)
    if not _may_hear(request, story):
        raise Http404
    recording = get_object_or_404(Recording, story=story)
    response = _range_response(StoredAudio(recording), request)
    name = f"story-{story_id}.{extension_of(recording.media_type)}"
    response["Content-Type"] = recording.media_type
    response["Content-Disposition"] = f'inline; filename="{name}"'
    response["Accept-Ranges"] = "bytes"
    # Keeps compression off, which would spoil the byte positions.
    response["Content-Encoding"] = "identity"
    return response


def _may_hear(request: HttpRequest, story: Story) -> bool:
    """`?key=` is the projector's key, or the private review key of one of the story's tellers."""
    session, key = story.session, request.GET.get("key")
    if Session.objects.run_by(request.user).filter(pk=session.pk).exists():
        return True
    if story.hidden or story.teller_removed:
        return False
    if any(key == person.review_key for person in story.team):
        return True
    if story.starred and key == session.projector_key and open_debrief(session):
        return True
    person = student_in(request, session.code)
    if person and person.sittings.filter(table=story.table_id).exists():
        return True
    showing = Showing.objects.current(session)
    is_picked = bool(showing and showing.stories.filter(pk=story.pk).exists())
    return is_picked and bool(person or key == session.projector_key)


def _range_response(stored: StoredAudio, request: HttpRequest) -> HttpResponseBase:
    size = stored.size
    asked = _asked_range(request.headers.get("Range", ""), size)
    start, end = asked or (0, size)
    if asked and start >= end:
        unsatisfiable = HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE
        return HttpResponse(status=unsatisfiable, headers={"Content-Range": f"bytes */{size}"})
    content = () if request.method == "HEAD" else stored.read(start, end)
    response_class = StreamingHttpResponse if end - start > PIECE_BYTES else HttpResponse
    response = response_class(content, headers={"Content-Length": str(end - start)})
    if asked:
        response.status_code = HTTPStatus.PARTIAL_CONTENT
        response["Content-Range"] = f"bytes {start}-{end - 1}/{size}"
    return response


def _asked_range(header: str, size: int) -> tuple[int, int] | None:
    """The start and end of the one range that the header asks for, or None for the whole file.

    Safari plays only what it can fetch in ranges.
    """
    asked = ONE_RANGE.fullmatch(header)
    if not asked or not any(asked.groups()):
        return None
    first, last = asked.groups()
    start = int(first) if first else max(0, size - int(last))
    end = min(int(last) + 1, size) if first and last else size
    return start, end
