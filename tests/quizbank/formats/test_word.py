import io

import docx
import pytest
from docx.enum.text import WD_COLOR_INDEX
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from docx.shared import RGBColor

from quizbank.formats import Unreadable, limits

from .files import archive, image, keys, members_of, noted, only, read, records

QUESTIONS = [("Which pumps?", "Liver", "Heart", 1), ("Which makes bile?", "Liver", "Heart", 0)]
KEYS = [("single", "Which pumps?", "Heart"), ("single", "Which makes bile?", "Liver")]


def saved(document):
    out = io.BytesIO()
    document.save(out)
    return out.getvalue()


def document_of(*paragraphs):
    document = docx.Document()
    for text in paragraphs:
        document.add_paragraph(text)
    return document


def add_table(document, rows):
    table = document.add_table(len(rows), len(rows[0]))
    for row, texts in zip(table.rows, rows, strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text


def add_xml(paragraph, xml):
    paragraph._p.append(parse_xml(xml.replace(">", f" {nsdecls('w', 'm')}>", 1)))


def quiz(mark, *, is_automatic=False):
    document = docx.Document()
    document.add_heading("Organs")
    levels = "".join(
        f'<w:lvl w:ilvl="{depth}"><w:start w:val="1"/><w:numFmt w:val="{style}"/>'
        f'<w:lvlText w:val="%{depth + 1}."/></w:lvl>'
        for depth, style in enumerate(["decimal", "lowerLetter"])
    )
    for xml in (
        f'<w:abstractNum {nsdecls("w")} w:abstractNumId="90">{levels}</w:abstractNum>',
        f'<w:num {nsdecls("w")} w:numId="90"><w:abstractNumId w:val="90"/></w:num>',
    ):
        document.part.numbering_part.element.append(parse_xml(xml))

    def add(label, depth, text):
        paragraph = document.add_paragraph("" if is_automatic else f"{label}. ")
        if is_automatic:
            numbering = f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="90"/></w:numPr>'
            add_xml(paragraph, f"<w:pPr>{numbering}</w:pPr>")
        return paragraph.add_run(text)

    for number, (prompt, *options, right) in enumerate(QUESTIONS, 1):
        add(number, 0, prompt).bold = True
        runs = [add(letter, 1, text) for letter, text in zip("ab", options, strict=True)]
        mark(document, runs[right], "ab"[right])
    return document


MARKS = {
    "star": lambda _document, run, _letter: setattr(run, "text", f"*{run.text}"),
    "bold": lambda _document, run, _letter: setattr(run, "bold", True),
    "style": lambda _document, run, _letter: setattr(run, "style", "Strong"),
    "highlight": lambda _d, run, _l: setattr(run.font, "highlight_color", WD_COLOR_INDEX.YELLOW),
    "colour": lambda _document, run, _letter: setattr(run.font.color, "rgb", RGBColor(255, 0, 0)),
    "answer line": lambda document, _run, letter: document.add_paragraph(f"Answer: {letter}"),
}


@pytest.mark.parametrize("is_automatic", [False, True])
@pytest.mark.parametrize("mark", MARKS)
def test_every_way_of_marking_the_key(mark, is_automatic):
    reading = read(saved(quiz(MARKS[mark], is_automatic=is_automatic)))
    assert (reading.format, keys(reading), reading.skipped) == ("docx", KEYS, [])
    assert noted(reading, "“Organs”")


@pytest.mark.parametrize(
    "rows", [[["1. B"], ["2. A"]], [["Question", "Answer"], ["1", "B"], ["2", "A"]], ["12", "BA"]]
)
def test_a_list_of_answers_at_the_end(rows):
    document = quiz(lambda *_mark: None, is_automatic=True)
    document.add_heading("Answer key")
    add_table(document, rows)
    assert keys(read(saved(document))) == KEYS


def test_emphasis_on_a_word_or_on_every_option_is_no_key():
    document = document_of("1. Which?", "a. x")
    paragraph = document.add_paragraph("b. it is ")
    paragraph.add_run("not").bold = True
    document.add_paragraph("2. And?")
    for text in ("a. x", "b. y"):
        document.add_paragraph().add_run(text).bold = True
    reading = read(saved(document))
    assert (reading.questions, len(reading.skipped)) == ([], 2)


def test_options_in_two_columns_of_a_table():
    document = document_of("1. Which pumps?")
    add_table(document, [["a.", "Liver", "c.", "Lung"], ["b.", "Heart", "d.", "Gut"]])
    document.add_paragraph("ANS: B")
    record = only(saved(document))
    assert (record.options, record.correct) == (("Liver", "Heart", "Lung", "Gut"), ("Heart",))


def test_a_table_with_headings_and_a_table_of_terms():
    sheet, terms = document_of("Week 1"), document_of()
    add_table(sheet, [["Question", "A", "B", "Correct"], ["Two\nlines?", "x", "y", "B"]])
    add_table(terms, [["copay", "a fee"], ["HMO", "a plan"]])
    assert keys(read(saved(sheet))) == [("single", "Two\nlines?", "y")]
    assert [record.prompt for record in records(saved(terms))] == ["copay", "HMO"]


def test_pictures_powers_equations_and_tracked_changes():
    document = document_of("1. What is 10", "*a. ", "b. ")
    prompt, first, second = document.paragraphs
    prompt.add_run("3").font.superscript = True
    prompt.add_run().add_picture(io.BytesIO(image()))
    parts = "".join(
        f"<m:{n}><m:r><m:t>{t}</m:t></m:r></m:{n}>" for n, t in (("num", 1), ("den", 2))
    )
    add_xml(first, f"<m:oMath><m:f>{parts}</m:f></m:oMath>")
    add_xml(second, "<w:del><w:r><w:t>old</w:t></w:r></w:del>")
    add_xml(second, "<w:ins><w:r><w:t>new</w:t></w:r></w:ins>")
    record = only(saved(document))
    assert (record.prompt, record.image.data) == ("What is 10³", image())
    assert record.options == (r"\(\frac{1}{2}\)", "new")


def test_a_question_with_a_formula_that_cannot_be_read_is_left_out():
    document = document_of("1. What is ", "*a. x", "b. y")
    add_xml(document.paragraphs[0], "<w:r><w:object/></w:r>")
    (skipped,) = read(saved(document)).skipped
    assert "formula" in skipped.reason


def test_refusals(monkeypatch):
    with pytest.raises(Unreadable, match="has no text"):
        read(saved(document_of()))
    entities = {"word/document.xml": '<!DOCTYPE d [<!ENTITY a "b">]><d>&a;</d>'}
    with pytest.raises(Unreadable, match="entities"):
        read(archive(members_of(saved(document_of())) | entities))
    monkeypatch.setattr(limits, "MAX_DOCUMENT_TAGS", 100)
    with pytest.raises(Unreadable, match="far more parts"):
        read(saved(document_of("x")))
