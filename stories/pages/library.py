"""Every story from a teacher's sessions: to search, to export and to print."""

from typing import Any

from django import forms
from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, HttpResponseBase, QueryDict
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache

from games.models import Session
from games.pages.access import teacher_of
from games.reports.stored_files import ANY_SESSION
from jobs import running
from jobs.downloads import File, FileRequest
from jobs.views import send_file
from quizbank.formats.spreadsheets import CSV_TYPE, write_csv
from stories.choices import TOP_SCORE
from stories.library import find_stories, marks_of, spreadsheet_rows, with_marks
from stories.models import Story, StoryQuerySet, Way

STORIES_A_PAGE = 24
FEW_STORIES = 200  # A file with more is made by a worker.


class SearchForm(forms.Form):
    q = forms.CharField(
        label=_("Search"),
        required=False,
        max_length=200,
        widget=forms.SearchInput({"placeholder": _("Words, cards or names")}),
    )
    session: forms.Field = forms.ModelChoiceField(
        None, label=_("Session"), required=False, to_field_name="code", empty_label=_("All")
    )
    shelf = forms.ChoiceField(
        label=_("Show"),
        required=False,
        choices=[("", _("All")), ("starred", _("Starred")), *Way.choices, ("hidden", _("Hidden"))],
    )

    def __init__(self, teacher: User, query: QueryDict) -> None:
        super().__init__(query)
        self.teacher = teacher
        mine = Session.objects.run_by(self.teacher)
        with_stories = mine.filter(pk__in=Story.objects.told().values("session"))
        # A dashboard links here before its first story has been told.
        asked_for = mine.filter(code=query.get("session", "").replace("\0", ""))
        field: Any = self.fields["session"]
        field.queryset = (with_stories | asked_for).order_by("-id")

    def stories(self) -> StoryQuerySet:
        if not self.is_valid():
            return Story.objects.none()
        asked = self.cleaned_data
        return find_stories(
            teacher=self.teacher, words=asked["q"], session=asked["session"], shelf=asked["shelf"]
        )


def _is_named(request: HttpRequest) -> bool:
    return "anonymous" not in request.GET


@never_cache
@login_required
def browse(request: HttpRequest) -> HttpResponse:
    form = SearchForm(teacher_of(request), request.GET)
    newest = with_marks(form.stories()).order_by("-told_at", "-id")
    page = Paginator(newest, STORIES_A_PAGE).get_page(request.GET.get("page"))
    context = {
        "form": form,
        "page": page,
        "rows": [(story, marks_of(story)) for story in page],
        "top_score": TOP_SCORE,
        "is_search": form.has_changed(),
    }
    return render(request, "stories/library.html", context)


@never_cache
@login_required
def spreadsheet(request: HttpRequest) -> HttpResponseBase:
    teacher, query = teacher_of(request), request.GET.urlencode()
    wanted = FileRequest(
        make_spreadsheet,
        {"teacher_id": teacher.pk, "query": query, "named": _is_named(request)},
        back_url=f"{reverse('story-library')}?{query}",
        subject=ANY_SESSION,
    )
    is_small = SearchForm(teacher, request.GET).stories().count() <= FEW_STORIES
    return send_file(request, wanted, is_small=is_small)


def make_spreadsheet(*, teacher_id: int, query: str, named: bool) -> File:
    stories = SearchForm(User.objects.get(pk=teacher_id), QueryDict(query)).stories()
    rows = running.with_progress(spreadsheet_rows(stories, named=named), stories.count())
    return File("stories.csv", CSV_TYPE, write_csv(rows))


@never_cache
@login_required
def booklet(request: HttpRequest) -> HttpResponse:
    """Made to be handed out, so it has no hidden story, score or comment."""
    form = SearchForm(teacher_of(request), request.GET)
    stories = sorted(
        form.stories().visible().in_full(), key=lambda story: (story.title.casefold(), story.pk)
    )
    context = {
        "stories": stories,
        "named": _is_named(request),
        "session": form.cleaned_data.get("session"),
    }
    return render(request, "stories/booklet.html", context)
