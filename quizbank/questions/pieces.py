"""Finds the code and the formulas in a question's text, which is otherwise plain words."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple


class Style(Enum):
    WORDS = auto()
    CODE = auto()
    CODE_BLOCK = auto()
    MATHS = auto()
    MATHS_BLOCK = auto()


class Piece(NamedTuple):
    style: Style
    content: str  # Without its backticks, dollars or brackets.
    source: str  # As it was written.


_FENCED = re.compile(r"^```[\w+#-]* *\n(?P<code>.*?)\n``` *$", re.DOTALL | re.MULTILINE)
# A lone dollar must hug its formula and stand clear of the words outside, which prices don't do.
_MARKED = re.compile(
    r"""
      (?<![\w`])`(?P<code>[^`\n]+)`(?![\w`])
    | \\\((?P<round>.+?)\\\)
    | \\\[(?P<square>.+?)\\\]
    | (?<![\\$])\$\$(?P<double>(?:\\.|[^\\$])+)\$\$(?![\d$])
    | (?<![\w\\$])\$(?![\s)/,])(?P<single>(?:\\.|[^\\$\n])+)(?<![\s(])\$(?=th\b|[^\w$]|\Z)
    """,
    re.DOTALL | re.VERBOSE,
)
_STYLES = {
    "code": Style.CODE,
    "round": Style.MATHS,
    "single": Style.MATHS,
    "square": Style.MATHS_BLOCK,
    "double": Style.MATHS_BLOCK,
}
_PROSE = re.compile(r"[\w,.]\s+[^\W\d_]{2,}\b|\b[^\W\d_]{2,}\s+\w|\A\s+[^\W\d_]+\s+\Z")
_STATEMENT = re.compile(
    r"""
      (?:def|class|for|while|if|elif|else|try|except|finally|with)\b.*:
    | (?:import|return)\ [\w.]+ | from\ [\w.]+\ import\ .+
    | [a-z_][\w.]*\(.*\);?
    | [a-z_][\w.\[\]]*\ (?:[-+*/]?=|<-)\ .+
    | .*\{ | \}.* | .*[=()].*;
    """,
    re.VERBOSE,
)


def split(text: str) -> list[Piece]:
    """The pieces in order. A block's own line breaks are left out of the words around it."""
    pieces: list[Piece] = []
    for part in _fenced(text.replace("\r\n", "\n")):
        for run in _unfenced(part.content) if part.style is Style.WORDS else [part]:
            pieces += _marked(run.content) if run.style is Style.WORDS else [run]
    if any(piece.style in (Style.MATHS, Style.MATHS_BLOCK) for piece in pieces):
        pieces = list(map(_unescaped, pieces))
    return [piece for piece in pieces if piece.content]


def _unescaped(piece: Piece) -> Piece:
    """Removes the backslash that LaTeX writers put before the dollar sign of a price."""
    is_words = piece.style is Style.WORDS
    return piece._replace(content=piece.content.replace("\\$", "$")) if is_words else piece


def _words(text: str) -> Piece:
    return Piece(Style.WORDS, text, text)


def _fenced(text: str) -> Iterator[Piece]:
    start = 0
    for match in _FENCED.finditer(text):
        yield _words(text[start : match.start()].strip("\n"))
        yield Piece(Style.CODE_BLOCK, match["code"], match[0])
        start = match.end()
    yield _words(text[start:].strip("\n"))


def _unfenced(text: str) -> Iterator[Piece]:
    """Code that nothing marks: two or more lines of statements, with what is indented there."""
    words: list[str] = []
    for may_be_code, run in groupby(text.split("\n"), _may_be_code):
        lines = list(run)
        statements = [line for line in lines if _STATEMENT.fullmatch(line.strip())]
        code = "\n".join(lines).strip("\n")
        if may_be_code and statements and "\n" in code and not _has_formula(code):
            yield _words("\n".join(words))
            yield Piece(Style.CODE_BLOCK, code, code)
            words = []
        else:
            words += lines
    yield _words("\n".join(words))


def _may_be_code(line: str) -> bool:
    return not line or line[0] in " \t" or bool(_STATEMENT.fullmatch(line.rstrip()))


def _has_formula(text: str) -> bool:
    """Lines of a formula can look like statements, but they don't quote anything."""
    return bool(re.search(r"\\[A-Za-z(\[]|\$\$", text)) and not re.search("[\"']", text)


def _marked(text: str) -> Iterator[Piece]:
    start = position = 0
    while match := _MARKED.search(text, position):
        mark = match.lastgroup or ""
        if mark in ("single", "double") and not _reads_as_maths(match[mark]):
            position = match.start() + 1
            continue
        before, style = text[start : match.start()], _STYLES[mark]
        start = position = match.end()
        if style is Style.MATHS_BLOCK:
            before = before.rstrip()
            start = position = len(text) - len(text[start:].lstrip())
        yield _words(before)
        yield Piece(style, match[mark], match[0])
    yield _words(text[start:])


def _reads_as_maths(between_dollars: str) -> bool:
    if re.search(r"\\[A-Za-z]|\^", between_dollars):
        return True
    return any(map(str.isalnum, between_dollars)) and not _PROSE.search(between_dollars)
