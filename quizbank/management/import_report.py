"""What `import_questions` prints, for a person or for a program."""

from collections.abc import Iterator
from typing import NamedTuple

from quizbank import formats
from quizbank.importing.changes import Change
from quizbank.importing.rows import Row
from quizbank.models import Import


class ImportReport(NamedTuple):
    reading: formats.Reading
    rows: list[Row]
    changes: list[Change]
    import_: Import

    def lines(self) -> Iterator[str]:
        reading, import_ = self.reading, self.import_
        yield from reading.notes
        yield from (f"Left out {item.where}: {item.reason}" for item in reading.skipped)
        for change in self.changes:
            updated, kept = self._field_names(change)
            if updated:
                verb = "Updated" if import_.pk else "Would update"
                yield f"{verb} {change.where}: {', '.join(updated)}."
            if kept:
                why = (
                    "edited here; see --overwrite-edits" if change.over_edits else "not in the set"
                )
                yield f"Kept the bank's version of {change.where}: {', '.join(kept)} ({why})."
        duplicates = sum(bool(row.duplicate) for row in self.rows)
        updates = f", {import_.updated} updated" if import_.updated else ""
        yield (
            f"{formats.FORMAT_NAMES[reading.format]}: {len(self.rows)} read"
            f" ({duplicates} duplicates), {len(reading.skipped)} left out,"
            f" {import_.added} added{updates}."
        )

    def as_json(self) -> dict[str, object]:
        reading = self.reading
        changes = ((change.where, *self._field_names(change)) for change in self.changes)
        return {
            "format": reading.format,
            "questions": [
                {**formats.as_json(question.record), "duplicate": bool(row.duplicate)}
                for question, row in zip(reading.questions, self.rows, strict=True)
            ],
            "skipped": [{"where": item.where, "reason": item.reason} for item in reading.skipped],
            "notes": reading.notes,
            "added": self.import_.added,
            "updated": self.import_.updated,
            "changes": [
                {"where": where, "updated": updated, "kept": kept}
                for where, updated, kept in changes
            ],
        }

    def _field_names(self, change: Change) -> tuple[list[str], list[str]]:
        """The differing fields that take the file's value, and those that keep the bank's."""
        taken = change.values_for(change.decision(self.import_.decisions))
        updated = [name.removesuffix("_id") for name in change.differing if name in taken]
        kept = [name.removesuffix("_id") for name in change.differing if name not in taken]
        return updated, kept
