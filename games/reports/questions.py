"""How the class answered each question, and the same questions before and after a follow-up."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import msgspec
from django.utils.translation import gettext as _

from games.live.snapshots import AskedQuestion
from games.reports.ledger import Chapter, Given, Ledger
from games.reports.scores import Score, kind_name, percent
from quizbank.questions import wrong_keys
from quizbank.questions.grading import Response
from quizbank.questions.records import QuestionRecord
from quizbank.questions.wording import key_text, response_text

EASY_PERCENT, HARD_PERCENT = 80, 40


class Bar(NamedTuple):
    """An option, or one way of answering a typed question."""

    text: str
    times: int
    percent: int
    right: bool
    near_miss: bool = False


@dataclass
class QuestionFigures:
    id: int
    chapter: Chapter
    answers: list[Given]
    # Where a class discussed it and voted again.
    first_vote: Score | None = None

    @property
    def put(self) -> AskedQuestion:
        return self.chapter.questions[self.id]

    @property
    def record(self) -> QuestionRecord:
        return self.put.record

    @property
    def kind(self) -> str:
        return kind_name(self.record.category)

    @property
    def key(self) -> str:
        return key_text(self.record)

    @cached_property
    def score(self) -> Score:
        return Score.of(given.correct for given in self.answers)

    @property
    def difficulty(self) -> str:
        if (right := self.score.percent) is None:
            return ""
        if right >= EASY_PERCENT:
            return _("Easy")
        return _("Hard") if right < HARD_PERCENT else _("Medium")

    @cached_property
    def responses(self) -> list[tuple[Response, int]]:
        """Commonest first. A spoken answer leaves none."""
        alike = Counter(given.response for given in self.answers).most_common()
        return [(msgspec.json.decode(text), times) for text, times in alike if text != "null"]

    @property
    def spoken(self) -> int:
        return len(self.answers) - sum(times for _response, times in self.responses)

    @cached_property
    def bars(self) -> list[Bar]:
        record = self.record
        if not record.kind.has_options:
            return self._alike
        chosen: Counter[object] = Counter()
        for response, times in self.responses:
            chosen.update(dict.fromkeys(response, times))
        options = enumerate(record.options)
        return [self._bar(text, chosen[at], text in record.correct) for at, text in options]

    @property
    def commonest_wrong(self) -> Bar | None:
        is_scored = self.record.kind.is_scored
        return next((bar for bar in self._alike if is_scored and not bar.right), None)

    @cached_property
    def suspect(self) -> str:
        """The answer that the class agrees on, if that makes the key look wrong."""
        found = None if self.put.void else wrong_keys.suspect_key(self.record, self.responses)
        text = response_text(self.record, found.response).strip() if found else ""
        # Today's rules may fault an answer that an earlier version marked right.
        is_marked_right = next((bar.right for bar in self._alike if bar.text == text), False)
        return "" if is_marked_right else text

    @cached_property
    def _alike(self) -> list[Bar]:
        """Whole responses, commonest first. Those that mean and scored the same are one."""
        record, examples = self.record, dict[tuple[object, bool], Response]()
        counts: Counter[tuple[object, bool]] = Counter()
        marked = Counter((given.response, given.correct) for given in self.answers)
        for (text, correct), times in marked.most_common():
            if (response := msgspec.json.decode(text)) is None:
                continue
            # The answers to a voided question have no stored mark.
            right = wrong_keys.verdict_on(record, response) if correct is None else correct
            alike = wrong_keys.meaning_of(record, response), bool(right)
            examples.setdefault(alike, response)
            counts[alike] += times
        return [
            self._bar(response_text(record, examples[meaning, right]).strip(), times, right)
            for (meaning, right), times in counts.most_common()
        ]

    def _bar(self, text: str, times: int, right: bool) -> Bar:
        share = percent(times, len(self.answers) - self.spoken) or 0
        near_miss = not right and wrong_keys.is_near_miss(self.record, text)
        return Bar(text, times, share, right, near_miss)


def question_figures(chapter: Chapter) -> list[QuestionFigures]:
    answers: dict[int, list[Given]] = defaultdict(list)
    for given in chapter.counted:
        answers[given.question].append(given)
    figures = {pk: QuestionFigures(pk, chapter, answers[pk]) for pk in chapter.questions}
    for table in chapter.tables:
        first: dict[int, int] = {}
        for put in table.asked if table.whole_class else ():
            if (earlier := first.setdefault(put.question, put.number)) != put.number:
                vote = (given.correct for given in table.given if given.asking == earlier)
                figures[put.question].first_vote = Score.of(vote)
    return list(figures.values())


def pooled(chapters: Iterable[Chapter]) -> dict[int, QuestionFigures]:
    """A question's marked answers from all these activities, under its latest key."""
    figures: dict[int, QuestionFigures] = {}
    for chapter in chapters:
        for each in question_figures(chapter):
            if each.score.marked:
                earlier = figures[each.id].answers if each.id in figures else []
                figures[each.id] = QuestionFigures(each.id, chapter, earlier + each.answers)
    return figures


def most_missed(chapters: Iterable[Chapter]) -> list[QuestionFigures]:
    """By how many got it wrong, so that one table's bad luck doesn't outrank the whole class."""
    missed = [each for each in pooled(chapters).values() if each.score.wrong]
    return sorted(missed, key=lambda each: (-each.score.wrong, each.score.right))


class Change(NamedTuple):
    prompt: str
    before: Score
    after: Score


def before_and_after(ledger: Ledger, follow_up: Chapter) -> list[Change]:
    """The questions that were answered both times, and last a line for them all."""
    before = pooled(ledger.chapters_of(follow_up.follows))
    changes = [
        Change(after.record.prompt, before[pk].score, after.score)
        for pk, after in pooled([follow_up] if before else []).items()
        if pk in before
    ]
    totals = sum((c.before for c in changes), Score()), sum((c.after for c in changes), Score())
    return [*changes, Change(_("All these questions"), *totals)] if changes else []
