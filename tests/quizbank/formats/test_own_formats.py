import json

import pytest
from django.utils import translation
from openpyxl.drawing.image import Image

from quizbank.formats import TEMPLATE_FORMATS, Ambiguous, UnknownColumns, Unreadable, template
from quizbank.questions.records import Kind, Level

from .files import delimited, image, keys, left_out, noted, only, read, records, workbook

HEADINGS = ["Prompt", "Option A", "Option B", "Option C", "Correct"]
ROWS = [
    ["Kind", *HEADINGS, "Tolerance"],
    ["single", "Who runs the café’s clinic, “Santé”?", "Zoë", "André; MD", "Noël", "B", ""],
    ["numeric", "Share of GDP?\nIn percent.", "", "", "", "17.6", "0.5"],
]
CLEAN = delimited(ROWS)
SAVED = {
    "semicolons": delimited(ROWS, delimiter=";").encode(),
    "decimal commas": delimited(ROWS, delimiter=";").replace(".6", ",6").replace(".5", ",5"),
    "tabs": delimited(ROWS, delimiter="\t"),
    "sep line": "sep=;\r\n" + delimited(ROWS, delimiter=";"),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 with no mark": CLEAN.encode("utf-16-be"),
    "windows-1252": CLEAN.encode("cp1252"),
    "mac roman": CLEAN.replace("André", "Andrée").encode("mac_roman"),
    "old mac line ends": CLEAN.replace("\r\n", "\r").replace("\n", "\r"),
    "titles and empty rows": delimited([["Week 3, part 2"], [], ROWS[0], [""] * 7, *ROWS[1:], []]),
    "upper case headings": delimited([[f" {cell.upper()} " for cell in ROWS[0]], *ROWS[1:]]),
    "columns reversed": delimited([row[::-1] for row in ROWS]),
    "repeated headings": delimited([*ROWS[:2], ROWS[0], ROWS[2]]),
    "code fence": f"```csv\n{CLEAN}```\n",
    "full-width digits": CLEAN.replace("17.6", "１７.６"),
    "numeric cells": workbook([*ROWS[:2], [*ROWS[2][:5], 17.6, 0.5]]),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_file_reads_the_same_however_it_was_saved(way):
    choice, number = records(SAVED[way])
    assert choice.prompt == "Who runs the café’s clinic, “Santé”?"
    assert choice.options[::2] == ("Zoë", "Noël")
    assert choice.correct == (choice.options[1],)
    assert choice.correct[0] in ("André; MD", "Andrée; MD")
    assert (number.prompt, number.correct) == ("Share of GDP?\nIn percent.", ("17.6",))
    assert number.tolerance == 0.5


def test_a_cyrillic_code_page_is_detected_and_named():
    text = "Question;Answer\nСколько стоит лечение в больнице?;Очень дорого для семьи\n"
    reading = read(text.encode("cp1251"))
    assert reading.questions[0].record.correct == ("Очень дорого для семьи",)
    assert noted(reading, "Windows-1251")


@pytest.mark.parametrize(
    "key", ["B", "b", "2", "2.0", "2,0", "(b)", "option_b", "B) States", "States", " STATES "]
)
def test_a_key_is_a_letter_a_position_or_text(key):
    assert only(delimited([HEADINGS, ["Who?", "Towns", "States", "Firms", key]])).correct == (
        "States",
    )


@pytest.mark.parametrize("key", ["A, C", "1,3", "AC", "a and c", "Towns | Firms", "1.3"])
def test_several_keys_make_a_multi_select(key):
    record = only(delimited([HEADINGS, ["Who?", "Towns", "States", "Firms", key]]))
    assert (record.kind, record.correct) == (Kind.MULTI, ("Towns", "Firms"))


def test_a_key_that_could_be_text_or_position_is_asked_about():
    text = delimited([HEADINGS, ["How many?", "2", "4", "6", "2"]])
    with pytest.raises(Ambiguous, match=r"row 2.*“2”.*“4”") as asked:
        read(text)
    assert [value for value, _label in asked.value.choices] == ["text", "position", "skip"]
    assert only(text, choices={asked.value.name: "text"}).correct == ("2",)
    assert only(text, choices={"key": "position"}).correct == ("4",)
    assert left_out(read(text, choices={"key": "skip"})) == [("row 2", "invalid")]


def test_an_unclear_key_follows_the_other_rows_only_if_they_agree():
    rows = [HEADINGS, ["How many?", "2", "4", "6", "2"], ["Who?", "x", "y", "z", "3"]]
    reading = read(delimited(rows))
    assert keys(reading)[0] == ("single", "How many?", "4")
    assert noted(reading, "two readings")
    with pytest.raises(Ambiguous):
        read(delimited([*rows, ["Where?", "here", "there", "", "here"]]))


def test_positions_that_may_count_from_zero_are_asked_about():
    text = delimited([HEADINGS, *([f"Q{n}?", "x", "y", "z", key] for n, key in enumerate("010"))])
    with pytest.raises(Ambiguous, match="from 0 or from 1"):
        read(text)
    assert [r.correct for r in records(text, choices={"first": "0"})] == [("x",), ("y",), ("x",)]


def test_a_comma_that_could_be_either_mark_is_asked_about():
    text = "Kind;Prompt;Correct\nnumeric;Cost?;1,250\n"
    with pytest.raises(Ambiguous, match=r"1250 or 1\.250"):
        read(text)
    assert only(text, choices={"decimal": "point"}).correct == ("1250",)
    assert only(text, choices={"decimal": "comma"}).correct == ("1.250",)
    assert records(text + "numeric;Rate?;2.5\n")[0].correct == ("1250",)
    with pytest.raises(Ambiguous):
        read("Kind;Prompt;Correct\nnumeric;Cost?;1.250\nnumeric;Rate?;2,5\n")


def test_each_bad_row_is_named_and_the_rest_are_read():
    reading = read(
        "Kind,Prompt,Option A,Option B,Correct,Source URL\n"
        "single,No key?,x,y,,\n"
        "single,Stray key?,x,y,E,\n"
        'single,"Fine" she said?,x,y,A,\n'
        "riddle,Odd kind?,x,y,A,\n"
        "single,Twins?,x,x,A,\n"
        "single,Link?,x,y,A,javascript:alert(1)\n"
        "single,One, two, or three?,x,y,A,\n"
    )
    assert keys(reading) == [
        ("single", prompt, "x") for prompt in ('"Fine" she said?', "Odd kind?", "Link?")
    ]
    assert noted(reading, "“riddle” is not a question type")
    assert noted(reading, "not a usable web address")
    reasons = {skipped.where: skipped.reason for skipped in reading.skipped}
    expected = {2: "No option is marked", 3: "“E” is not among", 6: "Duplicate", 8: "more cells"}
    for row, words in expected.items():
        assert words in reasons.pop(f"row {row}")
    assert reasons == {}


def test_kinds_are_inferred_when_there_is_no_column_for_them():
    reading = read("Question,Answer,Difficulty\nFree?,FALSE,easy\nAge?,65,\nAct?,ACA | PPACA,\n")
    assert keys(reading) == [
        ("true_false", "Free?", "False"),
        ("numeric", "Age?", "65"),
        ("short", "Act?", "ACA", "PPACA"),
    ]
    assert reading.questions[0].record.level is Level.INTRO


def test_a_pasted_markdown_table():
    text = "| Question | A | B | Answer |\n|---|:--|---|---|\n| Who pays? | You | Them | B |\n"
    assert only(text).correct == ("Them",)


@pytest.mark.parametrize("save", [delimited, workbook])
def test_unknown_columns_are_mapped_by_hand(save):
    data = save([["Toets"], ["Vraag", "Een", "Twee", "Juist"], ["Wie?", "Ik", "Jij", "2"]])
    with pytest.raises(UnknownColumns) as unknown:
        read(data)
    assert unknown.value.headers == ["Vraag", "Een", "Twee", "Juist"]
    assert unknown.value.rows == [["Wie?", "Ik", "Jij", "2"]]
    columns = {0: "prompt", 1: "option", 2: "option", 3: "correct"}
    assert only(data, columns=columns).correct == ("Jij",)
    assert left_out(read(data, columns=columns, choices={"header": "no"})) == [("row 2", "invalid")]
    with pytest.raises(UnknownColumns, match="right answer"):
        read(data, columns={0: "prompt"})


def test_unknown_columns_beside_an_answer_are_not_dropped_silently():
    with pytest.raises(UnknownColumns) as unknown:
        read("Question,First,Second,Answer\nWho?,Me,You,B\n")
    assert unknown.value.guess == {0: "prompt", 3: "correct"}


def test_cells_read_as_the_sheet_shows_them():
    def format_cells(book):
        book.active["B2"].number_format = "0%"
        book.active["C2"].number_format = '"$"#,##0'

    record = only(workbook([HEADINGS, ["Which?", 0.2, 1200, 0.1 + 0.2, "A"]], format_cells))
    assert record.options == ("20%", "$1,200", "0.3")


def test_a_picture_over_a_row_and_further_sheets_come_along(tmp_path):
    (tmp_path / "chart.png").write_bytes(image())

    def extend(book):
        book.active.add_image(Image(tmp_path / "chart.png"), "G2")
        for title, state in (("More", "visible"), ("Old", "hidden")):
            sheet = book.create_sheet(title)
            sheet.sheet_state = state
            sheet.append(["Question", "Answer"])
            sheet.append([f"{title}?", "Yes"])

    first, second = read(workbook([HEADINGS, ["Which?", "x", "y", "z", "A"]], extend)).questions
    assert (first.where, first.record.image.data) == ("Sheet, row 2", image())
    assert (second.where, second.record.prompt) == ("More, row 2", "More?")


def test_json_names_each_bad_entry():
    good = {"kind": "single", "prompt": "How many?", "options": [2, 4], "correct": [2]}
    reading = read(
        json.dumps({"questions": [good, 7, good | {"prompt": {}}, good | {"options": []}]})
    )
    assert keys(reading) == [("single", "How many?", "2")]
    assert [skipped.where for skipped in reading.skipped] == [f"question {n}" for n in (2, 3, 4)]


def test_a_json_position_is_not_assumed_to_count_from_one():
    with pytest.raises(Ambiguous):
        read(json.dumps([{"question": "Who?", "options": ["x", "y", "z"], "answer": 1}]))


def test_damaged_json_is_refused_with_its_line():
    with pytest.raises(Unreadable, match="line 2"):
        read('{"questions": [\n{"prompt": }]}')


@pytest.mark.parametrize("format", TEMPLATE_FORMATS)
@pytest.mark.parametrize("language", ["en", "es"])
def test_a_template_imports_cleanly_and_shows_every_kind(format, language):
    with translation.override(language):
        reading = read(template(format).data)
    assert (reading.format, reading.skipped, reading.notes) == (format, [], [])
    assert [question.record.kind for question in reading.questions] == list(Kind)
