"""An import's preview: mending what was left out, deciding on changes, filing and saving."""

from itertools import islice
from typing import Any, NamedTuple

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from quizbank.bank import history
from quizbank.bank.editing import content_of
from quizbank.forms import importing as forms
from quizbank.forms.mending import MendForm
from quizbank.importing import parts, steps
from quizbank.importing.changes import Change, Decision
from quizbank.importing.reading import destination
from quizbank.models import Import, Question
from quizbank.pages.common import whole_number
from quizbank.questions.records import QuestionRecord


class ShownChange(NamedTuple):
    change: Change
    decision: Decision
    present: QuestionRecord
    present_picture_url: str
    offered: QuestionRecord
    offered_picture_url: str
    comparison: history.Entry


def preview(request: HttpRequest, import_: Import, about: dict[str, Any]) -> HttpResponse:
    step = request.POST.get("step")
    if step == "reread":
        separators = {name: import_.hints.get(name) for name in forms.SeparatorsForm.base_fields}
        steps.read_again(import_=import_, hints=separators)
        return redirect(import_)
    digest = import_.findings.get("changes_digest", "")
    if request.POST.get("shown", digest) != digest:
        # A second click or an old tab must not save the changes that the first click found.
        return redirect(import_)
    if step == "save" or "changes_page" in request.POST or "all" in request.POST:
        steps.decide(import_=import_, decisions=forms.decisions_in(request.POST, import_))
        if step != "save":
            page = request.POST.get("changes_page") or request.GET.get("changes")
            return redirect(
                f"{import_.get_absolute_url()}?changes={whole_number(page or '1')}#changes"
            )
    mending = _mending(request, import_)
    if step == "mend" and (mending is None or _mend(request, import_, mending)):
        return redirect(import_)

    # Saving includes a change that was chosen but not yet applied.
    is_chosen = step == "save" and any(map(request.POST.get, forms.AssignForm.CHANGES))
    assign = forms.AssignForm(request.POST if step == "assign" or is_chosen else None, import_)
    save = forms.SaveForm(request.POST if step == "save" else None, import_)
    if assign.is_valid():
        steps.assign(import_=import_, assignment=assign.assignment())
        if step == "assign":
            messages.success(request, _("The preview shows your change. Nothing is saved yet."))
            return redirect(request.get_full_path())
    if save.is_valid() and not assign.errors:
        try:
            steps.begin_saving(import_=import_, **save.cleaned_data)
        except steps.Busy as error:
            save.add_error(None, str(error))
        else:
            steps.save_import(import_=import_)
            return redirect(import_)
    context = {"assign": assign, "save": save, "mending": mending, "may_mend": True}
    context |= about | _rows(request, import_) | _changes(request, import_)
    return render(request, "questions/import/preview.html", context)


def left_out(request: HttpRequest, import_: Import) -> dict[str, Any]:
    """A page of the items that were left out, and where the next begins."""
    start = whole_number(request.GET.get("left_out", "0"))
    items = list(islice(parts.skipped_of(import_, start), parts.PAGE_SIZE + 1))
    following = items.pop()[0] if len(items) > parts.PAGE_SIZE else None
    return {"skipped": items, "next_skipped": following, "skipped_start": start}


def _mending(request: HttpRequest, import_: Import) -> MendForm | None:
    """The form for the item that the address names, unless that has been mended already."""
    if "mend" not in request.GET:
        return None
    wanted = whole_number(request.GET["mend"])
    for index, item in islice(parts.skipped_of(import_, wanted), 1):
        if index == wanted:
            return MendForm(
                request.POST if request.POST.get("step") == "mend" else None, item, index
            )
    return None


def _mend(request: HttpRequest, import_: Import, form: MendForm) -> bool:
    if not form.is_valid():
        return False
    steps.mend(import_=import_, index=form.index, item=form.item, record=form.record())
    done = _("Mended: %s is now among the questions. Nothing is saved yet.")
    messages.success(request, done % form.item.where)
    return True


def _rows(request: HttpRequest, import_: Import) -> dict[str, Any]:
    pages = Paginator(range(import_.findings["questions"]), parts.PAGE_SIZE)
    page = pages.get_page(request.GET.get("page"))
    return {
        "page": page,
        "rows": parts.with_assignments(import_, parts.rows_as_read(import_, page.number - 1)),
        "changed": set(import_.findings.get("changed", ())),
        "recognised": set(import_.findings.get("recognised", ())),
    }


def _changes(request: HttpRequest, import_: Import) -> dict[str, Any]:
    pages = Paginator(import_.findings.get("changed", ()), parts.PAGE_SIZE)
    page = pages.get_page(request.GET.get("changes"))
    changes = list(parts.changes_of(import_, page.number - 1))
    questions = Question.objects.in_bulk([change.question_id for change in changes])
    return {
        "compared_with": destination(import_)[0],
        "changes_page": page,
        "changes": [
            _shown(import_, change, questions[change.question_id])
            for change in changes
            if change.question_id in questions
        ],
    }


def _shown(import_: Import, change: Change, present: Question) -> ShownChange:
    values = change.values_for(Decision.OVERWRITE)
    # The file's picture is not in the bank yet, so it is shown from the import.
    picture = values.pop("image_id", present.image_id)
    offered = Question(**content_of(present) | values)
    present_url = reverse("question-image", args=[present.image_id]) if present.image_id else ""
    offered_url = reverse("question-import-image", args=[import_.pk, change.number])
    return ShownChange(
        change=change,
        decision=change.decision(import_.decisions),
        present=present.record(with_picture=False),
        present_picture_url=present_url,
        offered=offered.record(with_picture=False),
        offered_picture_url=present_url if picture == present.image_id else offered_url,
        comparison=history.comparison(present, offered),
    )
