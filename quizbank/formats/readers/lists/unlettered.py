"""Options with bullets, numbers or no labels at all, which at first pass for the question."""

import re

from quizbank.formats.readers.lists.items import Item, Option
from quizbank.formats.readers.lists.lines import BULLET, NUMBERING, Line

_CLOSING_VERDICT = re.compile(r"(?<=\w\w[.?])\s++(?:[-–—] )?\(?((?i:true|false)|[TF](?=\)))\)?$")


def find_options(item: Item) -> None:
    """Moves them out of the prompt of an item that has no other options."""
    if item.number and not item.is_answered and len(item.prompt) == 1:
        _take_closing_verdict(item)
    if item.options or len(item.prompt) < 2:
        return
    below = item.prompt[1:]
    options = _bulleted(below) or _numbered(below) or _unlabelled(item)
    if len(options) > 1 and all(_points_at(key, options) for key in item.keys):
        item.options, item.prompt = options, item.prompt[: -len(options)]
    elif item.number and not item.keys and _is_verdict(below[-1]):
        item.keys.append(item.prompt.pop().text)


def _take_closing_verdict(item: Item) -> None:
    """Takes the key from the end of a statement, as in “1. The heart pumps blood. True”."""
    if verdict := _CLOSING_VERDICT.search(item.prompt[0].text):
        item.prompt = [item.prompt[0].cut(0, verdict.start())]
        item.keys.append(verdict[1])


def _points_at(key: str, options: list[Option]) -> bool:
    """Whether the key names one of the options.

    If not, the list only holds the facts from which a typed answer is worked out.
    """
    if key.casefold().rstrip(".") in (o.lines[0].text.casefold().rstrip(".") for o in options):
        return True
    has_numbers = options[0].label.question_number is not None
    return all(
        re.fullmatch("[A-La-l]", part)
        or (has_numbers and part in map(str, range(1, len(options) + 1)))
        for part in re.split(r", ?| and ", key.strip("()."))
    )


def _is_verdict(line: Line) -> bool:
    return line.text.lower() in ("true", "false")


def _option(line: Line, start: int) -> Option:
    return Option("", line.cut(0, start), [line.cut(start)])


def _bulleted(lines: list[Line]) -> list[Option]:
    options = []
    for line in reversed(lines):
        if not (bullet := line.match(BULLET)):
            break
        options.append(_option(line, bullet.end()))
    return options[::-1]


def _numbered(lines: list[Line]) -> list[Option]:
    count = lines[-1].question_number or 0
    run = lines[-count:]
    if count > len(lines) or [line.question_number for line in run] != [*range(1, count + 1)]:
        return []
    return [_option(line, label.end()) for line in run if (label := line.match(NUMBERING))]


def _unlabelled(item: Item) -> list[Option]:
    """Finds unlabelled options: lines after a question, of which one is the key or stands out."""
    last = max((i for i, line in enumerate(item.prompt) if line.text.endswith("?")), default=-1)
    lines = item.prompt[last + 1 :]
    if {line.text.lower() for line in item.prompt[-2:]} == {"true", "false"}:
        return [_option(line, 0) for line in item.prompt[1:][-2:]]
    if last < 0 or any(line.is_code for line in lines):
        return []
    keys = {key.casefold() for key in item.keys}
    is_keyed = any(line.text.casefold() in keys or (line.style and not keys) for line in lines)
    return [_option(line, 0) for line in lines] if is_keyed else []
