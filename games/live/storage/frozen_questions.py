"""Frozen questions never change, so each process reads one from the database only once."""

from collections.abc import Iterable

from django.db import transaction

from games.live.snapshots import AskedQuestion
from quizbank.bank.batches import chunks
from quizbank.models import FrozenQuestion

MOST_KEPT = 5000

_kept: dict[int, AskedQuestion] = {}


def get(question_ids: Iterable[int]) -> dict[int, AskedQuestion]:
    """By id, as they were frozen and with no correction."""
    found = {pk: _kept.get(pk) for pk in question_ids}
    questions = {pk: question for pk, question in found.items() if question}
    if len(questions) < len(found):
        read = _read([pk for pk in found if pk not in questions])
        questions |= read
        # If this transaction made the rows and is undone, their ids may go to other questions.
        transaction.on_commit(lambda: _keep(read))
    return questions


def clear() -> None:
    _kept.clear()


def _read(question_ids: list[int]) -> dict[int, AskedQuestion]:
    return {
        row.pk: AskedQuestion(row.record(), row.image_id, void=False)
        for some in chunks(question_ids, 500)
        for row in FrozenQuestion.objects.filter(pk__in=some)
    }


def _keep(questions: dict[int, AskedQuestion]) -> None:
    if len(_kept) + len(questions) > MOST_KEPT:
        clear()
    _kept.update(questions)
