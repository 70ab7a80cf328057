"""Each student's record: the questions put to them, and what became of each.

The report, its files and the student's own page take every figure about a student from here.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from games.live.snapshots import AskedQuestion
from games.models import Answer, Participant
from games.reports.ledger import Chapter, Given, Ledger, Played, Put
from games.reports.scores import Score, percent
from quizbank.models.questions import searchable


class Chance(NamedTuple):
    """One question that was put to a student."""

    chapter: Chapter
    question: int
    own: Given | None
    # Given on their seat's turn, by them or a teammate, while the seat was shared.
    team: Given | None
    teammate_played_along: bool

    @property
    def put(self) -> AskedQuestion:
        return self.chapter.questions[self.question]

    @property
    def is_scored(self) -> bool:
        return self.put.record.kind.is_scored and not self.put.void

    @property
    def answer(self) -> Given | None:
        return self.own or self.team


@dataclass
class StudentRecord:
    """A team's answers count towards participation and `team`, and towards no other score."""

    person: Participant
    chances: list[Chance]

    @property
    def asked(self) -> int:
        return len(self.chances)

    @cached_property
    def answered(self) -> int:
        return sum(1 for each in self.chances if each.answer)

    @property
    def participation(self) -> int | None:
        return percent(self.answered, self.asked)

    @cached_property
    def score(self) -> Score:
        return Score.of(each.own.correct for each in self.chances if each.own)

    @cached_property
    def team(self) -> Score:
        return Score.of(each.team.correct for each in self.chances if each.team)

    @property
    def out_of(self) -> int:
        """Their marked answers, and the scored questions that they left unanswered."""
        return self.score.marked + sum(not each.answer and each.is_scored for each in self.chances)

    @property
    def played_along(self) -> int:
        return sum(each.own.mode == Answer.Mode.ALONG for each in self.chances if each.own)

    @cached_property
    def by_kind(self) -> dict[str, Score]:
        scores: dict[str, Score] = defaultdict(Score)
        for each in self.chances:
            if each.own:
                scores[each.put.record.category].add(each.own.correct)
        return scores

    def during(self, chapter: Chapter) -> "StudentRecord":
        chances = [each for each in self.chances if each.chapter is chapter]
        return StudentRecord(self.person, chances)


def student_records(ledger: Ledger) -> list[StudentRecord]:
    """In order of name."""
    records = {pk: StudentRecord(person, []) for pk, person in ledger.people.items()}
    for chapter in ledger.chapters:
        for table in chapter.tables:
            for who, chance in _chances_at(chapter, table, ledger.people):
                records[who].chances.append(chance)
    return sorted(records.values(), key=lambda r: (searchable(r.person.name), r.person.namesake))


def _chances_at(
    chapter: Chapter, table: Played, people: Mapping[int, Participant]
) -> Iterator[tuple[int, Chance]]:
    """In the order asked. Whoever answered a question was there for it."""
    askings: dict[int, list[Put]] = defaultdict(list)
    for put in table.asked:
        askings[table.slot(put.number, put.question)].append(put)
    answers: dict[int, list[Given]] = defaultdict(list)
    for given in table.counted:
        answers[table.slot(given.asking, given.question)].append(given)
    homework_class = _set_as_homework(table, people) if table.stored.self_paced else set()
    for slot, puts in askings.items():
        own, team = {}, {}
        for given in answers[slot]:
            if members := table.team_of(given):
                team.update(dict.fromkeys(members, given))
            else:
                own[given.participant] = given
        there = homework_class.union(own, team, *(_there_for(table, put) for put in puts))
        first, spoken_for = puts[0], table.played_along_for.get(puts[0].number, ())
        for who in there & people.keys():
            yield (
                who,
                Chance(chapter, first.question, own.get(who), team.get(who), who in spoken_for),
            )


def _there_for(table: Played, put: Put) -> Iterator[int]:
    """A reader is shown the key in order to mark the answer, and so isn't asked."""
    for who, seat, since, until in table.stays:
        was_there = since <= put.number and (until is None or put.number < until)
        if was_there and (seat is None or seat != put.reader):
            yield who


def _set_as_homework(table: Played, people: Mapping[int, Participant]) -> set[int]:
    """All of it is put to everyone who joined before it closed, or who answered any of it."""
    closed_at = table.row.finished_at
    in_time = {pk for pk, each in people.items() if not closed_at or each.joined_at < closed_at}
    return in_time | {given.participant for given in table.given}
