"""Teachers reach only the sessions that they run."""

from collections.abc import Callable
from functools import wraps
from typing import Any, cast

from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.views.decorators.cache import never_cache

from games.models import Session

Page = Callable[..., HttpResponseBase]


def teacher_of(request: HttpRequest) -> User:
    """For a view behind `login_required`."""
    return cast(User, request.user)


def session_page(view: Page) -> Page:
    """Turns the route's `code` into its session. Another teacher's is simply not found."""

    @wraps(view)
    def page(request: HttpRequest, code: str, **route: Any) -> HttpResponseBase:
        return view(
            request, get_object_or_404(Session.objects.run_by(request.user), code=code), **route
        )

    return never_cache(login_required(page))
