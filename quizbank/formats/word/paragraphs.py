"""One paragraph's text, emphasis and pictures."""

import re
from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext as _
from docx.document import Document
from docx.oxml.ns import qn
from docx.text.font import Font
from docx.text.run import Run

from quizbank.formats import formulas, markup
from quizbank.formats.markup import ImageLink
from quizbank.formats.readers.lists.lines import Line, Style
from quizbank.formats.results import BadItem
from quizbank.formats.word.numbering import Numbering, setting

# Tracked deletions, and the settings of the paragraph.
_GONE = (qn("w:del"), qn("w:moveFrom"), qn("w:pPr"))
_WINGDINGS = {"F0FC": "✓", "F0FE": "☑", "F0FD": "☒", "F0A8": "☐", "F06F": "☐", "F0E0": "→"}


class ParagraphReader:
    def __init__(self, document: Document, numbering: Numbering) -> None:
        self.document, self.numbering = document, numbering
        self.styles = {style.get(qn("w:styleId")): style for style in document.styles.element}

    def lines(self, paragraph: Any, number: int) -> list[Line]:
        """The paragraph's lines. There are several if it has line breaks."""
        styles = self._with_ancestors(setting(paragraph, "pPr", "pStyle"))
        is_heading = any(
            setting(s, "name").lower().startswith(("heading", "title")) for s in styles
        )
        label = self._label([paragraph, *styles])
        whole = Line(number, "")
        pieces = [(f"{label} ", Style(0))] if label else []
        pieces += self._pieces(paragraph, [] if is_heading else styles, whole)
        whole.text = "".join(text for text, _style in pieces).replace("\xa0", " ")
        whole.styles = b"".join(bytes([style]) * len(text) for text, style in pieces)
        lines, start = [], 0
        for text in whole.text.split("\n"):
            line = whole.cut(start, start + len(text))
            line.indent = text[: len(text) - len(text.lstrip())]
            line.is_heading = is_heading and not label.rstrip(".)").isalpha()
            lines.append(line)
            start, whole.images = start + len(text) + 1, ()
        return lines

    def _label(self, sources: list[Any]) -> str:
        list_id, depth = (
            next(filter(None, (setting(source, "pPr", "numPr", name) for source in sources)), "0")
            for name in ("numId", "ilvl")
        )
        return self.numbering.label(list_id, int(depth))

    def _with_ancestors(self, style_id: str) -> list[Any]:
        styles: list[Any] = []
        while style_id in self.styles and len(styles) < 10:
            styles.append(self.styles[style_id])
            style_id = setting(styles[-1], "basedOn")
        return styles

    def _pieces(self, parent: Any, styles: list[Any], line: Line) -> Iterator[tuple[str, Style]]:
        """python-docx's own list of runs leaves out tracked insertions, fields and equations."""
        for part in parent:
            if part.tag == qn("w:r"):
                yield self._run(part, styles, line)
            elif part.tag == qn("m:oMath"):
                try:
                    yield formulas.from_word(part), Style(0)
                except BadItem as fault:
                    line.fault = str(fault)
                    yield "…", Style(0)
            elif part.tag not in _GONE:
                yield from self._pieces(part, styles, line)

    def _run(self, element: Any, styles: list[Any], line: Line) -> tuple[str, Style]:
        run = Run(element, self.document)
        text = run.text
        for part in element:
            if part.tag not in (qn("w:t"), qn("w:rPr")):
                text += self._object(part, line)
        own = self._with_ancestors(setting(element, "rPr", "rStyle"))
        sources = [source for source in (element, *own, *styles) if source.rPr is not None]
        if not sources:
            return text, Style(0)
        if run.font.strike:
            return "", Style(0)
        if run.font.superscript or run.font.subscript:
            text = markup.raised(text) if run.font.superscript else markup.lowered(text)
        return text, _emphasis(sources)

    def _object(self, part: Any, line: Line) -> str:
        if part.tag == qn("w:sym"):
            is_dingbat = part.get(qn("w:font")) == "Wingdings"
            if is_dingbat and (sign := _WINGDINGS.get(part.get(qn("w:char"), "").upper())):
                return sign
        if part.tag in (qn("w:sym"), qn("w:object")):
            line.fault = str(formulas.too_elaborate())
            return "…"
        if next(part.iter(qn("w:txbxContent")), None) is not None:
            line.fault = _("A text box here can't be read. Move its text into the page.")
            return "…"
        described = next(part.iter(qn("wp:docPr")), None)
        alt = "" if described is None else described.get("descr", "")
        links = [blip.get(qn("r:embed"), "") for blip in part.iter(qn("a:blip"))]
        if described is not None or part.tag == qn("w:pict"):
            line.images += (ImageLink("".join(links[:1]), alt),)
        return ""


def _emphasis(sources: list[Any]) -> Style:
    """`sources` are the run and then its styles. The first to say anything decides."""
    fonts = [Font(source) for source in sources]
    style = Style(0)
    if next((font.bold for font in fonts if font.bold is not None), False):
        style |= Style.BOLD
    if next((font.underline for font in fonts if font.underline is not None), False):
        style |= Style.UNDERLINE
    # Google Docs writes a highlight as shading.
    shading = sources[0].rPr.find(qn("w:shd"))
    fill = "" if shading is None else shading.get(qn("w:fill"), "")
    highlight = setting(sources[0], "rPr", "highlight")
    if highlight == "red":  # It may as well mark a wrong answer.
        style |= Style.COLOUR
    elif highlight not in ("", "none", "white") or _is_vivid(fill):
        style |= Style.HIGHLIGHT
    if _is_vivid(setting(sources[0], "rPr", "color")):
        style |= Style.COLOUR
    return style


def _is_vivid(colour: str) -> bool:
    """Text pasted from the web comes in greys that mean nothing."""
    channels = bytes.fromhex(colour) if re.fullmatch("[0-9A-Fa-f]{6}", colour) else b"\0"
    return max(channels) - min(channels) > 20
