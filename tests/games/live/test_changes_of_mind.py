"""Pauses, sleeping phones and finishing times that a teacher takes back."""

from datetime import UTC, datetime

import pytest

from games.live.storage import store
from games.models import Table
from games.rules.pathways.prompts import STORY_GRACE_SECONDS
from tests.autoplay import assert_replays
from tests.games.activities.quiz.quizzes import Quiz, question
from tests.stories.claims import claim

TEN = [question("single", f"Question {n}?", ("Yes", "No"), ("Yes",)) for n in range(10)]


def finish_in(classroom, seconds):
    at = seconds and datetime.fromtimestamp(classroom.time.now + seconds, UTC).isoformat()
    assert classroom.teacher.command("finish_by", at=at).ok
    classroom.wait(1)


def turns(classroom):
    return classroom.tables[0].state.game.turns


@pytest.mark.parametrize("whole_class", [True, False])
def test_a_phone_that_slept_through_a_pause_gets_a_fresh_grace_period(classroom, whole_class):
    classroom.start("race", students=3)
    teacher, table = classroom.teacher, classroom.tables[0].id
    teacher.command("pause_all") if whole_class else teacher.move("pause", table=table)
    classroom.students[0].online = False
    classroom.wait(70, step=2)
    teacher.command("resume_all") if whole_class else teacher.move("resume", table=table)
    classroom.wait(58, step=2)
    assert turns(classroom) == 0
    assert teacher.view["offline"] == [classroom.students[0].id]
    classroom.wait(3)
    assert turns(classroom) == 1


def test_a_phone_that_slept_in_the_lobby_gets_a_fresh_grace_period(classroom):
    classroom.join().online = False
    classroom.join()
    classroom.wait(70, step=2)
    classroom.start("race")
    classroom.wait(58, step=2)
    assert turns(classroom) == 0
    classroom.wait(3)
    assert turns(classroom) == 1


def test_a_phone_that_slept_while_waiting_for_a_seat_gets_a_fresh_grace_period(classroom):
    classroom.start("race", students=2)
    late = classroom.join()
    late.online = False
    classroom.wait(70, step=2)
    classroom.teacher.command("remove", participant=classroom.students[0].id)
    classroom.teacher.command("seat", participant=late.id, table=classroom.tables[0].id, seat=0)
    classroom.wait(58, step=2)
    assert turns(classroom) == 0
    classroom.wait(3)
    assert turns(classroom) == 1


def test_a_readmitted_student_is_not_shown_the_hand_of_one_who_was_moved_to_their_seat(classroom):
    classroom.start("race", students=4, table_size=2)
    removed = classroom.students[0]
    place = {"table": removed.table["id"], "seat": removed.table["seat"]}
    moved = next(each for each in classroom.students if each.table["id"] != place["table"])
    classroom.teacher.command("remove", participant=removed.id)
    classroom.teacher.command("seat", participant=moved.id, **place)
    classroom.teacher.command("readmit", participant=removed.id)
    assert removed.table["id"] != place["table"]


def test_teammates_who_were_both_removed_get_their_seat_back(classroom):
    classroom.start("race", students=2)
    team = [classroom.students[0], classroom.join()]
    classroom.teacher.command("seat", participant=team[1].id, table=classroom.tables[0].id, seat=0)
    for command, order in (("remove", team), ("readmit", reversed(team))):
        for student in order:
            classroom.teacher.command(command, participant=student.id)
    assert [each.table["seat"] for each in team] == [0, 0]


def test_a_storyteller_at_their_voice_recorder_is_waited_for(classroom, bundled_content):
    classroom.start("pathways", students=2)
    teller = classroom.students[0]
    claim(teller)
    teller.online = False
    classroom.wait(STORY_GRACE_SECONDS - 4, step=2)
    assert teller.table["prompt"]["kind"] == "story"
    classroom.wait(6)
    assert teller.table["prompt"]["kind"] != "story"


@pytest.mark.parametrize("ending", ["stop_now", "start", "bell", "table"])
def test_a_pause_ends_with_its_activity(classroom, ending):
    classroom.start("race", students=2)
    teacher, student = classroom.teacher, classroom.students[0]
    teacher.command("pause_all", message="Listen")
    match ending:
        case "stop_now":
            teacher.command("stop_now")
        case "start":
            classroom.start("race")
        case "bell":
            finish_in(classroom, 5)
            classroom.wait(5)
        case "table":
            teacher.move("stop", table=classroom.tables[0].id)
    session = student.view["session"]
    assert (session["paused"], session["pause_message"]) == (False, "")
    assert not student.table["paused"]
    if ending != "start":
        classroom.start("race")
    assert student.move("advance").ok


def test_a_suspended_class_is_not_called_offline(classroom):
    classroom.start("race", students=2)
    classroom.teacher.command("suspend")
    for student in classroom.students:
        student.online = False
    classroom.wait(20, step=2)
    view = classroom.teacher.view
    assert (view["offline"], view["tables"][0]["offline"]) == ([], [])


@pytest.mark.parametrize("later", [1800, None])
def test_a_later_or_cleared_time_gives_a_quiz_its_questions_back(classroom, later):
    quiz = Quiz(classroom, TEN, leaderboard=False)
    quiz.ask([0], [0], [0])
    classroom.wait(40, step=2)
    quiz.press("next")
    finish_in(classroom, 50)
    assert (quiz.game["count"], quiz.teacher.table["last_round"]) == (2, True)
    finish_in(classroom, later)
    assert (quiz.game["count"], quiz.teacher.table["last_round"]) == (10, False)
    for _ in range(9):
        quiz.ask([0])
    quiz.press("next")
    stored = store.load_table(quiz.id)
    assert stored.state.game.asked == quiz.questions
    assert stored.result.ending == "won"
    assert_replays(quiz.id)


@pytest.mark.parametrize("game", ["high-value", "pathways"])
@pytest.mark.parametrize("change", ["later", "suspend"])
def test_a_games_last_round_is_lifted(classroom, bundled_content, game, change):
    classroom.start(game, students=2)
    finish_in(classroom, 60)
    student = classroom.students[0]
    assert student.table["last_round"] and student.table["game"]["last_round"]
    if change == "later":
        finish_in(classroom, 1800)
    else:
        classroom.teacher.command("suspend")
        classroom.teacher.command("resume_all")
    classroom.wait(2)
    assert not student.table["last_round"] and not student.table["game"]["last_round"]
    assert_replays(Table.objects.get().pk)


def test_a_time_that_is_still_too_near_lifts_nothing(classroom):
    quiz = Quiz(classroom, TEN)
    quiz.press("next")
    finish_in(classroom, 40)
    finish_in(classroom, 60)
    assert quiz.game["count"] == 1


@pytest.mark.parametrize("clock_first", [True, False])
def test_the_teachers_own_last_round_is_not_lifted(classroom, clock_first):
    quiz = Quiz(classroom, TEN)
    quiz.press("next")
    if clock_first:
        finish_in(classroom, 40)
    quiz.teacher.command("last_round_now")
    finish_in(classroom, 1800)
    assert quiz.game["count"] == 1


def test_a_game_that_cannot_lift_its_last_round_is_never_asked_to(classroom, caplog):
    classroom.start("race", students=2)
    finish_in(classroom, 60)
    finish_in(classroom, 1800)
    assert classroom.students[0].table["last_round"]
    assert not caplog.records
