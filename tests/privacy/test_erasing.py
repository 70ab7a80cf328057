import json
import subprocess
import sys

import pytest
from django.apps import apps
from django.db import connection

from games.live.sessions import erasing
from games.models import Participant, Session, Table
from tests.autoplay import assert_replays, plain_words, play_to_the_end, voice_of
from tests.clients import signed_in
from tests.factories.accounts import UserFactory
from tests.lessons import LESSONS, enrol, pathways
from tests.stories.claims import stored_audio


def erase_page(room, student=None):
    about = f"students/{student.id}/" if student else ""
    return f"/teach/sessions/{room.session.code}/{about}erase/"


def everything_stored():
    rows = (row for model in apps.get_models() for row in model._base_manager.values_list())
    values = (bytes(v) if isinstance(v, memoryview) else v for row in rows for v in row)
    return " ".join(map(str, values)).lower()


def row_counts():
    models = apps.get_models(include_auto_created=True)
    return {m: m.objects.count() for m in models if m._meta.app_label in ("games", "stories")}


@pytest.mark.parametrize("game", LESSONS)
def test_a_student_is_erased_in_the_middle_of_a_game_which_ends_and_replays(classroom, game):
    enrol(classroom)
    LESSONS[game](classroom)
    gone, kept = classroom.students.pop(0), classroom.students[0]
    traces = [plain_words(gone), f"Voice of student {gone.id}.", gone.row.token]
    assert plain_words(gone).lower() in everything_stored()
    desk = signed_in(classroom.session.teacher)

    assert plain_words(gone) in desk.get(erase_page(classroom, gone)).text
    for _ in range(2):
        assert "The student is erased" in desk.post(erase_page(classroom, gone), follow=True).text

    stored = everything_stored()
    shown = json.dumps([each.view for each in (kept, classroom.teacher, classroom.projector)])
    assert not [trace for trace in traces if trace.lower() in stored or trace in shown]
    assert plain_words(kept).lower() in stored
    assert gone.view == {"phase": "removed", "erased": True}
    assert gone.command("raise_hand", raised=True).code == "not_allowed"
    play_to_the_end(classroom)
    for table in classroom.tables:
        assert_replays(table.id)


def test_a_session_goes_whole_and_takes_nothing_else(make_classroom, monkeypatch):
    monkeypatch.setattr(erasing, "AT_A_TIME", 3)
    other, room = make_classroom(), make_classroom()
    enrol(other)
    for lesson in LESSONS.values():
        lesson(other)
    before = row_counts()
    enrol(room)
    for lesson in LESSONS.values():
        lesson(room)
    desk, code = signed_in(room.session.teacher), room.session.code

    assert "Nothing was erased" in desk.post(erase_page(room), {"code": other.session.code}).text
    assert "is erased" in desk.post(erase_page(room), {"code": code.lower()}, follow=True).text

    left_over = {model.__name__ for model, size in row_counts().items() if size != before[model]}
    # Frozen cards and question ids, which sessions share.
    assert left_over <= {"FrozenContent", "Session"}
    assert list(Session.objects.all()) == [other.session]
    play_to_the_end(other)


def test_a_co_facilitator_may_erase_a_student_but_not_the_session(classroom):
    student, helper = classroom.join(), UserFactory()
    classroom.session.co_facilitators.add(helper)
    desk = signed_in(helper)
    assert desk.post(erase_page(classroom), {"code": classroom.session.code}).status_code == 403
    desk.post(erase_page(classroom, student))
    assert Session.objects.exists() and not Participant.objects.exists()


def test_a_teacher_cannot_erase_a_student_of_another_session(make_classroom):
    mine, student = make_classroom(), make_classroom().join()
    signed_in(mine.session.teacher).post(erase_page(mine, student))
    assert Participant.objects.filter(pk=student.id).exists()


def test_a_table_that_cannot_be_read_does_not_keep_a_student_stored(classroom, race):
    classroom.start("race", students=2)
    Table.objects.update(state="damaged")
    erasing.erase_student(session_id=classroom.session.pk, participant_id=classroom.students[0].id)
    assert Participant.objects.count() == 1


def test_nothing_of_an_erased_student_is_left_in_sqlites_files(transactional_db, classroom):
    enrol(classroom)
    pathways(classroom)
    gone, kept = classroom.students[:2]
    erasing.erase_student(session_id=classroom.session.pk, participant_id=gone.id)

    assert voice_of(gone) not in stored_audio().values()
    if connection.vendor == "sqlite":
        name = connection.settings_dict["NAME"]
        with connection.cursor() as cursor:
            assert cursor.execute("PRAGMA secure_delete").fetchone() == (1,)
        files = read_by_another_process(name, f"{name}-wal")
        assert voice_of(kept) in files and plain_words(kept).encode() in files
        assert f"of student {gone.id}".encode() not in files


def read_by_another_process(*paths):
    """Closing a database's file in this one would drop SQLite's locks on it."""
    script = "import sys; [sys.stdout.buffer.write(open(p, 'rb').read()) for p in sys.argv[1:]]"
    return subprocess.check_output([sys.executable, "-c", script, *paths])
