"""The rows that a move leaves for reports: questions asked, verdicts, and when play finished."""

from collections.abc import Iterable

from games.live import clock
from games.live.snapshots import StoredTable
from games.live.storage import changes, sql, store
from games.live.tables import attendance
from games.models import Activity, Answer, Session, Table
from games.rules.interface import Event, VerdictEvent
from games.rules.moves import Answered


def record_opening(table: StoredTable) -> None:
    for asking in filter(None, (table.asking, *table.self_paced)):
        sql.save_asked(table.id, asking)
    attendance.record_opening(table)


def record_for_reports(
    before: StoredTable,
    after: StoredTable,
    new: sql.NewMove,
    events: Iterable[Event],
    participant_id: int | None,
) -> None:
    if after.asking and after.asking.number != before.asking_number:
        sql.save_asked(after.id, after.asking)
    attendance.record_changes(before, after, new.move)
    if isinstance(new.move, Answered) and before.asking and participant_id and new.seat is not None:
        attendance.share_answer(
            before,
            asking=before.asking.number,
            seat=new.seat,
            participant_id=participant_id,
            now=new.at,
        )
    for event in events:
        if verdict := event.read(VerdictEvent):
            _record_verdict(after, verdict, new.at)


def _record_verdict(table: StoredTable, verdict: VerdictEvent, now: float) -> None:
    asking, seat = verdict.asking, verdict.seat
    void = store.question_at(table, verdict.question).void
    marks = {"verdict": verdict.correct, "correct": None if void else verdict.correct}
    given = Answer.objects.filter(table=table.id, asking=asking, mode=Answer.Mode.TURN)
    if given.update(**marks) or not table.students_at(seat) or seat in table.state.bots:
        return
    # It was spoken, so it is stored under someone at the seat whose phone is online, if any is.
    team = attendance.team_now(table, seat)
    speaker = next((each for each in team if attendance.is_online(each, now)), team[0])
    Answer.objects.update_or_create(
        table_id=table.id,
        asking=asking,
        participant_id=speaker.participant_id,
        defaults={
            "question_id": verdict.question,
            "mode": Answer.Mode.TURN,
            "response": sql.to_json(None),
            "team": speaker.is_team,
            "at": clock.wall_datetime(),
            **marks,
        },
    )
    attendance.share_answer(
        table, asking=asking, seat=seat, participant_id=speaker.participant_id, now=now
    )


def record_finish(table: StoredTable) -> None:
    """The last table to finish ends the activity."""
    moment = clock.wall_datetime()
    Table.objects.filter(pk=table.id).update(finished_at=moment)
    if not Table.objects.filter(activity=table.activity_id, finished_at=None).exists():
        Activity.objects.filter(pk=table.activity_id).update(finished_at=moment)
        end_pause(table.session_id)
        changes.session_changed(table.session_id)


def end_pause(session_id: int) -> None:
    """A pause ends with its activity. A suspended session stays as it is."""
    in_class = Session.objects.filter(pk=session_id, status=Session.Status.OPEN)
    in_class.update(paused=False, pause_message="")
