"""Finds the lists of answers that follow a run of numbered questions."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from quizbank.formats.readers.lists.lines import CHECKBOX, LETTERED, Line

_WORDS = (
    r"answers?[ -]?(?:key|sheet|section|list)s?|(?:correct )?answers|key|solutions|respuestas"
    r"(?: correctas)?|clave(?: de respuestas)?|soluciones|réponses|corrigé|lösungen|antworten"
    r"|gabarito|respostas"
)
_HEADING = re.compile(rf"(?:{_WORDS})\s*+:?\s*+|.{{0,60}}\banswer key\b[^?]{{0,40}}", re.I)
_INLINE_HEADING = re.compile(rf"(?:{_WORDS})\s*+:\s*+", re.I)
_NUMBER = r"(?:Q|Question )?([0-9]{1,5})"
_ENTRY = re.compile(rf"{_NUMBER}(?: ?[.):–=-]\s*+|\t++)(?:(?:answer|ans):\s*+)?(.+)", re.I)
_LETTERS = re.compile(
    rf"{_NUMBER}\s?[.):–=-]?\s*+\(?([A-Za-z](?:(?:, ?| and | & )[A-Za-z]\b)*+)\b[\s,;.)|]*+"
)
_COLUMN_HEADINGS = re.compile(r"(?:question|q|no\.?|number|#)\t(?:correct )?(?:answer|key)$", re.I)


@dataclass
class Entry:
    line: Line
    number: int
    key: str
    below: list[Line] = field(default_factory=list)  # Such as the reason for the answer.


@dataclass
class Section:
    lines: list[Line]
    entries: list[Entry] = field(default_factory=list)


def sections(lines: list[Line]) -> Iterator[Section]:
    start = position = numbered = 0
    while position < len(lines):
        entries, end = _list_at(lines, position) if numbered else ([], position)
        # “Answers:” may also head one question's numbered options.
        if entries and (len(entries) <= numbered or all(len(e.key) == 1 for e in entries)):
            yield Section(lines[start:position], entries)
            start, position, numbered = end, end, 0
        else:
            stop = max(end, position + 1)
            numbered += sum(line.question_number is not None for line in lines[position:stop])
            position = stop
    yield _with_bare_list(lines[start:])


def _list_at(lines: list[Line], position: int) -> tuple[list[Entry], int]:
    """The entries under a heading at this line, if it is one, and the line after them."""
    line = lines[position]
    inline = line.match(_INLINE_HEADING)
    entries = _letter_entries(line.cut(inline.end())) if inline else []
    if not entries and (line.is_code or not _HEADING.fullmatch(line.text)):
        return [], position
    end, below = position + 1, list[Line]()
    for index in range(position + 1, len(lines)):
        line = lines[index]
        if line.is_rule or line.match(_COLUMN_HEADINGS):
            continue
        if line.is_heading or line.match(LETTERED) or line.match(CHECKBOX):
            break
        found = _letter_entries(line) or _across(lines[index - 1], line)
        is_top_row = any(_across(line, under) for under in lines[index + 1 : index + 2])
        if not found and not is_top_row and (entry := line.match(_ENTRY)):
            if entry[2].endswith("?") or _has_options(lines, index):
                break
            found = [Entry(line, int(entry[1]), entry[2])]
        if found:
            if entries:
                entries[-1].below = below
            entries += found
            end, below = index + 1, []
        elif not is_top_row:
            if not entries:
                break
            below.append(line)
    else:
        if entries and below and not below[0].after_blank:
            entries[-1].below, end = below, len(lines)
    return entries, end if entries else position


def _with_bare_list(lines: list[Line]) -> Section:
    """A closing run of “1. B” lines is a list of answers, even with no heading."""
    start = len(lines)
    while start and _letter_entries(lines[start - 1]):
        start -= 1
    entries = [entry for line in lines[start:] for entry in _letter_entries(line)]
    follows_options = any(line.match(LETTERED) for line in lines[:start])
    is_list = len(entries) > 1 and follows_options
    return Section(lines[:start], entries) if is_list else Section(lines)


def _letter_entries(line: Line) -> list[Entry]:
    """From “1. B”, or from “1-B, 2-A” on one line."""
    if not line.match(_LETTERS) or _LETTERS.sub("", line.text):
        return []
    return [Entry(line, int(number), key) for number, key in _LETTERS.findall(line.text)]


def _across(above: Line, line: Line) -> list[Entry]:
    """From a table with a row of numbers above a row of letters."""
    numbers, keys = above.text.split("\t"), line.text.split("\t")
    if not 1 < len(numbers) == len(keys) or not all(map(str.isalpha, keys)):
        return []
    if not all(re.fullmatch("[0-9]{1,5}", number) for number in numbers):
        return []
    return [Entry(line, int(number), key) for number, key in zip(numbers, keys, strict=True)]


def _has_options(lines: list[Line], index: int) -> bool:
    return any(
        line.match(LETTERED) or line.match(CHECKBOX) for line in lines[index + 1 : index + 2]
    )
