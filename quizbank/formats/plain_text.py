"""Tells apart the formats that are plain text.

Headings that we know settle the matter. Otherwise each reader says how much of the text it
accounts for, and the one that accounts for most reads it. If two are close, the teacher is asked.
"""

import re
from collections.abc import Callable
from functools import partial
from statistics import median_low
from typing import NamedTuple

from django.utils.translation import gettext as _

from quizbank.formats import layouts, separators
from quizbank.formats.collector import Collector
from quizbank.formats.columns import HEADING_SEARCH, role_of
from quizbank.formats.hints import Hints, layout_of
from quizbank.formats.names import FORMAT_NAMES
from quizbank.formats.readers import anki, blackboard, brightspace, gift, quizlet, text2qti
from quizbank.formats.readers.lists import reading as lists
from quizbank.formats.readers.lists.lines import lines_of
from quizbank.formats.results import Unreadable
from quizbank.formats.tables import Table, delimited_table
from quizbank.questions.validation import quoted

_SAMPLE = 100_000
_DELIMITERS = ("\t", ",", ";", "|")
_CLOSE = 0.15  # Readings whose shares differ by less are put to the teacher.
MOST = 0.5


class Candidate(NamedTuple):
    format: str
    share: float  # Of the lines that are not blank or comments, from 0 to 1.
    read: Callable[[Collector], str]
    separator: str = ""  # For flashcards.


def read_text(text: str, hints: Hints, out: Collector, as_list: Candidate | None = None) -> str:
    """Reads every item into `out`, and returns the format's name.

    A Word document brings its own reading `as_list`, which knows what is bold.
    """
    separator = hints.separator
    if anki.has_headers(text) and hints.columns is None:
        anki.read(text, out, separator if _is_delimiter(separator) else None)
        return "anki"
    if stated := re.match(r'"?sep=([,;\t|])"?[,;\t]*\n', text, re.I):  # Excel's own hint.
        text, separator = text[stated.end() :], separator or stated[1]
    sample = text if len(text) <= _SAMPLE else text[:_SAMPLE].rpartition("\n")[0] or text[:_SAMPLE]
    delimiters = filter(_is_delimiter, [separator] if separator else _DELIMITERS)
    tables = {delimiter: delimited_table(sample, delimiter) for delimiter in delimiters}
    # The widest reading first: a heading with commas in it splits a semicolon file only a little.
    ranked = sorted((d for d in tables if tables[d].lines), key=lambda d: _rank(tables[d]))
    for delimiter in ranked if hints.columns is None else ():
        if read := labelled_rows_reader(tables[delimiter]):
            return read(delimited_table(text, delimiter), out)
    as_list = as_list or Candidate(
        "aiken", lists.share(lines_of(sample)), lambda out: lists.read(lines_of(text), out)
    )
    is_list = as_list.share >= MOST and hints.columns is None
    for delimiter in ranked:
        layout = layout_of(tables[delimiter], hints, out)
        # A title is found with any delimiter, so only headings can vouch for a less likely one.
        if not layout or not (delimiter == ranked[0] or layout.columns.headings):
            continue
        # A list may close with a table of “Question” and “Answer”.
        if not (is_list and _has_list_above(tables[delimiter], layout, delimiter)):
            layouts.read(delimited_table(text, delimiter), layout, out)
            return layout.format
    if hints.separator or hints.record_separator:
        return _read_as_told(text, sample, hints, out)
    candidates = _prose_candidates(text, sample, as_list)
    is_prose = any(candidate.share >= MOST for candidate in candidates)
    if not is_prose and ranked and _is_table(tables[ranked[0]], ranked[0], sample):
        raise layouts.unknown_columns(tables[ranked[0]])
    return _choose(candidates + _card_candidates(text, sample), out).read(out)


def labelled_rows_reader(table: Table) -> Callable[[Table, Collector], str] | None:
    """Picks a reader for a table that labels each row and has no headings."""
    shares = {blackboard.read: blackboard.share(table), brightspace.read: brightspace.share(table)}
    best = max(shares, key=shares.__getitem__)
    return best if shares[best] >= MOST and not layouts.recognise(table) else None


def _has_list_above(table: Table, layout: layouts.Layout, delimiter: str) -> bool:
    above = (line for line in table.lines if line.number < layout.columns.heading_row)
    return lists.share(lines_of("\n".join(delimiter.join(line.cells) for line in above))) >= MOST


def _prose_candidates(text: str, sample: str, as_list: Candidate) -> list[Candidate]:
    as_gift = Candidate("gift", gift.share(sample), partial(gift.read, text))
    as_text2qti = Candidate("text2qti", text2qti.share(sample), partial(text2qti.read, text))
    # text2qti is a sort of list, so marks that only it has decide between the two.
    if text2qti.is_certain(sample) and as_text2qti.share > as_list.share - _CLOSE:
        return [as_gift, as_text2qti]
    return [as_gift, as_text2qti, as_list]


def _card_candidates(text: str, sample: str) -> list[Candidate]:
    return [
        Candidate(
            "anki" if found[:2] == ("\t", "\n") else "quizlet",
            found.share,
            partial(_read_found_cards, text, found),
            found.between,
        )
        for found in separators.likely(sample)
    ]


def _choose(candidates: list[Candidate], out: Collector) -> Candidate:
    top = max((candidate.share for candidate in candidates), default=0)
    if not top:
        raise Unreadable(
            _(
                "The format was not recognised. Give each option a letter (A. …, B. …) and each "
                "question an “ANSWER:” line; for a list of terms and definitions, give the "
                "separator between them; or start from the template."
            )
        )
    close = [c for c in candidates if c.share > max(top - _CLOSE, top / 2)]
    close.sort(key=lambda candidate: -candidate.share)
    if len({candidate.format for candidate in close}) > 1:
        why = _("The text could be read in more than one format. Which is it?")
        format = out.ask("format", why, {c.format: _label(c) for c in close})
        close = [candidate for candidate in close if candidate.format == format]
    if len(close) > 1:
        why = _("More than one mark could separate each term from its definition. Which is it?")
        mark = out.ask("separator", why, {c.separator: quoted(c.separator) for c in close})
        close = [candidate for candidate in close if candidate.separator == mark]
    return close[0]


def _label(candidate: Candidate) -> str:
    return {
        "aiken": _("A list of questions, with options or answer lines"),
        "docx": _("A list of questions, with options or answer lines"),
        "text2qti": _("text2qti: each line after a * is an answer that students may type"),
        "anki": _("Flashcards: a term and its definition on each line"),
        "quizlet": _("Flashcards: a term and its definition on each line"),
    }.get(candidate.format) or str(FORMAT_NAMES[candidate.format])


def _read_as_told(text: str, sample: str, hints: Hints, out: Collector) -> str:
    separator, record_separator = hints.separator, hints.record_separator
    if not separator:
        if record_separator.strip("\n"):
            sample = sample.replace("\n", " ").replace(record_separator, "\n")
        separator = _choose(_card_candidates(text, sample), out).separator
    elif separator not in text:
        raise Unreadable(_("The separator %s does not occur in the file.") % repr(separator))
    return _read_cards(text, separator, record_separator or "\n", out)


def _read_found_cards(text: str, found: separators.Separators, out: Collector) -> str:
    if found.between in separators.PUNCTUATION:
        message = _("Each line was read as a term and its definition, divided at %s.")
        out.note(message % quoted(found.between))
    return _read_cards(text, found.between, found.after, out)


def _read_cards(text: str, separator: str, record_separator: str, out: Collector) -> str:
    if (separator, record_separator) == ("\t", "\n"):
        anki.read(text, out, separator)
        return "anki"
    quizlet.read(text, out, separator, record_separator)
    return "quizlet"


def _is_delimiter(separator: str) -> bool:
    return len(separator) == 1 and separator not in '"\n\r'


def _rank(table: Table) -> tuple[int, int]:
    return -_width(table), -max(line.width for line in table.lines[:HEADING_SEARCH])


def _width(table: Table) -> int:
    """The usual number of cells in a row, or 0 if the delimiter leaves most rows whole."""
    lines = [line for line in table.lines if not "".join(line.cells).isdigit()]
    widths = [len(line.cells) for line in lines if line.filled > 1]
    return median_low(widths) if widths and len(widths) * 2 >= len(lines) else 0


def _is_table(table: Table, delimiter: str, sample: str) -> bool:
    """Whether the text is too wide to be flashcards, and too regular to be prose."""
    if _has_misplaced_labels(table):
        return True
    width = _width(table)
    headings = [role_of(cell) for cell in table.lines[0].cells]
    if (
        width > 1
        and len(headings) > 1
        and all(is_exact and not n for _role, n, is_exact in headings)
    ):
        return True
    rows = {tuple(line.cells) for line in table.lines}
    is_columns = width > 2 or (width == 2 and delimiter == "\t")
    if is_columns and len(rows) > 2 and len({row[0] for row in rows}) * 2 <= len(rows):
        return True  # The first column holds types or topics, not the cards' fronts.
    if width < 3 or len(table.lines) < 2:
        return False
    if delimiter == "\t":
        is_filled = median_low(line.filled for line in table.lines) > 2
        return width > 3 and is_filled and not anki.has_markup(sample)
    if sample.count("\t") * 2 > len(table.lines):
        return False
    # A comma with a space after it is punctuation. Cards have one other; prose has none.
    unspaced = sample.count(delimiter) - sample.count(f"{delimiter} ")
    if unspaced == len(table.lines):
        return False
    regular = sum(len(line.cells) == width for line in table.lines) * 10 >= len(table.lines) * 9
    return regular or unspaced * 10 >= sample.count(delimiter)


def _has_misplaced_labels(table: Table) -> bool:
    """Brightspace's or Blackboard's rows, with their columns in another order."""
    rows = [{cell.casefold() for cell in line.cells} for line in table.lines[:HEADING_SEARCH]]
    is_true_false = any("tf" in row and row & {"true", "false"} for row in rows if len(row) > 2)
    return is_true_false or any("newquestion" in row for row in rows)
