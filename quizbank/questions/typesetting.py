"""A question's text as it is shown, with its code and formulas. Nothing in it is taken as HTML."""

from collections.abc import Iterable
from functools import lru_cache
from html import escape

from django.utils.text import Truncator

from quizbank.questions.mathml import Formula, read_formula
from quizbank.questions.pieces import Piece, Style, split

_BLOCKS = (Style.CODE_BLOCK, Style.MATHS_BLOCK)


@lru_cache(maxsize=1024)
def as_html(text: str, longest: int | None = None) -> str:
    """With `longest`, it stops at about that many characters, but never inside a formula."""
    pieces = split(text)
    return "".join(map(_html, pieces if longest is None else _shortened(pieces, longest)))


@lru_cache(maxsize=1024)
def as_plain(text: str) -> str:
    """The text for places that can't hold markup. A fraction reads `3/4`."""
    return "".join(map(_plain, split(text))).strip("\n")


def typeset(texts: Iterable[str]) -> dict[str, str]:
    """For a live view: the HTML of each text that has code or a formula, by that text."""
    return {text: markup for text in texts if "<" in (markup := as_html(text))}


def _formula(piece: Piece) -> Formula | None:
    is_maths = piece.style in (Style.MATHS, Style.MATHS_BLOCK)
    return read_formula(piece.content, block=piece.style in _BLOCKS) if is_maths else None


def _html(piece: Piece) -> str:
    block = " block" if piece.style in _BLOCKS else ""
    if piece.style is Style.WORDS:
        return escape(piece.content)
    if piece.style in (Style.CODE, Style.CODE_BLOCK):
        return f'<code class="typeset-code{block}">{escape(piece.content)}</code>'
    if formula := _formula(piece):
        attributes = f'class="typeset-maths{block}" data-plain="{escape(formula.plain)}"'
        return f"<span {attributes}>{formula.mathml}</span>"
    return f'<span class="block">{escape(piece.source)}</span>' if block else escape(piece.source)


def _plain(piece: Piece) -> str:
    text = piece.content
    if piece.style in (Style.MATHS, Style.MATHS_BLOCK):
        text = formula.plain if (formula := _formula(piece)) else piece.source
    return f"\n{text}\n" if piece.style in _BLOCKS else text


def _shortened(pieces: list[Piece], room: int) -> list[Piece]:
    kept: list[Piece] = []
    for piece in pieces:
        if room <= 0:
            return [*kept, Piece(Style.WORDS, "…", "…")]
        if len(piece.content) > room and piece.style not in (Style.MATHS, Style.MATHS_BLOCK):
            return [*kept, piece._replace(content=Truncator(piece.content).chars(room))]
        kept.append(piece)
        room -= len(piece.content)
    return kept
