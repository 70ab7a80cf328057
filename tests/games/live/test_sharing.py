"""The work that views save by sharing must never change what a screen is sent."""

import pytest

from games.live.registry import activity_type
from games.live.storage import table_cache
from games.live.viewers import Audience
from games.live.views.room import waiting_on
from games.live.views.session_cache import SessionCache
from games.live.views.updates import table_view
from games.rules.high_value.prompts import PLAY_ALONG_SECONDS
from tests.classroom import load_cache
from tests.factories.questions import QuestionSetFactory
from tests.games.activities.quiz.quizzes import OPEN, SINGLE, Quiz


def class_table(classroom):
    """As the writer last left it, which is what a room is handed."""
    [table] = classroom.tables
    return table_cache.get(classroom.session.pk, table.id)


@pytest.mark.parametrize(("question", "response"), [(SINGLE, [1]), (OPEN, "Prices")])
def test_an_answer_changes_no_view_in_the_hall_but_its_own(classroom, question, response):
    quiz = Quiz(classroom, [question])
    quiz.press("next")
    answerer, *others = quiz.students
    before, views = class_table(classroom), [student.view for student in others]
    quiz.vote(response)
    assert class_table(classroom).only_answered_since(before) == [answerer.id]
    assert [student.view for student in others] == views


def test_anything_more_than_answers_is_sent_to_everyone(classroom):
    quiz = Quiz(classroom, [SINGLE])
    quiz.press("next")
    before = class_table(classroom)
    quiz.vote([1])
    quiz.press("close")
    assert class_table(classroom).only_answered_since(before) is None


@pytest.mark.parametrize("spoken", [False, True])
def test_a_seat_gets_from_a_shared_cache_what_it_would_get_alone(classroom, spoken):
    QuestionSetFactory(questions=3)
    activity_type("high-value").load_bundled()
    classroom.start("high-value", 3, {"spoken": spoken})
    shared = load_cache(classroom.session.pk)
    for _ in range(12):
        fresh = load_cache(classroom.session.pk)
        [table] = fresh.tables.values()
        shared.put_table(table)
        for audience in Audience:
            for seat in (0, 1, None, 2):
                alone = table_view(SessionCache(fresh.session), table, seat, audience)
                assert table_view(shared, table, seat, audience) == alone
        stored = table.stored
        seat = min(waiting_on(stored), default=None)
        if seat is None:
            classroom.wait(PLAY_ALONG_SECONDS + 1)
        elif stored.prompts[seat].kind == "roll":
            roller = next(each for each in classroom.students if stored.seat_of(each.id) == seat)
            assert roller.move("roll").ok
        else:
            assert classroom.teacher.move("skip", table=stored.id, seat=seat).ok
