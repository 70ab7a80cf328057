"""A student's answer: graded here and stored as a row. The rules learn only the verdict."""

from msgspec.structs import replace

from games.live.messages import AnswerMessage
from games.live.snapshots import GivenAnswer, StoredTable
from games.live.storage import changes, store
from games.live.tables.own_deadlines import may_answer_late
from games.live.tables.play import open_table, play
from games.live.viewers import Viewer
from games.models import Answer
from games.rules.interface import Asking
from games.rules.moves import Answered, Refusal, Role
from quizbank.questions.grading import BadResponse, grade


def answer(sender: Viewer, student: store.Student, request: AnswerMessage, at: float) -> None:
    assert sender.participant_id
    table = open_table(request.table, session_id=sender.session_id)
    message_id = sender.message_id(request.id)
    earlier = store.answer_message_id(table.id, request.asking, sender.participant_id)
    if earlier == message_id:
        return
    if earlier:
        raise Refusal("already_answered")
    asking, seat = table.asking_numbered(request.asking), table.seat_of(sender.participant_id)
    if not asking:
        raise Refusal("too_late")
    if table.closes_at and (table.result or at > table.closes_at):
        if not may_answer_late(sender.participant_id, table.activity_id):
            raise Refusal("too_late")
        asking = replace(asking, open=True)
    if obstacle := why_not_answer(table, asking, seat):
        raise Refusal(obstacle)
    seconds = (table.state.play_time(at) - asking.opened_at) / student.time_factor
    if asking.seconds is not None and seconds > asking.seconds:
        raise Refusal("too_late")
    question = store.load_question(table.activity_id, asking.question)
    try:
        correct = grade(question.record, request.response)
    except BadResponse as bad:
        raise Refusal(bad.code) from bad

    prompt = None if seat is None else table.prompts.get(seat)
    # The first on a team to answer speaks for the seat; the others play along.
    for_seat = bool(prompt and prompt.takes_answer and seat not in table.state.bots)
    mode = _mode(seat, own_turn=for_seat and seat == asking.seat)
    store.save_answer(
        table.id,
        asking.number,
        asking.question,
        sender.participant_id,
        GivenAnswer(request.response, None if question.void else correct, mode, request.confidence),
        message_id=message_id,
        team=student.is_team,
        seconds=0 if table.self_paced else max(seconds, 0),
    )
    if for_seat:
        play(
            table,
            Answered(correct=bool(correct)),
            role=Role.STUDENT,
            seat=seat,
            participant_id=sender.participant_id,
            message_id=message_id,
            at=at,
        )
    else:
        changes.table_changed(table.session_id, table.id)
        if table.timer and table.timer.waits_for_class:
            store.sweep_soon(table.id)


def why_not_answer(table: StoredTable, asking: Asking | None, seat: int | None) -> str | None:
    """The code of whatever stops someone at `seat` from answering, their own timer aside."""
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
