from datetime import date

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils.html import strip_tags

from quizbank import formats
from quizbank.bank import bulk
from quizbank.bank.dealing import dealable
from quizbank.bank.editing import values_at, values_of
from quizbank.models import Question, QuestionSet
from tests.factories.questions import QuestionFactory, QuestionSetFactory

ALL = "/teach/questions/all/"


def listed(client, **query):
    return set(client.get(ALL, query).context["page"])


def test_a_teacher_sees_their_own_and_published_shared_questions(teacher, colleague):
    mine, shared = QuestionFactory(owner=teacher.user, status="draft"), QuestionFactory()
    QuestionFactory(status="draft")
    theirs = QuestionSetFactory(owner=colleague.user)
    assert listed(teacher) == {mine, shared}
    assert listed(teacher, bank="mine") == {mine}
    for route in ("question-set", "question-set-export", "question-set-copy"):
        assert teacher.post(reverse(route, args=[theirs.pk])).status_code == 404


def test_search_forgives_case_and_accents_and_tags_match_whole(teacher):
    found = QuestionFactory(prompt="Qué cubre el PLAN?", tags=["Año"])
    other = QuestionFactory(prompt="100% of a plan", tags=["años"])
    assert listed(teacher, q="plan QUE") == listed(teacher, tag="ano") == {found}
    assert listed(teacher, q="%") == {other}
    assert listed(teacher, q="\0") == set()


@pytest.mark.parametrize(
    ("action", "given", "field", "stored"),
    [
        ("status", {"status": "retired"}, "status", "retired"),
        ("level", {"level": "intro"}, "level", "intro"),
        ("category", {"category": "Botany"}, "category", "Botany"),
        ("recheck_on", {"recheck_on": "2031-02-03"}, "recheck_on", date(2031, 2, 3)),
        ("add_tag", {"tag": "new"}, "tags", ["old", "new"]),
        ("remove_tag", {"tag": "OLD"}, "tags", []),
    ],
)
def test_a_bulk_change_reaches_only_own_matches_and_keeps_history(
    teacher, monkeypatch, action, given, field, stored
):
    monkeypatch.setattr(bulk, "BATCH", 2)
    mine = QuestionFactory.create_batch(3, owner=teacher.user, tags=["old"])
    QuestionFactory(tags=["old"])
    QuestionFactory(owner=teacher.user)
    data = {"scope": "all", "action": action, **given}
    page = teacher.post(f"{ALL}?tag=old", data, follow=True)
    assert "Done for 3 questions" in page.text
    assert "only editors change them" in page.text
    changed = list(Question.objects.filter(version=2).order_by("pk"))
    assert changed == mine
    assert getattr(changed[0], field) == stored
    assert values_at(changed[0], 1) == values_of(mine[0])


def test_a_tag_added_in_bulk_can_be_found(teacher):
    ticked, _ = QuestionFactory.create_batch(2, owner=teacher.user)
    teacher.post(ALL, {"scope": "ticked", "ids": [ticked.pk], "action": "add_tag", "tag": "Wk 3"})
    assert listed(teacher, tag="wk 3") == {ticked}


def test_deleting_asks_first_and_spares_shared_questions(teacher):
    QuestionFactory(owner=teacher.user)
    shared = QuestionFactory()
    data = {"scope": "all", "action": "delete"}
    assert "Delete 1 question?" in teacher.post(ALL, data).text
    assert Question.objects.count() == 2
    teacher.post(ALL, {**data, "confirmed": "yes"})
    assert Question.objects.get() == shared


def test_a_set_is_made_filled_reordered_emptied_and_deleted(teacher):
    first, second = QuestionFactory.create_batch(2)
    url = teacher.post(reverse("question-set-new"), {"name": "Week 1"}).url
    own = QuestionSet.objects.get(owner=teacher.user)
    teacher.post(ALL, {"scope": "all", "action": "add_to_set", "target": own.pk})
    assert list(dealable(own)) == [second, first]
    teacher.post(f"{url}reorder/", {"up": first.pk})
    assert list(dealable(own)) == [first, second]
    teacher.post(url, {"scope": "ticked", "ids": [first.pk], "action": "remove_from_set"})
    assert list(dealable(own)) == [second]
    teacher.post(f"{url}delete/")
    assert (QuestionSet.objects.count(), Question.objects.count()) == (0, 2)


def test_only_editors_change_shared_sets_and_only_with_shared_questions(teacher, editor):
    shared = QuestionSetFactory()
    url = shared.get_absolute_url()
    for address in (f"{url}edit/", f"{url}delete/", "/teach/questions/sets/new/?shared"):
        assert teacher.post(address, {"name": "Mine"}).status_code == 403
    teacher.post(url, {"scope": "all", "action": "remove_from_set"})
    QuestionFactory(owner=editor.user)
    editor.post(ALL, {"scope": "all", "action": "add_to_set", "target": shared.pk})
    assert shared.questions.count() == 3


def test_a_longer_list_takes_no_more_queries(teacher):
    counts = []
    for size in (1, 20):
        QuestionFactory.create_batch(size, tags=["a"])
        with CaptureQueriesContext(connection) as queries:
            teacher.get(ALL)
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_export_is_immediate_when_lossless_and_otherwise_says_what_is_lost(teacher):
    questions = [QuestionFactory(), QuestionFactory(short=True)]
    url = reverse("question-set-export", args=[QuestionSetFactory(questions=questions).pk])
    reading = formats.read_questions(teacher.post(url, {"format": "csv"}).content)
    assert [item.record for item in reading.questions] == [q.record() for q in questions]
    assert teacher.post(url, {"format": "kahoot"}).context["losses"]
    file = teacher.post(url, {"format": "kahoot", "anyway": ""})
    assert file["Content-Disposition"].startswith("attachment")


def test_a_list_shows_options_and_keys(teacher):
    QuestionFactory(correct=["CHIP"])
    QuestionFactory(numeric=True)
    text = " ".join(strip_tags(teacher.get(ALL).text).split())
    assert "Medicare Medicaid Right: CHIP TRICARE" in text
    assert "Right: 18 ± 1" in text
