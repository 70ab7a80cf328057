"""Gathers lines into items. Every line ends up in exactly one, if only as stray text."""

import re

from quizbank.formats.readers.lists import prompts
from quizbank.formats.readers.lists.items import Item, Option
from quizbank.formats.readers.lists.lines import (
    ANSWER,
    BOOKKEEPING,
    CHECKBOX,
    EXPLANATION,
    LETTERED,
    QUOTATION,
    SOLUTION,
    Line,
    without_bookkeeping,
)

_SETTING = re.compile(rf"(?:points?|marks?|score)\s*+:\s*+[0-9.,]++$|{BOOKKEEPING}", re.I)
_ATTEMPT = re.compile(r"(?:your|my|selected|student) answers?\s*+:", re.I)
_VERDICT = re.compile(r"\W{0,4}[A-La-l][.):] ++\W{0,3}(?:in)?correct\b\s?[.:,–—-]", re.I)
_TYPE = re.compile(r"Type: ?([A-Z]{1,3})$")
_BARE_LABEL = re.compile(r"\W*+[A-L]?\W*+")


def items_of(lines: list[Line]) -> list[Item]:
    grouper = _Grouper()
    for line, next_letter in zip(lines, _next_letters(lines), strict=True):
        grouper.add(line, next_letter)
    grouper.begin(is_answered=False)
    return [item for item in grouper.items if item.lines]


def _next_letters(lines: list[Line]) -> list[str]:
    """For each line, the letter of the next line of the same question that looks like an option."""
    letters, letter = [], ""
    for line in reversed(lines):
        letters.append(letter)
        if label := line.match(LETTERED):
            letter = label["letter"]
        elif line.match(ANSWER) or line.question_number is not None:
            letter = ""
    return letters[::-1]


class _Grouper:
    """Plain text waits in `loose` until the next option or answer shows whose it is."""

    def __init__(self) -> None:
        self.item = Item()
        self.items = [self.item]
        self.loose: list[Line] = []
        self.next_type = ""

    def add(self, line: Line, next_letter: str) -> None:
        item = self.item
        is_answer_due = item.keys[-1:] == [""] and not (self.loose or item.explanation)
        if is_answer_due and not line.is_code and line.question_number is None:
            item.keys[-1] = line.text  # The answer is on the line below its label.
        elif self._is_reason(line):
            self._trail(self._take_loose())
            item.explanation.append(line)
        elif box := line.match(CHECKBOX):
            if not (item.is_checklist and self._is_within_options()):
                self.begin()
            self.item.is_checklist = True
            mark = box["box"] or box["ring"] or box["sign"] or " "
            self._add_option(line, box.end(), "", is_ticked=mark not in " ☐")
        elif (label := line.match(LETTERED)) and self._is_option(line, label, next_letter):
            if label["letter"] in "Aa":
                self._begin_options(label["letter"])
            self._add_option(line, label.end(), label["letter"], is_ticked=bool(label["star"]))
        elif (said := self._explanation(line)) and not self._has_question():
            self._trail(self._take_loose())
            item.explanation.append(line.cut(said.start(1)))
        elif (answer := line.match(ANSWER)) and (item.options or next_letter not in ("A", "a")):
            self._add_answer(without_bookkeeping(answer[1]))
        elif stated := line.match(_TYPE):
            self.begin(is_answered=False)
            self.next_type = stated[1]
            return
        elif self.loose or not (item.is_answered and any(map(line.match, (_SETTING, _ATTEMPT)))):
            self.loose.append(line)
            return
        self.item.lines.append(line)

    def begin(self, *, is_answered: bool = True) -> None:
        """Makes items of the loose text. The last is the one that is being answered."""
        trailing, *questions = prompts.split(self._take_loose(), self.item, is_answered=is_answered)
        self._trail(trailing)
        for lines in questions:
            self.item = Item(prompt=lines, lines=list(lines), stated_type=self.next_type)
            self.items.append(self.item)
            self.next_type = ""

    def _take_loose(self) -> list[Line]:
        lines, self.loose = self.loose, []
        return lines

    def _explanation(self, line: Line) -> re.Match[str] | None:
        """“Solution:” gives the key, unless there is one already."""
        item = self.item
        if not item.is_answered:
            return None
        if not self.loose and (item.keys or item.is_checklist):
            return line.match(EXPLANATION) or line.match(SOLUTION) or line.match(QUOTATION)
        return line.match(EXPLANATION)

    def _is_reason(self, line: Line) -> bool:
        """Below the key, “A) Incorrect: …” discusses an option and does not begin new ones."""
        if line.is_reason:
            return self.item.is_answered and not self._has_question()
        return bool(self.item.keys and not self.loose and line.match(_VERDICT))

    def _has_question(self) -> bool:
        return any(line.is_heading or line.question_number is not None for line in self.loose)

    def _is_within_options(self) -> bool:
        """Whether the loose text is the rest of an option, and not a new question."""
        is_new = any(
            not (line.is_code or line.indent or line.images)
            and (line.after_blank or line.text.endswith("?"))
            for line in self.loose
        )
        return not (is_new or self.item.keys or self._has_question())

    def _is_option(self, line: Line, label: re.Match[str], next_letter: str) -> bool:
        """A question may begin “A. Lincoln” or “E. coli”, and code may begin “a.sort()”."""
        letter, item = label["letter"], self.item
        if letter in "Aa":
            return next_letter != letter
        if item.keys or item.is_checklist or not item.options or self._has_question():
            return False
        step = ord(letter.upper()) - max(
            ord(option.letter.upper()) for option in item.options[-26:]
        )
        if next_letter in ("A", "a") and (line.after_blank or line.text.endswith(("?", ":"))):
            return False
        is_code = line.indent > item.options[-1].label.indent and line.text[label.end() - 1] == "."
        return not is_code and (step <= 2 or line.is_beside_option)

    def _begin_options(self, letter: str) -> None:
        item = self.item
        is_keyless = not (item.keys or any(option.is_ticked for option in item.options))
        is_other_case = item.options and item.options[0].letter == letter.swapcase()
        if is_other_case and is_keyless and item.number and not self._has_question():
            # Statements A, B and C, to which options a, b and c refer, are part of the question.
            item.lines += self._take_loose()
            item.prompt, item.options = list(item.lines), []
        else:
            self.begin()

    def _add_option(self, line: Line, end: int, letter: str, *, is_ticked: bool) -> None:
        self._wrap_option(self._take_loose())
        label = line.cut(0, end)
        label.indent = line.indent
        self.item.options.append(Option(letter, label, [line.cut(end)], is_ticked))

    def _add_answer(self, key: str) -> None:
        item = self.item
        is_ticked = any(option.is_ticked for option in item.options)
        if item.options and not is_ticked and self._is_within_options():
            self._wrap_option(self._take_loose())
        elif self.loose or not item.is_answered:
            self.begin()
        self.item.keys.append(key)

    def _wrap_option(self, lines: list[Line]) -> None:
        if lines:
            self.item.options[-1].lines += lines
            self.item.lines += lines

    def _trail(self, lines: list[Line]) -> None:
        """Text below a question's answers ends its last option, explains it, or is stray."""
        item, is_attached = self.item, self.item.is_answered
        for number, block in enumerate(prompts.paragraphs(lines)):
            first = block[0]
            is_adjacent = number == 0 and not first.after_blank
            is_attached &= not (first.is_heading or first.is_rule)
            if is_attached and self._ends_last_option(first, is_adjacent=is_adjacent):
                self._wrap_option(block)
            elif is_attached and (
                item.is_checklist
                or (item.explanation and (is_adjacent or not prompts.is_title(block)))
            ):
                item.explanation += block
                item.lines += block
            else:
                is_attached = False
                self.items.append(Item(lines=block, is_stray=True))

    def _ends_last_option(self, line: Line, *, is_adjacent: bool) -> bool:
        item = self.item
        if item.keys or item.explanation or not item.options:
            return False
        *others, last = item.options
        if line.is_code or line.images:
            is_bare = len(last.lines) == 1 and _BARE_LABEL.fullmatch(last.lines[0].text)
            is_due = len(last.lines) == 1 and others and all(len(o.lines) > 1 for o in others)
            return bool(is_bare or is_due or is_adjacent)
        return is_adjacent and (line.indent > last.label.indent or line.text[:1].islower())
