import pytest
from django.contrib.auth.models import Permission
from django.urls import reverse

from quizbank import admin
from quizbank.bank.dealing import dealable
from quizbank.models import Question, QuestionSet
from tests.clients import signed_in
from tests.factories.accounts import UserFactory
from tests.factories.questions import QuestionFactory, QuestionSetFactory
from tests.quizbank.forms import filled
from tests.quizbank.importing import bring

QUESTIONS = "/admin/quizbank/question/"
SETS = "/admin/quizbank/questionset/"


def test_an_editor_searches_and_filters_only_the_shared_bank(editor, teacher):
    found = QuestionFactory(prompt="Café prices", level="intro")
    QuestionFactory(prompt="Cafe rents")
    QuestionFactory(prompt="Private cafe", level="intro", owner=teacher.user)
    page = editor.get(QUESTIONS, {"q": "CAFE", "level__exact": "intro"})
    assert list(page.context["cl"].result_list) == [found]


def test_a_new_question_starts_as_a_draft(editor):
    url = f"{QUESTIONS}add/"
    editor.post(url, filled(editor.get(url), kind="short", prompt="Who?", answers="Me"))
    assert Question.objects.values_list("status", "correct").get() == ("draft", ["Me"])


def test_actions_keep_history_and_an_editor_may_delete(editor):
    question = QuestionSetFactory().questions.first()
    editor.post(QUESTIONS, {"action": "retire", "_selected_action": [question.pk]})
    assert question.revisions.get().changes == {"status": ["published", "retired"]}
    history = editor.get(f"{QUESTIONS}{question.pk}/history/")
    assert history.url == reverse("question-history", args=[question.pk])
    editor.post(f"{QUESTIONS}{question.pk}/delete/", {"post": "yes"})
    assert not Question.objects.filter(pk=question.pk).exists()


def test_a_set_that_could_not_be_played_is_refused_with_the_reason(editor, teacher):
    draft, private = QuestionFactory(status="draft"), QuestionFactory(owner=teacher.user)
    for members, fault in [
        ([], "The set is empty"),
        ([draft.pk], "No question here is published"),
        ([private.pk], "belongs to a teacher"),
    ]:
        assert fault in editor.post(f"{SETS}add/", {"name": "New", "members": members}).text
    assert not QuestionSet.objects.exists()


@pytest.mark.parametrize("largest_picker", [1, 500])
def test_renaming_a_set_of_any_size_keeps_its_order(editor, monkeypatch, largest_picker):
    monkeypatch.setattr(admin, "LARGEST_PICKER", largest_picker)
    questions = QuestionFactory.create_batch(3)[::-1]
    question_set = QuestionSetFactory(questions=questions)
    url = f"{SETS}{question_set.pk}/change/"
    editor.post(url, filled(editor.get(url), name="Renamed"))
    assert "Renamed" in editor.get(SETS).text
    assert list(dealable(question_set)) == questions


def test_someone_who_may_only_look_can(teacher):
    question_set = QuestionSetFactory()
    question = question_set.questions.first()
    teacher.user.is_staff = True
    teacher.user.save()
    teacher.user.user_permissions.set(Permission.objects.filter(codename__startswith="view_q"))
    assert question.prompt in teacher.get(f"{QUESTIONS}{question.pk}/change/").text
    assert question_set.name in teacher.get(f"{SETS}{question_set.pk}/change/").text


def test_renaming_a_set_keeps_a_question_that_someone_added_meanwhile(editor):
    first, second = QuestionFactory.create_batch(2)
    question_set = QuestionSetFactory(questions=[first])
    url = f"{SETS}{question_set.pk}/change/"
    opened = editor.get(url)
    editor.post(url, filled(opened, members=[first.pk, second.pk]))
    editor.post(url, filled(opened, name="Renamed"))
    assert list(dealable(QuestionSet.objects.get(name="Renamed"))) == [first, second]


def test_not_even_an_admin_sees_a_teachers_own_questions(teacher):
    own = QuestionSetFactory(owner=teacher.user, name="Secret set", questions__prompt="Secret?")
    question = own.questions.first()
    client = signed_in(UserFactory(admin=True))
    assert client.get(question.get_absolute_url()).status_code == 404
    search = "app_label=quizbank&model_name=membership&field_name=question"
    for page in [
        *(QUESTIONS, SETS, f"/admin/autocomplete/?{search}"),
        *(f"{QUESTIONS}{question.pk}/{end}/" for end in ("change", "history", "delete")),
        f"{SETS}{own.pk}/change/",
        f"/admin/auth/user/{teacher.user.pk}/delete/",
    ]:
        assert "Secret" not in client.get(page, follow=True).text, page
    assert "Secret" not in client.post(f"{SETS}add/", {"members": [question.pk]}).text


def test_a_status_action_says_what_it_will_do_and_asks_again_if_that_changes(editor):
    first = QuestionFactory.create_batch(2)[0]
    QuestionFactory(status="retired")
    every = {"action": "retire", "select_across": "1", "_selected_action": first.pk, "index": 0}
    page = editor.post(QUESTIONS, filled(editor.get(QUESTIONS), **every))
    assert "Set the status of 2 questions to “Retired”" in page.text
    QuestionFactory()
    page = editor.post(QUESTIONS, filled(page))
    assert "Set the status of 3 questions" in page.text
    assert Question.objects.filter(status="retired").count() == 1
    assert "Done for 3 questions" in editor.post(QUESTIONS, filled(page), follow=True).text


def test_deleting_the_last_playable_shared_set_warns_first(editor):
    warning = "No shared set with a published question would be left"
    last, spare = QuestionSetFactory.create_batch(2)
    pages = [f"{SETS}{last.pk}/delete/", reverse("question-set-edit", args=[last.pk])]
    assert not any(warning in editor.get(page).text for page in pages)
    both = {"action": "delete_selected", "_selected_action": [last.pk, spare.pk]}
    assert warning in editor.post(SETS, both).text
    spare.questions.update(status="retired")
    assert all(warning in editor.get(page).text for page in pages)


def test_an_admin_gives_a_set_to_a_teacher_and_later_deletes_the_account(teacher):
    client, shared = signed_in(UserFactory(admin=True)), QuestionFactory()
    fields = {"name": "Gift", "owner": teacher.user.pk, "members": [shared.pk], "_continue": ""}
    assert "now belongs to" in client.post(f"{SETS}add/", fields, follow=True).text
    assert QuestionSet.objects.get().owner == teacher.user
    bring(teacher, "Prompt,Option A,Option B,Correct\nMine?,Yes,No,A\n")
    client.post(f"/admin/auth/user/{teacher.user.pk}/delete/", {"post": "yes"})
    assert list(Question.with_staged.all()) == [shared]
    assert not QuestionSet.objects.exists()
