"""Homework: each student's next question, the answer to their last, and the class's progress."""

from collections.abc import Collection
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from games.live import clock
from games.live.snapshots import StoredTable
from games.live.storage import store
from games.live.tables.own_deadlines import has_own_deadline
from games.live.views.question import asking_view
from games.models import Answer, Participant
from games.rules.interface import View


class Done(NamedTuple):
    response: str
    correct: bool | None


class Homework:
    def __init__(self, table: StoredTable) -> None:
        self.closes_at: float | None = None if table.result else table.state.game.closes_at
        self.askings = {each.number: replace(each, open=True) for each in table.self_paced}
        self.questions = {
            number: store.load_question(table.activity_id, asking.question)
            for number, asking in self.askings.items()
        }
        # By student and then by asking, in the order answered.
        self.done: dict[int, dict[int, Done]] = {}
        rows = Answer.objects.filter(table=table.id).order_by("id")
        for who, number, *done in rows.values_list("participant", "asking", *Done._fields):
            self.done.setdefault(who, {})[number] = Done(*done)

    def student_view(self, person: Participant) -> View | None:
        """None once it has closed for them. It shows the key of their last answer, and no other."""
        own = (
            person.own_deadline.timestamp()
            if person.own_deadline and has_own_deadline(person)
            else 0
        )
        if not (closes_at := max(self.closes_at or 0, own)):
            return None
        done = self.done.get(person.pk, {})
        last = next(reversed(done), None)
        upcoming = next((number for number in self.askings if number not in done), None)
        return {
            "closes_at": closes_at,
            "deadline": clock.from_wall(closes_at),
            "answered": len(done),
            "right": sum(bool(each.correct) for each in done.values()),
            "marked": sum(each.correct is not None for each in done.values()),
            "last": last and self._card(last, done[last]),
            "next": upcoming and self._card(upcoming, None),
        }

    def _card(self, number: int, done: Done | None) -> View:
        asking = replace(self.askings[number], revealed=bool(done))
        mine: dict[str, Any] = {
            "can_answer": not done,
            "answered": bool(done),
            "response": done and msgspec.Raw(done.response),
            "correct": done and done.correct,
        }
        return {"question": asking_view(asking, self.questions[number], None), "mine": mine}

    def _work_of(self, present: Collection[int]) -> list[dict[int, Done]]:
        return [done for who, done in self.done.items() if who in present]

    def progress(self, present: Collection[int]) -> View:
        work = self._work_of(present)
        return {
            "started": len(work),
            "finished": sum(len(done) == len(self.askings) for done in work),
        }

    def by_question(self, present: Collection[int]) -> list[View]:
        """For the teacher."""
        rows, work = [], self._work_of(present)
        for number, question in self.questions.items():
            verdicts = [done[number].correct for done in work if number in done]
            is_marked = question.record.kind.is_scored and not question.void
            rows.append(
                {
                    "id": number,
                    "prompt": question.record.prompt,
                    "answers": len(verdicts),
                    "right": sum(map(bool, verdicts)) if is_marked else None,
                }
            )
        return rows
