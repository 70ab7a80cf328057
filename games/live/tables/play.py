"""The one way in which a table changes, whoever asks. Everything here runs on the writer."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from django.db import transaction
from django.db.models import QuerySet

from games.live import clock
from games.live.extensions import extensions_for
from games.live.snapshots import StoredTable
from games.live.storage import changes, store
from games.live.storage.isolation import confined_to
from games.live.tables import attendance, schedule
from games.models import Activity, Answer, Session, Table
from games.rules import table as table_rules
from games.rules.interface import VERDICT, Event
from games.rules.moves import Answered, Move, Refusal, Role


def open_table(table_id: int, *, session_id: int) -> StoredTable:
    stored = store.load_table(table_id)
    if not stored or stored.session_id != session_id:
        raise Refusal("no_such_table")
    return stored


def play(
    table: StoredTable,
    move: Move,
    *,
    role: Role,
    seat: int | None = None,
    participant_id: int | None = None,
    message_id: str | None = None,
    at: float | None = None,
) -> StoredTable:
    """Apply the move, log it, store its outcome and publish that once it has committed."""
    at = clock.now() if at is None else at
    game = table.game
    state, events = table_rules.apply(
        game.rules, game.content, table.state, move, role=role, seat=seat, now=at
    )
    after = replace(table, state=state, sequence=table.sequence + 1, version=table.version + 1)
    due = schedule.next_due(after, at)
    store.save_move(
        after, move, role=role, seat=seat, at=at, message_id=message_id, due_at=due and due.at
    )
    record_asking(after, before=table)
    attendance.record_changes(table, after, move)
    if isinstance(move, Answered) and table.asking and participant_id and seat is not None:
        attendance.share_answer(
            table, asking=table.asking.number, seat=seat, participant_id=participant_id, now=at
        )
    for event in events:
        if event.kind == VERDICT:
            _record_verdict(after, event, at)
        for extension in extensions_for(after):
            extension.on_event(after, event, participant_id)
    if after.result and not table.result:
        _record_finish(after)
    changes.publish(after.session_id, store.load_snapshot(after))
    return after


def record_asking(table: StoredTable, before: StoredTable | None = None) -> None:
    asking, earlier = table.asking, before.asking if before else None
    if asking and not (earlier and earlier.number == asking.number):
        store.save_asked(table.id, asking)
    if not before:
        attendance.record_opening(table)
        for each in table.self_paced:
            store.save_asked(table.id, each)


def _record_verdict(table: StoredTable, event: Event, now: float) -> None:
    asking, question, seat, correct = (
        event.facts[name] for name in ("asking", "question", "seat", "correct")
    )
    void = store.load_question(table.activity_id, question).void
    marks = {"verdict": correct, "correct": None if void else correct}
    given = Answer.objects.filter(table=table.id, asking=asking, mode=Answer.Mode.TURN)
    students = table.students_at(seat)
    if given.update(**marks) or not students or seat in table.state.bots:
        return
    # It was spoken, so it is stored under someone at the seat whose phone is online, if any is.
    speaker = (attendance.online_at(table, seat, now) or students)[0].participant_id
    student = store.load_student(speaker)
    Answer.objects.update_or_create(
        table_id=table.id,
        asking=asking,
        participant_id=speaker,
        defaults={
            "question_id": question,
            "mode": Answer.Mode.TURN,
            "response": store.to_json(None),
            "team": bool(student and student.is_team),
            "at": clock.wall_datetime(),
            **marks,
        },
    )
    attendance.share_answer(table, asking=asking, seat=seat, participant_id=speaker, now=now)


def _record_finish(table: StoredTable) -> None:
    moment = clock.wall_datetime()
    Table.objects.filter(pk=table.id).update(finished_at=moment)
    if not Table.objects.filter(activity=table.activity_id, finished_at=None).exists():
        Activity.objects.filter(pk=table.activity_id).update(finished_at=moment)
        # A pause ends with its activity. A suspended session stays as it is.
        in_class = Session.objects.filter(pk=table.session_id, status=Session.Status.OPEN)
        in_class.update(paused=False, pause_message="")
        changes.session_changed(table.session_id)


def unfinished_tables(session_id: int) -> list[StoredTable]:
    running = Table.objects.filter(activity__session=session_id, finished_at=None).order_by("id")
    return list(readable_tables(running, session_id=session_id))


def readable_tables(rows: QuerySet[Table], *, session_id: int) -> Iterator[StoredTable]:
    for pk in rows.values_list("pk", flat=True):
        table = None
        with confined_to(pk):
            table = open_table(pk, session_id=session_id)
        if table:
            yield table


def play_at_each(tables: Iterable[StoredTable], move: Move) -> None:
    """The teacher's move at many tables, of which a faulty one is left as it is."""
    for table in tables:
        with confined_to(table.id), transaction.atomic():
            play(table, move, role=Role.TEACHER)
