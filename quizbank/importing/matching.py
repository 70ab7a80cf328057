"""Works out which stored question each row of a file is, trying the surest test first.

Files carry no identifiers, so a row is known by what it asks. A prompt alone is not enough:
many different questions ask “Which of these is true?”.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from difflib import SequenceMatcher
from typing import NamedTuple
from unicodedata import normalize

from django.db.models import Q
from msgspec.structs import replace

from quizbank.importing import stored
from quizbank.importing.rows import Row, known_questions
from quizbank.importing.stored import Stored
from quizbank.models import Question
from quizbank.models.questions import fingerprint
from quizbank.questions.records import QuestionRecord

LEAST_LIKENESS = 0.8  # Between a prompt and its rewording.
# These two bound the time that comparing prompts can take.
COMPARED_CHARACTERS = 300
MOST_CANDIDATES = 10

Key = Callable[[QuestionRecord, str | None], Hashable]
Test = Callable[[QuestionRecord, QuestionRecord], bool]


class Match(NamedTuple):
    row: Row
    question: Stored
    is_in_set: bool


class _Version(NamedTuple):
    question_id: int
    record: QuestionRecord
    picture: str | None


def match_rows(rows: Iterable[Row], *, owner_id: int | None, set_id: int | None) -> list[Match]:
    """Matches rows to stored questions, in the file's order. New and repeated rows are omitted."""
    distinct: dict[str, Row] = {}
    for row in rows:
        distinct.setdefault(row.fingerprint, row)
    in_set = Question.objects.filter(memberships__question_set=set_id or 0)
    members = stored.load(in_set.order_by("memberships__position"))
    former = [
        _Version(pk, stored.record_from(values), values["image_id"])
        for pk, values in stored.former_versions(
            Question.objects.filter(Q(owner=owner_id) | Q(pk__in=in_set))
        )
    ]
    pairs = _Pairs(distinct)
    _pair_in_set(pairs, members, [old for old in former if old.question_id in members])
    pairs.by_fingerprint(known_questions(owner_id).items())
    pairs.by_key(former, fingerprint)
    questions = members | stored.load_ids(pairs.taken - members.keys())
    return [
        Match(row, questions[pk], pk in members)
        for mark, row in distinct.items()
        if (pk := pairs.found.get(mark, 0)) in questions
    ]


def is_same_file(*, matched: int, rows: int) -> bool:
    """Whether so much of a file is in a set that it must be another version of its source."""
    return 2 * matched >= rows


class _Pairs:
    """Each row is paired with one question at most, and each question with one row."""

    def __init__(self, rows: dict[str, Row]) -> None:
        self.waiting = dict(rows)
        self.found: dict[str, int] = {}  # Question ids, by the row's fingerprint.
        self.taken: set[int] = set()

    def by_fingerprint(self, questions: Iterable[tuple[str, int]]) -> None:
        for mark, question_id in questions:
            if mark in self.waiting and question_id not in self.taken:
                self._pair(mark, question_id)

    def by_key(self, versions: list[_Version], key: Key, test: Test | None = None) -> None:
        """With a `test`, a row is paired only if exactly one question with its key passes."""
        index = defaultdict(list)
        for version in versions if self.waiting else ():
            if version.question_id not in self.taken:
                index[key(version.record, version.picture)].append(version)
        for mark, row in list(self.waiting.items()) if index else ():
            candidates = index.get(key(row.record, row.picture), [])
            if test and len(candidates) > MOST_CANDIDATES:
                continue
            passed = {
                version.question_id
                for version in candidates
                if version.question_id not in self.taken
                and (test is None or test(row.record, version.record))
            }
            if len(passed) == 1 or (passed and test is None):
                self._pair(mark, min(passed))

    def _pair(self, mark: str, question_id: int) -> None:
        del self.waiting[mark]
        self.found[mark] = question_id
        self.taken.add(question_id)


def _pair_in_set(pairs: _Pairs, members: dict[int, Stored], former: list[_Version]) -> None:
    rows = len(pairs.waiting)
    pairs.by_fingerprint((question.fingerprint, pk) for pk, question in members.items())
    pairs.by_key(former, fingerprint)
    versions = [_Version(pk, q.record, q.picture) for pk, q in members.items()] + former
    pairs.by_key([v for v in versions if v.record.options], _prompt_and_options)
    pairs.by_key(versions, _prompt_and_picture, _has_like_answers)
    # Many formats drop pictures, and a picture may have been added in the editor.
    pairs.by_key([v._replace(picture=None) for v in versions if v.picture], fingerprint)
    if is_same_file(matched=len(pairs.found), rows=rows):
        pairs.by_key(versions, _prompt, lambda _new, _old: True)
        pairs.by_key(versions, _all_but_prompt, _is_reworded)
        # True-or-false questions all share their options, so two options are no sign.
        pairs.by_key([v for v in versions if len(v.record.options) > 2], _options, _is_reworded)


def _prompt(record: QuestionRecord, _picture: str | None = None) -> str:
    return normalize("NFC", " ".join(record.prompt.casefold().split()))


def _prompt_and_picture(record: QuestionRecord, picture: str | None) -> Hashable:
    return _prompt(record), picture


def _prompt_and_options(record: QuestionRecord, picture: str | None) -> Hashable:
    return _prompt(record), picture, frozenset(record.options)


def _options(record: QuestionRecord, picture: str | None) -> Hashable:
    return picture, frozenset(record.options)


def _all_but_prompt(record: QuestionRecord, picture: str | None) -> Hashable:
    return fingerprint(replace(record, prompt=""), picture)


def _has_like_answers(new: QuestionRecord, old: QuestionRecord) -> bool:
    """Whether both questions take typed answers, or they share at least half of their options."""
    shared = set(new.options) & set(old.options)
    return 2 * len(shared) >= max(len(new.options), len(old.options))


def _is_reworded(new: QuestionRecord, old: QuestionRecord) -> bool:
    """Whether one rewords the other. Questions with different numbers never count as reworded."""
    if re.findall(r"\d+", new.prompt) != re.findall(r"\d+", old.prompt):
        return False
    one, other = (_prompt(record)[:COMPARED_CHARACTERS] for record in (new, old))
    return SequenceMatcher(None, one, other, autojunk=False).ratio() >= LEAST_LIKENESS
