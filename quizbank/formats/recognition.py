"""Tells a file's format from its content, and sends it to the right reader."""

import re
from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from quizbank.formats import layouts, limits, workbooks
from quizbank.formats.archives import CHUNK, Archive
from quizbank.formats.collector import Collector
from quizbank.formats.decoding import decode
from quizbank.formats.hints import Hints, layout_of
from quizbank.formats.plain_text import read_text
from quizbank.formats.readers import moodle_xml, own_json, qti
from quizbank.formats.results import Unreadable
from quizbank.formats.safe_xml import root_name
from quizbank.questions.validation import quoted

_XML = re.compile(
    r"\s*+<(\?xml|\?\w++ [^>\t]*\?>\s*+<|!--|!DOCTYPE"
    r"|quiz\b|(\w+:)?questestinterop|assessmentItem)",
    re.I,
)
_WEB_PAGE = re.compile(r"\s*+<(!DOCTYPE html|html[\s>])", re.I)
_PASTE = gettext_lazy("This is a document, not a question file. Copy its questions and paste them.")
_SAVE_AS = gettext_lazy("This kind of spreadsheet can't be read. Save it as .xlsx or .csv.")
_WRONG_SORTS = {
    rb"%PDF-": gettext_lazy(
        "This is a PDF, not a question file. Copy its questions and paste them."
    ),
    rb"\{\\rtf": _PASTE,
    rb"\xd0\xcf\x11\xe0": gettext_lazy(
        "This is an old (.xls, .doc) or password-protected Office file. Save it as .xlsx or .csv."
    ),
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP": gettext_lazy(
        "This is a picture, not a question file."
    ),
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a": gettext_lazy(
        "This kind of archive can't be read. Unpack it and import the question file inside."
    ),
}
_WRONG_ARCHIVES = {
    r"word/|ppt/": _PASTE,
    r"content\.xml$|Index/Document\.iwa|xl/workbook\.bin": _SAVE_AS,
    r"collection\.anki2": gettext_lazy(
        "This is an Anki package. In Anki, export “Notes in Plain Text” instead."
    ),
}


def read(data: bytes, hints: Hints, out: Collector) -> str:
    """Reads every item into `out`, and returns the format's name."""
    for signature, message in _WRONG_SORTS.items():
        if re.match(signature, data, re.S):
            raise Unreadable(str(message))
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return _read_archive(Archive(data), hints, out)
    text = _unfenced(decode(data, out))
    if not text or text.isspace():
        raise Unreadable(_("The file is empty."))
    if _WEB_PAGE.match(text):
        raise Unreadable(_("This is a web page, not a question file."))
    if _XML.match(text):
        return _read_xml(text, out)
    if own_json.is_json(text):
        return own_json.read(text, out)
    return read_text(text, hints, out)


def _unfenced(text: str) -> str:
    """Text pasted from a chat or a README often comes inside a Markdown code block."""
    opening = re.match(r"(\s*+)```\w*+ *(?=\n)", text)
    if opening and text.rstrip().endswith("\n```"):
        return opening[1] + text[opening.end() :].rstrip().removesuffix("```")
    return text


def _read_archive(archive: Archive, hints: Hints, out: Collector) -> str:
    if workbooks.WORKBOOK in archive.names:
        return _read_workbook(archive, hints, out)
    for pattern, message in _WRONG_ARCHIVES.items():
        if any(map(re.compile(pattern).match, archive.names)):
            raise Unreadable(str(message))
    if names := qti.documents(archive):
        qti.read(map(archive.chunks, names), out, archive)
        return "canvas_qti"
    raise Unreadable(
        _("The archive holds no QTI 1.2 quiz. If it has another question file, unpack it first.")
    )


def _read_workbook(archive: Archive, hints: Hints, out: Collector) -> str:
    tables, cells = [], 0
    for table in workbooks.sheets(archive):
        cells += sum(len(line.cells) for line in table.lines)
        if cells > limits.MAX_CELLS:
            raise limits.too_intricate()
        if any(line.filled > 1 for line in table.lines):
            tables.append(table)
    if not tables:
        raise Unreadable(_("The workbook has no sheet with columns of questions and answers."))
    largest = max(tables, key=lambda table: len(table.lines))
    # A teacher's mapping is of the one sheet that they were shown.
    found = [
        (table, layout_of(table, hints, out) if hints.columns is None or table is largest else None)
        for table in tables
    ]
    formats = [layout.format for _table, layout in found if layout]
    if not formats:
        raise layouts.unknown_columns(largest)
    for table, layout in found:
        if layout:
            layouts.read(table, layout, out, name_sheet=len(formats) > 1)
        else:
            out.note(
                _("The sheet %s has no headings that we know, and was not read.")
                % quoted(table.name)
            )
    return formats[0]


def _read_xml(text: str, out: Collector) -> str:
    # The text is decoded already, and its declaration may name an encoding it was not saved in.
    declaration = re.match(r"\s*<\?xml[^>]*>", text)
    start = declaration.end() if declaration else 0

    def chunks() -> Iterator[bytes]:
        return (text[at : at + CHUNK].encode() for at in range(start, len(text), CHUNK))

    root = root_name(next(chunks(), b""))
    if root == "quiz":
        moodle_xml.read(chunks(), out)
        return "moodle_xml"
    if root == qti.ROOT:
        qti.read([chunks()], out, None)
        return "canvas_qti"
    if root in qti.NEWER_ROOTS:
        raise qti.newer_version()
    raise Unreadable(
        _("This XML is neither Moodle XML nor QTI 1.2: it begins with %s.") % quoted(root)
    )
