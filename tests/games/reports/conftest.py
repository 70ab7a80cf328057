from types import SimpleNamespace

import pytest

from games.live.registry import activity_type
from games.live.sessions import seating
from tests.factories.questions import QuestionFactory, QuestionSetFactory


@pytest.fixture
def seed_tables(monkeypatch):
    """Call it with the seed that every new table is to have."""

    def use(seed):
        monkeypatch.setattr(seating, "secrets", SimpleNamespace(token_hex=lambda _: str(seed)))

    return use


@pytest.fixture
def start_game(classroom):
    """High-Value Healthcare with one question, whose first option is right."""

    def start(students, spoken=False, **plan):
        activity_type("high-value").load_bundled()
        questions = QuestionSetFactory(questions=[QuestionFactory()])
        options = {"question_set": questions.pk, "spoken": spoken}
        return classroom.start("high-value", students, options, **plan)

    return start
