"""The formats that questions can be exported in, and the name that each file gets."""

import re
from collections.abc import Callable, Iterable

from django.utils.translation import gettext as _

from quizbank.formats.limits import MAX_BYTES, MAX_QUESTIONS
from quizbank.formats.results import Export
from quizbank.formats.spreadsheets import CSV_TYPE, XLSX_TYPE
from quizbank.formats.writers import gift, kahoot, moodle_xml, own, qti
from quizbank.formats.writers.losses import Losses
from quizbank.questions.records import QuestionRecord

EXPORT_FORMATS = {
    "xlsx": "Excel (XLSX)",
    "csv": "CSV",
    "json": "JSON",
    "gift": "Moodle GIFT",
    "moodlexml": "Moodle XML",
    "qti": "Canvas (QTI 1.2)",
    "kahoot": "Kahoot",
}
TEMPLATE_FORMATS = ("xlsx", "csv", "json")

# Each format's writer, the ending of its file's name, and its content type.
_WRITERS: dict[str, tuple[Callable[[list[QuestionRecord], Losses, str], bytes], str, str]] = {
    "xlsx": (own.write_xlsx, ".xlsx", XLSX_TYPE),
    "csv": (own.write_csv, ".csv", CSV_TYPE),
    "json": (own.write_json, ".json", "application/json"),
    "gift": (gift.write, ".gift.txt", "text/plain; charset=utf-8"),
    "moodlexml": (moodle_xml.write, ".moodle.xml", "application/xml"),
    "qti": (qti.write, ".qti.zip", "application/zip"),
    "kahoot": (kahoot.write, ".kahoot.xlsx", XLSX_TYPE),
}
_LONGEST_STEM_BYTES = 200  # File systems allow 255 for the whole name.


def write_questions(records: Iterable[QuestionRecord], format: str, *, title: str = "") -> Export:
    """`format` is a key of EXPORT_FORMATS. The file is named after `title`, the set's name."""
    write, ending, content_type = _WRITERS[format]
    questions, losses = list(records), Losses()
    data = write(questions, losses, title)
    sentences = losses.sentences()
    if format in TEMPLATE_FORMATS and (len(data) > MAX_BYTES or len(questions) > MAX_QUESTIONS):
        sentences.append(_("This file is too large to import in one piece. Export set by set."))
    return Export(data, file_stem(title) + ending, content_type, sentences)


def template(format: str) -> Export:
    """A file to fill in, with an example of each type. `format` is one of TEMPLATE_FORMATS."""
    content_type = _WRITERS[format][2]
    return Export(own.template(format), f"questions-template.{format}", content_type, [])


def file_stem(title: str) -> str:
    """A set's name without the characters that Windows refuses in a file's name."""
    stem = " ".join(re.sub(r'[\x00-\x1f\x7f<>:"/\\|?*]', " ", title).split())
    return stem.encode()[:_LONGEST_STEM_BYTES].decode(errors="ignore").strip(". ") or "questions"
