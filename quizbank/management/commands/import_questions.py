import json
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from quizbank import formats
from quizbank.importing import steps
from quizbank.importing.comparing import compare
from quizbank.importing.reading import keep_reading, set_named
from quizbank.importing.rows import as_rows, known_questions
from quizbank.management.import_report import ImportReport
from quizbank.management.teachers import teacher_named
from quizbank.models import Import


class Command(BaseCommand):
    help = "Imports a question file into a set, and updates the questions that it has changed."

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("file", metavar="FILE", type=Path)
        add("--dry-run", action="store_true", help="read and report, but store nothing")
        add("--json", action="store_true")
        add("--separator", metavar="S", help="between columns, or a term and its definition")
        add("--record-separator", metavar="S", help="between one card and the next")
        add("--columns", metavar="ROLES", help="each column's role, as in prompt,-,correct,wrong")
        add("--choose", metavar="NAME=VALUE", action="append", default=[], help="settle a doubt")
        add("--set", metavar="NAME", help="the set to fill; by default, the file's name")
        add("--overwrite-edits", action="store_true", help="let the file undo edits made here")
        add("--teacher", metavar="USER", help="import for one teacher, not to the shared bank")

    def handle(self, *args: Any, **options: Any) -> None:
        teacher = teacher_named(options["teacher"])
        owner_id = teacher.pk if teacher else None
        reading = _read(options)
        rows = list(as_rows(reading.questions, known_questions(owner_id)))
        name = (options["set"] or options["file"].stem)[:200]
        question_set = set_named(name, owner_id)
        set_id = question_set.pk if question_set else None
        comparison = compare(rows, owner_id=owner_id, set_id=set_id)
        import_ = Import(
            user=teacher,
            shared=teacher is None,
            file_name=options["file"].name[:200],
            question_set=question_set,
            set_name=name,
        )
        if options["overwrite_edits"]:
            import_.decisions = {
                c.key: c.for_the_file().value for c in comparison.changes if c.over_edits
            }
        if rows and not options["dry_run"]:
            import_.save()
            keep_reading(import_, reading, rows, comparison)
            _save(import_)

        report = ImportReport(reading, rows, comparison.changes, import_)
        say = self.stderr if options["json"] else self.stdout
        say.write("\n".join(report.lines()), style_func=str)
        if options["json"]:
            self.stdout.write(json.dumps(report.as_json()))


def _save(import_: Import) -> None:
    try:
        steps.begin_saving(
            import_=import_,
            question_set=import_.question_set,
            set_name=import_.set_name,
            publish=True,
        )
    except steps.Busy as error:
        steps.discard(import_=import_)
        raise CommandError(str(error)) from error
    steps.work(import_)
    if import_.state == Import.State.PREVIEW:
        steps.discard(import_=import_)
        raise CommandError("The set changed during the import, and nothing was saved. Try again.")
    if import_.state != Import.State.SAVED:
        raise CommandError("Saving was interrupted. Run the command again.")


def _read(options: dict[str, Any]) -> formats.Reading:
    try:
        with options["file"].open("rb") as file:
            data = file.read(formats.MAX_BYTES + 1)  # Enough for the reader to refuse it.
    except OSError as error:
        raise CommandError(f"Can't read {options['file']}: {error.strerror}.") from error
    if any("=" not in choice for choice in options["choose"]):
        raise CommandError("--choose takes NAME=VALUE.")
    try:
        return formats.read_questions(
            data,
            separator=options["separator"],
            record_separator=options["record_separator"],
            columns=_columns(options["columns"]) if options["columns"] else None,
            choices=dict(choice.split("=", 1) for choice in options["choose"]),
        )
    except formats.UnknownColumns as error:
        raise CommandError(f"{error}\n{_columns_help()}") from error
    except formats.Ambiguous as error:
        ways = [f"  --choose {error.name}={value}  ({label})" for value, label in error.choices]
        raise CommandError("\n".join([f"{error} Add one of:", *ways])) from error
    except formats.Unreadable as error:
        raise CommandError(str(error)) from error


def _columns(text: str) -> dict[int, str]:
    roles = [role.strip() for role in text.split(",")]
    if not set(roles) <= {*formats.COLUMN_ROLES, "-"}:
        raise CommandError(_columns_help())
    return {position: role for position, role in enumerate(roles) if role != "-"}


def _columns_help() -> str:
    roles = ", ".join(formats.COLUMN_ROLES)
    return f"--columns takes a role for each column, with commas between: {roles}, or - to skip."
