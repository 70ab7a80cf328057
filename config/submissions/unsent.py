"""A form sent after its sign-in has expired is kept in the session until the user signs in."""

from urllib.parse import urlencode, urlsplit

from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache

from config.submissions.tokens import FIELD, owner_of

SESSION_KEY = "unsent_forms"
MOST_FORMS = 5
MOST_CHARACTERS = 2_000_000
# The fields by which an author would know their form again.
TITLE_FIELDS = ("prompt", "name", "title", "username", "text")


def keep_if_turned_away(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    """If the response is a redirect to sign in, keep the form and come back to it afterwards."""
    token = request.POST[FIELD]
    sent_to = urlsplit(response.get("Location", "")).path
    if sent_to not in (reverse("sign-in"), reverse("admin:login")) or owner_of(token) is None:
        return response
    fields = [
        (name, value)
        for name, values in request.POST.lists()
        for value in values
        if name != "csrfmiddlewaretoken" and "password" not in name
    ]
    if sum(len(name) + len(value) for name, value in fields) > MOST_CHARACTERS:
        return response
    form = {
        "action": request.get_full_path(),
        "fields": fields,
        "lost_files": [
            upload.name for _name, uploads in request.FILES.lists() for upload in uploads
        ],
    }
    kept = {**request.session.get(SESSION_KEY, {}), token: form}
    request.session[SESSION_KEY] = dict(list(kept.items())[-MOST_FORMS:])
    return redirect_to_login(f"{reverse('unsent-form')}?{urlencode({'form': token})}")


@never_cache
@login_required
def unsent_form(request: HttpRequest) -> HttpResponse:
    token = request.GET.get("form", "")
    form = request.session.get(SESSION_KEY, {}).get(token)
    if form is None or owner_of(token) != str(request.user.pk):
        return redirect("teach")
    titles = (value for name, value in form["fields"] if name in TITLE_FIELDS and value)
    return render(request, "accounts/unsent_form.html", {**form, "title": next(titles, "")})
