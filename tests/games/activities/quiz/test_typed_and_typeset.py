from datetime import UTC, datetime

from tests.games.activities.quiz.quizzes import Quiz, question
from tests.games.reports.test_corrections import marks
from tests.games.reports.test_review import practise

HALVES = question("numeric", r"What is \(3 \div 2\)?", correct=("1.5",), explanation=r"$6/4$ too.")
YEAR = question("short", "What is the Spanish for year?", correct=("año",), exact_spelling=True)


def test_a_view_keeps_its_source_text_and_typesets_the_key_only_once_it_is_out(classroom):
    quiz = Quiz(classroom, [HALVES], students=1)
    quiz.press("next")
    for viewer in (*quiz.students, quiz.projector):
        asked = viewer.table["question"]
        assert (asked["prompt"], list(asked["typeset"])) == (HALVES.prompt, [HALVES.prompt])
        assert "6/4" not in str(viewer.view)
    quiz.press("reveal")
    assert "<math>" in quiz.projector.table["question"]["key"]["typeset"][HALVES.explanation]


def test_homework_asks_again_for_a_number_and_holds_to_exact_spelling(classroom):
    closes = datetime.fromtimestamp(classroom.time.now + 3600, UTC).isoformat()
    quiz = Quiz(classroom, [HALVES, YEAR], students=1, pace="homework", closes_at=closes)

    def answer(number, typed):
        return quiz.students[0].send(type="answer", table=quiz.id, asking=number, response=typed)

    assert answer(1, "one and a half").code == "not_a_number"
    assert answer(1, "3/2").ok
    assert answer(2, "ano").ok
    assert marks() == [True, False]


def test_practice_marks_by_the_same_rules(classroom, client):
    quiz = Quiz(classroom, [HALVES, YEAR], students=1)
    quiz.ask("2")
    quiz.ask("ano")
    (student,), (halves, year) = quiz.students, quiz.questions
    assert "such as 1500, -2.5 or 3/4" in practise(client, student, halves, text="1 or 2").text
    assert "You got it right" in practise(client, student, halves, text="1½").text
    assert "Not yet" in practise(client, student, year, text="ano").text
    assert "You got it right" in practise(client, student, year, text="año").text
