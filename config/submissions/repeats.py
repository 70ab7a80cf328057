"""A form that is sent twice acts once, and the repeat goes where the first went.

A repeat has the same sender, address, token and values. Only a redirect counts as having acted.
The first request claims a row before its view runs, so this holds across workers. One transaction
around both is not possible, because some views wait for the writer's thread.
"""

import json
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from hashlib import sha256

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from config.errors import DatabaseOutage
from config.models import Submission
from config.submissions.tokens import FIELD, REMOVES_FIELD
from config.submissions.unsent import keep_if_turned_away
from games.live.storage.writer import DATABASE_DOWN

KEPT_FOR = timedelta(days=1)
# A claim that is still unanswered after this long belonged to a server that stopped.
ABANDONED_AFTER = timedelta(minutes=2)
# A repeat within this time is a double click, which needs no explanation.
DOUBLE_CLICK = timedelta(seconds=10)
WAIT_SECONDS = 20.0
POLL_SECONDS = 0.1


class ActOnce:
    """Middleware. It must follow those for authentication and messages."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if not request.POST.get(FIELD):
            return self.get_response(request)
        try:
            return self._once(request)
        except DATABASE_DOWN as error:
            # Django offers `process_exception` only what a view raises.
            if outage := DatabaseOutage(self.get_response).process_exception(request, error):
                return outage
            raise

    def _once(self, request: HttpRequest) -> HttpResponse:
        if not request.user.is_authenticated:
            return keep_if_turned_away(request, self.get_response(request))
        form_digest, digest = _digests(request)
        _forget_old_submissions()
        give_up_at = time.monotonic() + WAIT_SECONDS
        while True:
            submission, is_first = Submission.objects.get_or_create(
                digest=digest, defaults={"form_digest": form_digest}
            )
            if is_first:
                return self._act(request, submission)
            if submission.location:
                return _repeat(request, submission)
            if time.monotonic() > give_up_at:
                return render(request, "errors/still_working.html", status=409)
            time.sleep(POLL_SECONDS)

    def _act(self, request: HttpRequest, submission: Submission) -> HttpResponse:
        older_messages = len(_pending_messages(request))
        response = self.get_response(request)
        # The view has acted, so its response is sent even if it can't be recorded.
        with suppress(*DATABASE_DOWN):
            if not isinstance(response, HttpResponseRedirect):
                submission.delete()
                return response
            submission.location = response.url
            submission.cookies = [cookie.OutputString() for cookie in response.cookies.values()]
            submission.messages = _pending_messages(request)[older_messages:]
            submission.save()
            # Forget earlier submissions whose result this one may have replaced or deleted, so
            # that sending them again acts again.
            answered = Submission.objects.exclude(location="").exclude(pk=submission.pk)
            answered.filter(form_digest=submission.form_digest).delete()
            answered.filter(location=request.POST.get(REMOVES_FIELD, "")).delete()
        return response


def _digests(request: HttpRequest) -> tuple[str, str]:
    form = [request.user.pk, request.get_full_path(), request.POST[FIELD]]
    values = sorted(item for item in request.POST.lists() if item[0] != "csrfmiddlewaretoken")
    files = []
    for name, uploads in sorted(request.FILES.lists()):
        for upload in uploads:
            content = sha256()
            for chunk in upload.chunks():
                content.update(chunk)
            upload.seek(0)
            files.append([name, upload.name, content.hexdigest()])
    return _digest(form), _digest([form, values, files])


def _digest(value: object) -> str:
    """Keyed, because a form may hold a password."""
    return salted_hmac(__name__, json.dumps(value), algorithm="sha256").hexdigest()


def _forget_old_submissions() -> None:
    now = timezone.now()
    Submission.objects.filter(received_at__lt=now - KEPT_FOR).delete()
    Submission.objects.filter(received_at__lt=now - ABANDONED_AFTER, location="").delete()


def _repeat(request: HttpRequest, first: Submission) -> HttpResponse:
    """Replay the first response's cookies and messages, which a second click discards."""
    response = HttpResponseRedirect(first.location)
    for cookie in first.cookies:
        response.cookies.load(cookie)
    if timezone.now() - first.received_at > DOUBLE_CLICK:
        messages.info(request, _("You had already sent that form, so it was not done again."))
        return response
    pending = _pending_messages(request)
    for level, text, is_html in first.messages:
        if (level, text, is_html) not in pending:
            messages.add_message(request, level, SafeString(text) if is_html else text)
    return response


def _pending_messages(request: HttpRequest) -> list[tuple[int, str, bool]]:
    """Each message's level, its text, and whether the text is HTML."""
    storage = messages.get_messages(request)
    pending = list(storage)
    storage.used = False  # type: ignore[union-attr]
    for message in pending:
        # Django resolves a lazy translation only in messages that nobody has looked at.
        message.message = str(message.message)
    return [(each.level, each.message, isinstance(each.message, SafeString)) for each in pending]
