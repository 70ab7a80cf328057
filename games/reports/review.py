"""One student's own answers, and practice at those that they missed."""

from dataclasses import dataclass
from functools import cached_property

import msgspec

from games.live import clock
from games.live.snapshots import AskedQuestion
from games.live.storage import store
from games.live.tables.own_deadlines import has_own_deadline
from games.live.views.question import image_url
from games.models import Participant, Practice, PracticeAttempt
from games.reports.ledger import Given, Ledger, load_ledger
from games.reports.scores import kind_name
from games.reports.students import Chance, StudentRecord, student_records
from quizbank.models import FrozenQuestion
from quizbank.questions.grading import Response, grade
from quizbank.questions.wording import answer_text, response_text


@dataclass(frozen=True)
class Entry:
    """A question that was put to the student, in the words of their page."""

    chance: Chance

    @property
    def id(self) -> int:
        return self.chance.question

    @property
    def put(self) -> AskedQuestion:
        return self.chance.put

    @property
    def kind(self) -> str:
        return kind_name(self.put.record.category)

    @property
    def image(self) -> str | None:
        return self.put.image and image_url(self.put.image)

    @property
    def key(self) -> str:
        return answer_text(self.put.record)

    @property
    def response(self) -> str | None:
        return self._in_words(self.chance.own)

    @property
    def team_response(self) -> str | None:
        return self._in_words(self.chance.team)

    @property
    def is_right(self) -> bool:
        return bool(self.chance.answer and self.chance.answer.correct)

    def _in_words(self, given: Given | None) -> str | None:
        """None for an answer that was spoken."""
        response = msgspec.json.decode(given.response) if given else None
        return None if response is None else response_text(self.put.record, response)


class Review:
    """It holds no question whose key this student must not know yet; `withheld` counts those."""

    def __init__(self, person: Participant) -> None:
        self.person = person
        ledger = load_ledger(person.session, student=person)
        (whole,), secret = student_records(ledger), _secret_prompts(ledger, person)
        shown = [each for each in whole.chances if each.put.record.prompt not in secret]
        # Counts give nothing away, and so are the report's. A score could reveal a key.
        self.asked, self.answered = whole.asked, whole.answered
        self.record = StudentRecord(person, shown)
        self.entries = [Entry(each) for each in shown]
        self.withheld = whole.asked - self.record.asked

    @cached_property
    def practice(self) -> dict[int, Practice]:
        return {row.question_id: row for row in Practice.objects.filter(participant=self.person)}

    @cached_property
    def missed(self) -> dict[int, Entry]:
        """Wrong or unanswered the last time that it was asked."""
        last = {each.id: each for each in self.entries}
        return {
            pk: each for pk, each in last.items() if each.chance.is_scored and not each.is_right
        }

    @property
    def to_practise(self) -> list[Entry]:
        """One that was just got wrong again goes to the back."""
        mastered = self.mastered
        left = [each for each in self.missed.values() if each.id not in mastered]
        return sorted(left, key=self.tries_at)

    @property
    def mastered(self) -> set[int]:
        return {pk for pk, row in self.practice.items() if row.right and pk in self.missed}

    def tries_at(self, entry: Entry) -> int:
        return self.practice[entry.id].tries if entry.id in self.practice else 0

    def practise(self, entry: Entry, response: Response, *, tries_seen: int | None) -> bool:
        """Runs on the writer. Raises `BadResponse`.

        `tries_seen` is the count when the form was shown, so that one sent twice counts once.
        """
        is_right = bool(grade(entry.put.record, response))
        row, _ = Practice.objects.get_or_create(participant=self.person, question_id=entry.id)
        is_resent = tries_seen is not None and tries_seen < row.tries
        if not is_resent or (is_right and not row.right):
            row.tries, row.right = row.tries + 1, row.right or is_right
            row.save()
            PracticeAttempt.objects.create(
                participant=self.person,
                question_id=entry.id,
                correct=is_right,
                at=clock.wall_datetime(),
            )
        self.practice[entry.id] = row
        return is_right


def _secret_prompts(ledger: Ledger, person: Participant) -> set[str]:
    """By wording, since an earlier activity may have asked the same thing as another row."""
    secret: set[int] = set()
    for table in (table for chapter in ledger.chapters for table in chapter.tables):
        # Read afresh, as a question may have been put while the ledger was being read.
        stored = store.load_table(table.row.pk)
        if not stored:
            continue
        has_more_time = stored.activity_id == person.session.current_id and has_own_deadline(person)
        if stored.result and not (stored.self_paced and has_more_time):
            continue
        game = stored.game
        secret.update(game.rules.to_come(game.content, stored.state.game))
        answered = {given.asking for given in table.given}
        secret.update(each.question for each in stored.self_paced if each.number not in answered)
        asking = stored.asking
        if asking and not asking.revealed:
            secret.add(asking.question)
    return {each.record().prompt for each in FrozenQuestion.objects.filter(pk__in=secret)}
