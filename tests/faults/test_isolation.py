"""What a teacher can still do in a class that has a faulty table."""

import pytest

from games.live.storage import store
from games.models import Table
from tests.race.rules import RaceRules


@pytest.fixture(params=["damaged", "crashing"])
def bad_table(request, classroom, race, monkeypatch):
    classroom.start("race", students=6, table_size=2)
    bad = classroom.tables[0]
    if request.param == "damaged":
        Table.objects.filter(pk=bad.id).update(state="damaged")
        return bad

    def crashing(method):
        def call(rules, *arguments):
            game = getattr(arguments[0], "state", arguments[-1])
            if game.secrets == bad.state.game.secrets:
                raise ZeroDivisionError
            return method(rules, *arguments)

        return call

    for name in ("play", "progress"):
        monkeypatch.setattr(RaceRules, name, crashing(getattr(RaceRules, name)))
    return bad


def test_the_teacher_runs_the_rest_of_the_class(classroom, bad_table):
    teacher = classroom.teacher
    others = [table["id"] for table in teacher.view["tables"]]
    assert len(others) == 2 and bad_table.id not in others
    assert classroom.join().view["phase"] == "waiting"

    stranded = bad_table.students[0].participant_id
    assert teacher.command("seat", participant=stranded, table=others[0], seat=0).ok
    assert store.load_table(others[0]).seat_of(stranded) == 0
    for command in ("pause_all", "resume_all", "last_round_now"):
        assert teacher.command(command).ok
    assert all(store.load_table(table).state.last_round for table in others)

    classroom.start("race")
    assert all(store.load_table(table).result for table in others)
    assert {student.view["phase"] for student in classroom.students} == {"playing"}
    assert Table.objects.get(pk=bad_table.id).due_at is None
