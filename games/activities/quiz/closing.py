"""Changes homework's closing date, for the class or one student. This runs on the writer."""

from datetime import UTC, datetime

from games.live.snapshots import StoredTable
from games.live.tables.play import play
from games.models import Activity, Participant, Table
from games.rules.moves import Refusal, Role
from games.rules.quiz.moves import Reopen, SetClosing
from games.rules.table import Note


def set_closing(table: StoredTable, at: float) -> None:
    if not table.result:
        play(table, SetClosing(at), role=Role.TEACHER)
        return
    Table.objects.filter(pk=table.id).update(finished_at=None)
    Activity.objects.filter(pk=table.activity_id).update(finished_at=None)
    play(table, Reopen(at), role=Role.TEACHER)


def set_own_deadline(table: StoredTable, person: Participant, at: float | None) -> None:
    """The date is stored on the participant, so nothing changes for the rest of the class."""
    if at and not table.result and at <= table.state.game.closes_at:
        raise Refusal("before_the_class")
    person.own_deadline = datetime.fromtimestamp(at, UTC) if at else None
    person.save(update_fields=["own_deadline"])
    play(table, Note("deadline_given", participant=person.pk), role=Role.TEACHER)
