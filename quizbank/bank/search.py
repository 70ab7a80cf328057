from collections.abc import Iterable

from django.db.models import Q, QuerySet

from quizbank.models import Question
from quizbank.models.questions import searchable, tag_text

MOST_WORDS = 12
MOST_CATEGORIES = 200


def search(questions: QuerySet[Question], text: str) -> QuerySet[Question]:
    """The questions whose text or tags have every word, ignoring case and accents."""
    for word in searchable(text).split()[:MOST_WORDS]:
        questions = questions.filter(Q(search_text__contains=word) | Q(tag_text__contains=word))
    return questions


def tagged(questions: QuerySet[Question], tag: str) -> QuerySet[Question]:
    return questions.filter(tag_text__contains=tag_text([tag]))


def categories_in(questions: QuerySet[Question]) -> Iterable[str]:
    used = questions.exclude(category="").order_by("category")
    return used.values_list("category", flat=True).distinct()[:MOST_CATEGORIES]
