"""Loads the questions that come with the product, each of them only once."""

from datetime import timedelta
from itertools import chain, zip_longest
from pathlib import Path

import msgspec
from django.db import transaction
from django.utils import timezone

from quizbank.bank.access import let_editors_manage
from quizbank.bank.sets import add_to_set
from quizbank.models import BundledItem, Question, QuestionSet
from quizbank.models.questions import column_values
from quizbank.questions.categories import CATEGORIES
from quizbank.questions.records import Level, QuestionRecord

CONTENT = Path(__file__).parent.parent / "content" / "questions"
DEFAULT_SET = "policy-acumen"
INTRO_SET = "intro"
RECHECK_AFTER = timedelta(days=365)


def first_time(key: str) -> bool:
    """Whether this key has never been loaded. Call it in the transaction that loads it."""
    return BundledItem.objects.get_or_create(key=key)[1]


def bundled_records() -> dict[str, QuestionRecord]:
    """The bundled questions by key. The files are interleaved, so a set starts with variety."""
    files = [msgspec.json.decode(path.read_bytes()) for path in sorted(CONTENT.glob("*.json"))]
    items = filter(None, chain.from_iterable(zip_longest(*files)))
    return {item["key"]: msgspec.convert(item, QuestionRecord) for item in items}


@transaction.atomic
def load_questions() -> int:
    """Adds what has never been loaded, and returns how many questions that was."""
    if first_time("editors:questions"):
        let_editors_manage(Question, QuestionSet)
    _make_sets()
    loaded = set(BundledItem.objects.values_list("key", flat=True))
    records = {f"question:{key}": record for key, record in bundled_records().items()}
    new = {key: record for key, record in records.items() if key not in loaded}
    if not new:
        return 0
    BundledItem.objects.bulk_create(BundledItem(key=key) for key in new)
    recheck_on = timezone.localdate() + RECHECK_AFTER
    questions = Question.objects.bulk_create(
        Question(**column_values(record), recheck_on=recheck_on if record.as_of else None)
        for record in new.values()
    )
    for question_set in QuestionSet.objects.exclude(bundled_key=""):
        members = [q.pk for q in questions if question_set.bundled_key in _set_keys(q)]
        add_to_set(question_set=question_set, question_ids=members)
    return len(questions)


def _make_sets() -> None:
    sets = {
        DEFAULT_SET: ("Policy Acumen", "The whole bank: six categories at three levels."),
        INTRO_SET: ("Policy Acumen: introductory", "The easiest questions, for a first class."),
        **{key: (str(name), "One category of Policy Acumen.") for key, name in CATEGORIES.items()},
    }
    for key, (name, description) in sets.items():
        if first_time(f"question-set:{key}"):
            QuestionSet.objects.create(name=name, description=description, bundled_key=key)


def _set_keys(question: Question) -> list[str]:
    return [DEFAULT_SET, question.category, *([INTRO_SET] if question.level == Level.INTRO else [])]
