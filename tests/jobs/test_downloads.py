"""Exports that are large enough for a worker to make."""

import pytest
from django.test import Client

from config.backups import writing
from games.reports import files
from jobs import downloads, leases, supervisor, views, worker
from jobs.models import Download, DownloadChunk
from quizbank import formats
from quizbank.pages import lists
from tests.clients import signed_in
from tests.factories.accounts import UserFactory
from tests.factories.questions import QuestionFactory
from tests.factories.sessions import ParticipantFactory, SessionFactory

pytestmark = pytest.mark.django_db

BROWSER = {"Accept": "text/html,*/*", "Upgrade-Insecure-Requests": "1"}
EXPORT = "/teach/questions/all/export/"


@pytest.fixture(autouse=True)
def every_file_is_large(monkeypatch):
    monkeypatch.setattr(lists, "FEW_QUESTIONS", -1)
    monkeypatch.setattr(files, "SMALL_CSV", -1)
    monkeypatch.setattr(files, "SMALL_WORKBOOK", -1)
    monkeypatch.setattr("stories.pages.library.FEW_STORIES", -1)
    monkeypatch.setattr(downloads, "CHUNK_BYTES", 2000)


@pytest.fixture
def slow_worker(monkeypatch):
    """Nothing runs until the test calls this."""
    monkeypatch.setattr(supervisor, "is_running", lambda: True)
    monkeypatch.setattr(views, "SECONDS_BEFORE_PROGRESS_PAGE", 0)
    return lambda: worker.run(leases.claim("one"))


@pytest.fixture
def student():
    return ParticipantFactory(name="Ada Lovelace", session=SessionFactory())


@pytest.fixture
def teacher(student):
    return signed_in(student.session.teacher)


def report(student, name):
    return f"/teach/sessions/{student.session.code}/report/{name}"


def test_a_program_gets_each_file_in_its_response(teacher, student):
    question = QuestionFactory(owner=teacher.user)
    sheet = teacher.post(EXPORT, {"format": "xlsx", "anyway": "1"}).getvalue()
    assert formats.read_questions(sheet).questions[0].record.prompt == question.prompt
    assert b"Ada Lovelace" in teacher.get(report(student, "gradebook.csv")).getvalue()
    assert teacher.get(report(student, "report.xlsx")).getvalue().startswith(b"PK")
    assert "stories.csv" in teacher.get("/teach/stories/stories.csv")["Content-Disposition"]
    assert Download.objects.count() == 4


def test_a_person_sees_progress_and_then_only_they_get_the_file(teacher, student, slow_worker):
    page = teacher.get(report(student, "gradebook.csv"), headers=BROWSER).url
    assert teacher.get(report(student, "gradebook.csv"), headers=BROWSER).url == page
    assert "Making your file" in teacher.get(page).text
    address = Download.objects.get().get_absolute_url()
    assert teacher.get(f"{address}progress/").json()["waiting"]
    assert teacher.get(f"{address}file/").status_code == 302
    slow_worker()
    assert "data-download-now" in teacher.get(page).text
    assert b"Ada Lovelace" in teacher.get(f"{address}file/").getvalue()
    assert signed_in(UserFactory(is_superuser=True)).get(f"{address}file/").status_code == 404
    assert "sign-in" in Client().get(f"{address}file/").url


def test_losses_are_shown_before_a_slow_download(teacher, slow_worker):
    QuestionFactory(owner=teacher.user, prompt="Why? " * 60)
    page = teacher.post(EXPORT, {"format": "kahoot"}, headers=BROWSER).url
    slow_worker()
    text = teacher.get(page).text
    assert "Download anyway" in text and "data-download-now" not in text


@pytest.mark.parametrize("erased", ["student", "session"])
def test_files_go_when_someone_in_them_is_erased(teacher, student, erased):
    other = ParticipantFactory(session=SessionFactory(teacher=teacher.user))
    for path in (report(student, "students.csv"), "/teach/stories/stories.csv"):
        teacher.get(path)
    gone = Download.objects.first().get_absolute_url()
    teacher.get(report(other, "students.csv"))
    (student if erased == "student" else student.session).delete()
    assert DownloadChunk.objects.get().download.name.startswith(other.session.code)
    assert "no longer here" in teacher.get(gone).text


def test_a_file_that_cannot_be_made_says_so(teacher, student, monkeypatch):
    monkeypatch.setattr(files, "write_csv", lambda rows: 1 / 0)
    reply = teacher.get(report(student, "gradebook.csv"))
    assert reply.status_code == 500 and "could not be made" in reply.text


@pytest.mark.django_db(transaction=True)
def test_backups_hold_jobs_but_no_files(teacher, student, tmp_path):
    teacher.get(report(student, "gradebook.csv"))
    tables = writing.write_backup(path=tmp_path / "backup.zip").tables
    names = ("jobs_job", "jobs_download", "jobs_downloadchunk")
    assert [tables[name].rows for name in names] == [1, 0, 0]
