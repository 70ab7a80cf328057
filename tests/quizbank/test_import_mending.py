import random

import pytest

from quizbank.formats import Skipped
from quizbank.forms.mending import MendForm
from quizbank.models import Question
from quizbank.questions.records import Kind, Picture, QuestionRecord
from tests.quizbank.forms import filled, png
from tests.quizbank.importing import bring, keys, save, upload

HEADINGS = "Prompt,Option A,Option B,Correct,Category\n"
SHEET = HEADINGS + "First?,Yes,No,A,\nBroken <b>?,Up,Down,Z,Plants\nThird?,Yes,No,A,\n"


def mend(client, url, index=0, **changes):
    address = f"{url}?mend={index}"
    return client.post(address, filled(client.get(address), step="mend", **changes), follow=True)


def test_a_rejected_row_shows_its_text_and_is_mended_in_its_place(teacher):
    url = upload(teacher, SHEET)
    assert "Broken &lt;b&gt;?" in teacher.get(url).text
    assert "No option is marked" in mend(teacher, url).text
    page = mend(teacher, url, choices_1_right="on")
    assert "3 questions found" in page.text
    assert "data-skipped" not in page.text
    assert not Question.with_staged.exists()
    assert "left out" not in save(teacher, url).text
    assert keys() == ["First? Yes", "Broken <b>? Down", "Third? Yes"]
    assert Question.objects.get(correct=["Down"]).category == "Plants"


def test_mending_twice_makes_one_question(teacher):
    url = upload(teacher, SHEET)
    data = filled(teacher.get(f"{url}?mend=0"), step="mend", choices_0_right="on", once=None)
    for _click in range(2):
        teacher.post(f"{url}?mend=0", data)
    save(teacher, url)
    assert len(keys()) == 3


def test_a_row_mended_in_the_file_later_takes_its_place_too(teacher):
    bring(teacher, SHEET)
    bring(teacher, SHEET.replace(",Z,", ",A,"))
    assert keys() == ["First? Yes", "Broken <b>? Up", "Third? Yes"]


def test_pages_hold_every_row_once_and_in_order_wherever_the_mended_ones_fall(teacher):
    broken = sorted({0, 23, 24, 25, 59, *random.Random(1).sample(range(60), 3)})
    rows = (f"Q{n}?,Yes,No,{'Z' if n in broken else 'A'},\n" for n in range(60))
    url = upload(teacher, HEADINGS + "".join(rows))
    for index in reversed(range(len(broken))):
        mend(teacher, url, index, choices_0_right="on")
    pages = [teacher.get(url, {"page": number}).context["rows"] for number in (1, 2, 3)]
    assert [len(page) for page in pages] == [24, 24, 12]
    assert [row.record.prompt for page in pages for row in page] == [f"Q{n}?" for n in range(60)]


def test_every_rejected_row_can_be_reached(teacher):
    url = upload(teacher, SHEET + "Bad?,Up,Down,Z,\n" * 30)
    following = teacher.get(url).context["next_skipped"]
    page = teacher.get(url, {"left_out": following, "mend": 30})
    assert [index for index, _item in page.context["skipped"]] == list(range(24, 31))
    assert 'value="mend"' in page.text


def test_a_faulty_extra_is_offered_and_a_sound_one_is_kept(db):
    picture = Picture("image/png", png().read())
    draft = QuestionRecord(
        kind=Kind.SHORT, prompt="Why?", correct=("so",), source_url="x", tags=("a",), image=picture
    )
    item = Skipped("row 2", "", draft=draft)
    data = {"kind": "short", "prompt": "Why?", "answers": "so"}
    assert "source_url" in MendForm(data | {"source_url": "x"}, item, 0).errors
    form = MendForm(data, item, 0)
    assert form.is_valid()
    assert (form.record().source_url, form.record().tags) == ("", ("a",))
    assert form.record().image == picture


@pytest.mark.parametrize("text", ["A stray line", ""])
def test_an_item_with_no_draft_starts_from_its_text(db, text):
    assert MendForm(None, Skipped("line 1", "", text=text), 0)["prompt"].value() == text


def test_a_mended_row_is_filed_under_the_same_victory_kind_as_its_neighbours(teacher):
    url = upload(
        teacher, SHEET.replace("Plants", "Reduce Waste").replace("A,\n", "A,Reduce Waste\n")
    )
    mend(teacher, url, choices_1_right="on")
    save(teacher, url)
    assert Question.objects.count() == 3
    assert len(set(Question.objects.values_list("category", flat=True))) == 1


def test_a_mended_row_that_changes_a_question_shows_as_a_change_at_once(teacher):
    bring(teacher, SHEET.replace(",Z,", ",A,"))
    url = upload(teacher, SHEET)
    assert "Changed: see above" in mend(teacher, url, choices_1_right="on").text
    assert "1 question updated" in save(teacher, url).text
