"""Timers, absences, pauses and the bell, on a clock that the test drives."""

from datetime import UTC, datetime

import pytest

from games.live import clock
from games.live.tables import deadlines
from games.models import LoggedMove, Table
from tests.games.activities.quiz.quizzes import SINGLE, Quiz
from tests.race.rules import RaceRules


@pytest.fixture
def trio(classroom):
    classroom.start("race", students=3, options={"length": 100})
    classroom.wait(1)
    return classroom.students


def turns(classroom):
    return classroom.tables[0].state.game.turns


def finish_in(classroom, seconds):
    at = datetime.fromtimestamp(classroom.time.now + seconds, UTC).isoformat()
    return classroom.teacher.command("finish_by", at=at)


def test_with_timers_off_a_student_who_is_there_is_never_skipped(classroom, trio):
    classroom.wait(200, step=2)
    assert turns(classroom) == 0


def test_a_turn_timer_skips_the_turn_once(classroom, trio):
    classroom.teacher.command("configure", turn_seconds=30)
    classroom.wait(28)
    assert turns(classroom) == 0
    classroom.wait(2)
    assert turns(classroom) == 1


def test_extra_time_is_private(classroom, trio):
    classroom.teacher.command("configure", turn_seconds=20)
    others = [trio[1].view, classroom.projector.view]
    classroom.teacher.command("give_time", participant=trio[0].id, factor=2)
    assert [trio[1].view, classroom.projector.view] == others
    classroom.wait(38)
    assert turns(classroom) == 0
    classroom.wait(2)
    assert turns(classroom) == 1


def test_an_absent_student_is_covered_after_the_grace_period_and_then_promptly(classroom, trio):
    trio[0].online = False
    classroom.wait(59)
    assert turns(classroom) == 0
    classroom.wait(2)
    assert trio[1].move("advance").ok and trio[2].move("advance").ok
    classroom.wait(3)
    assert turns(classroom) == 4


def test_a_student_who_comes_back_is_waited_for_again(classroom, trio):
    trio[0].online = False
    classroom.wait(61)
    trio[0].online = True
    classroom.wait(1)
    assert trio[1].move("advance").ok and trio[2].move("advance").ok
    classroom.wait(70, step=2)
    assert trio[0].move("advance").ok


def test_cover_can_be_turned_off(classroom, trio):
    classroom.teacher.command("configure", grace_seconds=0)
    trio[0].online = False
    classroom.wait(150, step=2)
    assert turns(classroom) == 0


def test_when_the_wifi_fails_for_everyone_nobody_loses_a_turn(classroom, trio):
    for student in trio:
        student.online = False
    classroom.wait(150, step=2)
    assert Table.objects.get().due_at is None
    trio[1].online = True
    classroom.wait(50, step=2)
    assert turns(classroom) == 0
    classroom.wait(15)
    assert turns(classroom) == 1


def test_a_newcomer_restarts_the_timer_of_a_deserted_quiz_with_a_finishing_time(classroom):
    quiz = Quiz(classroom, [SINGLE], students=1, seconds=20, pace="by_itself")
    assert finish_in(classroom, 3000).ok
    quiz.press("next")
    quiz.students[0].online = False
    classroom.wait(24, step=2)
    assert quiz.game["stage"] == "asking"
    classroom.join()
    classroom.wait(1)
    assert quiz.game["stage"] != "asking"


def test_while_the_server_is_down_no_timer_runs_and_nobody_is_absent(classroom, trio):
    classroom.teacher.command("configure", turn_seconds=30)
    classroom.time.now += 3600
    assert trio[0].table["turn_deadline"] - clock.now() == pytest.approx(27)
    assert classroom.teacher.view["offline"] == []
    classroom.wait(20)
    assert turns(classroom) == 0
    classroom.wait(10)
    assert turns(classroom) == 1


def test_setting_the_machines_clock_back_does_not_stop_the_timers(classroom, trio):
    classroom.teacher.command("configure", turn_seconds=30)
    classroom.time.now -= 3600
    classroom.wait(32)
    assert turns(classroom) == 1


def test_a_pause_stops_moves_and_timers(classroom, trio):
    classroom.teacher.command("configure", turn_seconds=30)
    classroom.teacher.command("pause_all", message="Look here")
    assert trio[0].view["session"]["pause_message"] == "Look here"
    assert trio[0].move("advance").code == "paused"
    classroom.wait(100, step=2)
    classroom.teacher.command("resume_all")
    classroom.wait(25)
    assert trio[0].move("advance").ok


def test_one_table_can_be_paused_alone(classroom):
    classroom.start("race", students=4, table_size=2)
    classroom.teacher.move("pause", table=classroom.tables[0].id, message="A word")
    assert sorted(each.table["paused"] for each in classroom.students) == [False, False, True, True]


def test_a_suspended_session_resumes_next_week_as_it_was(classroom, trio):
    trio[0].move("advance")
    before = trio[1].table["game"]
    trio[1].command("raise_hand", raised=True)
    classroom.teacher.command("suspend")
    assert trio[1].view["phase"] == "suspended"
    assert trio[1].row.hand_raised_at is None
    trio[1].online = False
    classroom.wait(100, step=2)
    classroom.time.now += 7 * 86400
    classroom.wait(1)
    classroom.teacher.command("resume_all")
    classroom.wait(30)
    assert trio[1].table["game"] == before
    assert trio[1].move("advance").ok


def test_a_seat_goes_to_a_bot_and_back(classroom, trio):
    table = classroom.tables[0].id
    classroom.teacher.move("set_bot", table=table, seat=0, bot=True)
    assert trio[0].move("advance").code == "bot_is_playing"
    classroom.wait(2)
    assert LoggedMove.objects.filter(role="bot").count() == 1
    classroom.teacher.move("set_bot", table=table, seat=0, bot=False)
    assert trio[1].move("advance").ok and trio[2].move("advance").ok
    classroom.wait(5)
    assert trio[0].move("advance").ok


def test_a_deadline_found_by_two_workers_is_played_once(classroom, trio):
    classroom.teacher.command("configure", turn_seconds=2)
    classroom.time.now += 1.5
    found = deadlines.find_due()
    assert len(found) == 1
    deadlines.submit_due(found + found)
    assert turns(classroom) == 1


def test_a_table_whose_deadline_fails_does_not_hold_up_the_others(classroom, monkeypatch):
    classroom.start("race", students=4, table_size=2)
    classroom.teacher.command("configure", turn_seconds=15)
    broken, play = classroom.tables[0].state.game.secrets, RaceRules.play
    monkeypatch.setattr(
        RaceRules,
        "play",
        lambda self, step, move: 1 / (step.state.secrets != broken) and play(self, step, move),
    )
    classroom.wait(16)
    assert [table.state.game.turns for table in classroom.tables] == [0, 1]
    assert deadlines.find_due() == []


def test_the_bell_brings_a_fair_last_round(classroom, trio):
    assert finish_in(classroom, 400).ok
    assert trio[0].table["finish_by"] == pytest.approx(clock.now() + 400)
    started = classroom.time.now
    while not classroom.tables[0].result:
        classroom.wait(10, step=2)
        assert trio[turns(classroom) % 3].move("advance").ok
    assert 250 < classroom.time.now - started < 400
    assert turns(classroom) % 3 == 0
    assert trio[0].table["result"] == {"ending": "on_time", "winners": [0, 1, 2]}


@pytest.mark.parametrize("paused", [False, True])
def test_a_table_that_will_not_move_has_a_result_at_the_bell(classroom, trio, paused):
    finish_in(classroom, 60)
    if paused:
        classroom.teacher.command("pause_all")
    classroom.wait(60)
    assert classroom.teacher.view["phase"] == "finished"


def test_the_bell_is_a_time_of_day_even_if_the_laptop_slept(classroom, trio):
    finish_in(classroom, 600)
    classroom.time.now += 590
    classroom.wait(10)
    assert classroom.tables[0].result


def test_a_finishing_time_in_the_past_is_refused(classroom, trio):
    assert finish_in(classroom, -60).code == "time_has_passed"


def test_the_dashboard_says_whether_a_table_is_on_course(classroom, trio):
    trio[0].move("advance", by=2)
    classroom.wait(62, step=2)
    finish_in(classroom, 4000)
    assert classroom.teacher.view["tables"][0]["on_course"]
    finish_in(classroom, 1000)
    assert not classroom.teacher.view["tables"][0]["on_course"]


def test_the_dashboard_names_what_a_table_needs_and_who_holds_it_up(classroom, trio):
    assert classroom.teacher.view["tables"][0]["needs"] == []
    trio[1].command("raise_hand", raised=True)
    trio[2].online = False
    classroom.wait(62, step=2)
    table = classroom.teacher.view["tables"][0]
    assert (table["needs"], table["offline"]) == (["hand", "stalled", "offline"], [2])
    [hold] = table["holding"]
    assert (hold["seat"], clock.now() - hold["since"]) == (0, pytest.approx(63))
