from datetime import UTC, datetime

import pytest

from games.models import Answer
from tests.autoplay import assert_replays
from tests.games.activities.quiz.quizzes import SINGLE, TRUE_FALSE, Quiz

HOUR = 3600


@pytest.fixture
def homework(classroom):
    closes_at = datetime.fromtimestamp(classroom.time.now + HOUR, UTC).isoformat()
    return Quiz(classroom, [SINGLE, TRUE_FALSE], students=2, pace="homework", closes_at=closes_at)


def pass_hours(classroom, hours):
    classroom.time.now += hours * HOUR
    classroom.wait(2)


def extend(classroom, homework, hours, student=None):
    at, who = hours and classroom.time.now + hours * HOUR, student and student.id
    return classroom.teacher.command("extend_homework", table=homework.id, at=at, participant=who)


def answer(homework, student, number):
    return student.send(type="answer", table=homework.id, asking=number, response=[1])


def left_to_do(student):
    work = student.view["extras"]["quiz"]["homework"]
    return work and work["next"]["question"]["number"]


def test_homework_is_called_homework(homework, desk):
    assert homework.students[0].view["session"]["activity"]["title"] == "Homework"
    code = homework.activity.session.code
    assert "1. Homework" in desk.get(f"/teach/sessions/{code}/report/questions/").text
    assert "students · Homework" in desk.get("/teach/").text


@pytest.mark.parametrize("closed_by", ["date", "end", "next activity"])
def test_closed_homework_is_reopened_for_the_class_where_each_left_off(
    classroom, homework, closed_by
):
    ana, ben = homework.students
    answer(homework, ana, 1)
    if closed_by == "date":
        pass_hours(classroom, 2)
    elif closed_by == "end":
        classroom.teacher.command("end")
    else:
        classroom.start("quiz", options={"questions": homework.questions})
        assert extend(classroom, homework, 1).code == "not_homework"
        assert classroom.teacher.command("return_to_homework", activity=homework.activity.pk).ok
    assert (ana.view["phase"], left_to_do(ana)) == ("finished", None)
    assert answer(homework, ana, 2).code == "too_late"
    assert extend(classroom, homework, 1).ok
    assert (ana.view["phase"], left_to_do(ana), left_to_do(ben)) == ("playing", 2, 1)
    assert answer(homework, ana, 2).ok
    pass_hours(classroom, 2)
    assert classroom.teacher.view["phase"] == "finished"
    assert_replays(homework.id)


@pytest.mark.parametrize("already_closed", [True, False])
def test_one_student_gets_longer_and_nobody_else_can_tell(classroom, homework, already_closed):
    ana, ben = homework.students
    pass_hours(classroom, 2 * already_closed)
    others = [ben.view, classroom.projector.view]
    assert extend(classroom, homework, 5, ana).ok
    assert [ben.view, classroom.projector.view] == others
    pass_hours(classroom, 2)
    assert (ana.view["phase"], ben.view["phase"]) == ("playing", "finished")
    assert ana.view["extras"]["quiz"]["homework"]["next"]["question"]["open"]
    assert (answer(homework, ana, 1).ok, answer(homework, ben, 1).code) == (True, "too_late")
    pass_hours(classroom, 4)
    assert (answer(homework, ana, 2).code, left_to_do(ana)) == ("too_late", None)
    assert Answer.objects.count() == 1


def test_a_students_own_page_keeps_the_keys_back_while_they_have_longer(
    classroom, homework, client
):
    ana = homework.students[0]
    extend(classroom, homework, 5, ana)
    pass_hours(classroom, 2)
    assert SINGLE.explanation not in client.get(f"/me/{ana.row.review_key}/").text
    pass_hours(classroom, 4)
    assert SINGLE.explanation in client.get(f"/me/{ana.row.review_key}/").text


@pytest.mark.parametrize("how", ["taken back", "end"])
def test_a_students_own_date_can_be_ended(classroom, homework, how):
    ana = homework.students[0]
    extend(classroom, homework, 5, ana)
    pass_hours(classroom, 2)
    ack = (
        classroom.teacher.command("end") if how == "end" else extend(classroom, homework, None, ana)
    )
    assert ack.ok and answer(homework, ana, 1).code == "too_late"


def test_a_date_that_would_do_nothing_is_refused(classroom, homework):
    assert extend(classroom, homework, -1).code == "closing_has_passed"
    assert extend(classroom, homework, None).code == "closing_has_passed"
    assert extend(classroom, homework, 0.5, homework.students[0]).code == "before_the_class"


def test_a_live_quiz_has_no_closing_date(classroom):
    quiz = Quiz(classroom, [SINGLE])
    assert extend(classroom, quiz, 1).code == "not_homework"
    assert quiz.teacher.command("return_to_homework", activity=quiz.activity.pk).code


def test_a_removed_student_is_not_counted(classroom, homework):
    for student in homework.students:
        answer(homework, student, 1)
    classroom.teacher.command("remove", participant=homework.students[0].id)
    shown = classroom.teacher.view["extras"]["quiz"]
    assert (shown["progress"]["started"], shown["by_question"][0]["answers"]) == (1, 1)
