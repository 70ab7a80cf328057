from datetime import timedelta

from django.utils import timezone

from quizbank.importing import undoing
from quizbank.models import Import, Question, QuestionSet
from tests.factories.questions import QuestionFactory, QuestionSetFactory
from tests.quizbank.importing import bring, edit, keys, save, upload

HEADINGS = "Prompt,Option A,Option B,Correct\n"
ONE, TWO, THREE = (f"{prompt}?,Yes,No,A\n" for prompt in ("One", "Two", "Three"))
ONE_CORRECTED = ONE.replace(",A", ",B")


def undo(client, url):
    return client.post(url, {"step": "undo"}, follow=True)


def listed(client, url):
    context = client.get(f"{url}?undo").context
    groups = {name: context[name].listed for name in ("deleted", "restored", "taken_out", "kept")}
    return {name: [q.prompt for q in questions] for name, questions in groups.items() if questions}


def test_undo_asks_first_and_lists_what_goes(teacher):
    url = bring(teacher, HEADINGS + ONE + TWO)
    done = teacher.get(url).text
    assert 'href="?undo"' in done
    assert 'value="undo"' not in done
    page = teacher.get(f"{url}?undo").text
    assert all(words in page for words in ("2 questions will be deleted", "One?", "will be empty"))
    assert Question.objects.count() == 2
    assert "2 questions were deleted" in undo(teacher, url).text
    assert "2 questions were deleted" in undo(teacher, url).text
    assert not Question.with_staged.exists()


def test_what_a_later_import_relies_on_stays_until_that_is_undone_too(teacher):
    there = QuestionFactory(prompt="Three?", options=["Yes", "No"], correct=["Yes"])
    earlier = bring(teacher, HEADINGS + ONE + TWO + THREE)
    later = bring(teacher, HEADINGS + TWO + THREE + "Four?,Yes,No,A\n")
    assert listed(teacher, earlier) == {"deleted": ["One?"], "kept": ["Three?", "Two?"]}
    undo(teacher, earlier)
    assert keys() == ["Two? Yes", "Three? Yes", "Four? Yes"]
    undo(teacher, later)
    assert (Question.with_staged.get(), QuestionSet.objects.count()) == (there, 0)


def test_an_import_into_the_wrong_set_is_undone_after_the_right_one(teacher):
    QuestionSetFactory(name="Wrong", owner=teacher.user, questions=0)
    wrong = bring(teacher, HEADINGS + ONE, "Wrong")
    bring(teacher, HEADINGS + ONE, "Right")
    assert listed(teacher, wrong) == {"taken_out": ["One?"]}
    undo(teacher, wrong)
    assert (keys("Wrong"), keys("Right")) == ([], ["One? Yes"])


def test_an_update_is_taken_back_with_history(teacher):
    bring(teacher, HEADINGS + ONE + TWO)
    url = bring(teacher, HEADINGS + ONE_CORRECTED + TWO + THREE)
    edit("One?", explanation="Added since")
    assert listed(teacher, url) == {"deleted": ["Three?"], "restored": ["One?"]}
    assert "1 question is back" in undo(teacher, url).text
    question = Question.objects.get(prompt="One?")
    assert (keys(), question.explanation) == (["One? Yes", "Two? Yes"], "Added since")
    assert question.revisions.latest("version").action == "import_undone"
    bring(teacher, HEADINGS + ONE_CORRECTED)  # An undo is not an edit to be protected.
    assert keys()[0] == "One? No"


def test_an_update_stays_if_its_answers_were_edited_since(teacher):
    bring(teacher, HEADINGS + ONE)
    url = bring(teacher, HEADINGS + ONE_CORRECTED)
    edit("One?", options=["Maybe", "No"])
    assert listed(teacher, url) == {"kept": ["One?"]}
    undo(teacher, url)
    assert keys() == ["One? No"]


def test_an_update_stays_if_a_later_import_has_the_same(teacher):
    bring(teacher, HEADINGS + ONE)
    url = bring(teacher, HEADINGS + ONE_CORRECTED)
    bring(teacher, HEADINGS + ONE_CORRECTED + TWO)
    undo(teacher, url)
    assert keys() == ["One? No", "Two? Yes"]


def test_an_edit_that_was_overwritten_comes_back_and_is_protected_again(teacher):
    bring(teacher, HEADINGS + ONE)
    edit("One?", correct=["No"])
    undo(teacher, bring(teacher, HEADINGS + ONE, choose="overwrite"))
    bring(teacher, HEADINGS + ONE)
    assert keys() == ["One? No"]


def test_a_teacher_never_inherits_a_shared_question(teacher, editor):
    shared = upload(editor, HEADINGS + ONE, "Shared", shared="on")
    save(editor, shared, publish="on")
    own = bring(teacher, HEADINGS + ONE)
    undo(editor, shared)
    assert keys() == ["One? Yes"]
    undo(teacher, own)
    assert Question.objects.get().owner is None


def test_a_later_import_from_the_first_release_is_assumed_to_rely_on_everything(teacher):
    earlier = bring(teacher, HEADINGS + ONE + TWO)
    bring(teacher, HEADINGS + TWO + THREE)
    Import.objects.update(reused=None)
    assert listed(teacher, earlier) == {"kept": ["One?", "Two?"]}


def test_an_undo_that_was_cut_short_is_finished(teacher):
    bring(teacher, HEADINGS + ONE)
    url = bring(teacher, HEADINGS + ONE_CORRECTED + TWO)
    undoing.begin_undoing(Import.objects.latest("pk"), user=teacher.user)
    assert "Undoing…" in teacher.get(url).text
    Import.objects.filter(state="undoing").update(touched_at=timezone.now() - timedelta(hours=1))
    assert "was undone" in teacher.get(url).text
    assert (keys(), Question.with_staged.count()) == (["One? Yes"], 1)
