"""What reading and writing a question file give back, and the ways reading can stop."""

from collections.abc import Mapping, Sequence

import msgspec

from quizbank.questions.records import QuestionRecord


class ReadQuestion(msgspec.Struct, frozen=True):
    where: str  # “row 9”, “line 12” or “question 3”.
    record: QuestionRecord


class Skipped(msgspec.Struct, frozen=True):
    where: str
    reason: str
    unsupported: bool = False  # A sound item of a type that can't be played, not a faulty one.
    text: str = ""  # The item as the file has it, cut short if it is very long.
    position: int | None = None  # How many of `Reading.questions` come before it.
    draft: QuestionRecord | None = None  # What could be made of it. It may not be valid.


class Reading(msgspec.Struct, frozen=True):
    format: str
    questions: list[ReadQuestion]
    skipped: list[Skipped]
    notes: list[str]


class Export(msgspec.Struct, frozen=True):
    data: bytes
    file_name: str
    content_type: str
    losses: list[str]  # Sentences saying what the format could not carry.


class Unreadable(Exception):
    """The whole file is refused; the message says why and what to do."""


class UnknownColumns(Unreadable):
    """A table whose columns need naming. Read it again with `columns={index: role}`."""

    def __init__(
        self, why: str, *, headers: list[str], rows: list[list[str]], guess: dict[int, str]
    ) -> None:
        super().__init__(why)
        self.headers = headers
        self.rows = rows  # The first few below the headers, each as wide as `headers`.
        self.guess = guess  # The roles that were recognised, by 0-based column.


class Ambiguous(Unreadable):
    """The file can be read in several ways. Read it again with `choices={name: value}`."""

    def __init__(self, why: str, *, name: str, choices: Mapping[str, str]) -> None:
        super().__init__(why)
        self.why = why
        self.name = name
        self.choices: Sequence[tuple[str, str]] = list(choices.items())  # (value, label)


class BadItem(Exception):
    """Raised inside a reader: this item is left out, and the rest are still read."""


class UnsupportedItem(BadItem):
    """The item is sound, but of a type that can't be played."""
