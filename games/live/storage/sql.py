"""The statements of a move and of an answer, which are the only hand-written SQL in live play.

Building a query costs the ORM several times what running it costs the database, and these run
hundreds of times a second. `tests/games/live/test_sql.py` holds them to the models.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

import msgspec
from django.db import connection

from games.live import clock
from games.live.snapshots import GivenAnswer, StoredTable, Student
from games.rules.interface import Asking
from games.rules.moves import Move, Role
from quizbank.bank.batches import chunks

TABLES_A_QUERY = 100
# True while neither the table nor its session has changed since they were read.
IS_UNCHANGED = "version = %s AND %s = (SELECT version FROM games_session WHERE id = %s)"


class NewMove(NamedTuple):
    move: Move
    role: Role
    seat: int | None
    at: float
    message_id: str | None


class NewAnswer(NamedTuple):
    participant_id: int
    asking: Asking
    given: GivenAnswer
    message_id: str
    is_team: bool
    seconds: float


class TableRow(NamedTuple):
    state: str
    sequence: int
    version: int
    answer_version: int
    session_version: int


class AnswersWanted(NamedTuple):
    table_id: int
    # None for the answers to every question at the table.
    asking: int | None
    after_id: int | None = None


class AnswerRow(NamedTuple):
    participant_id: int
    asking: int
    given: GivenAnswer


def to_json(value: Any) -> str:
    return msgspec.json.encode(value).decode()


def lock_session(session_id: int) -> None:
    """Held until the transaction ends. On SQLite the transaction has the only write lock."""
    if connection.vendor == "postgresql":
        _rows("SELECT pg_advisory_xact_lock(%s)", session_id)


def save_move(
    after: StoredTable, new: NewMove, *, due_at: float | None, if_unchanged: bool
) -> bool:
    """Store the table as the move left it, and append the move to its log.

    With `if_unchanged`, this writes nothing and returns False if the table or its session has
    changed since it was read, or if the move's message has been played before.
    """
    update = (
        "UPDATE games_table SET state = %s, sequence = %s, version = version + 1, due_at = %s"
        " WHERE id = %s"
    )
    values: list[Any] = [to_json(after.state), after.sequence, due_at, after.id]
    if if_unchanged:
        update += (
            f" AND {IS_UNCHANGED} AND NOT EXISTS"
            " (SELECT 1 FROM games_loggedmove WHERE table_id = %s AND message_id = %s)"
        )
        values += [after.version - 1, after.session_version, after.session_id]
        values += [after.id, new.message_id]
    with connection.cursor() as cursor:
        cursor.execute(update, values)
        if not cursor.rowcount:
            return False
        cursor.execute(
            "INSERT INTO games_loggedmove (table_id, sequence, message_id, role, seat, body, at)"
            " VALUES (%s, %s, %s, %s, %s, %s, %s)",
            [
                *(after.id, after.sequence, new.message_id, new.role.value),
                *(new.seat, to_json(new.move), new.at),
            ],
        )
    return True


def save_asked(table_id: int, asking: Asking) -> None:
    reader = min(asking.key_seats, default=None)
    _rows(
        "INSERT INTO games_asked (table_id, number, question_id, seat, reader, at)"
        " VALUES (%s, %s, %s, %s, %s, %s) ON CONFLICT DO NOTHING",
        *(table_id, asking.number, asking.question, asking.seat, reader, _now()),
    )


def count_answer(table: StoredTable, *, due_at: float | None) -> bool:
    """Raise the table's version for an answer that is no move. False if `table` is out of date."""
    with connection.cursor() as cursor:
        cursor.execute(
            "UPDATE games_table SET version = version + 1, answer_version = answer_version + 1,"
            f" due_at = COALESCE(%s, due_at) WHERE id = %s AND {IS_UNCHANGED}",
            [due_at, table.id, table.version, table.session_version, table.session_id],
        )
        return bool(cursor.rowcount)


def save_answer(table_id: int, new: NewAnswer) -> AnswerRow:
    given, asking = new.given, new.asking
    # RETURNING needs a newer SQLite than Django does.
    returning = " RETURNING id" if connection.vendor == "postgresql" else ""
    with connection.cursor() as cursor:
        cursor.execute(
            "INSERT INTO games_answer (table_id, asking, question_id, participant_id, message_id,"
            " mode, response, correct, team, confidence, seconds, at)"
            f" VALUES (%s, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s){returning}",
            [
                *(table_id, asking.number, asking.question, new.participant_id, new.message_id),
                *(given.mode, to_json(given.response), given.correct, new.is_team),
                *(given.confidence, new.seconds, _now()),
            ],
        )
        answer_id = cursor.fetchone()[0] if returning else cursor.lastrowid
    return AnswerRow(new.participant_id, asking.number, given._replace(id=answer_id))


def read_student(participant_id: int) -> Student | None:
    found = _rows(
        "SELECT token, removed, is_team, time_factor FROM games_participant WHERE id = %s",
        participant_id,
    )
    return Student(*found[0]) if found else None


def read_tables(table_ids: Sequence[int]) -> dict[int, TableRow]:
    """By id. This and `read_answers` are how a worker follows another's moves."""
    return {
        table_id: TableRow(*columns)
        for some in chunks(table_ids, TABLES_A_QUERY)
        for table_id, *columns in _rows(
            "SELECT t.id, t.state, t.sequence, t.version, t.answer_version, s.version"
            " FROM games_table t JOIN games_activity a ON a.id = t.activity_id"
            " JOIN games_session s ON s.id = a.session_id"
            f" WHERE t.id IN ({', '.join(['%s'] * len(some))})",
            *some,
        )
    }


def read_answers(wanted: Sequence[AnswersWanted]) -> defaultdict[int, list[AnswerRow]]:
    """By table id, each table's in the order given."""
    answers = defaultdict[int, list[AnswerRow]](list)
    for some in chunks(wanted, TABLES_A_QUERY):
        rows = _rows(
            "SELECT id, table_id, participant_id, asking, response, correct, mode, confidence"
            f" FROM games_answer WHERE {' OR '.join(map(_condition, some))}",
            *(value for each in some for value in each if value is not None),
        )
        # With ORDER BY, SQLite would walk all of a table's answers to find one question's.
        for pk, table_id, participant_id, asking, response, correct, mode, confidence in sorted(
            rows
        ):
            given = GivenAnswer(msgspec.json.decode(response), correct, mode, confidence, pk)
            answers[table_id].append(AnswerRow(participant_id, asking, given))
    return answers


def _condition(wanted: AnswersWanted) -> str:
    tests = ("table_id = %s", "asking = %s", "id > %s")
    used = (test for test, value in zip(tests, wanted, strict=True) if value is not None)
    return f"({' AND '.join(used)})"


def _rows(statement: str, *values: Any) -> Sequence[Any]:
    with connection.cursor() as cursor:
        cursor.execute(statement, values)
        return cursor.fetchall() if cursor.description else ()


def _now() -> str | None:
    return connection.ops.adapt_datetimefield_value(clock.wall_datetime())
