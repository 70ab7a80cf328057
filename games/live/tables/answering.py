"""A student's answer is graded here and stored as a row. The rules learn only if it was right."""

from dataclasses import replace

import msgspec
from django.db import transaction

from games.live.messages import AnswerMessage
from games.live.snapshots import GivenAnswer, StoredTable, Student, TableSnapshot
from games.live.storage import changes, sql, store, table_cache
from games.live.tables.own_deadlines import may_answer_late
from games.live.tables.play import OutOfDate, play
from games.live.viewers import Viewer
from games.models import Answer
from games.rules.interface import Asking
from games.rules.moves import Answered, Refusal, Role
from quizbank.questions.grading import BadResponse, grade


def answer(
    cached: TableSnapshot, sender: Viewer, student: Student, request: AnswerMessage, at: float
) -> None:
    """Raises `Refusal` or `OutOfDate`, and then nothing has changed."""
    table, participant_id = cached.stored, sender.participant_id
    assert participant_id
    if cached.answer_of(participant_id, request.asking):
        raise Refusal("already_answered")
    seat = table.seat_of(participant_id)
    asking = _open_asking(table, request.asking, participant_id, seat, at)
    seconds = (table.state.play_time(at) - asking.opened_at) / student.time_factor
    if asking.seconds is not None and seconds > asking.seconds:
        raise Refusal("too_late")
    question = store.question_at(table, asking.question)
    try:
        correct = grade(question.record, request.response)
    except BadResponse as bad:
        raise Refusal(bad.code) from bad

    prompt = None if seat is None else table.prompts.get(seat)
    # A team's first answer counts for the seat. Later ones count as playing along.
    for_seat = bool(prompt and prompt.takes_answer and seat not in table.state.bots)
    mode = _mode(seat, own_turn=for_seat and seat == asking.seat)
    new = sql.NewAnswer(
        participant_id,
        asking,
        GivenAnswer(request.response, None if question.void else correct, mode, request.confidence),
        message_id=sender.message_id(request.id),
        is_team=student.is_team,
        seconds=0 if table.self_paced else max(seconds, 0),
    )
    if not for_seat:
        _save_without_a_move(cached, new)
        return
    play(
        table,
        Answered(correct=bool(correct)),
        role=Role.STUDENT,
        seat=seat,
        participant_id=participant_id,
        message_id=new.message_id,
        at=at,
        answer=new,
        cached=cached,
    )


def _open_asking(
    table: StoredTable, number: int, participant_id: int, seat: int | None, at: float
) -> Asking:
    asking = table.asking_numbered(number)
    if not asking:
        raise Refusal("too_late")
    if table.closes_at and (table.result or at > table.closes_at):
        if not may_answer_late(participant_id, table.activity_id):
            raise Refusal("too_late")
        asking = msgspec.structs.replace(asking, open=True)
    if obstacle := why_not_answer(table, asking, seat):
        raise Refusal(obstacle)
    return asking


def _save_without_a_move(cached: TableSnapshot, new: sql.NewAnswer) -> None:
    table = cached.stored
    # This may have been the last answer that the question was waiting for.
    due_at = 0 if table.timer and table.timer.waits_for_class else None
    after = replace(table, version=table.version + 1, answer_version=table.answer_version + 1)
    with transaction.atomic(savepoint=False):
        if is_saved := sql.count_answer(table, due_at=due_at):
            snapshot = store.with_answers(cached, after, [sql.save_answer(table.id, new)])
    if not is_saved:
        raise OutOfDate
    table_cache.put(snapshot)
    changes.publish_table(snapshot)


def why_not_answer(table: StoredTable, asking: Asking | None, seat: int | None) -> str | None:
    """The refusal code that an answer from `seat` would get, not counting the student's timer."""
    if seat is None and not table.game.type.whole_class:
        return "not_at_table"
    if not asking or not asking.open or asking.revealed:
        return "too_late"
    if table.state.paused_at is not None:
        return "paused"
    if seat in asking.key_seats or (asking.spoken and seat == asking.seat):
        return "not_your_turn"
    return None


def _mode(seat: int | None, *, own_turn: bool) -> str:
    if seat is None:
        return Answer.Mode.CLASS.value
    return (Answer.Mode.TURN if own_turn else Answer.Mode.ALONG).value
