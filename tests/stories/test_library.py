import csv
import io

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import Session
from tests.factories.accounts import UserFactory
from tests.stories.claims import claim, record, tell

PAGES = ("/teach/stories/", "/teach/stories/stories.csv", "/teach/stories/booklet/")


def found(desk, **asked):
    return [story.text for story, _ in desk.get(PAGES[0], asked).context["rows"]]


def exported(desk, **asked):
    return list(csv.DictReader(io.StringIO(desk.get(PAGES[1], asked).content.decode("utf-8-sig"))))


def test_search_covers_words_cards_and_names(room, desk):
    story = tell(room.ana, "Un CAFÉ opened", improvement=5)
    tell(room.ben, "Buses ran")
    claim(room.cy)
    assert found(desk) == ["Buses ran", story.text]
    assert found(desk, q="cafe un") == found(desk, q=story.title) == [story.text]
    assert found(desk, q="ben buses") == ["Buses ran"]
    assert found(desk, q="%") == found(desk, q="\0") == found(desk, session="\0") == []


@pytest.mark.parametrize("word", ["alvarez", "ÁLVAREZ", "a\u0301lvarez", "zoe", "ZOË", "ИВАН"])
def test_search_finds_tellers_and_teammates_whatever_the_accents_and_case(room, desk, word):
    room.teacher.command("rename", participant=room.ana.id, name="Álvarez")
    place = room.ana.table
    teammate = room.join("Zoë Иван")
    room.teacher.command("seat", participant=teammate.id, table=place["id"], seat=place["seat"])
    tell(room.ana, "Theirs")
    tell(room.ben, "His")
    assert found(desk, q=word) == ["Theirs"]


def test_shelves(room, desk):
    star, rude, _ = tell(room.ana, "Star"), tell(room.ben, "Rude"), record(room.cy)
    room.teacher.command("review_story", story=star.pk, starred=True)
    room.teacher.command("review_story", story=rude.pk, hidden=True)
    assert found(desk, shelf="starred") == found(desk, shelf="typed") == ["Star"]
    assert found(desk, shelf="hidden") == ["Rude"]
    assert "Rude" not in desk.get(PAGES[2], {"shelf": "hidden"}).text
    assert all("Rude" not in desk.get(page).text for page in PAGES)


def test_a_rehearsal_is_listed_only_when_asked_for(room, desk):
    tell(room.ana, "Practice")
    Session.objects.update(rehearsal=True)
    assert (found(desk), found(desk, session=room.session.code)) == ([], ["Practice"])


@pytest.mark.parametrize("page", PAGES)
def test_another_teacher_sees_none_of_them(room, client, page):
    tell(room.ana, "Ours alone")
    assert client.get(page).status_code == 302
    client.force_login(UserFactory())
    for asked in ({}, {"session": room.session.code}):
        assert "Ours alone" not in client.get(page, asked).text


def test_the_export_has_marks_and_runs_no_formula(room, desk):
    story = tell(room.ana, '=SUM(1)\n"Two" lines')
    room.ana.command("set_profile", student_id="S123")
    room.ben.command("applaud", story=story.pk)
    room.teacher.command("score_story", story=story.pk, criterion=1, score=3)
    room.teacher.command("review_story", story=story.pk, comment="Well done, Ana")
    (row,) = exported(desk)
    assert row["Story"] == '\'=SUM(1)\n"Two" lines'
    assert [row[f"Milestone {number}"] for number in (1, 2, 3)] == story.steps
    wanted = ("Teller", "Student ID", "Table", "Applause", "Shows cause and effect (1–4)")
    assert [row[column] for column in wanted] == ["Ana", "S123", "1", "1", "3"]
    (anonymous,) = exported(desk, anonymous="on")
    assert set(row) - set(anonymous) == {"Teller", "Student ID", "Table", "Comment"}
    assert "Ana" not in anonymous.values()


def test_the_booklet_is_named_or_anonymous_and_never_marked(room, desk):
    story = tell(room.ana, "<b>Bold</b>")
    room.teacher.command("review_story", story=story.pk, comment="Private")
    named, anonymous = desk.get(PAGES[2]).text, desk.get(PAGES[2], {"anonymous": "on"}).text
    assert "&lt;b&gt;Bold" in named and ">Ana<" in named and "Private" not in named
    assert "&lt;b&gt;Bold" in anonymous and ">Ana<" not in anonymous


@pytest.mark.parametrize("page", [*PAGES, "/teach/sessions/{}/stories/"])
def test_more_stories_cost_no_more_queries(room, desk, page):
    counts = []
    for student in (room.ana, room.cy):
        for _ in range(2):
            room.teacher.command("score_story", story=tell(student).pk, criterion=0, score=1)
        with CaptureQueriesContext(connection) as queries:
            assert desk.get(page.format(room.session.code)).status_code == 200
        counts.append(len(queries))
    assert counts[0] == counts[1]
