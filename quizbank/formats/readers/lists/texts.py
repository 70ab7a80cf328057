"""The text of an item's question and options, with the indentation of any code."""

import re
from dataclasses import replace
from textwrap import dedent

from quizbank.formats.markup import ImageLink, Text
from quizbank.formats.readers.lists.items import Item, Option
from quizbank.formats.readers.lists.lines import NUMBERING, Line, joined


def prompt_of(item: Item) -> Text:
    return Text(_prompt(item), _images(item.prompt))


def option_of(option: Option) -> Text:
    return Text(_option_text(option), _images(option.lines))


def _prompt(item: Item) -> str:
    lines = [line for line in item.prompt if not line.is_rule or "_" in line.text]
    if not lines:
        return ""
    if numbering := lines[0].match(NUMBERING):
        first, below = lines[0].cut(numbering.end()), joined([n for n in lines[1:] if n.text])
        # The lines below a number are indented to clear it, unless the first is itself code.
        return f"{first.text}\n{below if first.text[:1].islower() else dedent(below)}".strip("\n")
    return dedent(joined([line for line in lines if line.text]))


def _option_text(option: Option) -> str:
    first, *rest = [line for line in option.lines if line.text] or option.lines
    if not rest:
        return first.text
    is_wrapped = all(
        not line.is_code
        and not re.search(r"[:;{}()=]", above.text[-1:] + line.text[-1:])
        and "=" not in line.text
        for above, line in zip([first, *rest], rest, strict=False)
    )
    if is_wrapped:
        return " ".join(line.text for line in (first, *rest))
    if not rest[0].is_code and first is option.lines[0]:
        # Code that goes on below its label is indented from where the option's text begins.
        margin = option.label.indent + " " * (len(option.label.text) + 1)
        if all(line.indent.startswith(margin) for line in rest) and not first.text.endswith(":"):
            rest = [replace(line, indent=line.indent.removeprefix(margin)) for line in rest]
    elif rest[0].is_code and not first.is_code and re.fullmatch(r"\W*+[A-L]?\W*+", first.text):
        return dedent(joined(rest))  # The line held only a placeholder for the code below it.
    return dedent(joined([first, *rest]))


def _images(lines: list[Line]) -> tuple[ImageLink, ...]:
    return tuple(image for line in lines for image in line.images)
