"""Times the report of a large session: `python -m benchmarks.reporting [--students 500]`.

The class sits two quizzes of 15 questions and, between them, a board game at tables of four that
each get through 30. Every page is rendered through Django's whole stack, with no network.
"""

import argparse
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
AGENDA = (("quiz", 15), ("high-value", 30), ("quiz", 15))
PAGES = ("overview/", "students/", "questions/", "tables/", "print/")
FILES = ("gradebook.csv", "answers.csv", "report.xlsx")
REPEATS = 3


def measure(students: int = 500) -> dict[str, Any]:
    """Each page's median seconds, processor time and queries. It runs on data of its own."""
    with tempfile.TemporaryDirectory() as folder:
        env = {k: v for k, v in os.environ.items() if k not in ("DATABASE_URL", "REDIS_URL")}
        env |= {"ROUNDS_DATA_DIR": folder, "DJANGO_SETTINGS_MODULE": "config.settings"}
        code = f"from benchmarks.reporting import time_pages; time_pages({students})"
        for arguments in (["setup"], ["shell", "--no-imports", "-c", code]):
            command = [sys.executable, "manage.py", *arguments]
            done = subprocess.run(command, cwd=ROOT, env=env, check=True, stdout=subprocess.PIPE)
        return json.loads(done.stdout.splitlines()[-1])


def time_pages(students: int) -> None:
    from django.db import connection
    from django.test import Client
    from django.test.utils import CaptureQueriesContext

    from games.models import Answer

    session = hold_class(students)
    client = Client(headers={"host": "localhost"})
    client.force_login(session.teacher)
    paths = {rest: f"/teach/sessions/{session.code}/report/{rest}" for rest in (*PAGES, *FILES)}
    paths["a student's page"] = f"/me/{session.participants.first().review_key}/"
    pages = {}
    for name, path in paths.items():
        seconds, cpu = [], []
        for _ in range(1 if name in FILES else REPEATS):
            with CaptureQueriesContext(connection) as queries:
                began, used = time.perf_counter(), time.process_time()
                response = client.get(path)
                seconds.append(time.perf_counter() - began)
                cpu.append(time.process_time() - used)
            if response.status_code != 200:
                raise RuntimeError(f"{path} answered {response.status_code}.")
        pages[name] = {
            "seconds": round(statistics.median(seconds), 2),
            "cpu_seconds": round(statistics.median(cpu), 2),
            "queries": len(queries),
        }
    print(json.dumps({"students": students, "answers": Answer.objects.count(), "pages": pages}))


def hold_class(students: int) -> Any:
    """The tables are real. Their askings and answers are written as rows, without playing."""
    from django.contrib.auth.models import User
    from django.db import transaction

    from games.live.sessions import agenda
    from games.models import Participant

    with transaction.atomic():
        teacher, _ = User.objects.get_or_create(username="teacher")
        session = agenda.open_session(teacher=teacher)
        people = (Participant(session=session, name=f"Student {n}") for n in range(students))
        Participant.objects.bulk_create(people)
        for game, questions in AGENDA:
            activity = agenda.plan_activity(session, game=game, options={"length": questions})
            agenda.start_activity(session, activity)
            for table in activity.tables.all():
                _answer_at(table, questions)
        agenda.stop_playing(session)
    return session


def _answer_at(table: Any, questions: int) -> None:
    from django.utils import timezone

    from games.live.storage import store
    from games.models import Answer, Asked
    from quizbank.questions.grading import grade

    stored, dice = store.load_table(table.pk), random.Random(table.pk)
    assert stored
    sitting = [each.participant_id for each in stored.students]
    people = sitting or list(table.activity.session.participants.values_list("pk", flat=True))
    answers = []
    for number, question in enumerate(dice.sample(stored.game.content.questions, questions), 1):
        where = {"table": table, "question_id": question}
        Asked.objects.create(**where, number=number, at=timezone.now())
        record = store.load_question(table.activity_id, question).record
        for person in people:
            response: Any = [dice.randrange(len(record.options))] if record.options else "12"
            given = {"response": json.dumps(response), "correct": grade(record, response)}
            mode = "along" if sitting else "class"
            answers.append(
                Answer(**where, **given, asking=number, participant_id=person, mode=mode)
            )
    Answer.objects.bulk_create(answers)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=500)
    print(json.dumps(measure(**vars(parser.parse_args())), indent=2))


if __name__ == "__main__":
    main()
