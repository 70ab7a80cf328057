"""Gives each question the answer that the file keeps somewhere other than below it."""

import re
from collections import Counter
from itertools import pairwise

from quizbank.formats.readers.lists.answer_lists import Entry, Section
from quizbank.formats.readers.lists.items import Item
from quizbank.formats.readers.lists.lines import SECTION_TITLE

_FILLED_BLANK = re.compile(r"_++ ?([A-La-l]) ?_")


def with_listed_answers(section: Section, items: list[Item]) -> list[Item]:
    """The items with their answers, and then the list's lines that match no question."""
    unmatched = {}
    for entry, item in zip(section.entries, _questions_for(section.entries, items), strict=True):
        if item:
            item.keys.append(entry.key)
            item.explanation += entry.below
        else:
            unmatched[entry.line.number] = Item(lines=[entry.line, *entry.below], is_stray=True)
    if section.entries and section.lines:
        items = [part for item in items for part in _apart_from_title(item, section.lines[0].text)]
    titles = [Item(lines=[line], is_stray=True) for line in section.titles]
    return [*items, *titles, *unmatched.values()]


def take_filled_blank(item: Item) -> None:
    """A teacher's copy of a paper has each answer in the blank before the question's number."""
    if item.number and (blank := item.prompt[0].match(_FILLED_BLANK)):
        item.keys.append(blank[1])


def move_answers_down(items: list[Item]) -> bool:
    """Puts right a file whose answers are all above their questions. Says whether it was one."""
    answered = [item for item in items if item.is_answered]
    if len(answered) < 3:
        return False
    first, *middle, last = answered
    is_one_early = not (first.options or first.number or last.keys) and all(i.keys for i in middle)
    if not is_one_early or not all(item.options and item.prompt for item in answered[1:]):
        return False
    # Without gaps to show it, the text may only have been cut short at both ends.
    is_spaced = all(item.lines[-1].after_blank for item in middle)
    if not is_spaced or any(item.prompt[0].after_blank for item in answered[1:]):
        return False
    for item, above in pairwise(reversed(answered)):
        item.keys = above.keys
    first.keys, first.lines, first.is_stray = [], first.prompt + first.explanation, True
    return True


def _questions_for(entries: list[Entry], items: list[Item]) -> list[Item | None]:
    numbered = [item for item in items if item.number]
    asked, answered = [item.number or 0 for item in numbered], [entry.number for entry in entries]
    # Each part may begin again at 1, and Word may number the answers on from the last question.
    runs_on = asked + answered == [*range(1, 2 * len(asked) + 1)]
    if asked == answered or runs_on:
        return [*numbered]
    times_asked, times_answered = Counter(asked), Counter(answered)
    # After a slip in either numbering, the two may be out of step.
    is_out_of_step = times_asked.keys() != times_answered.keys()
    twice = {n for times in (times_asked, times_answered) for n in times if times[n] > 1}
    slip = min(twice) if twice and is_out_of_step else None
    by_number = {
        number: item
        for number, item in zip(asked, numbered, strict=True)
        if number not in twice and (slip is None or number < slip)
    }
    return [by_number.get(number) for number in answered]


def _apart_from_title(item: Item, paper_title: str) -> list[Item]:
    """Splits off the next part's title, into which a question with no options runs on."""
    for index, line in enumerate([] if item.options else item.prompt[1:], 1):
        if line.match(SECTION_TITLE) or line.text == paper_title:
            rest, item.prompt = item.prompt[index:], item.prompt[:index]
            item.lines = item.prompt + item.lines[index + len(rest) :]
            return [item, Item(lines=rest, is_stray=True)]
    return [item]
