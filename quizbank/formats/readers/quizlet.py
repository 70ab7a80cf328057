"""Quizlet's text export: term and definition, with separators of the user's choosing."""

import re

from django.utils.translation import gettext as _
from msgspec.structs import replace

from quizbank.formats import building, limits
from quizbank.formats.collector import Collector, line_place
from quizbank.formats.markup import to_text
from quizbank.formats.results import BadItem
from quizbank.formats.tables import records
from quizbank.formats.vocabulary import words
from quizbank.questions.records import QuestionRecord
from quizbank.questions.validation import quoted

_NAMES = {
    "tab": "\t",
    "comma": ",",
    "semicolon": ";",
    "pipe": "|",
    "colon": ":",
    "space": " ",
    "newline": "\n",
}
_HEADINGS = (
    *(["term", "definition"], ["front", "back"], ["word", "meaning"], ["word", "definition"]),
    *(["termino", "definicion"], ["terme", "definition"], ["begriff", "definition"]),
    ["termo", "definicao"],
)


def separator_named(written: str | None) -> str:
    """Turns what a teacher typed (`tab`, `\\t` or the characters themselves) into a separator."""
    written = written or ""
    return _NAMES.get(written.lower()) or written.replace("\\t", "\t").replace("\\n", "\n")


def is_heading(fields: list[str]) -> bool:
    return [words(field) for field in fields[:2]] in _HEADINGS


def unbolded(side: str) -> str:
    """A list of terms copied from a chat has each in Markdown's bold."""
    bold = re.fullmatch(r"\s*+(?:[-*•] |[0-9]++\. )?\*\*([^*]++)\*\*\s*+", side)
    return bold[1] if bold else side


def card_answer(back: str, out: Collector) -> QuestionRecord:
    """An amount is a number. Other figures, such as the version 3.10, stay as they are written."""
    return building.typed(out, [back]) if re.search("[%$€£]", back) else building.short([back])


def read(text: str, out: Collector, separator: str, record_separator: str) -> None:
    if text.count(record_separator) > limits.MAX_LINES:
        raise limits.too_intricate()
    line = 1
    for number, card in enumerate(text.split(record_separator)):
        start = line + card[: len(card) - len(card.lstrip())].count("\n")
        line += card.count("\n") + record_separator.count("\n")
        sides = _sides(card, separator)
        if not any(side.strip() for side in sides) or (number == 0 and is_heading(sides)):
            continue
        where = line_place(start) if "\n" in record_separator else _("card %d") % (number + 1)
        with out.item(where, card):
            out.draft(sides[0])
            if len(sides) < 2:
                message = _("There is no %s between a term and its definition.")
                raise BadItem(message % (_("tab") if separator == "\t" else quoted(separator)))
            front, back = (to_text(unbolded(side), "").text for side in sides)
            out.add(replace(card_answer(back.strip(), out), prompt=front))


def _sides(card: str, separator: str) -> list[str]:
    """Quizlet doesn't quote, but a spreadsheet that saved the same two columns does."""
    if separator in (",", ";") and '"' in card and "\n" not in card:
        _line, cells = next(records(card, separator))
        if len(cells) == 2:
            return cells
    if separator == "," and len(sides := re.split(",(?! )", card, maxsplit=1)) == 2:
        return sides  # A comma that Quizlet added has no space after it.
    return card.split(separator, 1)
