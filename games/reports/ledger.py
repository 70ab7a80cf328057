"""A session's tables, questions and answers, read in a number of queries that never grows."""

from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

import msgspec
from django.db.models import Q, QuerySet

from games.live.registry import activity_type
from games.live.sessions.corrections import FOLLOWS
from games.live.snapshots import PutQuestion, StoredTable, frozen_game
from games.models import Activity, Answer, Asked, Correction, Participant, Session, Sitting, Table
from games.models.sessions import shown_title
from games.rules.table import table_decoder
from quizbank.models import FrozenQuestion


class Given(NamedTuple):
    """One row of `Answer`. `response` is still JSON, which makes equal ones cheap to count."""

    participant: int
    table: int
    asking: int
    question: int
    response: str
    correct: bool | None
    mode: str
    team: bool
    confidence: int | None
    seconds: float


class Put(NamedTuple):
    """One row of `Asked`."""

    table: int
    number: int
    question: int
    seat: int | None
    reader: int | None
    at: datetime


@dataclass
class Played:
    """One table, with all that was asked and answered at it."""

    row: Table
    stored: StoredTable
    sittings: list[Sitting] = field(default_factory=list)
    asked: list[Put] = field(default_factory=list)
    given: list[Given] = field(default_factory=list)

    @cached_property
    def whole_class(self) -> bool:
        return self.stored.game.type.whole_class

    def slot(self, asking: int, question: int) -> int:
        """What tells one chance to answer from another. A class's second vote is not a new one."""
        return question if self.whole_class else asking

    @cached_property
    def counted(self) -> list[Given]:
        """A second vote replaces the first."""
        if not self.whole_class or len({put.question for put in self.asked}) == len(self.asked):
            return self.given
        return list({(each.participant, each.question): each for each in self.given}.values())


@dataclass
class Chapter:
    """One activity that has started. `questions` are in the order asked, as corrected."""

    activity: Activity
    number: int
    tables: list[Played] = field(default_factory=list)
    questions: dict[int, PutQuestion] = field(default_factory=dict)
    rekeyed: set[int] = field(default_factory=set)

    @property
    def title(self) -> str:
        return shown_title(self.activity.title) or str(activity_type(self.activity.game).title)

    @property
    def label(self) -> str:
        return f"{self.number}. {self.title}"

    @property
    def follows(self) -> list[int]:
        return self.activity.options.get(FOLLOWS, [])

    @cached_property
    def counted(self) -> list[Given]:
        return [given for table in self.tables for given in table.counted]


@dataclass
class Ledger:
    """Bots and removed students are not among `people`, and nothing of theirs is counted."""

    session: Session
    people: dict[int, Participant]
    chapters: list[Chapter]

    def chapters_of(self, activities: Collection[int]) -> list[Chapter]:
        return [each for each in self.chapters if each.activity.pk in activities]


def load_ledger(session: Session, *, student: Participant | None = None) -> Ledger:
    """With `student`, only their own answers and the tables that they were at."""
    started = session.activities.exclude(started_at=None).order_by("started_at", "position")
    chapters = {each.pk: Chapter(each, number) for number, each in enumerate(started, 1)}
    rows = Table.objects.filter(activity__in=chapters)
    if student:
        shared = [pk for pk, c in chapters.items() if activity_type(c.activity.game).whole_class]
        rows = rows.filter(Q(activity__in=shared) | Q(pk__in=student.sittings.values("table")))
    tables = {}
    for row in rows.order_by("number", "id"):
        chapter = chapters[row.activity_id]
        tables[row.pk] = Played(row, as_stored(row, chapter.activity, row.state))
        chapter.tables.append(tables[row.pk])
    joined = session.participants.filter(is_bot=False, removed=False).order_by("id")
    people = {student.pk: student} if student else {person.pk: person for person in joined}

    # A class may be playing: answers are read before askings, so that each has its question.
    answers = Answer.objects.filter(table__in=rows).order_by("table", "asking", "participant")
    answers = answers.filter(participant=student) if student else answers
    for given in map(Given._make, answers.values_list(*Given._fields)):
        if given.participant in people and given.table in tables:
            tables[given.table].given.append(given)
    asked = Asked.objects.filter(table__in=rows)
    for put in map(Put._make, asked.order_by("table", "number").values_list(*Put._fields)):
        if put.table in tables:
            tables[put.table].asked.append(put)
    for sitting in Sitting.objects.filter(table__in=rows).order_by("id"):
        if sitting.table_id in tables:
            tables[sitting.table_id].sittings.append(sitting)
    _add_questions(chapters, FrozenQuestion.objects.filter(pk__in=asked.values("question")))
    return Ledger(session, people, list(chapters.values()))


def as_stored(row: Table, activity: Activity, state: str) -> StoredTable:
    """The table in this state, with no sitters or timers: enough to look at, not to play."""
    game = frozen_game(activity.game, activity.content_id)
    return StoredTable(
        id=row.pk,
        session=activity.session_id,
        activity=activity.pk,
        number=row.number,
        sequence=row.sequence,
        version=row.version,
        game=game,
        state=table_decoder(game.rules).decode(state),
    )


def _add_questions(chapters: dict[int, Chapter], frozen: QuerySet[FrozenQuestion]) -> None:
    originals = {each.pk: PutQuestion(each.record(), each.image_id, False) for each in frozen}
    for chapter in chapters.values():
        asked = (put.question for table in chapter.tables for put in table.asked)
        chapter.questions = {question: originals[question] for question in asked}
    for correction in Correction.objects.filter(activity__in=chapters):
        chapter, question = chapters[correction.activity_id], correction.question_id
        if question not in chapter.questions:
            continue
        record, image, *_ = chapter.questions[question]
        if correction.correct:
            key = tuple(msgspec.json.decode(correction.correct))
            record = msgspec.structs.replace(record, correct=key)
            chapter.rekeyed.add(question)
        chapter.questions[question] = PutQuestion(record, image, correction.void)
