"""The list of questions, for the whole bank or one set, with its bulk actions and export."""

from django.contrib.auth.models import User
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from quizbank import formats
from quizbank.bank import access
from quizbank.bank.performance import performance_of
from quizbank.forms.lists import BulkForm, FilterForm
from quizbank.models import Question, QuestionSet
from quizbank.pages.bulk import act_on_many, described, just_made
from quizbank.pages.common import posted, teacher_page, visible_set
from quizbank.pages.downloads import download

PAGE_SIZE = 50


@teacher_page
def question_list(request: HttpRequest, user: User, pk: int | None = None) -> HttpResponse:
    question_set, filters = _filters(request, user, pk)
    matches = filters.matches()
    page = Paginator(matches, PAGE_SIZE).get_page(request.GET.get("page"))
    may_change_set = question_set is not None and access.may_change(user, question_set)
    form = BulkForm(
        posted(request), user=user, count=page.paginator.count, may_remove=may_change_set
    )
    if form.is_valid():
        return act_on_many(request, user, form, matches, question_set)

    questions = list(page)
    done = performance_of(Question.objects.filter(pk__in=[question.pk for question in questions]))
    is_filtered = filters.has_changed()
    context = {
        "bulk_changes": described(just_made(request, user)),
        "question_set": question_set,
        "may_change_set": may_change_set,
        "may_reorder": may_change_set and not is_filtered,
        "filters": filters,
        "is_filtered": is_filtered,
        "page": page,
        "rows": [(question, done.get(question.pk)) for question in questions],
        "form": form,
        "ticked": form.cleaned_data["ids"] if form.is_bound else [],
    }
    return render(request, "questions/list.html", context)


@teacher_page
def export(request: HttpRequest, user: User, pk: int | None = None) -> HttpResponse:
    """A format that would lose something says so before it offers the file."""
    question_set, filters = _filters(request, user, pk)
    matches = filters.matches()
    chosen, losses = request.POST.get("format"), []
    if chosen in formats.EXPORT_FORMATS:
        records = (question.record() for question in matches.select_related("image").iterator())
        title = question_set.name if question_set else ""
        file = formats.write_questions(records, chosen, title=title)
        if not file.losses or "anyway" in request.POST:
            return download(file.data, name=file.file_name, content_type=file.content_type)
        losses = file.losses
    context = {
        "question_set": question_set,
        "count": matches.count(),
        "formats": formats.EXPORT_FORMATS,
        "chosen": chosen or next(iter(formats.EXPORT_FORMATS)),
        "losses": losses,
    }
    return render(request, "questions/export.html", context)


def _filters(
    request: HttpRequest, user: User, pk: int | None
) -> tuple[QuestionSet | None, FilterForm]:
    questions = access.readable_questions(user)
    if pk is None:
        return None, FilterForm(request.GET, questions.order_by("-pk"))
    question_set = visible_set(user, pk)
    members = questions.filter(memberships__question_set=question_set)
    return question_set, FilterForm(request.GET, members.order_by("memberships__position", "pk"))
