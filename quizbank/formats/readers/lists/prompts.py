"""Finds where questions begin in the text between one question's answers and the next's."""

from itertools import pairwise

from quizbank.formats.readers.lists.items import Item
from quizbank.formats.readers.lists.lines import BULLET, Line


def split(lines: list[Line], previous: Item, *, is_answered: bool) -> list[list[Line]]:
    """The text that trails the previous question, and then each question's.

    `is_answered` says that options or an answer come next, so the last lines must be a question.
    """
    starts = _numbered_starts(lines, previous, is_answered) or _plain_starts(
        lines, previous, is_answered
    )
    return [lines[start:end] for start, end in pairwise([0, *starts, len(lines)])]


def is_title(lines: list[Line]) -> bool:
    """Whether a paragraph looks like a heading, or like the top of an exam paper."""
    return len(lines) <= 3 and all(
        line.is_heading
        or (0 < len(line.text) < 80 and line.text[-1] not in ".?:;,})`" and not line.is_code)
        for line in lines
    )


def paragraphs(lines: list[Line]) -> list[list[Line]]:
    starts = [
        index
        for index, (above, line) in enumerate(pairwise(lines), 1)
        if (line.after_blank and not (line.is_code and above.is_code))
        or line.is_heading
        or above.is_heading
    ]
    return [lines[a:b] for a, b in pairwise([0, *starts, len(lines)])] if lines else []


def _numbered_starts(lines: list[Line], previous: Item, is_answered: bool) -> list[int]:
    """A question may hold a numbered list of its own, whose lines begin no questions."""
    numbered = [(i, n) for i, line in enumerate(lines) if (n := line.question_number) is not None]
    starts: list[int] = []
    current, inner = previous.number, 0
    for (index, number), (_index, following) in pairwise([*numbered, (0, 0)]):
        line = lines[index]
        is_plain = not (line.is_heading or line.text[0].isalpha())
        is_next = number - 1 == current and (line.after_blank or line.text.endswith("?"))
        if is_plain and inner and number == inner + 1 and not is_next:
            inner = number
        elif (
            is_plain
            and (number, following) == (1, 2)
            and (starts or _leads_into_list(lines, index, numbered[-1][0], previous, is_answered))
        ):
            inner = 1
        else:
            starts.append(index)
            current, inner = number, 0
    return starts


def _leads_into_list(
    lines: list[Line], first: int, last: int, previous: Item, is_answered: bool
) -> bool:
    if previous.explanation and not any(line.after_blank for line in lines[: first + 1]):
        return True
    is_introduced = first > 0 and lines[first - 1].text.endswith((":", "?", "."))
    is_question = lines[last].text.endswith(("?", ":"))
    return is_introduced and is_answered and previous.number is None and not is_question


def _plain_starts(lines: list[Line], previous: Item, is_answered: bool) -> list[int]:
    above_bullets = [
        index
        for index, (line, below) in enumerate(pairwise(lines))
        if line.text.endswith("?") and below.match(BULLET) and not line.match(BULLET)
    ]
    if not is_answered:
        return above_bullets
    if not lines:
        return [0]
    start = _after_last_heading(lines, previous)
    blocks = paragraphs(lines[start:])
    if previous.explanation and start == 0 and not lines[0].after_blank and len(blocks) > 1:
        start += len(blocks.pop(0))
    starts: list[int] = []
    for block, following in pairwise(blocks):
        if block[0] is lines[start] and not starts and _is_section_title(block, following):
            start += len(block)
        elif block[-1].text.endswith("?") and following[0].text.endswith(("?", ":")):
            # A question that never got its options, not the first paragraph of a long one.
            starts.append(start)
            start = next(i for i in range(start, len(lines)) if lines[i] is following[0])
    return [*starts, start]


def _after_last_heading(lines: list[Line], previous: Item) -> int:
    """A heading is the question if it reads like one, or the last was, or nothing else is."""
    last = max((i for i, line in enumerate(lines) if line.is_heading or line.is_rule), default=-1)
    if last < 0:
        return 0
    is_followed = any(line.text and not line.is_code for line in lines[last + 1 :])
    if lines[last].is_rule:  # Underscores are more likely the gap to fill.
        return last + 1 if is_followed and "_" not in lines[last].text else 0
    is_habit = any(line.is_heading for line in previous.prompt[:1])
    is_question = is_habit or lines[last].text.endswith(("?", ":", "."))
    return last + 1 if is_followed and not is_question else last


def _is_section_title(block: list[Line], following: list[Line]) -> bool:
    is_code_next = following[0].is_code or bool(following[0].indent) or not following[0].text
    return is_title(block) and not block[0].is_heading and not is_code_next
