"""Timers, pauses, the finishing time and homework's closing date, on a driven clock."""

import json
from datetime import UTC, datetime

from games.live import clock
from games.live.messages import parse
from games.live.serving import dispatch
from games.live.storage import writer
from tests.games.activities.quiz.quizzes import MULTI, POLL, SINGLE, TRUE_FALSE, Quiz, question

DAY = 24 * 3600
TEN = [question("true_false", f"Q{n}", ("Yes", "No"), ("Yes",)) for n in range(10)]


def after(classroom, seconds):
    return datetime.fromtimestamp(classroom.time.now + seconds, UTC).isoformat()


def test_an_answer_is_judged_by_when_it_arrived_not_when_it_was_stored(classroom, monkeypatch):
    quiz = Quiz(classroom, [SINGLE], seconds=10)
    quiz.press("next")
    classroom.wait(9)
    request = {"type": "answer", "id": "a", "table": quiz.id, "asking": 1, "response": [1]}
    with monkeypatch.context() as busy_writer:
        busy_writer.setattr(writer, "submit", lambda session_id, job, savepoint: job)
        queued = dispatch.submit(quiz.students[0].viewer, parse(json.dumps(request)))
    classroom.wait(2)
    classroom.write(queued)
    assert quiz.students[1].answer([1]).code == "too_late"
    quiz.press("extend")
    classroom.wait(14)
    assert quiz.students[1].answer([1]).ok
    quiz.press("reveal")
    assert quiz.own("points") == [100, 100, 0]


def test_extra_time_is_private_and_costs_no_speed_bonus(classroom):
    quiz = Quiz(classroom, [SINGLE], seconds=10, speed_bonus=True, pace="by_itself")
    quick, slow, late = quiz.students
    quiz.press("next")
    before = [late.view, quiz.projector.view]
    assert quiz.teacher.command("give_time", participant=slow.id, factor=2).ok
    assert [late.view, quiz.projector.view] == before
    classroom.wait(6)
    assert quick.answer([1]).ok
    classroom.wait(6)
    assert late.answer([1]).code == "too_late"
    assert slow.answer([1]).ok
    classroom.wait(1)
    assert quiz.own("points") == [120, 120, 0]


def test_by_itself_it_reveals_once_everyone_online_has_answered(classroom):
    quiz = Quiz(classroom, [SINGLE, POLL], pace="by_itself")
    quiz.students[2].online = False
    classroom.wait(20)
    quiz.vote([1], [0])
    classroom.wait(1)
    assert quiz.game["stage"] == "revealed"
    classroom.wait(90, step=2)
    assert quiz.students[0].view["phase"] == "finished"


def test_by_itself_it_waits_while_the_whole_class_is_offline(classroom):
    quiz = Quiz(classroom, TEN, students=1, pace="by_itself", seconds=20)
    classroom.wait(4)
    quiz.students[0].online = False
    classroom.wait(120, step=2)
    assert quiz.game["position"] == 1
    quiz.students[0].online = True
    classroom.wait(16, step=2)
    assert (quiz.game["position"], quiz.game["stage"]) == (2, "asking")


def test_a_pause_or_a_week_suspended_stops_the_timer(classroom):
    quiz = Quiz(classroom, [SINGLE], seconds=10, pace="by_itself")
    quiz.press("next")
    for student, command in zip(quiz.students, ("pause_all", "suspend"), strict=False):
        classroom.wait(4)
        assert quiz.teacher.command(command).ok
        assert student.answer([1]).code == "paused"
        classroom.wait(20, step=2)
        classroom.wait(7 * DAY, step=7 * DAY)
        assert quiz.teacher.command("resume_all").ok
        assert student.answer([1]).ok
    assert quiz.students[2].view["mine"]["deadline"] - clock.now() == 2


def test_a_finishing_time_ends_on_a_revealed_last_question_and_a_podium(classroom):
    quiz = Quiz(classroom, TEN, seconds=10, pace="by_itself")
    assert quiz.teacher.command("finish_by", at=after(classroom, 120)).ok
    stages = []
    for _ in range(60):
        classroom.wait(2)
        stages.append(quiz.game["stage"])
        if quiz.students[0].view["mine"]["can_answer"]:
            quiz.vote([0])
    assert stages[stages.index("finished") - 1] == "revealed"
    assert 3 <= quiz.game["count"] < 10
    assert quiz.shown["top"][0]["points"] == 100 * quiz.game["count"]


def test_a_long_talk_does_not_bring_the_last_question_early(classroom):
    quiz = Quiz(classroom, TEN, students=0)
    assert quiz.teacher.command("finish_by", at=after(classroom, 600)).ok
    quiz.press("next")
    classroom.wait(400, step=2)
    assert quiz.game["count"] == 10


def test_stop_now_ends_on_the_answers_given(classroom):
    quiz = Quiz(classroom, [SINGLE, MULTI])
    quiz.ask([1])
    assert quiz.teacher.command("stop_now").ok
    assert quiz.projector.view["phase"] == "finished"
    assert quiz.own("points") == [100, 0, 0]


def homework(student):
    return student.view["extras"]["quiz"]["homework"]


def test_homework_gives_each_key_only_for_an_answer_and_closes_on_its_date(classroom):
    closes_at = after(classroom, DAY)
    quiz = Quiz(classroom, [SINGLE, TRUE_FALSE], pace="homework", closes_at=closes_at)
    ana, bo, _ = quiz.students

    def answer(student, asking, response):
        return student.send(type="answer", table=quiz.id, asking=asking, response=response)

    assert answer(ana, 1, [0]).ok
    assert answer(ana, 1, [1]).code == "already_answered"
    assert homework(ana)["last"]["question"]["key"]["text"] == ["Medicare"]
    assert homework(ana)["next"]["question"]["key"] is None
    assert "secret reason" not in json.dumps([bo.view, quiz.projector.view])
    assert answer(ana, 2, [0]).ok
    assert quiz.teacher.view["extras"]["quiz"]["progress"] == {"started": 1, "finished": 1}

    assert quiz.teacher.move("set_closing", at=classroom.time.now - 1).code == "closing_has_passed"
    assert quiz.teacher.move("set_closing", at=classroom.time.now + 2 * DAY).ok
    # One long step is a server that was switched off meanwhile.
    classroom.wait(1.5 * DAY, step=1.5 * DAY)
    assert answer(bo, 1, [1]).ok
    classroom.wait(DAY, step=DAY)
    assert answer(bo, 2, [0]).code == "too_late"
    assert bo.view["phase"] == "finished"
    assert quiz.own("points") == [100, 100, 0]
