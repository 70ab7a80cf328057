import json
from datetime import timedelta
from importlib import import_module
from io import StringIO

import pytest
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.urls import reverse
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from jobs import leases, worker
from jobs.models import Job
from quizbank import formats
from quizbank.bank import batches
from quizbank.bank.dealing import dealable, sets_for
from quizbank.bank.editing import edit_question
from quizbank.importing import saving, steps
from quizbank.models import Import, ImportPart, Question, QuestionSet
from quizbank.questions.records import Kind, Picture, QuestionRecord
from tests.factories.questions import QuestionFactory, QuestionSetFactory
from tests.quizbank.forms import png

UPLOAD = "/teach/questions/import/"
SHEET = """Prompt,Option A,Option B,Correct,Category
First?,Yes,No,A,Plants
Broken?,Yes,No,,Plants
Second?,Up,Down,B,Animals
Third?,Left,Right,A,Plants
First?,Yes,No,A,Plants
"""
UNKNOWN_COLUMNS = "Front,Spare,Back,Decoy\nUno?,x,One,Two\nDos?,y,Two,Six\n"
AMBIGUOUS = "Prompt,Option A,Option B,Option C,Correct\nHow many?,2,3,1,1\n"


def upload(client, text=SHEET, url=UPLOAD, **fields):
    data = text if isinstance(text, bytes) else text.encode()
    return client.post(url, {"file": SimpleUploadedFile("Week 1.csv", data), **fields}).url


def save(client, url, **fields):
    return client.post(url, {"step": "save", "set_name": "Week 1", **fields}, follow=True)


def prompts():
    return [question.prompt for question in dealable(QuestionSet.objects.get(name="Week 1"))]


def test_the_preview_names_bad_rows_and_duplicates_and_stores_no_question(teacher):
    QuestionFactory(prompt="second? ", options=["Down", "Up"])
    page = teacher.get(upload(teacher)).text
    assert "<strong>Row 3:</strong>" in page
    assert page.count("already in the bank") == page.count("earlier in this file") == 1
    assert Question.with_staged.count() == 1


def test_saving_twice_or_importing_twice_adds_nothing(teacher):
    url = upload(teacher)
    assert "3 questions added" in save(teacher, url).text
    save(teacher, url)
    assert "0 questions added" in save(teacher, upload(teacher)).text
    assert prompts() == ["First?", "Second?", "Third?"]
    assert Question.with_staged.filter(owner=teacher.user).count() == 3


def test_categories_and_levels_are_assigned_in_bulk(teacher):
    url = upload(teacher)
    for change in (
        {"scope": "all", "level": "advanced"},
        {"scope": "in-0", "category": "Reduce Waste"},
        {"scope": "ticked", "ids": [2], "include": "no"},
    ):
        teacher.post(url, {"step": "assign", **change})
    save(teacher, url)
    assert set(Question.objects.values_list("prompt", "category", "level")) == {
        ("First?", "waste", "advanced"),
        ("Second?", "Animals", "advanced"),
    }


def test_unknown_columns_are_mapped_by_hand(teacher):
    url = upload(teacher, UNKNOWN_COLUMNS)
    assert "What is in each column?" in teacher.get(url).text
    roles = {"column_0": "prompt", "column_2": "correct", "column_3": "wrong"}
    teacher.post(url, {"step": "columns", **roles})
    save(teacher, url)
    assert Question.objects.get(prompt="Dos?").correct == ["Two"]


def test_an_ambiguous_key_is_asked_about(teacher):
    url = teacher.post(UPLOAD, {"text": AMBIGUOUS}).url
    save(teacher, url)
    assert "more than one way" in teacher.get(url).text
    teacher.post(url, {"step": "ambiguous", "choice": "text"})
    save(teacher, url)
    assert Question.objects.get().correct == ["1"]


def test_the_wrong_sort_of_file_is_refused_and_can_be_discarded(teacher):
    url = upload(teacher, png().read())
    assert "could not be read" in teacher.get(url).text
    teacher.post(f"{url}discard/")
    assert not Import.objects.exists()
    assert not ImportPart.objects.exists()


def test_pictures_come_along(teacher):
    picture = Picture("image/png", png().read())
    record = QuestionRecord(kind=Kind.SHORT, prompt="Colour?", correct=("teal",), image=picture)
    url = upload(teacher, formats.write_questions([record], "json").data)
    assert teacher.get(f"{url}pictures/0").content == picture.data
    save(teacher, url)
    assert Question.objects.get().record() == record


def test_rows_stay_hidden_until_all_are_in_and_a_failed_save_can_be_repeated(teacher, monkeypatch):
    url = upload(teacher)
    with monkeypatch.context() as patch:
        patch.setattr(saving, "BATCH", 1)
        patch.setattr(saving, "add_to_set", lambda **kwargs: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            save(teacher, url)
    assert (Question.with_staged.count(), Question.objects.count()) == (3, 0)
    assert not sets_for(teacher.user).exists()
    assert "nothing was added" in teacher.get(url).text
    save(teacher, url)
    assert Question.with_staged.count() == len(prompts()) == 3


def test_a_save_waits_for_another_and_takes_over_from_a_dead_one(teacher):
    upload(teacher)
    sleeper = Import.objects.get()
    steps.begin_saving(import_=sleeper, question_set=None, set_name="Week 1", publish=True)
    url = upload(teacher)
    assert "Another import is being saved" in save(teacher, url).text

    Import.objects.filter(pk=sleeper.pk).update(touched_at=timezone.now() - timedelta(hours=1))
    sleeper.refresh_from_db()
    assert "3 questions added" in save(teacher, url).text
    steps.work(sleeper)
    assert Question.with_staged.count() == 3
    assert Import.objects.get(pk=sleeper.pk).state == "preview"


@pytest.fixture
def queued_save(teacher, monkeypatch):
    """The address of an import that is waiting for a worker to save it, a row at a time."""
    url = upload(teacher)
    monkeypatch.setattr(steps, "FEW_QUESTIONS", 0)
    monkeypatch.setattr(saving, "BATCH", 1)
    save(teacher, url)
    assert teacher.get(f"{url}progress/").json()["waiting"]
    return url


def test_a_worker_that_freezes_in_a_save_and_is_replaced_adds_nothing(queued_save, monkeypatch):
    frozen = leases.claim("frozen")

    def replace_the_worker():
        monkeypatch.undo()
        frozen.interrupt()
        worker.run(leases.claim("new"))

    monkeypatch.setattr(batches, "pause_for_other_writers", replace_the_worker)
    worker.run(frozen)
    assert Job.objects.get().interruptions == 1
    assert Question.with_staged.count() == len(prompts()) == 3


def test_a_save_that_keeps_killing_its_worker_says_so(teacher, queued_save):
    while lease := leases.claim("doomed"):
        lease.interrupt()
    assert "nothing was added. Save again. The background worker" in teacher.get(queued_save).text


def test_an_import_in_progress_before_the_upgrade_carries_on(queued_save):
    DBTaskResult.objects.all().delete()
    import_module("quizbank.migrations.0006_queue_imports_in_progress").queue_imports(apps, None)
    worker.run(leases.claim("new", queue_name="imports"))
    assert prompts() == ["First?", "Second?", "Third?"]


def test_undo_removes_the_questions_and_the_set_it_made(teacher):
    existing = QuestionFactory(prompt="Second?", options=["Down", "Up"])
    url = upload(teacher)
    save(teacher, url)
    assert prompts() == ["First?", "Second?", "Third?"]
    teacher.post(url, {"step": "undo"})
    assert Question.with_staged.get() == existing
    assert not QuestionSet.objects.exists()


def test_undo_spares_what_was_there_before_or_edited_since(teacher):
    there = QuestionFactory(prompt="Second?", options=["Down", "Up"])
    own = QuestionSetFactory(name="Week 1", owner=teacher.user, questions=[there])
    url = upload(teacher)
    save(teacher, url, question_set=own.pk)
    edited = Question.objects.get(prompt="Third?")
    edit_question(question_id=edited.pk, version=1, values={"prompt": "Mine"}, user=teacher.user)
    assert "1 question stays" in teacher.post(url, {"step": "undo"}, follow=True).text
    assert prompts() == ["Second?", "Mine"]


def test_imports_are_private_and_only_editors_reach_the_shared_bank(teacher, editor):
    url = upload(teacher, shared="on")
    assert editor.get(url).status_code == 404
    shared = QuestionSetFactory(questions=0)
    assert "valid choice" in save(teacher, url, question_set=shared.pk).text
    save(editor, upload(editor, shared="on"))
    assert set(Question.objects.values_list("owner", "status")) == {(None, "draft")}


@pytest.mark.parametrize("format", formats.TEMPLATE_FORMATS)
def test_templates_download(teacher, format):
    file = teacher.get(reverse("question-template", args=[format])).content
    assert formats.read_questions(file).questions


@pytest.fixture
def run(db, tmp_path):
    def run_(text, *options):
        path, out = tmp_path / "Week 1.csv", StringIO()
        path.write_text(text)
        call_command("import_questions", path, "--json", *options, stdout=out, stderr=StringIO())
        return json.loads(out.getvalue())

    return run_


def test_the_command_lists_everything_read_and_flags_duplicates(run):
    dry = run(SHEET, "--dry-run")
    assert (dry["format"], [item["where"] for item in dry["skipped"]]) == ("csv", ["row 3"])
    assert [question["duplicate"] for question in dry["questions"]] == [False] * 3 + [True]
    assert not Import.objects.exists()
    assert run(SHEET)["added"] == 3
    again = run(SHEET)
    assert [question["duplicate"] for question in again["questions"]] == [True] * 4
    assert prompts() == ["First?", "Second?", "Third?"]


def test_the_command_says_how_to_settle_a_doubt(run, teacher):
    with pytest.raises(CommandError, match="--choose key=text"):
        run(AMBIGUOUS)
    with pytest.raises(CommandError, match="--columns"):
        run(UNKNOWN_COLUMNS)
    assert run(AMBIGUOUS, "--choose", "key=text")["questions"][0]["correct"] == ["1"]
    run(UNKNOWN_COLUMNS, "--columns", "prompt,-,correct,wrong", "--teacher", teacher.user.username)
    assert Question.objects.filter(owner=teacher.user).count() == 2


def test_a_level_that_was_chosen_but_not_applied_is_saved_too(teacher):
    url = upload(teacher)
    assert "Tick at least one" in save(teacher, url, scope="ticked", level="intro").text
    save(teacher, url, scope="all", level="advanced")
    assert [question.level for question in Question.objects.all()] == ["advanced"] * 3


@pytest.mark.parametrize("text", ["Only words", "Who?\nA. Me\nB. You"])
def test_pasted_text_with_a_fault_can_be_edited(teacher, colleague, text):
    page = teacher.post(UPLOAD, {"text": text}, follow=True)
    again = f"{UPLOAD}?edit={page.context['import_'].pk}"
    assert again in page.text
    in_spanish = teacher.get(page.context["import_"].get_absolute_url(), HTTP_ACCEPT_LANGUAGE="es")
    assert again in in_spanish.text
    assert text in teacher.get(again).text
    assert colleague.get(again).status_code == 404


def test_an_accent_stored_apart_does_not_hide_a_duplicate(teacher):
    page = teacher.get(upload(teacher, "Caf\u00e9?\tcoffee\nCafe\u0301?\tcoffee\n")).text
    assert "earlier in this file" in page
