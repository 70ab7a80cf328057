"""Copies and proposals: no edit is dropped, and each message says what happened."""

from django.urls import reverse

from quizbank.bank.dealing import dealable
from quizbank.models import Question
from tests.factories.questions import QuestionFactory, QuestionSetFactory
from tests.quizbank.forms import filled


def save(client, question, **changes):
    url = question.get_absolute_url()
    return client.post(url, filled(client.get(url), **changes), follow=True)


def shared():
    return Question.objects.filter(owner=None).order_by("pk")


def test_proposing_saves_and_sends_what_was_typed(teacher):
    own = QuestionFactory(owner=teacher.user)
    assert "Not saved yet" in save(teacher, own, prompt="", propose="").text
    assert not shared()
    assert "editors have a copy" in save(teacher, own, prompt="Reworded?", propose="").text
    assert list(Question.objects.values_list("prompt", flat=True)) == ["Reworded?"] * 2
    assert "already have this version" in save(teacher, own, propose="").text


def test_a_proposal_that_an_editor_is_changing_is_not_said_to_be_updated(teacher, editor):
    own = QuestionFactory(owner=teacher.user)
    save(teacher, own, propose="")
    save(editor, shared().get(), prompt="The editor's wording")
    assert "was not sent" in save(teacher, own, prompt="Newer", propose="").text
    assert shared().get().prompt == "The editor's wording"


def test_a_published_question_proposed_again_is_a_change_and_no_twin(teacher, editor):
    own, in_set = QuestionFactory(owner=teacher.user), QuestionSetFactory(questions=0)
    save(teacher, own, propose="")
    published = shared().get()
    save(editor, published, status="published", explanation="Improved", in_sets=[in_set.pk])
    assert "already in the shared bank" in save(teacher, own, propose="").text
    assert shared().count() == 1

    assert "as a change to it" in save(teacher, own, prompt="Clearer?", propose="").text
    proposal = shared().last()
    assert "Proposed as a change" in editor.get(reverse("question-review")).text
    assert "<ins>Clearer?</ins>" in editor.get(proposal.get_absolute_url()).text
    accept = reverse("question-accept", args=[proposal.pk])
    assert teacher.post(accept, {"seen": 1, "version": 2}).status_code == 404
    for stale in ({"seen": 1, "version": 1}, {"seen": 0, "version": 2}):
        assert "nothing was done" in editor.post(accept, stale, follow=True).text
    editor.post(accept, {"seen": 1, "version": 2})
    assert list(shared()) == list(dealable(in_set)) == [published]
    assert shared().get().prompt == "Clearer?"


def test_an_untouched_copy_of_a_shared_question_is_not_proposed(teacher):
    teacher.post(reverse("question-copy", args=[QuestionFactory().pk]))
    page = save(teacher, Question.objects.get(owner=teacher.user), propose="")
    assert ("already in the shared bank" in page.text, shared().count()) == (True, 1)


def test_only_a_copy_that_replaces_the_original_says_so(teacher):
    original = QuestionFactory()
    QuestionSetFactory(owner=teacher.user, questions=[original])
    copy = reverse("question-copy", args=[original.pk])
    assert "replaces the original" in teacher.post(copy, follow=True).text
    assert "Open your copy" in teacher.get(original.get_absolute_url()).text
    second = teacher.post(copy, follow=True).text
    assert "another copy of yours" in second
    assert "replaces the original" not in second


def test_an_editors_own_copy_takes_their_unsaved_edits(editor):
    original = QuestionFactory(status="draft")
    save(editor, original, prompt="For my class", copy="")
    copy = Question.objects.get(owner=editor.user)
    assert (copy.prompt, copy.status) == ("For my class", "published")
    assert shared().get().prompt == original.prompt
