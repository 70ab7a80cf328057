"""Plain text goes to the reader that accounts for it, and no line of it is lost in silence."""

import itertools
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quizbank.formats import Ambiguous, UnknownColumns, Unreadable

from .files import keys, noted, read, records


def test_a_link_is_not_a_separator():
    first, second = records(
        "Pump?\tThe heart, see https://example.org/a\nFilter?\tsee http://b.org"
    )
    assert (first.prompt, first.correct) == ("Pump?", ("The heart, see https://example.org/a",))
    assert second.correct == ("see http://b.org",)


def test_a_cards_anchors_are_kept_beside_its_answer():
    (card,) = records(
        "Pump?\t<a href='https://a.org/1'>The</a> <a href='https://a.org/2'>heart</a>"
    )
    assert (card.correct, card.source_url) == (("The heart",), "https://a.org/1")
    assert card.explanation == "https://a.org/2"


@pytest.mark.parametrize("mark", ["\t", " - ", ": "])
def test_bold_is_not_a_separator(mark):
    reading = read(f"**Heart**{mark}pumps blood\n**Liver**{mark}makes bile\n")
    assert keys(reading) == [("short", "Heart", "pumps blood"), ("short", "Liver", "makes bile")]


def test_rules_between_questions_do_not_make_flashcards():
    with pytest.raises(Unreadable, match="not recognised"):
        read("Pump?\nLiver\nHeart\nKEY=B\n---\n\nBile?\nLiver\nHeart\nKEY=A\n---\n")


def test_cards_lined_up_with_several_tabs():
    reading = read("# A comment\n#\tUse tabs\n\nHearts pump.\t\t\tTrue\nLungs pump.\t\tFalse\n")
    assert [key[1:] for key in keys(reading)] == [
        ("Hearts pump.", "True"),
        ("Lungs pump.", "False"),
    ]
    assert (reading.skipped, noted(reading, "“# A comment”")) == ([], True)


def test_abbreviations_are_not_blackboards_codes():
    assert read("MA\tMedicare Advantage\nOP\toutpatient\n").format == "anki"


@pytest.mark.parametrize(
    "text",
    ["Answer,Year\n18%,2024\n", "Organs\tPump?\tHeart\nOrgans\tBile?\tLiver\nOrgans\tAir?\tLung"],
)
def test_a_table_that_is_not_terms_and_definitions_needs_its_columns_named(text):
    with pytest.raises(UnknownColumns):
        read(text)


def test_a_card_is_not_taken_for_headings():
    assert len(records("hola\thello\nla pregunta\tla respuesta\ngato\tcat\n")) == 3


def test_two_close_readings_are_asked_about():
    text = "1. Which?\n* a\n* b\n\n2. Other?\n* c\n* d"
    with pytest.raises(Ambiguous) as asked:
        read(text)
    assert (asked.value.name, {*dict(asked.value.choices)}) == ("format", {"text2qti", "aiken"})
    assert records(text, choices={"format": "text2qti"})[0].correct == ("a", "b")
    assert read(text, choices={"format": "aiken"}).skipped[0].draft.options == ("a", "b")


# Each @ becomes a word that no other line has.
QUESTIONS = {
    "aiken": ["@?", "A. @", "B. @", "ANSWER: B", ""],
    "numbered": ["1. @?", "a) @", "*b) @", "Explanation: @", ""],
    "checklist": ["### @?", "- [ ] @", "- [x] @", ""],
    "text2qti": ["1. @?", "... @", "[*] @", "[ ] @", ""],
    "gift": ["@? {", "=@", "~@", "}", ""],
    "tabs": ["@\t@"],
    "dashes": ["@ - @"],
    "blackboard": ["MC\t@?\t@\tcorrect\t@\tincorrect"],
    "brightspace": ["NewQuestion,MC", "QuestionText,@?", "Option,100,@", "Option,0,@"],
    "sheet": ["@?,@,@,A"],
}
STRAYS = [
    "@",
    "@.",
    "  @",
    "7. @",
    "Answer: @",
    "Answer key",
    "C. @",
    "- @",
    "## @",
    "```",
    ",,,,@",
]
LINES = sorted({*STRAYS, *itertools.chain(*QUESTIONS.values())})
EDITS = st.lists(st.tuples(st.integers(0, 20), st.sampled_from([None, *LINES])), max_size=4)


@pytest.mark.parametrize("format", QUESTIONS)
@settings(max_examples=120, derandomize=True, deadline=None, database=None)
@given(edits=EDITS)
def test_every_line_is_used_or_named(format, edits):
    lines = QUESTIONS[format] * 4
    for position, line in edits:
        at = position % len(lines)
        lines[at : at + (line is None)] = [line] if line is not None else []
    lines = ["Question,Option A,Option B,Correct"] * (format == "sheet") + (lines or [""])
    words = (f"w{number}x" for number in itertools.count())
    lines = [re.sub("@", lambda _at: next(words), line) for line in lines]
    try:
        reading = read("\n".join(lines))
    except Unreadable:
        return
    told = repr((reading.questions, [item.text for item in reading.skipped], reading.notes))
    is_feedback = False
    for line in lines:
        # Feedback runs on to the next answer or question.
        is_feedback &= not line.startswith(("=", "~", "}", "[", "1."))
        is_feedback |= line.startswith(("#", "- ", "..."))
        if is_feedback and noted(reading, "other hints and feedback"):
            continue
        own_words = re.findall("w[0-9]+x", line)
        assert not own_words or any(word in told for word in own_words), (line, lines)


@pytest.mark.parametrize(
    "text",
    [
        "true\tThe heart pumps.\tTF\nfalse\tThe liver beats.\tTF",
        ",TF,NewQuestion\n,The heart pumps.,QuestionText\n,100,TRUE\n,0,FALSE",
    ],
)
def test_a_platforms_rows_in_another_order_are_not_flashcards(text):
    with pytest.raises(UnknownColumns):
        read(text)


@pytest.mark.parametrize(
    ("text", "separator"),
    [
        ("#separator:comma\nHeart\tpumps, beats\nLiver\tbile, sugar", "tab"),
        ("#separator:tab\nHeart;pumps, beats\nLiver;bile, sugar", ";"),
    ],
)
def test_anki_text_saved_again_with_another_separator(text, separator):
    with pytest.raises(Unreadable, match="#separator"):
        read(text)
    assert keys(read(text, separator=separator))[0] == ("short", "Heart", "pumps, beats")


def test_a_link_in_capitals_is_not_a_separator():
    text = "PUMP?\tHEART, SEE HTTPS://EXAMPLE.ORG/A\nBILE?\tLIVER, SEE HTTPS://EXAMPLE.ORG/B"
    assert keys(read(text))[0] == ("short", "PUMP?", "HEART, SEE HTTPS://EXAMPLE.ORG/A")
