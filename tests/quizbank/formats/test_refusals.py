import pytest

from quizbank.formats import MAX_BYTES, Unreadable, limits

from .files import archive, image, members_of, qti_quiz, read, workbook

LAUGHS = '<!DOCTYPE quiz [<!ENTITY a "ha"><!ENTITY b "&a;&a;&a;">]>'
SHEET = workbook([["Question", "Answer"], ["Who?", "Me"]])
SHEET_PART = "xl/worksheets/sheet1.xml"

REFUSED = {
    "empty": (b" \n", "empty"),
    "pdf": (b"%PDF-1.7 ...", "PDF"),
    "picture": (image(), "picture"),
    "xls": (b"\xd0\xcf\x11\xe0" + bytes(40), "Save it as .xlsx"),
    "docx": (archive({"word/document.xml": "<d/>"}), "Word document is damaged"),
    "pptx": (archive({"ppt/slides.xml": "<d/>"}), "paste"),
    "ods": (archive({"content.xml": "<d/>"}), "Save it as .xlsx"),
    "apkg": (archive({"collection.anki2": "x"}), "corrupt"),
    "other zip": (archive({"notes.txt": "x"}), "no QTI quiz"),
    "qti 2 test alone": (b"<assessmentTest/>", "whole .zip"),
    "blackboard's old pool": (archive({"a.dat": "<POOL/>"}), "old pool"),
    "binary": (bytes(range(256)) * 9, "binary"),
    "web page": (b"<!DOCTYPE html><p>Hello", "web page"),
    "other xml": (b'<?xml version="1.0"?><rss/>', "“rss”"),
    "other json": (b'{"name": "x"}', "no “questions”"),
    "deep json": (b"[" * 100_000, "nested"),
    "prose": (b"Dear class,\nRead chapter 2 by Monday.\nThank you.", "not recognised"),
    "cut xml": (b"<quiz>\n<question>", "line 2"),
    "cut zip": (SHEET[:-60], "corrupt"),
    "missing part": (archive({"xl/workbook.xml": "<workbook/>"}), "no sheet"),
    "entities": (f"{LAUGHS}<quiz>&b;</quiz>".encode(), "entities"),
    "entities in utf-16": (f"{LAUGHS}<quiz>&b;</quiz>".encode("utf-16"), "entities"),
    "outside entity": (b'<!DOCTYPE quiz [<!ENTITY a SYSTEM "a.txt">]><quiz>&a;</quiz>', "entities"),
    "entities in qti": (archive({"a.xml": f"{LAUGHS}<questestinterop/>"}), "entities"),
    "entities in xlsx": (archive(members_of(SHEET) | {SHEET_PART: f"{LAUGHS}<w/>"}), "entities"),
}


@pytest.mark.parametrize("sort", REFUSED)
def test_the_refusal_names_the_cause(sort):
    data, cause = REFUSED[sort]
    with pytest.raises(Unreadable, match=cause):
        read(data)


def test_a_doctype_that_declares_nothing_is_accepted():
    text = qti_quiz().replace("?>", '?><!DOCTYPE questestinterop SYSTEM "ims_qtiasiv1p2.dtd">')
    assert read(text).format == "canvas_qti"


def test_a_file_over_20_mb():
    with pytest.raises(Unreadable, match="20 MB"):
        read(bytes(MAX_BYTES + 1))


def test_an_archive_over_100_mb_unpacked():
    data = bytearray(archive({"a.xml": qti_quiz()}))
    size_field = data.index(b"PK\x01\x02") + 24
    data[size_field : size_field + 4] = (101 << 20).to_bytes(4, "little")
    with pytest.raises(Unreadable, match="100 MB"):
        read(bytes(data))


def test_an_archive_that_understates_its_size():
    data = bytearray(archive({"a.xml": qti_quiz(" " * 100_000)}))
    size_field = data.index(b"PK\x01\x02") + 24
    data[size_field : size_field + 4] = (200).to_bytes(4, "little")
    with pytest.raises(Unreadable, match="corrupt"):
        read(bytes(data))


def test_exactly_20000_questions_fit_and_progress_is_reported():
    counts = []
    assert len(read("a\tb\n" * 20_000, progress=counts.append).questions) == 20_000
    assert (counts[0], counts[-1], sorted(counts)) == (250, 20_000, counts)
    with pytest.raises(Unreadable, match="more than 20,000 questions"):
        read("a\tb\n" * 20_001)


def test_a_question_made_of_countless_elements():
    with pytest.raises(Unreadable, match="far more parts"):
        read("<quiz>" + "<a>" * (limits.MAX_ITEM_PARTS + 1))


def test_a_sheet_that_claims_to_be_vast_costs_only_its_cells():
    def far_corner(book):
        book.active["XFD1048576"] = "x"

    assert len(read(workbook([["Question", "Answer"], ["Who?", "Me"]], far_corner)).questions) == 1
