import pytest

from quizbank.formats import UnknownColumns

from .files import (
    BLOOKET_HEADINGS,
    KAHOOT_HEADINGS,
    delimited,
    keys,
    left_out,
    noted,
    only,
    read,
    workbook,
)

KAHOOT_TOP = [[], [None, "Quiz template"], [None, "Add your questions below."], [], [], [], []]


@pytest.mark.parametrize(
    "top", [[*KAHOOT_TOP, KAHOOT_HEADINGS], [KAHOOT_HEADINGS], KAHOOT_TOP, []], ids=len
)
def test_kahoot_with_or_without_its_title_and_headings(top):
    rows = [
        [1, "Parts of Medicare?", 2, 3, 4, 1, 20, 3.0],
        [2, "A gap in the options?", "Yes", None, "No", None, 30, "3"],
        [3, "Public payers?", "VA", "Aetna", "IHS", "Cigna", 60, "1,3"],
        [4, "Typed where commas are decimals?", "w", "x", "y", "z", 60, 1.3],
        [5, None, None, None, None, None, 20],
        [6],
    ]
    reading = read(workbook(top + rows))
    assert (reading.format, reading.skipped) == ("kahoot", [])
    assert [key[2:] for key in keys(reading)] == [("4",), ("No",), ("VA", "IHS"), ("w", "y")]
    assert reading.questions[1].record.options == ("Yes", "No")
    assert noted(reading, "any one of them")
    assert noted(reading, "two positions")


def test_a_key_that_points_at_an_empty_option_is_left_out():
    reading = read(workbook([KAHOOT_HEADINGS, [1, "Which?", "x", "y", None, None, 20, 4]]))
    assert left_out(reading) == [("row 2", "invalid")]


def test_a_rejected_rows_draft_keeps_its_explanation():
    row = [1, "Which?", "x", "y", None, None, 20, 4, "Since x."]
    (skipped,) = read(workbook([[*KAHOOT_HEADINGS, "Explanation"], row])).skipped
    assert (skipped.draft.options, skipped.draft.explanation) == (("x", "y"), "Since x.")


def test_kahoots_example_question_is_pointed_out():
    row = [1, "Which spreadsheet tools can read this sheet?", "w", "x", "y", "z", 60, "1,2,3,4"]
    assert noted(read(workbook([KAHOOT_HEADINGS, row])), "example question")


@pytest.mark.parametrize("width", [4, 5])
def test_quizizz_with_four_or_five_option_columns(width):
    def row(prompt, kind, options, key, *rest):
        return [prompt, kind, *options, *[None] * (width - len(options)), key, 30, *rest]

    headings = ["Question Text", "Question Type", *(f"Option {n + 1}" for n in range(width))]
    reading = read(
        workbook(
            [
                [
                    *headings,
                    "Correct Answer",
                    "Time in seconds",
                    "Image Link",
                    "Answer explanation",
                ],
                row("Text of the question\n(required)", "Question Type", ["Text for 1"], "1-5"),
                row("Default?", None, ["x", "y"], 2, "https://example.org/a.png", "Since y."),
                row("Tick?", "Checkbox", ["x", "y", "z"], "1,3"),
                row("Type?", "Fill-in-the-Blank", ["HMO", "PPO"], None),
                row("Say?", "Open-Ended", [], None),
                row("Vote?", "Poll", ["x", "y"], None),
                row("Sketch?", "Draw", [], None),
            ]
        )
    )
    assert reading.format == "quizizz"
    assert keys(reading) == [
        ("single", "Default?", "y"),
        ("multi", "Tick?", "x", "z"),
        ("short", "Type?", "HMO", "PPO"),
    ]
    assert reading.questions[0].record.explanation == "Since y."
    assert left_out(reading) == [(f"row {n}", "unsupported") for n in (6, 7, 8)]
    assert noted(reading, "not inside the file")


@pytest.mark.parametrize(
    "top",
    [
        [["Blooket\nImport Template"], BLOOKET_HEADINGS],
        [BLOOKET_HEADINGS],
        [["Blooket\nImport Template", *(f"Unnamed: {n}" for n in range(1, 8))]],
        [],
    ],
    ids=["whole", "no title", "no headings", "neither"],
)
def test_blooket(top):
    rows = [
        [1, "Half of 10?", "5", "2", "1", "Five", 20, "1,4"],
        [2, "Spell out ER", "emergency room", "", "", "", "", "", "", "typing"],
        [3, "A clerk's skill?", "typing", "surgery", "surgery", "", 20, 1],
        [4, "Unfinished"],
        [5],
    ]
    reading = read(delimited([row + [""] * (26 - len(row)) for row in top + rows]))
    assert reading.format == "blooket"
    assert keys(reading) == [
        ("single", "Half of 10?", "5", "Five"),
        ("short", "Spell out ER", "emergency room"),
        ("single", "A clerk's skill?", "typing"),
    ]
    assert reading.questions[2].record.options == ("typing", "surgery")
    assert left_out(reading) == [(f"row {len(top) + 4}", "invalid")]


def test_a_mostly_unfilled_blooket_sheet_with_only_its_title():
    rows = [["Blooket\nImport Template"], [1.0, "Who?", "x", "y", "", "", 20.0, 2.0, "my note"]]
    rows += [[float(number)] for number in range(2, 30)]
    assert only(delimited([row + [""] * (9 - len(row)) for row in rows])).correct == ("y",)


GIMKIT_TITLE = ["Gimkit Spreadsheet Import Template"]
GIMKIT = ["Question", "Correct Answer", "Incorrect Answer 1", "Incorrect Answer 2 (Optional)"]


@pytest.mark.parametrize("top", [[GIMKIT_TITLE, GIMKIT], [GIMKIT], [GIMKIT_TITLE]], ids=len)
def test_gimkits_key_is_text_and_does_not_stay_first(top):
    reading = read(delimited(top + [[f"Sum {n}?", "2", "1", "3"] for n in range(20)]))
    found = [question.record for question in reading.questions]
    assert (reading.format, len(found)) == ("gimkit", 20)
    assert {record.correct for record in found} == {("2",)}
    assert {record.options.index("2") for record in found} == {0, 1, 2}


def test_an_unquoted_comma_never_shifts_the_key():
    reading = read(delimited([GIMKIT]) + "If so, why?,right,wrong,worse\n")
    assert left_out(reading) == [("row 2", "invalid")]


def test_gimkits_typed_variant():
    text = "Gimkit Spreadsheet Import Template 2,\nQuestion,Correct Answer\nAge for Medicare?,65\n"
    assert (only(text).kind, only(text).correct) == ("short", ("65",))


def test_a_template_that_lost_its_question_column_is_not_misread():
    with pytest.raises(UnknownColumns, match="No column is headed “Question”"):
        read(delimited([GIMKIT_TITLE, [*GIMKIT[1:], "Incorrect Answer 3"], ["w", "x", "y", "z"]]))


def test_socrative_reads_the_letter_and_ignores_its_dropdown_lists():
    def add_lists(book):
        book.active["Y2"], book.active["Y3"] = "Open-ended", "Multiple choice"
        for row, letter in enumerate("ABCDE", 2):
            book.active[f"Z{row}"] = letter
        book.create_sheet("Data").sheet_state = "hidden"

    answers = [f"Answer {letter}:" for letter in "ABCDE"]
    rows = [
        *(["Instructions:"], [], ["1. Quiz Name:", "Payers"], [], [None] * 7 + ["5. Optional"]),
        ["2. Question Type:", "3. Question:", *answers, *[None] * 5, "6. Explanation (Optional):"],
        ["Multiple choice", "One?", "x", "y", "z", None, None, "C", *[None] * 4, "Since z."],
        ["Multiple choice", "Two?", "x", "y", "z", None, None, None, "A", None, None, "B"],
        ["Multiple choice", "No key?", "x", "y"],
        ["Open-ended", "Thoughts?"],
        ["Multiple choice"],
    ]
    reading = read(workbook(rows, add_lists))
    assert reading.format == "socrative"
    assert keys(reading) == [("single", "One?", "z"), ("multi", "Two?", "x", "y")]
    assert reading.questions[0].record.explanation == "Since z."
    assert left_out(reading) == [("row 9", "unsupported"), ("row 10", "unsupported")]
