"""HTML and Markdown to plain text. The result is only ever shown escaped.

An HTML parser would swallow the literal `<` of “a<b” or “<stdio.h>”, which teachers do type, so
only what is recognisably a tag is treated as one.
"""

import html
import re
from typing import NamedTuple

from django.utils.translation import gettext as _

from quizbank.formats import limits
from quizbank.formats.results import BadItem


def _names(names: str) -> frozenset[str]:
    return frozenset(names.split())


_BLOCKS = _names(
    "p div h1 h2 h3 h4 h5 h6 ul ol li dl dt dd table tr caption blockquote pre hr section "
    "article figure figcaption center address details summary"
)
_HIDDEN = _names("script style head title svg iframe object template audio video annotation")
_INLINE = _names(
    "a b i u s em strong span font br img sub sup code tt kbd small big strike del ins mark abbr "
    "td th tbody thead tfoot col colgroup html body meta link input source embed wbr label form"
)
_KNOWN = _BLOCKS | _HIDDEN | _INLINE
_TOKEN = re.compile(
    r"<!--.*?(?:-->|\Z)|<[!?](?:\[|doctype|xml)[^<>]*+>"
    r"""|<(/?)([a-z][\w:-]*+)((?:[\s/](?:"[^"]*+"|'[^']*+'|[^<>"'])*+)?)>""",
    re.I | re.S,
)
_ATTRIBUTE = re.compile(r"""(?<![\w-])([\w-]++)\s*+=\s*+(?:"([^"]*)"|'([^']*)'|([^\s"']+))""")
_CLOSING = re.compile(r"</([a-z][\w:-]*+)\s*>", re.I)
_SURELY_HTML = re.compile(r"</[a-z][\w:]*+\s*>|<br\s*/?>|<img\s|<\w++\s++on\w+=", re.I)
_ENTITY = re.compile(r"&(?:#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z][A-Za-z0-9]{1,30});")
_RAISED = str.maketrans("0123456789+-−()n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁽⁾ⁿ")
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_KEPT_SPACE, _BLOCK_END = "\x01", "\x02"


class ImageLink(NamedTuple):
    link: str
    alt: str


class Text(NamedTuple):
    text: str
    images: tuple[ImageLink, ...] = ()


def to_text(source: str, format: str) -> Text:
    """`format` is html, markdown or plain. Any other means text that may hold some HTML."""
    if format.startswith("plain"):
        return Text(source.strip())
    if format == "html":
        return _from_html(source, keep_lines=False)
    if format == "markdown":
        source = _without_markdown(source)
    if _SURELY_HTML.search(source) and any(found := _from_html(source, keep_lines=True)):
        return found
    return Text(unescape(source).strip())


def _from_html(source: str, *, keep_lines: bool) -> Text:
    if source.count("<") > limits.MAX_ITEM_PARTS // 10:
        raise BadItem(_("The question's HTML is far too long."))
    page = _Page(keep_lines)
    closed = {name.lower() for name in _CLOSING.findall(source)}
    position = 0
    for token in _TOKEN.finditer(source):
        slash, name, attributes = token[1], (token[2] or "").lower(), token[3]
        if name and not _is_tag(name, attributes, closed):
            continue
        page.write(source[position : token.start()])
        position = token.end()
        if slash:
            page.close(name)
        elif name:
            page.open(name, attributes, has_end=name in closed)
    page.write(source[position:])
    return Text(page.text(), tuple(page.images))


def _is_tag(name: str, attributes: str, closed: set[str]) -> bool:
    if name in closed or '="' in attributes:
        return True
    return name in _KNOWN and ("=" in attributes or not attributes.strip(" /\n"))


class _Page:
    def __init__(self, keep_lines: bool) -> None:
        self.keep_lines = keep_lines
        self.parts: list[str] = []
        self.images: list[ImageLink] = []
        self.hidden_by = ""
        self.in_pre = False
        self.cells = 0
        self.list_number: int | None = None
        self.script_start: int | None = None

    def write(self, source: str) -> None:
        if self.hidden_by or not source:
            return
        if self.in_pre:
            source = source.replace(" ", _KEPT_SPACE).replace("\t", _KEPT_SPACE * 4)
        elif not self.keep_lines:
            source = source.replace("\n", " ")
        self.parts.append(unescape(source))

    def open(self, name: str, attributes: str, *, has_end: bool) -> None:
        if self.hidden_by:
            return
        if name in _BLOCKS and not (self.cells and name in ("p", "div")):
            self.parts.append(_BLOCK_END)
        match name:
            case _ if name in _HIDDEN and (has_end or name == "script"):
                self.hidden_by = name
            case "br":
                self.parts.append(" " if self.cells else "\n")
            case "img":
                self._image(attributes)
            case "pre":
                self.in_pre = True
            case "ol" | "ul":
                self.list_number = 0 if name == "ol" else None
            case "li" if self.list_number is not None:
                self.list_number += 1
                self.parts.append(f"{self.list_number}. ")
            case "li":
                self.parts.append("• ")
            case "tr":
                self.cells = 0
            case "td" | "th":
                self.parts.append(" | " if self.cells else "")
                self.cells += 1
            case "sup" | "sub":
                self.script_start = len(self.parts)

    def close(self, name: str) -> None:
        if self.hidden_by:
            self.hidden_by = "" if name == self.hidden_by else self.hidden_by
        elif name in ("sup", "sub") and self.script_start is not None:
            inner = "".join(self.parts[self.script_start :])
            self.parts[self.script_start :] = [_raised(inner) if name == "sup" else _lowered(inner)]
            self.script_start = None
        elif name in _BLOCKS:
            self.cells = 0 if name in ("tr", "table") else self.cells
            self.in_pre = self.in_pre and name != "pre"
            self.parts.append(" " if self.cells else _BLOCK_END)

    def text(self) -> str:
        text = re.sub(r"[ \t\xa0]+", " ", "".join(self.parts))
        blocks = filter(None, (block.strip() for block in text.split(_BLOCK_END)))
        text = re.sub(r" ?\n ?", "\n", "\n".join(blocks))
        return re.sub(r"\n{3,}", "\n\n", text).replace(_KEPT_SPACE, " ").strip()

    def _image(self, attributes: str) -> None:
        values = {
            name.lower(): unescape("".join(value))
            for name, *value in _ATTRIBUTE.findall(attributes)
        }
        if "equation_image" in values.get("class", ""):  # Canvas draws formulas on its own server.
            formula = values.get("data-equation-content") or values.get("title", "")
            self.parts.append(rf"\({formula}\)")
        elif link := values.get("src", "").strip():
            self.images.append(ImageLink(link, values.get("alt", "").strip()))


def _raised(text: str) -> str:
    """10<sup>3</sup> must not become 103."""
    if text.strip() in ("", "st", "nd", "rd", "th", "e", "er", "®", "™"):
        return text
    if re.fullmatch(r"[0-9+\-−()n ]+", text):
        return text.translate(_RAISED)
    return f"^{text}" if len(text) == 1 else f"^({text})"


def _lowered(text: str) -> str:
    return text.translate(_LOWERED)


def unescape(text: str) -> str:
    # html.unescape alone would turn “a&copy=1” into “a©=1”.
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text) if "&" in text else text


def _without_markdown(source: str) -> str:
    """Drops the common marks only. A full renderer would eat the backslashes of LaTeX."""
    source = re.sub(r"(?m)^[ \t]*+(```.*\n?|#{1,6} )", "", source)
    source = re.sub(
        r"!\[([^\[\]\"]*+)\]\(([^()\s\"]++)[^()]*+\)", r'<img alt="\1" src="\2">', source
    )
    source = re.sub(r"\[([^\[\]]++)\]\((?:https?:|/)[^()]*+\)", r"\1", source)
    source = re.sub(r"(?<![\w*])(\*{1,3})(?=\S)([^*\n]++)(?<=\S)\1(?![\w*])", r"\2", source)
    return re.sub(r"`([^`\n]++)`", lambda code: html.escape(code[1], quote=False), source)
