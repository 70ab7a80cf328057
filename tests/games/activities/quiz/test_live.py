import io
import json
from base64 import b64encode
from functools import partial

import pytest
from msgspec.structs import replace
from PIL import Image

from games.live.storage import store
from games.models import Answer
from quizbank.models import FrozenQuestion
from quizbank.questions.grading import grade
from tests.games.activities.quiz.quizzes import (
    MULTI,
    NUMERIC,
    OPEN,
    POLL,
    SHORT,
    SINGLE,
    TRUE_FALSE,
    Quiz,
    question,
)


def counts(chart):
    return {bar["text"]: bar["counts"] for bar in chart["bars"]}


def test_every_kind_is_marked_charted_and_ends_on_a_podium(classroom):
    quiz = Quiz(classroom, [SINGLE, TRUE_FALSE, MULTI, NUMERIC, SHORT, POLL, OPEN])
    quiz.ask([1], [1], [0])
    assert counts(quiz.shown["chart"]) == {
        "Medicaid": [1],
        "Medicare": [2],
        "CHIP": [0],
        "TRICARE": [0],
    }
    quiz.ask([0], [1], [0])
    quiz.ask([0, 2], [0], [0, 1, 2])
    quiz.ask("1965", "1,966", "1935")
    assert counts(quiz.shown["chart"]) == {"1965": [2], "1935": [1]}
    quiz.ask(" Deductible", "deductable", "rude word")
    assert counts(quiz.shown["chart"]) == {"deductible": [1], "": [2]}
    quiz.ask([2], [2], [0])
    assert quiz.shown["chart"]["right"] is None
    quiz.ask("More nurses", "Lower prices")
    quiz.press("next")

    assert quiz.own("points") == [500, 200, 100]
    assert quiz.own("place") == [1, 2, 3]
    assert [rank["names"] for rank in quiz.shown["top"]] == [[f"Student {n}"] for n in (1, 2, 3)]
    assert quiz.students[0].view["phase"] == quiz.projector.view["phase"] == "finished"


def test_a_second_vote_shows_both_charts_and_is_the_one_that_scores(classroom):
    quiz = Quiz(classroom, [SINGLE])
    quiz.press("next")
    quiz.vote([1], [0], [1])
    quiz.press("discuss")
    assert quiz.students[0].answer([1]).code == "already_answered"
    quiz.press("vote_again")
    assert quiz.students[0].answer([0], confidence=3).ok
    assert quiz.students[1].answer([1], confidence=1).ok
    quiz.press("reveal")

    chart = quiz.shown["chart"]
    assert (chart["totals"], counts(chart)["Medicare"]) == ([3, 3], [2, 2])
    assert chart["confidence"] == [
        {"level": 1, "count": 1, "right": 1},
        {"level": 3, "count": 1, "right": 0},
    ]
    assert quiz.own("points") == [0, 100, 100]


def test_the_same_tap_on_a_laptop_and_a_phone_counts_once(classroom):
    quiz = Quiz(classroom, [SINGLE, MULTI, POLL])
    quiz.ask([1])
    step = quiz.game["step"]
    assert quiz.teacher.move("next", step=step).ok
    assert quiz.teacher.move("next", step=step).code == "stale"
    assert quiz.game["stage"] == "leaderboard"


def test_students_and_the_projector_cannot_run_the_quiz(classroom):
    quiz = Quiz(classroom, [SINGLE])
    quiz.press("next")
    for screen in (quiz.students[0], quiz.projector):
        assert not screen.move("reveal", step=quiz.game["step"]).ok
        assert screen.command("approve_answer", table=quiz.id, answer=1).code == "not_allowed"
    assert quiz.game["stage"] == "asking"


def test_a_late_joiner_takes_part_from_the_current_question(classroom):
    quiz = Quiz(classroom, [SINGLE, TRUE_FALSE], students=1, leaderboard=False)
    quiz.ask([1])
    quiz.press("next")
    late = classroom.join()
    assert late.table["question"]["prompt"] == TRUE_FALSE.prompt
    assert late.send(type="answer", table=quiz.id, asking=1, response=[1]).code == "too_late"
    quiz.ask([0], [0])
    assert quiz.own("points") == [200, 100]


def test_an_open_answer_is_public_only_while_approved_and_never_named(classroom):
    quiz = Quiz(classroom, [OPEN])
    quiz.ask("More nurses", "Something rude")
    kind, rude = quiz.teacher.view["extras"]["quiz"]["open_answers"]
    assert (kind["name"], rude["text"]) == ("Student 1", "Something rude")

    def public():
        return json.dumps([quiz.projector.view["extras"], quiz.students[2].view])

    assert "nurses" not in public()
    assert quiz.teacher.command("approve_answer", table=quiz.id, answer=kind["id"]).ok
    assert quiz.shown["approved"] == ["More nurses"]
    assert "rude" not in public() and "Student 1" not in public()
    quiz.teacher.command("approve_answer", table=quiz.id, answer=kind["id"], approved=False)
    assert "nurses" not in public()


def test_a_question_added_on_the_spot_is_checked_and_asked_next(classroom):
    quiz = Quiz(classroom, [SINGLE, MULTI])
    quiz.ask([1])
    add = partial(quiz.teacher.command, "add_question", table=quiz.id, prompt="How many beds?")
    refused = add(kind="numeric", correct=["lots"])
    assert refused.code == "bad_question" and "not a number" in refused.detail
    assert add(kind="numeric", correct=["1,200"]).ok
    assert add(kind="numeric", correct=["1,200"]).code == "already_in_quiz"
    assert add(kind="numeric", correct=["1200 beds"]).code == "already_in_quiz"
    quiz.ask("1200")
    assert (quiz.game["position"], quiz.game["count"]) == (2, 3)
    assert quiz.own("points")[0] == 200


def test_a_question_added_on_the_spot_may_carry_a_described_picture(classroom):
    def picture(side):
        Image.new("1", (side, side)).save(data := io.BytesIO(), "PNG")
        return b64encode(data.getvalue()).decode()

    quiz = Quiz(classroom, [SINGLE])
    add = partial(quiz.teacher.command, "add_question", table=quiz.id, kind="open", prompt="Why?")
    assert "Describe" in add(image=picture(9), image_alt=" ").detail
    assert "too many pixels" in add(image=picture(2000), image_alt="Night").detail
    assert "not a PNG" in add(image="A" * 52_000, image_alt="Night").detail
    assert add(image="A" * 62_000, image_alt="Night").code == "too_large"
    assert add(image=picture(9), image_alt="Night").ok
    quiz.press("next")
    asked = quiz.students[0].view["table"]["question"]
    assert asked["image"] and asked["image_alt"] == "Night"


def test_the_leaderboard_shows_the_top_and_each_student_their_own_place(classroom):
    questions = [question("true_false", f"Q{n}", ("Yes", "No"), ("Yes",)) for n in range(7)]
    quiz = Quiz(classroom, [*questions, POLL], students=7)
    for asked in range(7):
        quiz.ask(*([0] if student <= asked else [1] for student in range(7)))
    quiz.press("next")
    assert [rank["points"] for rank in quiz.shown["top"]] == [700, 600, 500, 400, 300]
    assert quiz.own("place") == [1, 2, 3, 4, 5, 6, 7]
    assert quiz.own("streak") == [7, 6, 5, 4, 3, 2, 1]
    assert "Student 6" not in json.dumps([quiz.students[6].view, quiz.projector.view["extras"]])


def test_with_no_leaderboard_there_are_no_places_before_the_podium(classroom):
    quiz = Quiz(classroom, [SINGLE, POLL], leaderboard=False)
    quiz.ask([1], [1], [0])
    assert (quiz.shown["top"], quiz.own("place")) == (None, [None] * 3)
    quiz.ask([0])
    assert quiz.own("streak") == [1, 1, 0]
    quiz.press("next")
    assert quiz.shown["top"] == [
        {"place": 1, "points": 100, "names": ["Student 1", "Student 2"], "more": 0}
    ]


def test_a_team_scores_the_mean_of_those_who_play(classroom):
    quiz = Quiz(classroom, [SINGLE], students=5, teams=2)
    choose = partial(quiz.students[1].command, "choose_team", table=quiz.id)
    assert choose(team=2).code == "no_such_team"
    assert choose(team=0).ok
    assert quiz.projector.view["extras"]["quiz"]["team_sizes"] == [4, 1]
    quiz.ask([1], [1], [0], [1])
    assert choose(team=1).code == "teams_are_set"
    quiz.press("next")
    top = [(rank["names"], rank["points"]) for rank in quiz.shown["top"]]
    assert top == [(["Foxes"], 100), (["Herons"], 67)]
    assert quiz.own("team_place") == [2, 2, 2, 1, 2]


def test_scores_follow_each_correction_at_once(classroom):
    quiz = Quiz(classroom, [SHORT])
    quiz.ask("deductible", "Deductable", "premium")
    correct = partial(quiz.teacher.command, table=quiz.id, asking=1)
    assert quiz.teacher.view["extras"]["quiz"]["typed"] == [
        {"text": "Deductable", "count": 1, "near": True},
        {"text": "premium", "count": 1, "near": False},
    ]
    assert correct("accept_answer", text="Deductable").ok
    assert quiz.own("points") == [100, 100, 0]
    assert correct("void_question").ok
    assert quiz.own("points") == [0, 0, 0]
    assert correct("undo_correction").ok
    assert quiz.own("points") == [100, 0, 0]
    quiz.press("next")
    assert correct("correct_key", correct=["premium"]).ok
    assert [rank["names"] for rank in quiz.shown["top"]] == [["Student 3"]]


@pytest.mark.parametrize(
    "pair",
    [
        (SINGLE, replace(SINGLE, correct=("Medicaid",), explanation="Another reason")),
        (MULTI, replace(MULTI, correct=("Medicaid",), source_name="Another source")),
        (NUMERIC, replace(NUMERIC, correct=("7",), tolerance=0)),
        (SHORT, replace(SHORT, correct=("7",))),
    ],
    ids=lambda pair: pair[0].kind.value,
)
def test_until_the_reveal_the_key_changes_nothing_that_the_class_is_sent(classroom, pair):
    """Each view is built afresh, as on a first load or a reconnection."""
    quiz = Quiz(classroom, [TRUE_FALSE, pair[0]], students=2)
    response = [0] if pair[0].options else "7"
    frozen = FrozenQuestion.objects.filter(pk=quiz.questions[1])

    def sent_with(record):
        frozen.update(text=store.to_json(record))
        marked = Answer.objects.filter(question=quiz.questions[1])
        marked.update(correct=grade(record, response))
        return [screen.view for screen in (*quiz.students, quiz.projector)]

    quiz.ask([0], [1])
    for move in ("next", "next", "close", "discuss", "vote_again"):
        quiz.press(move)
        if quiz.game["stage"] == "asking":
            quiz.vote(response)
        assert sent_with(pair[0]) == sent_with(pair[1]), move
    quiz.press("reveal")
    assert all(one != other for one, other in zip(*map(sent_with, pair), strict=True))


def test_a_students_review_page_waits_for_the_reveal(classroom, client):
    quiz = Quiz(classroom, [SINGLE], students=1)
    page = f"/me/{quiz.students[0].row.review_key}/"
    for move in ("next", "discuss", "vote_again", "close"):
        quiz.press(move)
        if quiz.game["stage"] == "asking":
            quiz.vote([0])
        assert "secret reason" not in client.get(page).text, move
    quiz.press("reveal")
    assert "secret reason" in client.get(page).text
