from collections import Counter

import pytest

from games.live.sessions.seating_plan import balanced_sizes
from games.models import LoggedMove


def humans(classroom):
    return {table.number: len(table.students) for table in classroom.tables}


@pytest.mark.parametrize("allowed", [range(2, 7), range(2, 5)])
def test_tables_are_balanced_and_nobody_is_alone(allowed):
    for size in allowed:
        for students in range(2, 210):
            sizes = balanced_sizes(students, size, allowed)
            assert sum(sizes) == students
            assert max(sizes) - min(sizes) <= 1
            assert min(sizes) >= 2 and max(sizes) <= max(size, 3)


def test_start_seats_everyone_and_tells_each_phone_its_table(classroom):
    classroom.start("race", students=9)
    assert Counter(each.table["number"] for each in classroom.students) == {1: 3, 2: 3, 3: 3}


def test_seats_follow_the_order_of_joining(classroom):
    classroom.start("race", students=4)
    assert [each.table["seat"] for each in classroom.students] == [0, 1, 2, 3]


def test_a_lone_student_plays_a_bot(classroom):
    classroom.start("race", students=1)
    assert [seat["bot"] for seat in classroom.students[0].table["seats"]] == [True, False]


def test_an_empty_lobby_cannot_start(classroom):
    assert (
        classroom.teacher.command("start", activity=classroom.plan("race").pk).code == "nobody_here"
    )


def test_bots_fill_gaps(classroom):
    classroom.start("race", students=6, table_size=4, bots_fill_gaps=True)
    assert [(table.state.seats, len(table.state.bots)) for table in classroom.tables] == [
        (4, 1)
    ] * 2


def test_clashing_pieces_are_shared_out(classroom):
    for _ in range(4):
        classroom.join().command("set_profile", piece="pill")
    classroom.start("race")
    pieces = [seat["piece"] for seat in classroom.students[0].table["seats"]]
    assert pieces[0] == "pill" and len(set(pieces)) == 4


def test_students_say_which_table_they_are_at(classroom):
    activity = classroom.plan("race", method="numbers")
    for number in (7, 7, 7, 12, 12):
        assert classroom.join().command("say_table", number=number).ok
    undecided = classroom.join()
    classroom.teacher.command("start", activity=activity.pk)
    assert humans(classroom) == {7: 3, 12: 3}
    assert undecided.table["number"] == 12


def test_by_hand_only_the_teacher_chooses(classroom):
    activity = classroom.plan("race", method="hand")
    for number in (1, 2, 1, 2):
        classroom.teacher.command("assign_table", participant=classroom.join().id, number=number)
    assert classroom.students[0].command("say_table", number=2).code == "not_allowed"
    classroom.teacher.command("start", activity=activity.pk)
    assert [each.table["number"] for each in classroom.students] == [1, 2, 1, 2]


def test_a_table_with_more_students_than_seats_forms_teams(classroom):
    activity = classroom.plan("race", method="numbers")
    for _ in range(8):
        classroom.join().command("say_table", number=1)
    classroom.teacher.command("start", activity=activity.pk)
    assert (classroom.tables[0].state.seats, humans(classroom)) == (6, {1: 8})


def test_a_team_shares_a_hand_and_either_phone_may_move(classroom):
    classroom.start("race", students=4, table_size=2, team_size=2)
    first, second = (each for each in classroom.students if each.table["seat"] == 0)
    assert first.table["game"]["secret"] == second.table["game"]["secret"]
    assert second.move("advance").ok
    assert first.move("advance").code == "not_your_turn"


def test_tables_start_as_they_fill(classroom):
    classroom.start("race", table_size=3, start_as_filled=True)
    students = [classroom.join() for _ in range(5)]
    assert [each.view["phase"] for each in students] == ["playing"] * 3 + ["waiting"] * 2
    assert classroom.teacher.command("seat_waiting").ok
    assert humans(classroom) == {1: 3, 2: 2}


def test_a_late_arrival_takes_a_bots_seat(classroom):
    classroom.start("race", students=3, table_size=4, bots_fill_gaps=True)
    late = classroom.join("Late")
    assert late.table["seats"][0]["name"] == "Late"
    assert late.move("advance").ok


def test_a_late_arrival_does_not_take_a_seat_that_a_bot_is_minding(classroom):
    classroom.start("race", students=2)
    classroom.teacher.move("set_bot", table=classroom.tables[0].id, seat=0, bot=True)
    assert classroom.join().view["phase"] == "waiting"


def test_a_late_arrival_sees_a_teams_hand_only_once_it_agrees(classroom):
    classroom.start("race", students=2)
    host, other = classroom.students
    late = classroom.join(host.row.name)
    assert late.view["teams"] == [{"id": host.id, "name": "Student 1", "table": 1}]
    late.command("ask_to_join", participant=host.id)
    other.command("reply_to_join", participant=late.id, accept=True)
    late.command("reply_to_join", participant=late.id, accept=True)
    assert late.table is None
    assert host.view["me"]["team_requests"] == [{"id": late.id, "name": "Student 1 (2)"}]
    host.command("reply_to_join", participant=late.id, accept=True)
    assert late.table["game"]["secret"] == host.table["game"]["secret"]


def test_a_late_arrival_can_open_a_table_that_the_next_one_joins(classroom):
    classroom.start("race", students=4)
    assert classroom.join().command("play_with_bots").ok
    assert classroom.join().table["number"] == 2
    assert humans(classroom) == {1: 4, 2: 2}


def test_the_teacher_moves_a_student_and_a_bot_keeps_their_old_seat(classroom):
    classroom.start("race", students=4, table_size=2)
    student = classroom.students[0]
    old = student.table
    target = next(table for table in classroom.tables if table.id != old["id"])
    assert classroom.teacher.command("seat", participant=student.id, table=target.id, seat=1).ok
    assert (student.table["id"], student.table["seat"]) == (target.id, 1)
    assert next(t for t in classroom.tables if t.id == old["id"]).state.bots == (old["seat"],)


def test_a_student_removed_by_mistake_gets_their_seat_and_hand_back(classroom):
    classroom.start("race", students=3)
    student = classroom.students[0]
    secret = student.table["game"]["secret"]
    classroom.teacher.command("remove", participant=student.id)
    assert student.view == {"phase": "removed"}
    assert student.command("raise_hand", raised=True).code == "not_allowed"
    assert classroom.tables[0].state.bots == (0,)
    classroom.teacher.command("readmit", participant=student.id)
    assert student.table["game"]["secret"] == secret
    assert student.move("advance").ok


def test_a_readmitted_student_is_not_shown_the_hand_of_whoever_took_their_seat(classroom):
    classroom.start("race", students=3)
    student = classroom.students[0]
    classroom.teacher.command("remove", participant=student.id)
    assert classroom.join().table["seat"] == 0
    classroom.teacher.command("readmit", participant=student.id)
    assert student.view["phase"] == "waiting"


def test_moving_a_seat_signs_the_old_device_out(classroom):
    classroom.start("race", students=2)
    student, old_code = classroom.students[0], classroom.students[0].row.rejoin_code
    classroom.teacher.command("move_device", participant=student.id)
    assert student.view == {"phase": "moved"}
    assert student.command("raise_hand", raised=True).code == "not_allowed"
    assert student.row.rejoin_code != old_code


def test_a_table_that_finishes_early_plays_again_once(classroom):
    classroom.start("race", students=4, table_size=2)
    first = classroom.tables[0]
    players = [each for each in classroom.students if each.table["id"] == first.id]
    assert players[0].command("play_again", table=first.id).code == "still_playing"
    classroom.teacher.move("stop", table=first.id)
    assert all(each.command("play_again", table=first.id).ok for each in players)
    assert humans(classroom) == {1: 2, 2: 2}
    assert [(each.view["phase"], each.table["number"]) for each in players] == [("playing", 1)] * 2


@pytest.mark.parametrize(
    ("command", "fields"),
    [
        ("rename", {"name": "Renamed"}),
        ("remove", {}),
        ("give_time", {"factor": 2}),
        ("move_device", {}),
        ("clear_scorecard", {}),
    ],
)
def test_what_the_teacher_does_about_a_student_is_logged_without_their_name(
    classroom, command, fields
):
    classroom.start("race", students=2)
    assert classroom.teacher.command(command, participant=classroom.students[0].id, **fields).ok
    assert LoggedMove.objects.filter(sequence=1, role="teacher").exists()
    log = "".join(LoggedMove.objects.values_list("body", flat=True))
    assert "Student" not in log and "Renamed" not in log
