"""Opens a Word document, and hands its text to the reader that accounts for it."""

import io
import re
from collections.abc import Iterator
from functools import partial
from typing import Any

import docx
from django.utils.translation import gettext as _
from docx.document import Document
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml.ns import qn

from quizbank.formats import layouts, limits, plain_text
from quizbank.formats.archives import Archive
from quizbank.formats.collector import Collector
from quizbank.formats.hints import Hints
from quizbank.formats.readers.lists import reading as lists
from quizbank.formats.readers.lists.lines import Line, tidied
from quizbank.formats.results import Unreadable
from quizbank.formats.safe_xml import root_name
from quizbank.formats.tables import Table, filled_lines
from quizbank.formats.word.numbering import Numbering
from quizbank.formats.word.paragraphs import ParagraphReader
from quizbank.questions.validation import UNPRINTABLE


def is_document(archive: Archive) -> bool:
    return any(name.startswith("word/document") for name in archive.names)


def read(data: bytes, archive: Archive, hints: Hints, out: Collector) -> str:
    _check(archive)
    try:
        document = docx.Document(io.BytesIO(data))
        body = _Body(document)
        files = {key: link.target_part.blob for key, link in _pictures(document)}
    except Unreadable:
        raise
    except Exception as error:  # python-docx reports damage as a dozen unrelated types.
        raise Unreadable(_("The Word document is damaged. Open it and save it again.")) from error
    lines = tidied(body.lines)
    if not any(line.text for line in lines):
        raise Unreadable(_("The Word document has no text. Pictures of text can't be read."))

    def read_as_list(lines: list[Line], out: Collector) -> str:
        lists.read(lines, out, lambda number: _("paragraph %d") % number, files.get)
        return "docx"

    as_list = plain_text.Candidate("docx", lists.share(lines), partial(read_as_list, lines))
    if as_list.share < plain_text.MOST and (sheets := body.sheets()):
        for table, layout, _lines in sheets:
            layouts.read(table, layout, out, name_sheet=len(sheets) > 1)
        used = {id(line) for *_sheet, table_lines in sheets for line in table_lines}
        return read_as_list(tidied([line for line in body.lines if id(line) not in used]), out)
    text = "\n".join("\n" * line.after_blank + line.indent + line.text for line in body.lines)
    return plain_text.read_text(UNPRINTABLE.sub("", text), hints, out, as_list)


def _check(archive: Archive) -> None:
    """python-docx parses every part whole, with no limits of its own."""
    tags = 0
    for name in archive.names:
        for number, chunk in enumerate(archive.chunks(name)):
            if number == 0 and name.endswith((".xml", ".rels")):
                root_name(chunk)
            tags += chunk.count(b"<") + chunk.count(b"=") // 2
            if tags > limits.MAX_DOCUMENT_TAGS:
                raise limits.too_intricate()


def _pictures(document: Document) -> Iterator[tuple[str, Any]]:
    for key, link in document.part.rels.items():
        if link.reltype == RELATIONSHIP_TYPE.IMAGE and not link.is_external:
            yield key, link


class _Body:
    """Every line in reading order. A table's row is one line, with tabs between its cells."""

    def __init__(self, document: Document) -> None:
        links = document.part.rels.values()
        parts = [link.target_part for link in links if link.reltype == RELATIONSHIP_TYPE.NUMBERING]
        self.reader = ParagraphReader(document, Numbering(parts[0].element if parts else None))
        self.tables: list[tuple[list[list[str]], list[Line]]] = []
        self.count = 0
        self.lines: list[Line] = []
        after_blank = False
        for line in self._blocks(document.element.body):
            if is_filled := bool(line.text or line.images):
                line.after_blank = after_blank
                self.lines.append(line)
            after_blank = not is_filled
            if len(self.lines) > limits.MAX_LIST_LINES:
                raise limits.too_intricate()

    def sheets(self) -> list[tuple[Table, layouts.Layout, list[Line]]]:
        """The tables with headings that we know. One with a formula we can't read is not used."""
        found = []
        for number, (rows, lines) in enumerate(self.tables, 1):
            table = Table("docx", filled_lines(enumerate(rows, 1)), _("table %d") % number)
            layout = layouts.recognise(table) if table.lines else None
            if layout and layout.columns.headings and not any(line.fault for line in lines):
                found.append((table, layout, lines))
        return found

    def _blocks(self, parent: Any) -> Iterator[Line]:
        for block in parent:
            if block.tag == qn("w:p"):
                self.count += 1
                yield from self.reader.lines(block, self.count)
            elif block.tag == qn("w:tbl"):
                yield from self._table(block)
            elif block.tag in (qn("w:sdt"), qn("w:sdtContent"), qn("w:ins"), qn("w:customXml")):
                yield from self._blocks(block)

    def _table(self, table: Any) -> list[Line]:
        rows, lines = [], []
        for row in table.findall(qn("w:tr")):
            cells = [
                [line for line in self._blocks(cell) if line.text or line.images]
                for cell in row.findall(qn("w:tc"))
            ]
            rows.append(["\n".join(line.indent + line.text for line in cell) for cell in cells])
            lines += _as_lines([cell for cell in cells if cell])
        self.tables.append((rows, lines))
        return lines


def _as_lines(cells: list[list[Line]]) -> list[Line]:
    """Cells run on in one line, until one has several paragraphs."""
    lines: list[Line] = []
    runs_on = False
    for first, *rest in cells:
        if runs_on:
            line = lines[-1]
            # A bare number or letter in the first column is the label of the next cell.
            is_label = re.fullmatch("[0-9]{1,3}|[A-La-l]", line.text) and len(first.text) > 3
            gap = ".\t" if is_label else "\t"
            line.text += gap + first.text
            line.styles += bytes(len(gap)) + first.styles
            line.images, line.fault = line.images + first.images, line.fault or first.fault
        else:
            lines.append(first)
        lines += rest
        runs_on = not rest
    return lines
