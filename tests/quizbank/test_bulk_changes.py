"""A bulk change says what it will do, and can be undone."""

import pytest
from django.urls import reverse

from quizbank.bank.editing import edit_question, values_of
from quizbank.bank.sets import add_to_set, ordered_ids
from quizbank.models import BulkChange, Question, QuestionSet
from tests.factories.questions import QuestionFactory, QuestionSetFactory
from tests.quizbank.forms import filled

ALL = "/teach/questions/all/"


def ask(client, url=ALL, **fields):
    return client.post(url, filled(client.get(url), **{"scope": "all", **fields}))


def confirm(client, asked, url=ALL):
    return client.post(url, filled(asked, confirmed=""), follow=True)


def undo(client, change=None):
    change = change or BulkChange.objects.latest("pk")
    return client.post(reverse("question-bulk-undo", args=[change.pk]), follow=True)


def stored():
    return [values_of(question) for question in Question.objects.order_by("pk")]


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"action": "category"}, "Remove the category from 2 questions"),
        ({"action": "category", "category": "Botany"}, "category of 2 questions to “Botany”"),
        ({"action": "recheck_on"}, "Remove the recheck date from 2 questions"),
        ({"action": "recheck_on", "recheck_on": "2031-02-03"}, "to Feb. 3, 2031"),
        ({"action": "level", "level": "intro"}, "level of 2 questions to “Introductory”"),
        ({"action": "status", "status": "retired"}, "status of 2 questions to “Retired”"),
        ({"action": "add_tag", "tag": "new"}, "Add the tag “new” to 2 questions"),
        ({"action": "remove_tag", "tag": "old"}, "Remove the tag “old” from 2 questions"),
    ],
)
def test_a_change_is_described_then_made_then_undone(editor, fields, words):
    QuestionFactory(tags=["old"], recheck_on="2030-01-01")
    QuestionFactory(tags=["Old", "x"], recheck_on="2030-01-02", category="waste")
    before = stored()
    asked = ask(editor, **fields)
    assert (words in asked.text, stored()) == (True, before)
    assert words in confirm(editor, asked).text
    assert all(new != old for new, old in zip(stored(), before, strict=True))
    assert "Undone for 2 questions" in undo(editor).text
    assert stored() == before


def test_even_a_program_is_asked_before_a_column_is_wiped(editor):
    QuestionFactory()
    assert editor.post(ALL, {"scope": "all", "action": "category"}).status_code == 200
    assert Question.objects.get().category == "affordability"


def test_it_asks_again_if_more_have_come_to_match(editor):
    QuestionFactory()
    asked = ask(editor, action="delete")
    QuestionFactory()
    assert "Delete 2 questions?" in confirm(editor, asked).text
    assert Question.objects.count() == 2


def test_undoing_keeps_a_later_edit_and_is_only_for_its_author(editor, teacher):
    edited, _other = QuestionFactory.create_batch(2)
    confirm(editor, ask(editor, action="category"))
    edit_question(question_id=edited.pk, version=2, values={"category": "Mine"}, user=editor.user)
    change = BulkChange.objects.get()
    undo(teacher, change)
    assert [each["category"] for each in stored()] == ["Mine", ""]
    assert "1 question has changed since" in undo(editor, change).text
    assert [each["category"] for each in stored()] == ["Mine", "affordability"]
    assert "already been undone" in undo(editor, change).text


def test_a_list_does_not_put_an_older_change_under_a_second_click_on_undo(editor):
    QuestionFactory()
    for tag in ("first", "second"):
        confirm(editor, ask(editor, action="add_tag", tag=tag))
    assert "Add the tag “second”" in editor.get(ALL).text
    assert "Add the tag “first”" in undo(editor).text, "The sets page lists every change"
    assert "/undo/" not in editor.get(ALL).text


def test_adding_to_a_set_can_make_it_and_says_what_will_not_be_dealt(teacher):
    QuestionFactory()
    QuestionFactory(owner=teacher.user, status="retired")
    assert "Name the new set" in ask(teacher, action="add_to_set").text
    asked = ask(teacher, action="add_to_set", new_set="Week 1")
    assert "1 of them is not published" in asked.text
    assert not QuestionSet.objects.exists()
    confirm(teacher, asked)
    made = QuestionSet.objects.get(name="Week 1", owner=teacher.user)
    assert made.questions.count() == 2
    assert "already have a set" in ask(teacher, action="add_to_set", new_set="week 1").text
    assert "Nothing would change" in ask(teacher, action="add_to_set", target=made.pk).text
    undo(teacher)
    assert not made.questions.exists()


@pytest.mark.parametrize("added_since", [0, 1])
def test_questions_taken_out_of_a_set_go_back_to_their_places(teacher, added_since):
    own = QuestionSetFactory(owner=teacher.user, questions=4)
    url, order = own.get_absolute_url(), ordered_ids(own)
    asked = ask(teacher, url, action="remove_from_set", scope="ticked", ids=order[1::2])
    confirm(teacher, asked, url)
    assert ordered_ids(own) == order[::2]
    later = [question.pk for question in QuestionFactory.create_batch(added_since)]
    add_to_set(question_set=own, question_ids=later)
    undo(teacher)
    assert ordered_ids(own) == order + later


def test_an_action_in_the_admin_can_be_undone_too(editor):
    question = QuestionFactory()
    editor.post("/admin/quizbank/question/", {"action": "retire", "_selected_action": question.pk})
    assert "status of 1 question to “Retired”" in editor.get(reverse("question-bank")).text
    undo(editor)
    assert Question.objects.get().status == "published"
