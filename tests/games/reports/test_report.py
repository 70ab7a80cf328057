import io

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from openpyxl import load_workbook

from games.models import Participant
from games.pages.reports import PARTS
from stories.choices import configure
from tests.games.activities.quiz.quizzes import MULTI, OPEN, POLL, SHORT, SINGLE, Quiz
from tests.games.reports.playing import columns, reach_question, report_path, sheet
from tests.stories.claims import tell

FIGURES = ("Asked", "Answered", "Right", "Marked")


def test_students_figures_cover_second_votes_polls_and_late_arrivals(classroom, desk):
    quiz = Quiz(classroom, [SINGLE, POLL, MULTI], students=2)
    quiz.press("next")
    quiz.vote([0], [1])
    quiz.press("discuss", "vote_again")
    quiz.vote([1])
    quiz.press("reveal")
    quiz.ask([0])
    classroom.join()
    quiz.ask([0], [0, 2], [2, 0])
    assert columns(sheet(desk, classroom, "gradebook"), *FIGURES, "Accuracy %") == [
        ("3", "3", "1", "2", "50"),
        ("3", "2", "2", "2", "100"),
        ("1", "1", "1", "1", "100"),
    ]
    questions = sheet(desk, classroom, "questions")
    assert columns(questions, "Accuracy %", "First vote %", "Chose option 1", "Difficulty") == [
        ("100", "50", "0", "Easy"),
        ("", "", "1", ""),
        ("67", "", "3", "Medium"),
    ]
    assert [row["Replaced"] for row in sheet(desk, classroom, "answers")].count("Yes") == 1


def test_a_key_that_the_class_disputes_is_flagged_until_it_is_corrected(classroom, desk):
    quiz = Quiz(classroom, [SINGLE], students=8)
    quiz.ask(*[[2]] * 7, [1])
    assert "This key looks wrong" in desk.get(report_path(classroom)).text
    classroom.teacher.command("correct_key", table=quiz.id, asking=1, correct=["CHIP"])
    assert "This key looks wrong" not in desk.get(report_path(classroom)).text


def test_a_shared_seats_answer_is_the_teams_and_playing_along_is_ones_own(
    classroom, desk, start_game
):
    start_game(4, table_size=2, team_size=2)
    asker = reach_question(classroom.students)
    (mate,) = [
        each
        for each in classroom.students
        if each is not asker and each.table["seat"] == asker.table["seat"]
    ]
    asker.answer([0])
    mate.answer([1])
    rows = {row["Name"]: row for row in sheet(desk, classroom, "students")}
    found = [rows[each.row.name] for each in (asker, mate)]
    assert columns(found, *FIGURES, "Team answers: right", "Played along") == [
        ("1", "1", "0", "0", "1", "0"),
        ("1", "1", "0", "1", "1", "1"),
    ]
    assert [row["Team answer"] for row in sheet(desk, classroom, "answers")].count("Yes") == 1


def test_a_reader_is_not_expected_to_answer(classroom, desk, start_game):
    start_game(2, spoken=True)
    asker = reach_question(classroom.students)
    (reader,) = [each for each in classroom.students if each is not asker]
    assert reader.move("mark", correct=True).ok
    rows = {row["Name"]: row for row in sheet(desk, classroom, "gradebook")}
    found = [rows[each.row.name] for each in (asker, reader)]
    assert columns(found, *FIGURES) == [("1", "1", "1", "1"), ("0", "0", "0", "0")]


def test_bots_and_removed_students_are_never_counted(classroom, desk):
    Participant.objects.create(session=classroom.session, name="Bot", is_bot=True)
    quiz = Quiz(classroom, [SINGLE], students=2)
    quiz.ask([1], [0])
    classroom.teacher.command("remove", participant=quiz.students[1].id)
    assert columns(sheet(desk, classroom, "gradebook"), "Name") == [("Student 1",)]
    assert columns(sheet(desk, classroom, "questions"), "Right", "Marked") == [("1", "1")]


def test_stories_and_their_scores_reach_the_report(classroom, desk, bundled_content):
    classroom.start("pathways", 2)
    story = tell(classroom.students[0], "We opened a clinic.")
    configure(session=classroom.session, rubric=["Clear", "Likely"])
    story.scores, story.comment = {"0": 3, "1": 4}, "Well argued"
    story.save()
    heads = ("Stories told", "Rubric points", "Rubric points possible")
    assert columns(sheet(desk, classroom, "gradebook"), *heads) == [
        ("1", "7", "8"),
        ("0", "0", "0"),
    ]
    assert columns(sheet(desk, classroom, "stories"), "Teller", "Likely") == [("Student 1", "4")]
    own, other = (desk.get(f"/me/{each.row.review_key}/").text for each in classroom.students)
    for page in (desk.get(report_path(classroom, "stories/")).text, own):
        assert "We opened a clinic." in page and "Well argued" in page and "3 of 4" in page
    assert "clinic" not in other


def test_files_keep_accents_and_never_hold_a_formula(classroom, desk):
    classroom.join("Zoë Núñez").command("set_profile", student_id="@007")
    classroom.join("=1+1")
    quiz = Quiz(classroom, [SHORT, OPEN], students=0)
    quiz.ask("+SUM(A1)", "-cmd")
    data = desk.get(report_path(classroom, "gradebook.csv")).content
    assert data.startswith(b"\xef\xbb\xbf")
    assert columns(sheet(desk, classroom, "answers"), "Name", "Student ID", "Answer") == [
        ("Zoë Núñez", "'@007", "'+SUM(A1)"),
        ("'=1+1", "", "'-cmd"),
    ]
    book = load_workbook(io.BytesIO(desk.get(report_path(classroom, "report.xlsx")).content))
    cells = [cell for page in book for row in page.iter_rows() for cell in row]
    assert {"Zoë Núñez", "=1+1", "+SUM(A1)"} <= {cell.value for cell in cells}
    assert "f" not in {cell.data_type for cell in cells}


def test_the_number_of_queries_does_not_grow_with_the_class(
    make_classroom, client, bundled_content
):
    def queries(size):
        classroom = make_classroom()
        Quiz(classroom, [SINGLE], students=size).ask(*[[1]] * size)
        classroom.start("pathways", table_size=2)
        for student in classroom.students[::2]:
            tell(student)
        client.force_login(classroom.session.teacher)
        client.get(report_path(classroom))  # Loads the games' frozen content.
        with CaptureQueriesContext(connection) as made:
            for rest in ("print/", "report.xlsx"):
                assert client.get(report_path(classroom, rest)).status_code == 200
        return len(made)

    assert queries(2) == queries(10)


@pytest.mark.parametrize("rest", ["", "gradebook.csv", "report.xlsx", "print/"])
def test_another_teacher_and_a_rehearsal_have_no_report(classroom, make_classroom, desk, rest):
    assert desk.get(report_path(classroom, rest)).status_code == 200
    assert desk.get(report_path(make_classroom(), rest)).status_code == 404
    rehearsal = make_classroom(teacher=classroom.session.teacher, rehearsal=True)
    assert desk.get(report_path(rehearsal, rest)).status_code == 404


def test_every_part_of_an_empty_report_says_so(classroom, desk):
    for part in PARTS:
        assert 'class="empty"' in desk.get(report_path(classroom, f"{part}/")).text
