"""A difference between a row of a file and its question in the bank, and what to do about it."""

from typing import Any

import msgspec
from django.db import models
from django.utils.translation import gettext_lazy as _


class Decision(models.TextChoices):
    UPDATE = "update", _("Update it")
    OVERWRITE = "overwrite", _("Take the file's version, in place of what was edited here")
    KEEP = "keep", _("Keep it as it is")
    ADD = "add", _("They are different questions: keep both")


class Change(msgspec.Struct, frozen=True, omit_defaults=True):
    """`values` and `over_edits` both hold the file's values, by the names that history uses."""

    number: int  # The row's.
    where: str
    fingerprint: str  # The row's.
    question_id: int
    version: int
    values: dict[str, Any]
    over_edits: dict[str, Any]  # For the fields that a person has changed since the last import.
    differing: list[str]  # The others are there because they must change along with these.
    asks_the_same: bool = False  # Then adding the row would make a twin.
    is_in_set: bool = True
    needs_copy: bool = False  # A teacher can't change a shared question.

    @property
    def key(self) -> str:
        """A decision lapses when the question is edited, or another set is chosen."""
        return f"{self.number}-{self.question_id}-{self.version}-{int(self.is_in_set)}"

    def choices(self) -> list[Decision]:
        offered = {
            Decision.UPDATE: bool(self.values),
            Decision.KEEP: True,
            Decision.OVERWRITE: bool(self.over_edits),
            Decision.ADD: not self.asks_the_same,
        }
        return [decision for decision, is_offered in offered.items() if is_offered]

    def decision(self, decisions: dict[str, str]) -> Decision:
        """Unless told to, an import changes neither an edit nor a question outside its set."""
        if (chosen := decisions.get(self.key, "")) in self.choices():
            return Decision(chosen)
        return Decision.UPDATE if self.values and self.is_in_set else Decision.KEEP

    def for_the_file(self) -> Decision:
        """The decision that makes the question read as the file does."""
        return Decision.OVERWRITE if self.over_edits else Decision.UPDATE

    def values_for(self, decision: Decision) -> dict[str, Any]:
        """What the decision writes over the question's own values."""
        if decision is Decision.OVERWRITE:
            return self.values | self.over_edits
        return self.values if decision is Decision.UPDATE else {}


class Update(msgspec.Struct, frozen=True):
    """A change that was saved, kept so that it can be undone."""

    question_id: int
    version: int  # The version that it made.
    before: dict[str, Any]
    after: dict[str, Any]
