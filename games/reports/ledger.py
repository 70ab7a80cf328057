"""A session's tables, questions and answers, read in a number of queries that never grows."""

from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from django.db.models import F, Q, QuerySet

from games.live.registry import activity_type, title_of
from games.live.sessions.corrections import FOLLOWS
from games.live.snapshots import AskedQuestion, StoredTable, frozen_game
from games.models import (
    Activity,
    Answer,
    AnswerShare,
    Asked,
    Correction,
    Participant,
    Session,
    Sitting,
    Stay,
    Table,
)
from games.rules.table import table_decoder
from quizbank.models import FrozenQuestion


class Given(NamedTuple):
    """One row of `Answer`. `response` is still JSON, which makes equal ones cheap to count."""

    id: int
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


class Stayed(NamedTuple):
    """One row of `Stay`."""

    participant: int
    seat: int | None
    since: int
    until: int | None


@dataclass
class Played:
    """One table, with all that was asked and answered at it."""

    row: Table
    stored: StoredTable
    sittings: list[Sitting] = field(default_factory=list)
    asked: list[Put] = field(default_factory=list)
    given: list[Given] = field(default_factory=list)
    stays: list[Stayed] = field(default_factory=list)
    # By answer: the others for whom it was given, on a shared seat's turn.
    teammates: dict[int, list[int]] = field(default_factory=dict)
    # By asking: those at whose seat a teammate played along.
    played_along_for: dict[int, list[int]] = field(default_factory=dict)

    @cached_property
    def whole_class(self) -> bool:
        return self.stored.game.type.whole_class

    def slot(self, asking: int, question_id: int) -> int:
        """What tells one chance to answer from another. A class's second vote is not a new one."""
        return question_id if self.whole_class else asking

    def team_of(self, given: Given) -> list[int]:
        """Everyone whose answer this is, if it was given for a shared seat. Otherwise nobody."""
        return [given.participant, *self.teammates[given.id]] if given.id in self.teammates else []

    @cached_property
    def counted(self) -> list[Given]:
        """A second vote replaces the first, which stands for anyone who didn't vote again."""
        if not self.whole_class or len({put.question for put in self.asked}) == len(self.asked):
            return self.given
        return list({(each.participant, each.question): each for each in self.given}.values())


@dataclass
class Chapter:
    """One activity that has started. `questions` are in the order asked, as corrected."""

    activity: Activity
    number: int
    tables: list[Played] = field(default_factory=list)
    questions: dict[int, AskedQuestion] = field(default_factory=dict)

    @property
    def title(self) -> str:
        return title_of(self.activity)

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
    """Bots and removed students are not among `people`, and nothing that is theirs alone counts."""

    session: Session
    people: dict[int, Participant]
    chapters: list[Chapter]

    def chapters_of(self, activities: Collection[int]) -> list[Chapter]:
        return [each for each in self.chapters if each.activity.pk in activities]


def load_ledger(session: Session, *, student: Participant | None = None) -> Ledger:
    """With `student`, only their own and their team's answers, and the tables that they were at."""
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
    _add_answers(tables, rows, people, student)
    asked = Asked.objects.filter(table__in=rows)
    for put in map(Put._make, asked.order_by("table", "number").values_list(*Put._fields)):
        if put.table in tables:
            tables[put.table].asked.append(put)
    for sitting in Sitting.objects.filter(table__in=rows).order_by("id"):
        if sitting.table_id in tables:
            tables[sitting.table_id].sittings.append(sitting)
    stays = Stay.objects.filter(table__in=rows)
    stays = stays.filter(participant=student) if student else stays
    for table_id, *stay in stays.values_list("table", *Stayed._fields):
        if table_id in tables:
            tables[table_id].stays.append(Stayed(*stay))
    _add_questions(chapters, FrozenQuestion.objects.filter(pk__in=asked.values("question")))
    return Ledger(session, people, list(chapters.values()))


def as_stored(row: Table, activity: Activity, state: str) -> StoredTable:
    """The table in this state, with no students or timers: enough to look at, not to play."""
    game = frozen_game(activity.game, activity.content_id)
    return StoredTable(
        id=row.pk,
        session_id=activity.session_id,
        activity_id=activity.pk,
        number=row.number,
        sequence=row.sequence,
        version=row.version,
        game=game,
        state=table_decoder(game.rules).decode(state),
    )


def _add_answers(
    tables: dict[int, Played],
    rows: QuerySet[Table],
    people: Collection[int],
    student: Participant | None,
) -> None:
    answers = Answer.objects.filter(table__in=rows).order_by("table", "asking", "participant")
    if student:
        shared_with_them = AnswerShare.objects.filter(participant=student).values("answer")
        answers = answers.filter(Q(participant=student) | Q(pk__in=shared_with_them))
    all_given = list(map(Given._make, answers.values_list(*Given._fields)))
    # Merging two participants who shared a seat leaves answers shared with their own author.
    shares = AnswerShare.objects.filter(answer__table__in=rows).exclude(
        participant=F("answer__participant")
    )
    teammates: dict[int, list[int]] = {}
    for answer_id, participant_id in shares.order_by("id").values_list("answer", "participant"):
        teammates.setdefault(answer_id, []).append(participant_id)
    for given in all_given:
        if not (table := tables.get(given.table)):
            continue
        if others := teammates.get(given.id):
            if given.mode == Answer.Mode.TURN:
                table.teammates[given.id] = others
            else:
                table.played_along_for.setdefault(given.asking, []).extend(others)
        if given.participant in people or any(who in people for who in table.team_of(given)):
            table.given.append(given)


def _add_questions(chapters: dict[int, Chapter], frozen: QuerySet[FrozenQuestion]) -> None:
    originals = {each.pk: AskedQuestion(each.record(), each.image_id, False) for each in frozen}
    for chapter in chapters.values():
        asked = (put.question for table in chapter.tables for put in table.asked)
        chapter.questions = {question: originals[question] for question in asked}
    for correction in Correction.objects.filter(activity__in=chapters):
        chapter, question = chapters[correction.activity_id], correction.question_id
        if original := chapter.questions.get(question):
            chapter.questions[question] = original.with_correction(
                correction.correct, correction.void, correction.explanation
            )
