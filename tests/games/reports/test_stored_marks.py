"""Answers that version 1.0 marked, by rules that today would mark them the other way."""

import pytest

from games.models import Answer
from tests.games.activities.quiz.quizzes import Quiz, question
from tests.games.reports.test_corrections import correct, marks


@pytest.fixture
def quiz(classroom):
    quiz = Quiz(classroom, [question("short", "Write x minus y.", correct=("x-y",))])
    quiz.ask("xy", "x - y", "-y+x")
    assert marks() == [False, True, False]
    for answer, mark in zip(Answer.objects.order_by("id"), [True, False, False], strict=True):
        Answer.objects.filter(pk=answer.pk).update(correct=mark, at=None)
    return quiz


def test_they_stand_when_another_answer_is_accepted_or_the_question_is_voided(quiz):
    assert correct(quiz, "accept_answer", text="-y+x").ok
    assert marks() == [True, False, True]
    assert correct(quiz, "void_question").ok
    assert correct(quiz, "void_question", void=False).ok
    assert marks() == [True, False, True]


def test_they_follow_a_new_key_and_come_back_when_it_is_undone(quiz):
    assert correct(quiz, "correct_key", correct=["-y + x"]).ok
    assert marks() == [False, False, True]
    assert correct(quiz, "undo_correction").ok
    assert marks() == [True, False, False]


def test_one_that_was_marked_wrong_can_be_accepted(quiz):
    assert correct(quiz, "accept_answer", text="x - y").ok
    assert marks() == [True, True, False]
