import json

import pytest

from games.live.messages import parse
from games.live.viewers import Audience
from games.models import LoggedMove, Table
from tests.factories.accounts import UserFactory


@pytest.fixture
def pair(classroom):
    classroom.start("race", students=2)
    return classroom.students


def stored():
    return list(Table.objects.values_list("state", "version")), LoggedMove.objects.count()


def advance(student, id="tap", **changes):
    table = student.table
    message = {"table": table["id"], "prompt": "turn-0", "move": {"type": "advance"}, **changes}
    return student.send(type="move", id=id, **message)


def test_a_move_is_logged_and_shown_to_the_table(pair):
    assert pair[0].move("advance", by=2).ok
    assert pair[1].table["game"]["places"] == [2, 0]
    logged = LoggedMove.objects.get(sequence=1)
    assert (logged.role, logged.seat) == ("student", 0)
    assert json.loads(logged.body) == {"type": "advance", "by": 2}


def test_a_resent_move_is_played_once_and_acknowledged_again(pair):
    assert advance(pair[0]).ok
    assert pair[1].move("advance").ok
    before = stored()
    assert advance(pair[0]).ok
    assert stored() == before


def test_a_second_tab_cannot_play_the_same_turn(pair):
    assert advance(pair[0], id="first-tab").ok
    assert pair[1].move("advance").ok
    assert advance(pair[0], id="second-tab").code == "stale"


def test_one_student_cannot_use_up_anothers_id(pair):
    assert advance(pair[0]).ok
    assert advance(pair[1], prompt="turn-1").ok
    assert pair[0].table["game"]["places"] == [1, 1]


@pytest.mark.parametrize(
    ("seat", "changes", "code"),
    [
        (1, {}, "not_your_turn"),
        (0, {"prompt": "turn-7"}, "stale"),
        (0, {"prompt": None}, "stale"),
        (0, {"table": 999_999}, "no_such_table"),
        (0, {"move": {"type": "advance", "by": 5}}, "bad_step"),
        (0, {"move": {"type": "advance", "by": "far"}}, "malformed"),
        (0, {"move": {"type": "stop"}}, "malformed"),
        (0, {"move": {"type": "answered", "correct": True}}, "malformed"),
        (0, {"move": None}, "malformed"),
        (0, {"prompt": "x" * 9000}, "too_large"),
    ],
)
def test_a_refused_move_names_its_cause_and_changes_nothing(pair, seat, changes, code):
    before = stored()
    ack = advance(pair[seat], **changes)
    assert (ack.id, ack.ok, ack.code) == ("tap", False, code)
    assert stored() == before


@pytest.mark.parametrize("text", ["", "{", "[]", "null", '{"type": "move"}', "[" * 5000, b"\xff"])
def test_unreadable_text_is_refused(text):
    assert parse(text).code == "malformed"


def test_nobody_moves_at_another_table_or_in_another_class(classroom, make_classroom):
    classroom.start("race", students=4, table_size=2)
    other = make_classroom()
    other.start("race", students=2)
    student = classroom.students[0]
    next_door = next(table for table in classroom.tables if table.id != student.table["id"])
    assert advance(student, table=next_door.id).code == "not_at_table"
    assert advance(student, table=other.tables[0].id).code == "no_such_table"
    assert classroom.teacher.move("stop", table=other.tables[0].id).code == "no_such_table"


def test_each_audience_keeps_to_its_own_requests(classroom, pair):
    table = classroom.tables[0].id
    assert pair[0].command("stop_now").code == "not_allowed"
    assert classroom.projector.command("stop_now").code == "not_allowed"
    assert classroom.projector.move("stop", table=table).code == "not_allowed"
    assert classroom.teacher.move("advance", table=table).code == "malformed"
    assert classroom.teacher.command("raise_hand", raised=True).code == "not_allowed"


def test_a_co_facilitator_acts_only_while_invited(classroom, pair):
    colleague = UserFactory()
    screen = classroom.screen(Audience.TEACHER, user_id=colleague.pk)
    classroom.session.co_facilitators.add(colleague)
    assert screen.command("pause_all").ok
    classroom.session.co_facilitators.clear()
    assert screen.command("resume_all").code == "not_allowed"
    assert screen.view == {"phase": "removed"}


def test_a_resent_command_runs_once(classroom, pair):
    pause = {"type": "command", "id": "once", "command": {"type": "pause_all"}}
    assert classroom.teacher.send(**pause).ok
    assert classroom.teacher.command("resume_all").ok
    assert classroom.teacher.send(**pause).ok
    assert not pair[0].table["paused"]


def test_a_late_skip_does_not_hit_the_next_turn(classroom, pair):
    skip = {"table": pair[0].table["id"], "prompt": "turn-0", "move": {"type": "skip", "seat": 0}}
    assert pair[0].move("advance").ok and pair[1].move("advance").ok
    assert classroom.teacher.send(type="move", **skip).code == "stale"
    assert classroom.teacher.send(type="move", **{**skip, "prompt": "turn-2"}).ok
    assert pair[1].table["prompt"]


def test_secrets_reach_only_their_seat(classroom, pair):
    pair[0].command("set_profile", state="Erewhon", slogan="Ever onward", student_id="S-17")
    table = classroom.tables[0]
    own = [
        str(table.state.game.secrets[0]),
        pair[0].row.rejoin_code,
        pair[0].row.review_key,
        "S-17",
    ]
    watcher = classroom.screen(
        Audience.TEACHER, user_id=classroom.session.teacher_id, table_id=table.id
    )
    assert all(secret in json.dumps(pair[0].view) for secret in own)
    for screen in (pair[1], classroom.teacher, classroom.projector, watcher):
        sent = json.dumps(screen.view)
        assert not [secret for secret in (*own, table.state.seed) if secret in sent]
    assert "Erewhon" in json.dumps(pair[1].view)
    assert "Erewhon" not in json.dumps(classroom.projector.view)
    assert "Ever onward" not in json.dumps(classroom.projector.view)


def test_a_teacher_who_looks_at_a_hand_is_offered_no_move(classroom, pair):
    table = classroom.tables[0]
    teacher = classroom.session.teacher_id
    view = classroom.screen(Audience.TEACHER, user_id=teacher, table_id=table.id, seat=0).table
    assert view["game"]["secret"] == table.state.game.secrets[0]
    assert view["prompt"] is None
