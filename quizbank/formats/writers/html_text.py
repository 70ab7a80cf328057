"""A question's text as HTML that Moodle and Canvas show as we do."""

import re
from html import escape

from quizbank.questions.pieces import Piece, Style, split
from quizbank.questions.records import QuestionRecord


def has_marks(text: str) -> bool:
    """Whether it has formulas or code, whose dollars and backticks plain text would show."""
    return any(piece.content != piece.source for piece in split(text))


def as_html(text: str) -> str:
    return "".join(map(_html, split(text)))


def prompt_html(record: QuestionRecord, picture_link: str) -> str:
    prompt = f"<div>{as_html(record.prompt)}</div>"
    if record.image is None:
        return prompt
    return f'{prompt}<p><img src="{picture_link}" alt="{escape(record.image_alt)}"></p>'


def _html(piece: Piece) -> str:
    content = escape(piece.content, quote=False)
    match piece.style:
        case Style.CODE:
            return f"<code>{content}</code>"
        case Style.CODE_BLOCK:
            return f"<pre>{content}</pre>"
        case Style.MATHS:  # Neither program takes a single dollar for the start of a formula.
            return rf"\({content}\)"
        case Style.MATHS_BLOCK:
            return f"<div>$${content}$$</div>"
    indented = re.sub(r"(?<=\n) +", lambda spaces: "&nbsp;" * len(spaces[0]), content)
    return indented.replace("\n", "<br>")
