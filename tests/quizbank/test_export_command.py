import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from tests.factories.accounts import UserFactory
from tests.factories.questions import QuestionSetFactory

pytestmark = pytest.mark.django_db


def exported(*arguments):
    """The prompts, and what was said on standard error."""
    out, errors = StringIO(), StringIO()
    call_command("export_questions", *arguments, stdout=out, stderr=errors)
    return [each["prompt"] for each in json.loads(out.getvalue())["questions"]], errors.getvalue()


def make_set(prompt, owner=None, name="Week 1"):
    QuestionSetFactory(name=name, owner=owner, questions=1, questions__prompt=prompt)


def test_sets_that_share_a_name_are_never_merged():
    make_set("Ana's", UserFactory(username="ana"))
    assert exported("--set", "Week 1") == (["Ana's"], "")
    make_set("Ben's", UserFactory(username="ben"))
    with pytest.raises(CommandError, match="--teacher ana\n  --teacher ben"):
        exported("--set", "Week 1")
    make_set("Shared")
    assert exported("--set", "Week 1") == (["Shared"], "")
    assert exported("--set", "Week 1", "--teacher", "ben") == (["Ben's"], "")
    make_set("Shared later")
    prompts, said = exported("--set", "Week 1")
    assert prompts == ["Shared"]
    assert "2 sets are named" in said


def test_all_of_a_departed_teachers_questions_are_exported():
    ana = UserFactory(username="ana", is_active=False)
    make_set("First", ana)
    make_set("Second", ana, name="Week 2")
    make_set("Shared")
    assert exported("--teacher", "ana") == (["First", "Second"], "")
