"""A corrected key says so wherever it shows, and its explanation can be edited or hidden."""

import pytest

from games.models import Correction
from tests.games.activities.quiz.quizzes import SINGLE, Quiz
from tests.games.reports.playing import report_path

NOTICE, WARNING = "The teacher has corrected this key.", "was written before that"


@pytest.fixture
def quiz(classroom):
    quiz = Quiz(classroom, [SINGLE], students=2)
    quiz.ask([1], [2])
    assert correct(quiz, "correct_key", correct=["CHIP"]).ok
    return quiz


def correct(quiz, type, **fields):
    return quiz.teacher.command(type, table=quiz.id, asking=1, **fields)


def shown(key):
    return key["corrected"], key["old_explanation"], key["explanation"]


def test_a_corrected_key_says_so_on_every_screen(classroom, desk, quiz):
    expected = (True, True, SINGLE.explanation)
    for screen in (quiz.students[0], quiz.projector, quiz.teacher):
        assert shown(screen.table["question"]["key"]) == expected
    page = desk.get(f"/me/{quiz.students[0].row.review_key}/").text
    assert NOTICE in page and WARNING in page
    quiz.press("next")
    quiz.teacher.command("show_debrief", slide=1)
    debrief = quiz.projector.view["extras"]["debrief"]
    assert shown(debrief["slide"]) == expected and "/teach/" not in str(debrief)
    assert desk.get(quiz.teacher.view["extras"]["debrief"]["correct_url"]).status_code == 200


def test_the_explanation_is_edited_hidden_and_brought_back(desk, quiz):
    student = quiz.students[0]
    for text in ("It is for children.", ""):
        assert correct(quiz, "edit_explanation", text=text).ok
        assert shown(student.table["question"]["key"]) == (True, False, text)
        page = desk.get(f"/me/{student.row.review_key}/").text
        assert NOTICE in page and WARNING not in page and SINGLE.explanation not in page
    refused = correct(quiz, "edit_explanation", text="x" * 4001)
    assert refused.code == "bad_explanation" and "4000" in refused.detail.replace(",", "")
    assert correct(quiz, "undo_correction").ok
    assert shown(student.table["question"]["key"]) == (False, False, SINGLE.explanation)
    assert not Correction.objects.exists()


def test_saving_the_original_key_is_no_correction(quiz):
    assert correct(quiz, "correct_key", correct=["Medicare"]).ok
    assert not quiz.projector.table["question"]["key"]["corrected"]
    assert not Correction.objects.exists()


def test_the_report_edits_an_explanation_and_a_follow_up_keeps_it(classroom, desk, quiz):
    path = report_path(classroom, f"questions/{quiz.activity.pk}/{quiz.questions[0]}/")
    assert "written for the old key" in desk.get(path).text
    too_long = desk.post(path, {"explanation": "y" * 4001})
    assert too_long.status_code == 400 and "y" * 4001 in too_long.text
    desk.post(path, {"explanation": "Unwanted", "hide": ""})
    assert quiz.projector.table["question"]["key"]["explanation"] == ""
    page = desk.post(path, {"explanation": "For children."}, follow=True).text
    assert "For children." in page and "written for the old key" not in page
    quiz.press("next")
    assert quiz.teacher.command("start_follow_up").ok
    quiz.ask([2])
    assert shown(quiz.projector.table["question"]["key"]) == (True, False, "For children.")
