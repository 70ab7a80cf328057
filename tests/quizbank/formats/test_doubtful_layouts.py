"""Files whose plain reading would put a wrong key, or half a question, before a class."""

import pytest

from quizbank.formats import Ambiguous

from .files import left_out, noted, only, read, records

ANSWERED = "".join(f"{n}. Is it {n}?\na) Yes\nb) No\nAnswer: a\n\n" for n in (1, 2, 3))
CASE = "A man of 54 has chest pain. He has no insurance."


def right(content, **choices):
    return [record.correct for record in records(content, choices=choices)]


def asked_about(content):
    with pytest.raises(Ambiguous) as asked:
        read(content)
    return asked.value.name


def test_one_bold_option_in_a_file_of_answer_lines_is_asked_about():
    content = f"{ANSWERED}4. Which pumps?\na) **Liver**\nb) Heart\n"
    assert asked_about(content) == "mark"
    assert right(content, mark="yes")[3:] == [("Liver",)]
    assert len(left_out(read(content, choices={"mark": "no"}))) == 1


def test_bold_on_all_the_options_but_one_is_asked_about():
    content = (
        "1. Which pumps?\na) **Liver**\nb) Heart\nc) **Lung**\n\n"
        "2. Which makes bile?\na) Liver\nb) **Heart**\nc) **Lung**\n"
    )
    assert asked_about(content) == "emphasis"
    assert right(content, emphasis="plain") == [("Heart",), ("Liver",)]
    assert right(content, emphasis="emphasised")[0] == ("Liver", "Lung")


def test_an_option_with_a_look_alike_letter_is_not_run_into_the_one_above():
    reading = read(f"{ANSWERED}4. Which?\nA) Liver\nB) Heart\n\u0421) Lung\nD) Skin\nAnswer: B\n")
    assert len(reading.questions) == 3
    assert "another alphabet" in reading.skipped[0].reason


def test_a_case_above_the_first_question_is_part_of_it():
    reading = read(f"Week 3\n\n{CASE}\n\n{ANSWERED}")
    prompts = [question.record.prompt for question in reading.questions]
    assert prompts == [f"{CASE}\nIs it 1?", "Is it 2?", "Is it 3?"]
    assert noted(reading, "paragraph above")


def test_instructions_above_the_first_question_are_not():
    content = f"Work alone. Circle the best answer.\n\n{ANSWERED}"
    assert records(content)[0].prompt == "Is it 1?"


@pytest.mark.parametrize("gap", ["\n", " "])
def test_options_in_the_questions_own_cell(gap):
    record = only(f'Question,Answer\n"Which pumps?{gap}A) Liver{gap}B) Heart",b\n')
    assert (record.prompt, record.options, record.correct) == (
        "Which pumps?",
        ("Liver", "Heart"),
        ("Heart",),
    )


def test_a_letter_can_still_be_the_typed_answer():
    record = only("Question,Answer\nWhich vitamin prevents scurvy?,C\n")
    assert (record.kind, record.correct) == ("short", ("C",))
