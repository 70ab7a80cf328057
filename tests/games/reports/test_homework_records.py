"""Whom homework counts for, as it closes, reopens and is extended."""

from datetime import UTC, datetime

import pytest

from games.models import Participant
from tests.games.activities.quiz.quizzes import SINGLE, TRUE_FALSE, Quiz
from tests.games.activities.quiz.test_homework_closing import HOUR, answer, extend, pass_hours
from tests.games.reports.test_attendance import figures, page_of

NOTHING, UNANSWERED, HALF_DONE = (0, 0, 0, 0, 0), (2, 0, 0, 0, 0), (2, 1, 1, 1, 0)


def moment(classroom, hours=0):
    return datetime.fromtimestamp(classroom.time.now + hours * HOUR, UTC)


def join_now(classroom):
    student = classroom.join()
    Participant.objects.filter(pk=student.id).update(joined_at=moment(classroom))
    return student


@pytest.fixture
def homework(classroom):
    closes_at = moment(classroom, 1).isoformat()
    return Quiz(classroom, [SINGLE, TRUE_FALSE], students=1, pace="homework", closes_at=closes_at)


@pytest.fixture
def too_late(classroom, homework):
    pass_hours(classroom, 2)
    classroom.wait(1)
    return join_now(classroom)


def test_it_counts_whole_for_a_student_who_joins_while_it_is_open(classroom, desk, homework):
    pass_hours(classroom, 0.5)
    late = join_now(classroom)
    pass_hours(classroom, 2)
    assert figures(desk, classroom, late) == [UNANSWERED]


def test_it_counts_for_a_later_student_once_it_is_reopened(classroom, desk, homework, too_late):
    assert figures(desk, classroom, too_late) == [NOTHING]
    assert extend(classroom, homework, 1).ok
    assert figures(desk, classroom, too_late) == [UNANSWERED]
    pass_hours(classroom, 2)
    assert figures(desk, classroom, too_late) == [UNANSWERED]


def test_with_their_own_date_it_counts_from_their_first_answer(classroom, desk, homework, too_late):
    assert extend(classroom, homework, 1, too_late).ok
    assert figures(desk, classroom, too_late) == [NOTHING]
    assert answer(homework, too_late, 1).ok
    pass_hours(classroom, 2)
    assert figures(desk, classroom, too_late) == [HALF_DONE]


def test_a_students_page_counts_the_questions_that_it_keeps_back(classroom, desk, homework):
    (student,) = homework.students
    answer(homework, student, 1)
    assert figures(desk, classroom, student) == [HALF_DONE]
    page = page_of(desk, student)
    assert "Questions answered: 1 of 2" in page and TRUE_FALSE.prompt not in page
