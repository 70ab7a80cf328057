"""One answer costs the same in a large class as in a small one. These count work, not time."""

import asyncio
import json
import sys
from contextlib import contextmanager
from datetime import UTC, datetime

import pytest
from django.db import connection

from games.live.serving.rooms import Listener, Room
from games.live.storage import store, table_cache
from games.live.views.updates import view_for
from games.models import Answer, Participant
from tests.classroom import Student, load_cache
from tests.games.activities.quiz.quizzes import OPEN, PROGRAMS, SINGLE, Quiz, question
from tests.servers import ROOT

SMALL, LARGE = 3, 200
HOMEWORK = [question("single", f"Question {n}?", PROGRAMS, ("Medicare",)) for n in range(4)]


@contextmanager
def counting_work():
    """Counts the queries, the rows that they return, and the lines of live play that run."""
    work, queries = {"lines": 0}, []

    def record(execute, sql, params, many, context):
        queries.append((sql, params))
        return execute(sql, params, many, context)

    def trace(frame, event, _arg):
        work["lines"] += event == "line"
        return trace if frame.f_code.co_filename.startswith(str(ROOT / "games")) else None

    earlier_trace = sys.gettrace()
    sys.settrace(trace)
    try:
        with connection.execute_wrapper(record):
            yield work
    finally:
        sys.settrace(earlier_trace)
    work["queries"], work["rows"] = len(queries), 0
    with connection.cursor() as cursor:
        for sql, params in queries:
            if sql.startswith("SELECT"):
                cursor.execute(sql, params)
                work["rows"] += len(cursor.fetchall())


async def views_sent(room, table):
    room.show_table(table)
    woken = [each for each in room.listeners if each.woken.is_set()]
    for listener in woken:
        listener.woken.clear()
    return [view_for(room.cache, each.viewer) for each in woken]


async def open_room(cache, viewers):
    """A room that reads nothing by itself, with a listener for each viewer."""
    room = Room(cache.session.row.pk)
    room.close()
    room.cache = cache
    for viewer in viewers:
        room.add(listener := Listener(viewer))
        view_for(cache, viewer)
        listener.woken.clear()
    return room


def cost_of_an_answer(classroom, size, records, response, **options):
    """All but two students have answered. Returns the work on this worker and on another."""
    people = Participant.objects.bulk_create(
        Participant(session=classroom.session, name=f"Student {n}", token=f"{size}-{n}")
        for n in range(size)
    )
    quiz = Quiz(classroom, records, students=0, **options)
    classroom.wait(1)  # As in a server, the clock then needs no query.
    if quiz.game["stage"] == "ready":
        quiz.press("next")
    Answer.objects.bulk_create(
        Answer(
            table_id=quiz.id,
            asking=number,
            question_id=question_id,
            participant=person,
            mode=Answer.Mode.CLASS,
            response=json.dumps(response),
        )
        for person in people[2:]
        for number, question_id in enumerate(quiz.questions, 1)
    )
    table_cache.clear()
    students = [Student(person) for person in people]
    answer = {"type": "answer", "table": quiz.id, "asking": 1, "response": response}
    assert students[0].send(**answer).ok
    session_id, viewers = classroom.session.pk, [each.viewer for each in students]
    with asyncio.Runner() as loop:
        here, there = (loop.run(open_room(load_cache(session_id), viewers)) for _ in range(2))
        table_cache.put(here.cache.tables[quiz.id])
        with counting_work() as on_this_worker:
            assert students[1].send(**answer).ok
            sent_here = loop.run(views_sent(here, table_cache.get(session_id, quiz.id)))
        with counting_work() as on_another:
            table = store.load_snapshot(quiz.id, there.cache.tables[quiz.id])
            sent_there = loop.run(views_sent(there, table))
    assert sent_here == sent_there == [view_for(load_cache(session_id), viewers[1])]
    return on_this_worker, on_another


@pytest.mark.parametrize(
    ("records", "response", "options"),
    [(HOMEWORK, [1], {"pace": "homework"}), ([SINGLE], [1], {"teams": 3}), ([OPEN], "Less", {})],
    ids=["homework", "teams", "open question"],
)
def test_an_answer_builds_one_view_and_costs_no_more_in_a_large_class(
    make_classroom, set_time, records, response, options
):
    options = {"closes_at": datetime.fromtimestamp(set_time.now + 60, UTC).isoformat(), **options}
    small, large = (
        cost_of_an_answer(make_classroom(), size, records, response, **options)
        for size in (SMALL, LARGE)
    )
    for in_small, in_large in zip(small, large, strict=True):
        assert 0 < in_large["lines"] <= in_small["lines"]
        assert 0 < in_large["queries"] == in_small["queries"]
        assert in_large["rows"] == in_small["rows"] <= 2
