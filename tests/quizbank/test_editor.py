import pytest
from django.urls import reverse

from quizbank.bank import editing
from quizbank.bank.dealing import dealable, freeze
from quizbank.bank.history import word_diff
from quizbank.forms.question import QuestionForm
from quizbank.models import FrozenQuestion, Question, QuestionSet
from tests.factories.questions import QuestionFactory, QuestionSetFactory
from tests.quizbank.forms import filled, png

NEW = "/teach/questions/new/"
CHOICE = {"prompt": "Which?", "choices_0": "This", "choices_1": "That", "choices_1_right": "on"}


@pytest.fixture(params=["question", "admin:quizbank_question_change"])
def page_of(request):
    """The editor's address in /teach/, then in /admin/."""
    return lambda question: reverse(request.param, args=[question.pk])


def test_a_teacher_writes_a_question_into_their_set(teacher):
    own = QuestionSetFactory(owner=teacher.user, questions=0)
    url = f"{NEW}?set={own.pk}"
    teacher.post(url, filled(teacher.get(url), **CHOICE, category="reduce waste", tags="a, b"))
    [question] = dealable(own)
    assert (question.owner, question.correct) == (teacher.user, ["That"])
    assert (question.category, question.tags) == ("waste", ["a", "b"])


def test_a_number_may_be_written_as_students_would(teacher):
    teacher.post(NEW, filled(teacher.get(NEW), **CHOICE, kind="numeric", answers="$1,200"))
    assert Question.objects.values_list("options", "correct").get() == ([], ["1200"])


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"choices_0_right": None}, "No option is marked"),
        ({"choices_1": "Medicare"}, "appears twice"),
        ({"kind": "numeric", "answers": "many"}, "is not a number"),
        ({"source_url": "javascript:alert(1)"}, "must be a web address"),
        ({"prompt": "a\0b"}, "unprintable"),
        ({"kind": "essay"}, "valid choice"),
    ],
)
def test_a_fault_is_named_and_nothing_changes(editor, page_of, change, fault):
    question = QuestionFactory()
    url = page_of(question)
    assert fault in editor.post(url, filled(editor.get(url), **change)).text
    assert Question.objects.get().version == 1


def test_saving_an_untouched_form_is_no_edit(editor, page_of):
    question = QuestionFactory(
        prompt="Two\nlines", options=["a\nb", "c"], tags=["x", "y, z"], recheck_on="2030-01-02"
    )
    url = page_of(question)
    assert editor.post(url, filled(editor.get(url))).status_code == 302
    assert not question.revisions.exists()


def test_the_second_of_two_editors_is_told_and_both_changes_survive(editor, page_of):
    question = QuestionFactory()
    url = page_of(question)
    opened = editor.get(url)
    editor.post(url, filled(opened, explanation="First author's reason"))

    refused = editor.post(url, filled(opened, prompt="Second author's wording"))
    assert "changed while you had it open" in refused.text
    assert "<ins>First" in refused.text
    assert Question.objects.get().prompt == question.prompt

    assert editor.post(url, filled(refused)).status_code == 302
    question.refresh_from_db()
    assert question.prompt == "Second author's wording"
    assert question.explanation == "First author's reason"


def test_an_edit_that_lands_between_checking_and_saving_is_noticed(editor, monkeypatch):
    question = QuestionFactory()
    url, commit = question.get_absolute_url(), QuestionForm.commit

    def overtaken(form, user):
        editing.edit_question(question_id=question.pk, version=1, values={"prompt": "B"}, user=user)
        return commit(form, user)

    monkeypatch.setattr(QuestionForm, "commit", overtaken)
    assert "changed while" in editor.post(url, filled(editor.get(url), prompt="A")).text
    assert Question.objects.get().prompt == "B"


def test_history_names_the_author_and_reverts_without_touching_the_status(editor, page_of):
    question = QuestionFactory(prompt="It is ten percent")
    original = question.record()
    url = page_of(question)
    editor.post(url, filled(editor.get(url), prompt="It is nine percent", status="retired"))
    history = reverse("question-history", args=[question.pk])
    page = editor.get(history).text
    assert "<del>ten</del><ins>nine</ins>" in page
    assert f"{editor.user.username}, <time" in page

    editor.post(history, {"version": 1, "to_version": 1})
    assert Question.objects.get().version == 2, "A revert from a stale page does nothing"
    editor.post(history, {"version": 2, "to_version": 1})
    question.refresh_from_db()
    assert (question.record(), question.status, question.version) == (original, "retired", 3)


def test_a_picture_needs_a_description_and_outlasts_the_fault(editor, page_of, client):
    question = QuestionFactory()
    url = page_of(question)
    refused = editor.post(url, filled(editor.get(url), upload=png()))
    assert "Describe the picture" in refused.text
    editor.post(url, filled(refused, image_alt="A teal square"))

    frozen = FrozenQuestion.objects.get(pk=freeze(Question.objects.all())[0])
    served = client.get(reverse("question-image", args=[frozen.image_id]))
    assert served.content == png().read()
    assert "immutable" in served["Cache-Control"]
    editor.post(url, filled(editor.get(url), remove_picture="on"))
    assert Question.objects.get().image is None


def test_the_preview_shows_unsaved_text_as_text(teacher):
    page = teacher.post(reverse("question-preview"), {"kind": "single", **CHOICE, "prompt": "<b>"})
    assert "&lt;b&gt;" in page.text
    assert "That" in page.text
    assert not Question.objects.exists()


@pytest.mark.parametrize("route", ["question", "question-history", "question-checked"])
def test_a_teacher_changes_neither_shared_nor_a_colleagues_questions(teacher, editor, route):
    shared, private = QuestionFactory(), QuestionFactory(owner=editor.user)
    assert teacher.post(reverse(route, args=[shared.pk])).status_code == 403
    assert teacher.post(reverse(route, args=[private.pk])).status_code == 404


def test_keys_are_not_public(db, client):
    assert client.get(QuestionFactory().get_absolute_url()).status_code == 302


def test_a_copied_set_can_be_reworded_without_touching_the_shared_one(teacher):
    shared = QuestionSetFactory()
    first, second, third = dealable(shared)
    teacher.post(reverse("question-set-copy", args=[shared.pk]))
    assert "Edit my own copy" in teacher.get(second.get_absolute_url()).text
    teacher.post(reverse("question-copy", args=[second.pk]))
    mine = Question.objects.get(owner=teacher.user)
    assert list(dealable(QuestionSet.objects.get(owner=teacher.user))) == [first, mine, third]
    assert list(dealable(shared)) == [first, second, third]


def test_a_proposal_is_dealt_only_while_an_editor_has_it_published(teacher, colleague, editor):
    shared = QuestionSetFactory(questions=0)
    own = QuestionFactory(owner=teacher.user)
    for _ in range(2):
        teacher.post(reverse("question-propose", args=[own.pk]))
    url = Question.objects.get(owner=None).get_absolute_url()
    assert url in editor.get(reverse("question-review")).text
    assert colleague.get(url).status_code == 404

    for status, dealt in [("review", 0), ("draft", 0), ("published", 1), ("retired", 0)]:
        editor.post(url, filled(editor.get(url), status=status, in_sets=[shared.pk]))
        assert dealable(shared).count() == dealt
    assert "Retired" in teacher.get(reverse("question-bank")).text


def test_a_rewritten_text_is_shown_whole_and_not_word_about():
    pieces = word_diff("Who pays for care?", "Name the main payer.")
    assert pieces == [("removed", "Who pays for care?"), ("added", "Name the main payer.")]


@pytest.mark.parametrize("url", [NEW, "/admin/quizbank/question/add/"])
@pytest.mark.parametrize(
    ("choice", "prompts"), [("update", ["Mended?"]), ("add", ["Which?", "Mended?"])]
)
def test_back_and_save_asks_whether_it_is_the_same_question(editor, url, choice, prompts):
    fields = filled(editor.get(url), **CHOICE)
    editor.post(url, fields)
    assert editor.post(url, {**fields, "another": ""}).status_code == 302
    asked = editor.post(url, {**fields, "prompt": "Mended?"})
    assert "already saved a question from this page" in asked.text
    assert Question.objects.get().prompt == "Which?"
    editor.post(url, filled(asked, saved_before=choice))
    assert [question.prompt for question in Question.objects.order_by("pk")] == prompts


def test_a_single_choice_keeps_two_keys_only_when_asked_to(editor, page_of):
    question = QuestionFactory(kind="multi", correct=["Medicare", "CHIP"])
    url = page_of(question)
    refused = editor.post(url, filled(editor.get(url), kind="single"))
    assert "several are ticked" in refused.text
    assert Question.objects.get().kind == "multi"
    editor.post(url, filled(refused, any_key="on"))
    editor.post(url, filled(editor.get(url), prompt="Either?"))
    kept = Question.objects.values_list("kind", "prompt", "correct").get()
    assert kept == ("single", "Either?", ["Medicare", "CHIP"])


def test_indentation_and_line_breaks_are_kept(editor, page_of):
    question = QuestionFactory()
    url, code = page_of(question), "    if x:\n        y()"
    typed = code.replace("\n", "\r\n") + "\r\n"
    editor.post(url, filled(editor.get(url), prompt=typed, choices_0=typed, explanation=typed))
    editor.post(url, filled(editor.get(url)))
    question.refresh_from_db()
    assert (question.prompt, question.correct, question.explanation) == (code, [code], code)
    assert question.version == 2


def test_maths_is_drawn_in_the_preview_and_the_list(teacher):
    fields = {"kind": "single", **CHOICE, "prompt": r"Is \(x^2\)?", "choices_1": r"\(\pi\)"}
    assert teacher.post(reverse("question-preview"), fields).text.count("<math") == 2
    teacher.post(NEW, filled(teacher.get(NEW), **fields))
    assert teacher.get(reverse("question-list")).text.count("<math") == 2


def test_exact_spelling_is_for_short_answers_and_has_a_history(editor, page_of):
    question = QuestionFactory(short=True)
    url = page_of(question)
    editor.post(url, filled(editor.get(url), exact_spelling="on"))
    assert Question.objects.get().record().exact_spelling
    assert "<ins>Yes</ins>" in editor.get(reverse("question-history", args=[question.pk])).text
    editor.post(url, filled(editor.get(url), kind="open"))
    assert not Question.objects.get().exact_spelling


def test_a_question_is_deleted_after_asking(teacher):
    own = QuestionSetFactory(owner=teacher.user, questions=1)
    question = own.questions.get()
    url = reverse("question-delete", args=[question.pk])
    assert url in teacher.get(question.get_absolute_url()).text
    assert "leaves the 1 set" in teacher.post(url).text
    assert teacher.post(url, {"confirmed": "1"}).url == own.get_absolute_url()
    assert not Question.objects.exists()
    shared = reverse("question-delete", args=[QuestionFactory().pk])
    assert teacher.post(shared, {"confirmed": "1"}).status_code == 403
