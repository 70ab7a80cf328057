"""A form acts once however often it is sent, and outlasts a lapsed sign-in."""

import html
import re
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from urllib.parse import urlencode

import pytest
from django.contrib.auth.models import User
from django.core.management import call_command
from django.http import HttpResponse
from django.test import Client
from django.utils import timezone

from config.models import Submission
from config.submissions import repeats
from games.live.sessions.agenda import open_session
from games.live.viewers import cookie_name
from games.models import Activity, Board, Deck, Participant, Session, VictoryDeck
from quizbank.models import Question, QuestionSet
from tests.clients import signed_in
from tests.config.visitors import Visitor
from tests.factories.accounts import PASSWORD, UserFactory
from tests.quizbank.forms import filled

NEW_SET = "/teach/questions/sets/new/"


@pytest.fixture
def admin(db):
    return signed_in(UserFactory(admin=True))


@pytest.fixture
def content(db):
    call_command("load_questions", verbosity=0)
    call_command("load_games", verbosity=0)


def form_on(client, page, holding):
    """The address and fields of the first form on the page whose markup has this text."""
    response = client.get(page)
    markup = next(f for f in re.findall(r"<form.*?</form>", response.text, re.S) if holding in f)
    action = re.match(r'<form[^>]* action="([^"]+)"', markup)
    return html.unescape(action[1]) if action else page, filled(HttpResponse(markup))


def test_every_form_that_creates_something_does_so_once(admin, content):
    session = f"/teach/sessions/{open_session(teacher=admin.user).code}/"
    shared_set, question = QuestionSet.objects.first(), Question.objects.first()
    deck, victory_deck, board = Deck.objects.get(), VictoryDeck.objects.get(), Board.objects.first()
    poll = {"kind": "open", "prompt": "Why?"}
    forms = [
        (Session, "/teach/", 'value="quiz">\n', {}),
        (Activity, session + "add/", 'value="quiz">\n', {}),
        (Session, "/teach/", "/rehearse/", {"game": "quiz"}),
        (Session, session + "prepare/", "/reuse/", {}),
        (User, "/teach/people/", "username", {"username": "ana", "role": "teacher"}),
        (Question, "/teach/questions/new/", "prompt", poll),
        (Question, question.get_absolute_url(), "Edit my own copy", {"copy": ""}),
        (QuestionSet, NEW_SET, "description", {"name": "Week 1"}),
        (QuestionSet, shared_set.get_absolute_url(), "/copy/", {}),
        (Question, "/admin/quizbank/question/add/", "prompt", poll),
        (Deck, "/admin/games/deck/add/", "description", {"name": "New"}),
        (
            Deck,
            "/admin/games/deck/",
            "_selected_action",
            {"action": "copy_decks", "index": "0", "_selected_action": deck.pk},
        ),
        (
            Board,
            f"/admin/games/board/{board.pk}/change/",
            "_saveasnew",
            {"name": "Another", "_saveasnew": "1"},
        ),
        (
            VictoryDeck,
            "/admin/games/victorydeck/",
            "_selected_action",
            {"action": "copy", "index": "0", "_selected_action": victory_deck.pk},
        ),
    ]
    for model, page, holding, typed in forms:
        action, fields = form_on(admin, page, holding)
        before = model.objects.count()
        first, second = (admin.post(action, fields | typed) for _click in range(2))
        assert (first.status_code, second.status_code) == (302, 302), page
        assert (second.url, model.objects.count()) == (first.url, before + 1), page


def test_a_repeat_gets_the_cookie_that_the_browser_dropped(admin, content):
    action, fields = form_on(admin, "/teach/", "/rehearse/")
    admin.post(action, fields | {"game": "quiz"})
    second = admin.post(action, fields | {"game": "quiz"})
    seat = second.cookies[cookie_name(Session.objects.get().code)]
    assert (seat.value, seat["httponly"]) == (Participant.objects.get(is_bot=False).token, True)


def test_a_rehearsal_that_another_has_replaced_is_made_again(admin, content):
    action, fields = form_on(admin, "/teach/", "/rehearse/")
    for game in ("quiz", "pathways", "quiz"):
        assert admin.post(action, fields | {"game": game}, follow=True).status_code == 200


@pytest.mark.parametrize("dropped", [True, False])
def test_a_double_click_shows_the_message_once(admin, dropped):
    action, fields = form_on(admin, "/teach/questions/new/", "prompt")
    fields |= {"kind": "open", "prompt": "Why?"}
    admin.post(action, fields)
    if dropped:
        del admin.cookies["messages"]
    assert admin.post(action, fields, follow=True).text.count("Saved.") == 1


def test_a_late_repeat_says_that_it_did_nothing(admin):
    fields = filled(admin.get(NEW_SET), name="Week 1")
    admin.post(NEW_SET, fields)
    Submission.objects.update(received_at=timezone.now() - timedelta(minutes=5))
    assert "already sent that form" in admin.post(NEW_SET, fields, follow=True).text
    assert QuestionSet.objects.count() == 1


def test_a_fresh_page_another_teacher_and_a_program_each_act(admin):
    fields = filled(admin.get(NEW_SET), name="Week 1")
    admin.post(NEW_SET, fields)
    admin.post(NEW_SET, filled(admin.get(NEW_SET), name="Week 1"))
    signed_in(UserFactory()).post(NEW_SET, fields)
    admin.post(NEW_SET, {"name": "Week 1"})
    admin.post(NEW_SET, {"name": "Week 1"})
    assert QuestionSet.objects.count() == 5


def test_a_refused_form_can_be_sent_again(admin):
    fields = filled(admin.get(NEW_SET), name="")
    assert [admin.post(NEW_SET, fields).status_code for _click in range(2)] == [200, 200]
    assert not Submission.objects.exists()


def test_an_unanswered_first_request_holds_a_repeat_back_until_it_is_abandoned(admin, monkeypatch):
    monkeypatch.setattr(repeats, "WAIT_SECONDS", 0)
    fields = filled(admin.get(NEW_SET), name="Week 1")
    admin.post(NEW_SET, fields)
    QuestionSet.objects.all().delete()
    Submission.objects.update(location="")
    assert (admin.post(NEW_SET, fields).status_code, QuestionSet.objects.count()) == (409, 0)
    Submission.objects.update(received_at=timezone.now() - repeats.ABANDONED_AFTER)
    assert (admin.post(NEW_SET, fields).status_code, QuestionSet.objects.count()) == (302, 1)


def test_posts_that_arrive_together_at_two_workers_make_one_set(make_server):
    first = make_server(postgres=True, redis=True)
    workers = [first, make_server(beside=first, redis=True)]
    visitor = Visitor(first.request)
    visitor.cookies["sessionid"] = first.session_cookie()
    page = visitor.get(NEW_SET).text
    fields = dict(re.findall(r'name="(once|csrfmiddlewaretoken)" value="([^"]+)"', page))
    headers = {
        "Cookie": visitor.cookies.output(attrs=[], header="", sep=";").strip(),
        "Content-Type": "application/x-www-form-urlencoded",
    }

    def post(worker):
        body = urlencode({**fields, "name": "Week 1"})
        return worker.request(NEW_SET, method="POST", body=body, headers=headers)

    with ThreadPoolExecutor(6) as pool:
        replies = list(pool.map(post, workers * 3))
    assert {reply.status for reply in replies} == {302}
    assert len({reply.headers["Location"] for reply in replies}) == 1
    assert visitor.get("/teach/questions/").text.count("Week 1") == 1


def sign_in_again(client, response, user):
    assert "What you typed is kept" in response.text
    fields = filled(response, username=user.username, password=PASSWORD)
    return client.post("/teach/sign-in/", fields, follow=True)


@pytest.mark.parametrize("page", ["/teach/questions/new/", "/admin/quizbank/question/add/"])
def test_a_form_outlasts_a_lapsed_sign_in(admin, page):
    fields = filled(admin.get(page), kind="open", prompt="Why\r\n  so?")
    admin.logout()
    waiting = sign_in_again(admin, admin.post(page, fields, follow=True), admin.user)
    assert f'action="{page}"' in waiting.text
    assert not Question.objects.exists()
    admin.post(page, filled(waiting))
    assert Question.objects.get().prompt == "Why\n  so?"


def test_an_unsent_form_is_shown_only_to_its_author(admin):
    fields = filled(admin.get(NEW_SET), name="Secret plans")
    admin.logout()
    page = sign_in_again(admin, admin.post(NEW_SET, fields, follow=True), UserFactory())
    assert page.status_code == 200
    assert "Secret plans" not in page.text


def test_nothing_is_kept_for_a_form_that_we_never_drew(db):
    response = Client().post(NEW_SET, {"once": "made-up", "name": "Week 1"})
    assert response.url == f"/teach/sign-in/?next={NEW_SET}"
    assert "sessionid" not in response.cookies


def test_a_repeat_keeps_the_admins_links_and_escapes_all_else(admin):
    url = "/admin/games/board/add/"
    fields = filled(admin.get(url), name="<b>Spare</b>")
    for _click in range(2):
        said = admin.post(url, fields, follow=True).text
        assert '/change/">&lt;b&gt;Spare' in said.partition("messagelist")[2].partition("</ul>")[0]


def test_what_has_been_removed_can_be_made_again_from_the_same_form(admin):
    pasted = {"text": "Prompt,Option A,Option B,Correct\nWhy?,Yes,No,A"}
    for page, typed, asks, holding, pressed in [
        (NEW_SET, {"name": "Week 1"}, "edit/", "/delete/", {}),
        ("/teach/questions/import/", pasted, "", "/discard/", {}),
        (
            "/teach/questions/new/",
            {"kind": "open", "prompt": "Why?"},
            "delete/",
            "confirmed",
            {"confirmed": ""},
        ),
    ]:
        fields = filled(admin.get(page), **typed)
        action, removal = form_on(admin, admin.post(page, fields).url + asks, holding)
        for _click in range(2):
            assert admin.post(action, removal | pressed).status_code == 302
        assert admin.post(page, fields, follow=True).status_code == 200
