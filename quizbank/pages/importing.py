"""The import's pages. One address shows whichever stage an import has reached."""

from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.models import User
from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from jobs.downloads import File, FileRequest
from jobs.views import attachment, send_file
from quizbank import formats
from quizbank.bank import access
from quizbank.formats.spreadsheets import CSV_TYPE, write_csv
from quizbank.forms import importing as forms
from quizbank.importing import parts, steps
from quizbank.models import Import, QuestionSet
from quizbank.pages.common import (
    posted,
    require_change,
    teacher_page,
    visible_set,
    whole_number,
)
from quizbank.pages.import_outcome import confirm_undo, outcome
from quizbank.pages.import_preview import left_out, preview

State = Import.State

FEW_SKIPPED = 1000  # A longer list is made by a worker.


def imports_for(user: User) -> QuerySet[Import]:
    own = Q(user=user, shared=False)
    return Import.objects.filter(own | Q(shared=True) if access.is_editor(user) else own)


@teacher_page
def upload(request: HttpRequest, user: User) -> HttpResponse:
    into: QuestionSet | None = None
    if "set" in request.GET:
        into = visible_set(user, whole_number(request.GET["set"]))
        require_change(user, into)
    form = forms.UploadForm(posted(request), request.FILES or None)
    if "edit" in request.GET:
        earlier = get_object_or_404(imports_for(user), pk=whole_number(request.GET["edit"]))
        into = earlier.question_set
        form.initial = {
            "text": parts.file_of(earlier).decode(errors="replace"),
            "shared": earlier.shared,
        }
    if into or not access.is_editor(user):
        del form.fields["shared"]
    if form.is_valid():
        file_name, data = form.source()
        job = steps.start_import(
            user=user,
            file_name=file_name,
            data=data,
            shared=into.owner_id is None if into else form.cleaned_data.get("shared", False),
            question_set=into,
            hints=form.hints(),
        )
        return redirect(job)
    context = {"form": form, "question_set": into, "templates": formats.TEMPLATE_FORMATS}
    return render(request, "questions/import/upload.html", context)


@teacher_page
def template(request: HttpRequest, user: User, format: str) -> HttpResponse:
    if format not in formats.TEMPLATE_FORMATS:
        raise Http404
    file = formats.template(format)
    return attachment(File(file.file_name, file.content_type, file.data))


@never_cache
@teacher_page
def stage(request: HttpRequest, user: User, pk: int) -> HttpResponse:
    job = get_object_or_404(imports_for(user), pk=pk)
    steps.recover(job)
    try:
        if job.state == State.PREVIEW:
            return preview(request, job, _about(request, job))
        if job.state in (State.COLUMNS, State.AMBIGUOUS, State.REFUSED):
            return _ask(request, job)
        if job.state == State.SAVED and request.POST.get("step") == "undo":
            steps.undo_import(job=job, user=user)
        elif job.state == State.SAVED and "undo" in request.GET:
            return confirm_undo(request, job)
    except parts.Superseded:
        pass  # A second click or another tab got there first; show where that led.
    if request.method == "POST":
        return redirect(job)
    page = "working" if job.is_working else "done" if job.state == State.SAVED else "undone"
    return render(request, f"questions/import/{page}.html", _about(request, job) | outcome(job))


@never_cache
@teacher_page
def progress(request: HttpRequest, user: User, pk: int) -> HttpResponse:
    job = get_object_or_404(imports_for(user), pk=pk)
    steps.recover(job)
    return JsonResponse(
        {"state": job.state, "progress": job.progress, "waiting": steps.is_waiting(job)}
    )


@require_POST
@teacher_page
def discard(request: HttpRequest, user: User, pk: int) -> HttpResponse:
    job = get_object_or_404(imports_for(user), pk=pk)
    try:
        if job.state in (State.SAVING, State.SAVED, State.UNDOING):
            return redirect(job)
        steps.discard(job=job)
    except parts.Superseded:
        return redirect(job)
    messages.success(request, _("The import is discarded. Nothing was added."))
    return redirect("question-bank")


@teacher_page
def picture(request: HttpRequest, user: User, pk: int, number: int) -> HttpResponse:
    found = parts.picture_of(get_object_or_404(imports_for(user), pk=pk), number)
    if found is None:
        raise Http404
    return HttpResponse(found.data, content_type=found.content_type)


@teacher_page
def skipped(request: HttpRequest, user: User, pk: int) -> HttpResponse:
    job = get_object_or_404(imports_for(user), pk=pk)
    wanted = FileRequest(make_skipped_list, {"import_id": pk}, back_url=job.get_absolute_url())
    return send_file(request, wanted, is_small=job.findings.get("skipped", 0) <= FEW_SKIPPED)


def make_skipped_list(*, import_id: int) -> File:
    job = Import.objects.get(pk=import_id)
    items = ((item.where, item.reason, item.text) for _index, item in parts.skipped_of(job))
    rows = [(_("Where"), _("Reason"), _("Text")), *items]
    return File("left-out.csv", CSV_TYPE, write_csv(rows))


def _was_pasted(job: Import) -> bool:
    """Its name is in the language of the device on which it was pasted."""
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            if job.file_name == forms.PASTED:
                return True
    return False


def _may_edit_text(job: Import) -> bool:
    return _was_pasted(job) and job.state in (State.PREVIEW, State.REFUSED)


def _about(request: HttpRequest, job: Import) -> dict[str, Any]:
    return {
        "job": job,
        "may_edit_text": _may_edit_text(job),
        "format_name": formats.FORMAT_NAMES.get(job.findings.get("format")),
        **left_out(request, job),
    }


def _ask(request: HttpRequest, job: Import) -> HttpResponse:
    data = request.POST if request.POST.get("step") == job.state else None
    form: forms.ColumnsForm | forms.AmbiguityForm | forms.SeparatorsForm
    if job.state == State.COLUMNS:
        form = forms.ColumnsForm(data, job)
    elif job.state == State.AMBIGUOUS:
        form = forms.AmbiguityForm(data, job)
    else:
        form = forms.SeparatorsForm(data)
    if form.is_valid():
        steps.read_again(job=job, hints=form.hints())
        return redirect(job)
    context = {"job": job, "form": form, "may_edit_text": _may_edit_text(job)}
    return render(request, f"questions/import/{job.state}.html", context)
