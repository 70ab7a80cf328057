from collections import Counter

import msgspec
import pytest

from games.live.extensions import Extension, Sight, extensions, register_extension
from games.live.storage.changes import session_changed, table_changed
from games.live.storage.writer import write
from tests.autoplay import play_to_the_end


@pytest.fixture
def register():
    before = dict(extensions)
    yield register_extension
    extensions.clear()
    extensions.update(before)


class AsFirstReleased(Extension):
    """Uses only what version 1.0.0 offered, and calls each hook by its arguments' names."""

    heard = Counter()

    def load_session(self, session):
        super().load_session(session=session)
        return {"session": session.pk}

    def load_table(self, table):
        super().load_table(table=table)
        return [table.id, table.session]

    def view(self, sight: Sight):
        super().view(sight=sight)
        viewer, session, table, seat, tables = sight
        return {
            "who": [viewer.audience, viewer.participant, seat],
            "session": session.rows[self.name],
            "table": table and table.rows[self.name],
            "tables": len(tables),
        }

    def on_set_up(self, table):
        super().on_set_up(table=table)
        self.heard["set_up"] += 1

    def on_event(self, table, event, participant):
        super().on_event(table=table, event=event, participant=participant)
        self.heard["event"] += 1

    def on_activity_start(self, session):
        super().on_activity_start(session=session)
        self.heard["start"] += 1

    def on_session_end(self, session):
        super().on_session_end(session=session)
        self.heard["end"] += 1


def test_an_extension_written_for_the_first_release_is_called_for_everything(
    classroom, race, register
):
    register(AsFirstReleased("old", {}, {}, {}, False))
    ana, session_id = classroom.join(), classroom.session.pk
    assert ana.view["extras"]["old"] == {
        "who": ["student", ana.id, None],
        "session": {"session": session_id},
        "table": None,
        "tables": 0,
    }
    classroom.start("race", students=1)
    table_id = ana.table["id"]
    assert ana.view["extras"]["old"]["table"] == [table_id, session_id]
    assert classroom.projector.view["extras"]["old"]["tables"] == 1
    write(session=session_id, work=lambda: table_changed(session=session_id, table=table_id))
    write(session=session_id, work=lambda: session_changed(session=session_id))
    play_to_the_end(classroom)
    classroom.teacher.command("end")
    assert set(AsFirstReleased.heard) == {"set_up", "event", "start", "end"}


class Where(msgspec.Struct):
    table: int | None


def spy(calls, **options):
    class Spy(Extension[None, int, Where]):
        def load_session(self, session):
            calls.append("load_session")

        def load_table(self, table):
            calls.append("load_table")
            return table.id

        def view(self, context):
            calls.append("view")
            return Where(self.table_rows(context.table))

        def on_set_up(self, table):
            calls.append("on_set_up")

        def on_event(self, table, event, participant):
            calls.append("on_event")

        def on_activity_start(self, session):
            calls.append("on_activity_start")

        def on_session_end(self, session):
            calls.append("on_session_end")

    return Spy("spy", **options)


def test_an_extension_is_never_called_in_a_session_without_its_games(classroom, race, register):
    calls = []
    register(spy(calls, only_for=lambda game: game.key == "pathways"))
    classroom.start("race", students=2)
    play_to_the_end(classroom)
    classroom.teacher.command("end")
    assert "spy" not in classroom.teacher.view["extras"]
    assert calls == []


def test_a_view_that_needs_rows_is_built_only_where_there_are_some(classroom, race, register):
    calls = []
    register(spy(calls, only_for=lambda game: game.key == "race", view_needs_rows=True))
    classroom.start("race", students=2)
    assert "spy" not in classroom.projector.view["extras"]
    assert "view" not in calls
    student = classroom.students[0]
    assert student.view["extras"]["spy"] == {"table": student.table["id"]}
