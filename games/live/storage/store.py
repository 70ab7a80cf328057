"""The queries that every move makes.

They are plain SQL because building a query costs the ORM several times what running it costs
the database, and these run hundreds of times a second.
"""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple

import msgspec
from django.db import connection

from games.live import clock
from games.live.extensions import extensions, extensions_for
from games.live.snapshots import (
    AskedQuestion,
    GivenAnswer,
    SeatedStudent,
    StoredTable,
    TableSnapshot,
    frozen_game,
)
from games.live.storage import sql
from games.rules.interface import Asking
from games.rules.moves import Move, Role
from games.rules.table import table_decoder
from quizbank.questions.records import QuestionRecord

_question_decoder = msgspec.json.Decoder(QuestionRecord)


class Student(NamedTuple):
    token: str
    removed: bool
    is_team: bool
    time_factor: float


def to_json(value: Any) -> str:
    return msgspec.json.encode(value).decode()


def load_table(table_id: int) -> StoredTable | None:
    found = sql.rows(
        "SELECT a.session_id, a.id, a.game, a.content_id, a.finish_by, s.turn_seconds,"
        " s.grace_seconds, t.number, t.sequence, t.version, t.state"
        " FROM games_table t JOIN games_activity a ON a.id = t.activity_id"
        " JOIN games_session s ON s.id = a.session_id WHERE t.id = %s",
        table_id,
    )
    if not found:
        return None
    session, activity, key, digest, bell, turn, grace, number, sequence, version, text = found[0]
    game = frozen_game(key, digest)
    state = table_decoder(game.rules).decode(text)
    closes_at = game.rules.closes_at(game.content, state.game)
    return StoredTable(
        id=table_id,
        session_id=session,
        activity_id=activity,
        number=number,
        sequence=sequence,
        version=version,
        game=game,
        state=state,
        students=() if game.type.whole_class else _load_students(table_id),
        turn_seconds=turn,
        grace_seconds=grace,
        finish_by=clock.from_wall(_timestamp(bell)) if bell and not closes_at else None,
        closes_at=clock.from_wall(closes_at) if closes_at else None,
    )


def _timestamp(moment: datetime) -> float:
    # SQLite hands back UTC without saying so.
    return (moment if moment.tzinfo else moment.replace(tzinfo=UTC)).timestamp()


def _load_students(table_id: int) -> tuple[SeatedStudent, ...]:
    found = sql.rows(
        "SELECT p.id, s.seat, p.seen_at, p.time_factor, p.connected FROM games_sitting s"
        ' JOIN games_participant p ON p.id = s.participant_id WHERE s.table_id = %s AND s."current"'
        " ORDER BY s.id",
        table_id,
    )
    return tuple(SeatedStudent(*row) for row in found)


def load_student(participant_id: int) -> Student | None:
    found = sql.rows(
        "SELECT token, removed, is_team, time_factor FROM games_participant WHERE id = %s",
        participant_id,
    )
    return Student(*found[0]) if found else None


def load_question(activity_id: int, question_id: int) -> AskedQuestion:
    ((text, image, correct, void, explanation),) = sql.rows(
        "SELECT q.text, q.image_id, c.correct, c.void, c.explanation"
        " FROM quizbank_frozenquestion q"
        " LEFT JOIN games_correction c ON c.question_id = q.id AND c.activity_id = %s"
        " WHERE q.id = %s",
        activity_id,
        question_id,
    )
    put = AskedQuestion(_question_decoder.decode(text), image, void=False)
    return put if correct is None else put.with_correction(correct, bool(void), explanation)


def load_snapshot(table: StoredTable) -> TableSnapshot:
    rows = dict.fromkeys(extensions)
    rows |= {each.name: each.load_table(table) for each in extensions_for(table)}
    if not table.asking:
        return TableSnapshot(table, rows=rows)
    answers = load_answers(table.id, table.asking.number)
    return TableSnapshot(
        table, load_question(table.activity_id, table.asking.question), answers, rows
    )


def load_answers(table_id: int, asking: int) -> dict[int, GivenAnswer]:
    found = sql.rows(
        "SELECT participant_id, response, correct, mode, confidence FROM games_answer"
        " WHERE table_id = %s AND asking = %s",
        table_id,
        asking,
    )
    return {who: GivenAnswer(msgspec.json.decode(text), *rest) for who, text, *rest in found}


def still_to_answer(table: StoredTable, asking: int, seen_since: float) -> tuple[int, float | None]:
    """How many have answered, and the largest time factor among those online who haven't."""
    return sql.rows(
        "SELECT COUNT(a.id), MAX(CASE WHEN a.id IS NULL AND p.seen_at >= %s THEN p.time_factor END)"
        " FROM games_participant p LEFT JOIN games_answer a"
        " ON a.table_id = %s AND a.asking = %s AND a.participant_id = p.id"
        " WHERE p.session_id = %s AND NOT p.removed",
        *(seen_since, table.id, asking, table.session_id),
    )[0]


def last_seen(session_id: int) -> float | None:
    """When any student was last online. None if there are none."""
    query = "SELECT MAX(seen_at) FROM games_participant WHERE session_id = %s AND NOT removed"
    return sql.rows(query, session_id)[0][0]


def was_played(table_id: int, message_id: str) -> bool:
    query = "SELECT 1 FROM games_loggedmove WHERE table_id = %s AND message_id = %s"
    return bool(sql.rows(query, table_id, message_id))


def answer_message_id(table_id: int, asking: int, participant_id: int) -> str | None:
    found = sql.rows(
        "SELECT message_id FROM games_answer"
        " WHERE table_id = %s AND asking = %s AND participant_id = %s",
        table_id,
        asking,
        participant_id,
    )
    return found[0][0] if found else None


def save_move(
    table: StoredTable,
    move: Move,
    *,
    role: Role,
    seat: int | None,
    at: float,
    message_id: str | None,
    due_at: float | None,
) -> None:
    """Append `move` to the log and store `table`, which is its outcome."""
    sql.rows(
        "INSERT INTO games_loggedmove (table_id, sequence, message_id, role, seat, body, at)"
        " VALUES (%s, %s, %s, %s, %s, %s, %s)",
        *(table.id, table.sequence, message_id, role.value, seat, to_json(move), at),
    )
    sql.rows(
        "UPDATE games_table SET state = %s, sequence = %s, version = %s, due_at = %s WHERE id = %s",
        *(to_json(table.state), table.sequence, table.version, due_at, table.id),
    )


def save_answer(
    table_id: int,
    asking: int,
    question_id: int,
    participant_id: int,
    answer: GivenAnswer,
    *,
    message_id: str,
    team: bool,
    seconds: float,
) -> None:
    sql.rows(
        "INSERT INTO games_answer (table_id, asking, question_id, participant_id, message_id,"
        " mode, response, correct, team, confidence, seconds, at)"
        " VALUES (%s, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s)",
        *(table_id, asking, question_id, participant_id, message_id, answer.mode),
        *(to_json(answer.response), answer.correct, team, answer.confidence, seconds, _now()),
    )


def save_asked(table_id: int, asking: Asking) -> None:
    reader = min(asking.key_seats, default=None)
    sql.rows(
        "INSERT INTO games_asked (table_id, number, question_id, seat, reader, at)"
        " VALUES (%s, %s, %s, %s, %s, %s) ON CONFLICT DO NOTHING",
        *(table_id, asking.number, asking.question, asking.seat, reader, _now()),
    )


def _now() -> str | None:
    return connection.ops.adapt_datetimefield_value(clock.wall_datetime())


def bump_session(session_id: int) -> None:
    sql.rows("UPDATE games_session SET version = version + 1 WHERE id = %s", session_id)


def bump_table(table_id: int) -> None:
    sql.rows("UPDATE games_table SET version = version + 1 WHERE id = %s", table_id)


def set_due(table_id: int, due_at: float | None) -> None:
    sql.rows("UPDATE games_table SET due_at = %s WHERE id = %s", due_at, table_id)


def sweep_soon(table_id: int) -> None:
    set_due(table_id, 0)


def session_version(session_id: int) -> int | None:
    found = sql.rows("SELECT version FROM games_session WHERE id = %s", session_id)
    return found[0][0] if found else None


def table_versions(activity_id: int) -> dict[int, int]:
    query = "SELECT id, version FROM games_table WHERE activity_id = %s"
    return dict(sql.rows(query, activity_id))


def due_tables(now: float) -> Sequence[tuple[int, int]]:
    """Pairs of a session and one of its tables."""
    return sql.rows(
        "SELECT a.session_id, t.id FROM games_table t JOIN games_activity a ON a.id = t.activity_id"
        " WHERE t.due_at <= %s ORDER BY t.due_at LIMIT 200",
        now,
    )
