"""Checks that a screen may make the request that it sent, and carries it out exactly once."""

import logging
from concurrent.futures import Future
from functools import partial

from django.utils import translation

from games.live import clock
from games.live.commands import read_command
from games.live.messages import (
    Ack,
    AnswerMessage,
    CommandMessage,
    MoveMessage,
    Request,
    read_part,
)
from games.live.snapshots import StoredTable
from games.live.storage import changes, store, writer
from games.live.tables.answering import answer
from games.live.tables.play import open_table, play
from games.live.viewers import Audience, Viewer
from games.models import LoggedCommand, Session
from games.rules.moves import Refusal, Role, Skip, snake_case
from games.rules.table import TEACHER_MOVES, move_decoder

logger = logging.getLogger(__name__)


def submit(sender: Viewer, request: Request) -> Future[None]:
    # Timers go by when a request arrived, however long it then waits for the writer.
    return writer.submit(sender.session_id, partial(_carry_out, sender, request, clock.now()))


def acknowledgement(request: Request, failure: BaseException | None) -> Ack:
    match failure:
        case None:
            return Ack(request.id, ok=True)
        case Refusal(code=code):
            return Ack(request.id, ok=False, code=code, detail=getattr(failure, "detail", ""))
        case writer.Unavailable():
            return Ack(request.id, ok=False, code="unavailable", retry=True)
    logger.error("A %s failed", type(request).__name__, exc_info=failure)
    return Ack(request.id, ok=False, code="server_error")


def _carry_out(sender: Viewer, request: Request, at: float) -> None:
    student = _admit(sender)
    match request:
        case CommandMessage():
            _command(sender, request)
        case MoveMessage():
            _move(sender, request, at)
        case AnswerMessage() if student:
            answer(sender, student, request, at)
        case _:
            raise Refusal("not_allowed")


def _admit(sender: Viewer) -> store.Student | None:
    """A connection can outlive its right to act, so this is checked for every request."""
    if sender.audience == Audience.STUDENT and sender.participant_id:
        student = store.load_student(sender.participant_id)
        if student and student.token == sender.token and not student.removed:
            return student
    elif Session.objects.run_by(sender.user_id).filter(pk=sender.session_id).exists():
        return None
    raise Refusal("not_allowed")


def _command(sender: Viewer, request: CommandMessage) -> None:
    command = read_command(sender.audience, request.command)
    if sender.user_id:
        _, is_new = LoggedCommand.objects.get_or_create(
            session_id=sender.session_id,
            message_id=sender.message_id(request.id),
            defaults={"teacher_id": sender.user_id, "kind": snake_case(type(command).__name__)},
        )
        if not is_new:
            return
    with translation.override(sender.language):
        command.run(Session.objects.get(pk=sender.session_id), sender)
    if command.changes_session:
        changes.session_changed(sender.session_id)


def _move(sender: Viewer, request: MoveMessage, at: float) -> None:
    table = open_table(request.table, session_id=sender.session_id)
    message_id = sender.message_id(request.id)
    if store.was_played(table.id, message_id):
        return
    rules = table.game.rules
    if sender.audience == Audience.TEACHER:
        move = read_part(move_decoder(*TEACHER_MOVES, *rules.teacher_moves), request.move)
        if isinstance(move, Skip) and request.prompt:
            _check_prompt(table, move.seat, request.prompt)
        play(table, move, role=Role.TEACHER, message_id=message_id, at=at)
        return
    seat = table.seat_of(sender.participant_id)
    if seat is None or not rules.seat_moves:
        raise Refusal("not_at_table")
    move = read_part(move_decoder(*rules.seat_moves), request.move)
    if seat in table.state.bots:
        raise Refusal("bot_is_playing")
    _check_prompt(table, seat, request.prompt)
    play(
        table,
        move,
        role=Role.STUDENT,
        seat=seat,
        participant_id=sender.participant_id,
        message_id=message_id,
        at=at,
    )


def _check_prompt(table: StoredTable, seat: int, answered: str | None) -> None:
    prompt = table.prompts.get(seat)
    if not prompt:
        raise Refusal("game_over" if table.result else "not_your_turn")
    if prompt.id != answered:
        raise Refusal("stale")
